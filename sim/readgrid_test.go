package sim

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

const cleanGrid = "1 2 3\n5 6 7\n9 1 8\n"

func TestGridsReadAsTheCleanFile(t *testing.T) {
	cases := map[string]string{
		"padded":      ",,,,\n,1,2,3,\n,5,6,7,\n,,,,\n,9,1,8,\n",
		"a title":     "Board 7; of 9\n1,2,3\n5,6,7\n9,1,8\n",
		"closing tab": "1\t2\t3\t\n5\t6\t7\t\n9\t1\t8",
	}
	for name, respell := range spellings {
		cases[name] = respell(cleanGrid)
	}
	for name, cells := range cases {
		grid, err := ReadGrid(strings.NewReader(cells))
		if err != nil || grid.Faults != nil || text(t, Game{grid.Board, 4}) != clean || (grid.Warnings != nil) != (name == "a title") {
			t.Errorf("%s: %v, %v", name, grid, err)
		}
	}
}

func TestAGridNamesEachBadCell(t *testing.T) {
	for _, c := range []struct{ cells, board, faults string }{
		{"4,,2\n5,6,\n,1,8", "4 0 2\n5 6 0\n0 1 8\n", "empty-cell 1:0,1; empty-cell 2:1,2; empty-cell 3:2,0"},
		{"x,2,1\n\n-3,4,2\n5,6,7", "0 2 1\n0 4 2\n5 6 7\n", "bad-height 1:0,0; bad-height 3:1,0"},
		{"1,5,\n3,4,\n5,6,", "1 5 0\n3 4 0\n5 6 0\n", "empty-cell 1:0,2; empty-cell 2:1,2; empty-cell 3:2,2"},
		{",1,5\n,3,4\n,5,6", "0 1 5\n0 3 4\n0 5 6\n", "empty-cell 1:0,0; empty-cell 2:1,0; empty-cell 3:2,0"},
		{"1,2,3\n,,\n4,5,6", "1 2 3\n0 0 0\n4 5 6\n", "empty-cell 2:1,0; empty-cell 2:1,1; empty-cell 2:1,2"},
	} {
		for _, separator := range []string{",", ";", "\t"} {
			cells := strings.ReplaceAll(c.cells, ",", separator)
			for _, cells := range []string{cells, asUTF16("\ufeff"+cells, false)} {
				grid, err := ReadGrid(strings.NewReader(cells))
				if err != nil {
					t.Fatalf("%q: %v", cells, err)
				}
				var faults []string
				for _, p := range grid.Faults {
					faults = append(faults, fmt.Sprintf("%s %d:%d,%d", p.Kind, p.Line, p.Tiles[0].Row, p.Tiles[0].Col))
				}
				if board := text(t, Game{grid.Board, 1})[4:]; board != c.board || strings.Join(faults, "; ") != c.faults {
					t.Errorf("%q: board %q, faults %v", cells, board, faults)
				}
			}
		}
	}
}

func TestGridErrors(t *testing.T) {
	for cells, want := range map[string]Problem{
		" \n,,\n":                      {Kind: NoBoard},
		"1 2 3\n5 6\n9 1 8\n":          {Kind: RowLength, Line: 2, Tiles: []Tile{{1, 0}}, Found: "2", Expected: "3"},
		"1 2 3\n5 6 7 4\n9 1 8\n":      {Kind: RowLength, Line: 2, Tiles: []Tile{{1, 0}}, Found: "4", Expected: "3"},
		"1 2 3\n5 6 7\n":               {Kind: MissingRows, Line: 2, Found: "2", Expected: "3"},
		"4\t\t3\t1\n5\t\t6\t2\n":       {Kind: MissingRows, Line: 2, Found: "2", Expected: "4"},
		"1 2 3\n5 6 7\n8 1 2\n9 3 1\n": {Kind: ExtraRow, Line: 4, Found: "9", Expected: "3"},
		"PK\x03\x04":                   {Kind: Binary, Line: 1, Found: "0x03"},
	} {
		_, err := ReadGrid(strings.NewReader(cells))
		checkProblem(t, cells, err, want)
	}
	for _, unit := range []string{"1", " ", "\n", "y\n", "1 ", "1\n", ",", ",\n", "\x00"} {
		tail := &forever{text: unit}
		if _, err := ReadGrid(tail); err == nil || tail.given > 2<<20 {
			t.Errorf("%q for ever: error %v after %d bytes", unit, err, tail.given)
		}
	}
}

func FuzzReadGrid(f *testing.F) {
	for _, respell := range spellings {
		f.Add(respell(cleanGrid))
	}
	f.Add("x y\n,,\n4,,2\n5,z,\n,1,8")
	f.Add(strings.Repeat("1\t2\t3\t\t5\t6\t7\n", 7))
	f.Fuzz(func(t *testing.T, cells string) {
		read := func(in io.Reader) []string {
			grid, err := ReadGrid(in)
			if err != nil {
				return []string{err.Error()}
			}
			return []string{text(t, Game{grid.Board, 1}), fmt.Sprint(grid.Faults)}
		}
		// A byte at a time, the reader cannot take its short cut.
		if fast, slow := read(strings.NewReader(cells)), read(iotest.OneByteReader(strings.NewReader(cells))); !slices.Equal(fast, slow) {
			t.Fatalf("%q reads as %q, and in small pieces as %q", cells, fast, slow)
		}
	})
}

func TestEveryMistakeOfABoardIsListed(t *testing.T) {
	for board, want := range map[string]string{
		clean:                                       "",
		"4\n3\n1 x y\n5 6\n\n-9 1 8\n":              "3 bad-height {0 1}, 3 bad-height {0 2}, 4 row-length {1 0}, 6 bad-height {2 0}",
		"Title\n4 3\n1 2 3 4\n5 6 7\n9 1 z":         "3 row-length {0 0}, 5 bad-height {2 2}",
		"4 2 1 x 3 y":                               "1 bad-height {0 1}, 1 bad-height {1 1}",
		"4,,\n3,,\n,,3\n5,x,\n9,1,8\n":              "3 empty-cell {0 0}, 3 empty-cell {0 1}, 4 bad-height {1 1}, 4 empty-cell {1 2}",
		"4\n3\n1\t\t2\t\tx\n5\t6\t7\t\n\t9\t1\tx\n": "3 bad-height {0 2}, 5 bad-height {2 2}",
	} {
		for _, name := range []string{"crlf", "utf-16", "no last newline"} {
			var got []string
			grid, _ := ReadGrid(strings.NewReader(spellings[name](board)))
			for _, p := range grid.Faults {
				got = append(got, fmt.Sprintf("%d %s {%d %d}", p.Line, p.Kind, p.Tiles[0].Row, p.Tiles[0].Col))
			}
			if strings.Join(got, ", ") != want {
				t.Errorf("%q as %s: %v, want %s", board, name, got, want)
			}
		}
	}
}

func TestASoundBoardIsAGridInAnySpelling(t *testing.T) {
	for name, respell := range spellings {
		grid, err := ReadGrid(strings.NewReader(respell(clean)))
		if err != nil || grid.Faults != nil || text(t, Game{grid.Board, grid.Budget}) != clean {
			t.Errorf("%s: %v, %v", name, grid.Faults, err)
		}
	}
}
