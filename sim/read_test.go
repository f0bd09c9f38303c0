package sim

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
	"unicode/utf8"
)

const clean = "4\n3\n1 2 3\n5 6 7\n9 1 8\n"

func text(t testing.TB, g Game) string {
	t.Helper()
	var b strings.Builder
	if err := WriteGame(&b, g); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func mustRead(t testing.TB, board string) Game {
	t.Helper()
	g, _, err := ReadGame(strings.NewReader(board))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func kinds(problems []*Problem) []ProblemKind {
	var all []ProblemKind
	for _, p := range problems {
		all = append(all, p.Kind)
	}
	return all
}

func asUTF16(s string, bigEndian bool) string {
	var b []byte
	for _, u := range utf16.Encode([]rune(s)) {
		if bigEndian {
			u = u<<8 | u>>8
		}
		b = append(b, byte(u), byte(u>>8))
	}
	return string(b)
}

// spellings are the ways to save a text that both readers take.
var spellings = map[string]func(string) string{
	"crlf":            strings.NewReplacer("\n", "\r\n").Replace,
	"cr":              strings.NewReplacer("\n", "\r").Replace,
	"trailing spaces": strings.NewReplacer("\n", "  \n").Replace,
	"tabs":            strings.NewReplacer(" ", "\t").Replace,
	"aligned":         strings.NewReplacer(" ", "    ", "\n", "\n  ").Replace,
	"blank lines":     strings.NewReplacer("\n", "\n\n \n").Replace,
	"no-break spaces": strings.NewReplacer(" ", "\u00a0").Replace,
	"ansi no-break":   strings.NewReplacer(" ", "\xa0").Replace,
	"commas":          strings.NewReplacer(" ", ",").Replace,
	"spaced commas":   strings.NewReplacer(" ", ", ").Replace,
	"semicolons":      strings.NewReplacer(" ", ";").Replace,
	"no last newline": strings.TrimSpace,
	"ctrl-z":          func(s string) string { return s + "\x1a" },
	"bom":             func(s string) string { return "\ufeff" + s },
	"utf-16":          func(s string) string { return asUTF16("\ufeff"+s, false) },
	"utf-16 be":       func(s string) string { return asUTF16("\ufeff"+s, true) },
	"utf-16 be bare":  func(s string) string { return asUTF16(strings.ReplaceAll(s, "\n", "\r\n"), true) },
	"utf-16 bare":     func(s string) string { return asUTF16(s, false) },
}

func TestBoardsReadAsTheCleanFile(t *testing.T) {
	cases := map[string]string{
		"header on one line": "4 3\n1 2 3\n5 6 7\n9 1 8\n",
		"all on one line":    "4 3 1 2 3 5 6 7 9 1 8",
		"grid on one line":   "4\n3\n1 2 3 5 6 7 9 1 8\n",
		"padded csv":         "4,,\n3,,\n1,2,3\n5,6,7\n9,1,8\n,,\n",
		"quoted csv":         `"4";"";""` + "\n" + `"3";"";""` + "\n" + `"1";"2";"3"` + "\n" + `"5";"6";"7"` + "\n" + `"9";"1";"8"`,
		"decimal commas":     "4;;\n3;;\n1,0;2,0;3,0\n5;6;7\n9;1;8\n",
		"double tabs":        "4\n3\n1\t\t2\t\t3\n5\t6\t7\t\n\t9\t1\t8\n",
		"margin":             ",4,,\n,3,,\n,1,2,3\n,5,6,7\n,9,1,8\n",
		"padded square":      "4\t3\t\t\n1\t2\t3\t\n5\t6\t7\t\n9\t1\t8\t\n",
		"quoted rows":        "4\n3\n\"1 2 3\"\n\"5 6 7\"\n\"9 1 8\"\n",
		"labels":             "C = 4\nN = 3\n" + cleanGrid,
		"labels on one line": "n=3, c=4\n" + cleanGrid,
		"labels and colons":  "C: 4 # moves\nN: 3\n1 2 3 5 6 7 9 1 8",
		"comments":           "# a board\n4 # moves\n3\t#size, 3 by 3\n1 2 3 # top\n# middle\n5 6 7\n9 1 8\n# the end",
		"fenced":             "```text\n" + clean + "```\n",
		"whole floats":       "4\n3\n1.0 2.00 3e0\n5 6 7\n9 1 0.8e+01\n",
	}
	for name, respell := range spellings {
		cases[name] = respell(clean)
	}
	for name, board := range cases {
		for _, in := range []io.Reader{strings.NewReader(board), iotest.OneByteReader(strings.NewReader(board))} {
			g, warnings, err := ReadGame(in)
			if err != nil || len(warnings) > 0 || text(t, g) != clean {
				t.Errorf("%s: error %v, warnings %v", name, err, warnings)
			}
		}
	}
}

// checkProblem holds the error or warning about an input to every part of the one wanted.
func checkProblem(t *testing.T, input string, err error, want Problem) {
	t.Helper()
	var got *Problem
	if !errors.As(err, &got) || !reflect.DeepEqual(*got, want) {
		t.Errorf("%.60q: got %#v, want %#v", input, err, want)
	}
}

func TestBoardWarnings(t *testing.T) {
	for board, want := range map[string][]Problem{
		"Board 7\n" + clean:                            {{Kind: TitleLine, Line: 1, Found: "Board 7"}},
		"C = 9, N = 5\n" + clean:                       {{Kind: TitleLine, Line: 1, Found: "C = 9 N = 5"}},
		"2012 дъска\n" + clean:                         {{Kind: TitleLine, Line: 1, Found: "2012 дъска"}},
		"\xc4\xfa\xf1\xea\xe0 \xe7\xe0 2012\n" + clean: {{Kind: TitleLine, Line: 1, Found: "… 2012"}},
		asUTF16("2012 Кули\n"+clean, false):            {{Kind: TitleLine, Line: 1, Found: "2012 …C…8…"}},
		"1\n2\n1 2\n3 3\n":                             {{Kind: EqualNeighbours, Tiles: []Tile{{1, 0}, {1, 1}}, Found: "3"}},
		"1001\n1\n5\n":                                 {{Kind: PastContest, Found: "C = 1001", Expected: "1000"}},
		"1\n1\n100000\n":                               {{Kind: TallTower, Found: "100000", Expected: "1000"}},
		"1\n2\n0 0\n0 1000\n":                          nil,
		"1000\n2\n1 2\n2 1000\n":                       nil,
	} {
		_, warnings, err := ReadGame(strings.NewReader(board))
		if err != nil || len(warnings) != len(want) {
			t.Fatalf("%q: error %v, warnings %v", board, err, warnings)
		}
		for i, warning := range warnings {
			checkProblem(t, board, warning, want[i])
		}
	}
}

func TestBoardErrors(t *testing.T) {
	for _, c := range []struct {
		board string
		want  Problem
	}{
		{"", Problem{Kind: NoBoard}},
		{"C = 4\nN = three\n" + cleanGrid, Problem{Kind: BadSize, Line: 2, Found: "three", Expected: "4000"}},
		{"C = 4\nN = 4\n" + cleanGrid, Problem{Kind: RowLength, Line: 3, Tiles: []Tile{{0, 0}}, Found: "3", Expected: "4"}},
		{"C = 4\nN = 3\n", Problem{Kind: MissingRows, Line: 2, Found: "0", Expected: "3"}},
		{"4\n3\n1,2,3\n#N/A,6,7\n9,1,8\n", Problem{Kind: BadHeight, Line: 4, Tiles: []Tile{{1, 0}}, Found: "#N/A", Expected: "100000"}},
		{"4\n", Problem{Kind: NoSize, Line: 1, Found: "0", Expected: "1"}},
		{"4\n3\n1 2 3\n5 6\n7 9 1 8\n", Problem{Kind: RowLength, Line: 4, Tiles: []Tile{{1, 0}}, Found: "2", Expected: "3"}},
		{"4\r\n3\r\n\r\n1 2 3 5\r\n6 7\r\n9 1 8\r\n", Problem{Kind: RowLength, Line: 4, Tiles: []Tile{{0, 0}}, Found: "4", Expected: "3"}},
		{"4\n3\n1 2 3 ok\n5 6 7\n9 1 8\n", Problem{Kind: RowLength, Line: 3, Tiles: []Tile{{0, 0}}, Found: "4", Expected: "3"}},
		{"5\n2\n1 2 3 4\n5 6 7 8\n", Problem{Kind: RowLength, Line: 3, Tiles: []Tile{{0, 0}}, Found: "4", Expected: "2"}},
		{"4\n3\n1 2 3\n5 6 7\n", Problem{Kind: MissingRows, Line: 4, Found: "2", Expected: "3"}},
		{clean + "4 5 6\n", Problem{Kind: ExtraRow, Line: 6, Found: "4", Expected: "3"}},
		{"4 3 1 2 3 5 6 7 9 1", Problem{Kind: LineLength, Line: 1, Found: "8", Expected: "9"}},
		{"4\n3\n1 2 3\n5 -6 7\n9 1 8\n", Problem{Kind: BadHeight, Line: 4, Tiles: []Tile{{1, 1}}, Found: "-6", Expected: "100000"}},
		{"4\n3\n1 2 3\n5 6.5 7\n9 1 8\n", Problem{Kind: BadHeight, Line: 4, Tiles: []Tile{{1, 1}}, Found: "6.5", Expected: "100000"}},
		{"4\n3\n1;2;3\n5;6,5;7\n9;1;8\n", Problem{Kind: BadHeight, Line: 4, Tiles: []Tile{{1, 1}}, Found: "6,5", Expected: "100000"}},
		{"4\n3\n1 2 3\n5 6,5\n9 1 8\n", Problem{Kind: BadHeight, Line: 4, Tiles: []Tile{{1, 1}}, Found: "6,5", Expected: "100000"}},
		{"4\n3\n1,5;2;\n5;6;7\n9;1;8\n", Problem{Kind: MixedCommas, Line: 3, Tiles: []Tile{{0, 2}}}},
		{"4\n3\n1 2 3\n1,000 5\n9 1 8\n", Problem{Kind: MixedCommas, Line: 4, Tiles: []Tile{{1, 2}}}},
		{"4;;\n3;;\n1,5;2;3\n5;6;7\n9;1;8\n", Problem{Kind: BadHeight, Line: 3, Tiles: []Tile{{0, 0}}, Found: "1,5", Expected: "100000"}},
		{"1\t2\t3\n4\t\t6\n7\t8\t9\n", Problem{Kind: NoHeader, Line: 1, Found: "3"}},
		{"2\n1 5\n3 4\n", Problem{Kind: NoSize, Line: 1, Found: "2"}},
		{"4\n3\n1 2 3\n5 1.000 7\n9 1 8\n", Problem{Kind: BadHeight, Line: 4, Tiles: []Tile{{1, 1}}, Found: "1.000", Expected: "100000"}},
		{"4\n3\n1 2 3\n5 six 7\n9 1 8\n", Problem{Kind: BadHeight, Line: 4, Tiles: []Tile{{1, 1}}, Found: "six", Expected: "100000"}},
		{"4\n3\n1,2,3\n5,,6,7\n9,1,8\n", Problem{Kind: EmptyCell, Line: 4, Tiles: []Tile{{1, 1}}}},
		{"4\n3\n1\t2\t3\n5\t\t7\n9\t1\t8\n", Problem{Kind: EmptyCell, Line: 4, Tiles: []Tile{{1, 1}}}},
		{"4\n4\n1\t2\t\t4\n", Problem{Kind: EmptyCell, Line: 3, Tiles: []Tile{{0, 2}}}},
		{"4\n3\n1\t2\t3\n\t6\tx\n9\t1\t8\n", Problem{Kind: EmptyCell, Line: 4, Tiles: []Tile{{1, 0}}}},
		{"4,,\n3,,\n,2,3\n5,6,7\n9,1,8\n", Problem{Kind: EmptyCell, Line: 3, Tiles: []Tile{{0, 0}}}},
		{"4\n3\n1;2;3\n5;6;7\n9;1;\n", Problem{Kind: EmptyCell, Line: 5, Tiles: []Tile{{2, 2}}}},
		{"4\n3\n1,2,3\n,,7\n9,1,8\n", Problem{Kind: EmptyCell, Line: 4, Tiles: []Tile{{1, 0}}}},
		{",4\n,3\n,1,2,3\n,5,6,\n,9,1,8\n", Problem{Kind: EmptyCell, Line: 4, Tiles: []Tile{{1, 2}}}},
		{"4\n3\n1\t2\t3\n5\t6\n9\t1\t8\n", Problem{Kind: RowLength, Line: 4, Tiles: []Tile{{1, 0}}, Found: "2", Expected: "3"}},
		{"4\t\t2\n5\t6\t\n\t1\t8\n", Problem{Kind: NoHeader, Line: 1, Found: "3"}},
		{"4,3,\n5,,7\n9,1,8\n", Problem{Kind: NoHeader, Line: 1, Found: "3"}},
		{"4\n3\n1 2\x00\x003\n", Problem{Kind: Binary, Line: 3, Found: "0x00"}},
		{"1\n3\n1 100001 2\n", Problem{Kind: BadHeight, Line: 3, Tiles: []Tile{{0, 1}}, Found: "100001", Expected: "100000"}},
		{"1\n1\n100001\n", Problem{Kind: BadHeight, Line: 3, Tiles: []Tile{{0, 0}}, Found: "100001", Expected: "100000"}},
		{"1\n1\n99999999999999999999999\n", Problem{Kind: BadHeight, Line: 3, Tiles: []Tile{{0, 0}}, Found: "99999999999999999999999", Expected: "100000"}},
		{"10001\n1\n1\n", Problem{Kind: BadBudget, Line: 1, Found: "10001", Expected: "10000"}},
		{"0\n1\n1\n", Problem{Kind: BadBudget, Line: 1, Found: "0", Expected: "10000"}},
		{"four\n3\n1 2 3\n5 6 7\n9 1 8\n", Problem{Kind: BadBudget, Line: 1, Found: "four", Expected: "10000"}},
		{"1\n4001\n1 2\n", Problem{Kind: BadSize, Line: 2, Found: "4001", Expected: "4000"}},
		{"3\n1 2 3\n5 6 7\n9 1 8\n", Problem{Kind: NoSize, Line: 2, Found: "3", Expected: "1"}},
		{"1 2 3\n5 6 7\n9 1 8\n", Problem{Kind: NoHeader, Line: 1, Found: "3"}},
		{"5 1 3\n4 6 7\n9 1 8\n", Problem{Kind: NoHeader, Line: 1, Found: "3"}},
		{"5 7\n3 4\n", Problem{Kind: NoHeader, Line: 1, Found: "2"}},
		{"3\n4\n1 2 3\n5 6 7\n9 1 8\n", Problem{Kind: SwappedCN, Line: 1, Found: "3", Expected: "4"}},
		{"3 9000\n1 2 3\n5 6 7\n9 1 8\n", Problem{Kind: SwappedCN, Line: 1, Found: "3", Expected: "9000"}},
		{"4\n2\n1 2 3 4\n5 6 7 8\n9 1 8 7\n1 2 3 4\n", Problem{Kind: SwappedCN, Line: 1, Found: "4", Expected: "2"}},
		{"3 4 1 2 3 5 6 7 9 1 8", Problem{Kind: SwappedCN, Line: 1, Found: "3", Expected: "4"}},
		{"put 2 3\ntake 3 1\n", Problem{Kind: MovesAsBoard, Line: 1, Found: "put 2 3", Expected: "0"}},
		{"PK\x03\x04\x14\x00", Problem{Kind: Binary, Line: 1, Found: "0x03"}},
		{"\x89PNG\r\n\x1a\n\x00\x00", Problem{Kind: Binary, Line: 3, Found: "0x00"}},
	} {
		_, _, err := ReadGame(strings.NewReader(c.board))
		checkProblem(t, c.board, err, c.want)
	}
}

// forever repeats its text, and counts what it has given.
type forever struct {
	text  string
	given int
}

func (f *forever) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = f.text[(f.given+i)%len(f.text)]
	}
	f.given += len(p)
	return len(p), nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	heads := []string{"4\n3\n", "", clean}
	if testing.Short() {
		heads = heads[:1]
	}
	for _, head := range heads {
		for _, unit := range []string{"1", " ", "\n", "y\n", "y ", "1 ", "1\n", ",", "\x00"} {
			tail := &forever{text: unit}
			if _, _, err := ReadGame(io.MultiReader(strings.NewReader(head), tail)); err == nil || tail.given > 2<<20 {
				t.Errorf("%q then %q for ever: error %v after %d bytes", head, unit, err, tail.given)
			}
		}
	}
}

func TestOpenInputIsNotReadPastTheLastRow(t *testing.T) {
	overread := errors.New("read past the board")
	for name, respell := range spellings {
		if name == "no last newline" {
			continue
		}
		in := io.MultiReader(iotest.OneByteReader(strings.NewReader(respell(clean))), iotest.ErrReader(overread))
		if g, _, err := ReadOpenGame(in); err != nil || text(t, g) != clean {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, _, err := ReadOpenGame(strings.NewReader(clean + "1 2 3\n")); err == nil {
		t.Error("an extra row that had arrived was accepted")
	}
}

func TestMovesReadAsTheCleanFile(t *testing.T) {
	game := mustRead(t, clean)
	want := []Move{{Put, Tile{1, 2}}, {Take, Tile{0, 0}}}
	juryTakes := []string{"crlf", "cr", "no last newline", "ctrl-z"}
	for name, respell := range spellings {
		got, warnings, err := ReadMoves(strings.NewReader(respell("put 1 2\ntake 0 0\n")), game)
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: %v, %v", name, got, err)
		}
		if loose := slices.Contains(kinds(warnings), LooseMoves); loose == slices.Contains(juryTakes, name) {
			t.Errorf("%s: warnings %v", name, warnings)
		}
	}
}

func TestMoveProblems(t *testing.T) {
	game := mustRead(t, clean)
	for _, c := range []struct {
		moves string
		read  int
		kind  ProblemKind
		line  int
	}{
		{"put 0 0\nTake 1 1\n", 2, LooseMoves, 2},
		{strings.Repeat("put 0 0\n", 4) + "\nTime: 0.3 s\n\x00", 4, ExtraLines, 6},
		{"put 0 0\njump 1 1\n", 1, BadMove, 2},
		{"put 0 0 0\n", 0, BadMove, 1},
		{"put 0.5 0\n", 0, BadMove, 1},
		{"put 0 0\n\ntake 3 0\n", 1, OffBoard, 3},
		{"take 0 -1\n", 0, OffBoard, 1},
		{clean, 0, BoardAsMoves, 1},
		{"27\nput 0 0\n", 0, BadMove, 1},
		{"put 0 0\n" + strings.Repeat("x", 2<<20), 1, Endless, 2},
	} {
		moves, problems, err := ReadMoves(strings.NewReader(c.moves), game)
		if p := (*Problem)(nil); errors.As(err, &p) {
			problems = []*Problem{p}
		}
		if len(moves) != c.read || len(problems) != 1 || problems[0].Kind != c.kind || problems[0].Line != c.line {
			t.Errorf("%.30q: %d moves, %v", c.moves, len(moves), problems)
		}
	}
}

func TestEveryBadMoveIsListed(t *testing.T) {
	faults, warnings := MoveFaults(strings.NewReader("jump\nput 0 0\n\ntake 3 0\nput\nput 1 1\n"), mustRead(t, clean))
	var lines []int
	for _, p := range append(faults, warnings...) {
		lines = append(lines, p.Line)
	}
	if !slices.Equal(kinds(faults), []ProblemKind{BadMove, OffBoard, BadMove}) || !slices.Equal(lines, []int{1, 4, 5, 6}) {
		t.Errorf("faults %v, warnings %v", faults, warnings)
	}
}

func TestTextReadsAsItsFileDoes(t *testing.T) {
	for name, respell := range spellings {
		shown := Text([]byte(respell(clean)))
		if !utf8.ValidString(shown) || strings.ContainsAny(shown, "\r\x00\ufffd") || text(t, mustRead(t, shown)) != clean {
			t.Errorf("%s: %q", name, shown)
		}
	}
	if shown := Text([]byte("put 0 0\n\x00\x00more")); shown != "put 0 0\n\x00\x00" {
		t.Errorf("binary data is shown as %q", shown)
	}
}

func TestBadFirstMoveIsReportedWithoutReadingOn(t *testing.T) {
	rest := &forever{text: "put 0 0\n"}
	_, _, err := ReadMoves(io.MultiReader(strings.NewReader("jump 1 1\n"), rest), mustRead(t, clean))
	if err == nil || rest.given > 0 {
		t.Errorf("error %v, after %d more bytes", err, rest.given)
	}
}

func FuzzReadGame(f *testing.F) {
	for _, respell := range spellings {
		f.Add(respell(clean))
	}
	f.Add("title\n1 1 1")
	f.Fuzz(func(t *testing.T, board string) {
		g, _, err := ReadGame(strings.NewReader(board))
		open, _, openErr := ReadOpenGame(iotest.HalfReader(strings.NewReader(board)))
		if err != nil {
			if p := (*Problem)(nil); !errors.As(err, &p) || wordings[p.Kind] == "" {
				t.Fatalf("untyped error %v", err)
			}
			return
		}
		// A byte at a time, the reader cannot take its short cut.
		slow, _, slowErr := ReadGame(iotest.OneByteReader(strings.NewReader(board)))
		written := text(t, g)
		if slowErr != nil || text(t, slow) != written {
			t.Fatalf("%q reads differently in small pieces (%v)", board, slowErr)
		}
		if openErr != nil || text(t, open) != written || text(t, mustRead(t, written)) != written {
			t.Fatalf("%q reads differently a second time (%v)", board, openErr)
		}
	})
}

func FuzzReadMoves(f *testing.F) {
	for _, respell := range spellings {
		f.Add(respell("put 1 2\ntake 0 0\n"))
	}
	f.Add("# one\n#\n#  two\nput 1 2\n")
	game := mustRead(f, clean)
	f.Fuzz(func(t *testing.T, list string) {
		if r, _, err := ReadReplay(strings.NewReader(list), game); err == nil {
			checkCommentsSurvive(t, r)
		}
		moves, _, _ := ReadMoves(strings.NewReader(list), game)
		if _, err := NewReplay(game, moves); err != nil {
			t.Fatal(err)
		}
		var b bytes.Buffer
		if err := WriteMoves(&b, moves); err != nil {
			t.Fatal(err)
		}
		if again, warnings, err := ReadMoves(&b, game); err != nil || len(warnings) > 0 || !slices.Equal(again, moves) {
			t.Fatalf("%v reads back as %v, %v, %v", moves, again, warnings, err)
		}
	})
}

func BenchmarkReadGame(b *testing.B) {
	g, err := Random(Recipe{Size: 1000, Budget: 1000, Kind: "uniform", Low: 1, High: 1000})
	if err != nil {
		b.Fatal(err)
	}
	plain := text(b, g)
	for name, board := range map[string]string{"plain": plain, "csv": spellings["commas"](plain)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mustRead(b, board)
			}
		})
	}
}
