package sim

import (
	"regexp"
	"strings"
	"testing"
)

// The readers' tests check a problem's parts. How the parts become words is pinned only here.
func TestAProblemInWords(t *testing.T) {
	short := &Problem{Kind: RowLength, Line: 4, Tiles: []Tile{{1, 0}}, Found: "2", Expected: "3"}
	single := &Problem{Kind: RowLength, Tiles: []Tile{{5, 6}, {7, 8}}, Found: "1", Expected: "3"}
	braces := &Problem{Kind: TitleLine, Found: "{2} {1|a|b} {row} $1"}
	for got, want := range map[string]string{
		short.Error():  "line 4: row 1: found 2 heights, expected 3",
		single.Error(): "row 5: found 1 height, expected 3",
		braces.Error(): `skipped the title "{2} {1|a|b} {row} $1"`,
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOneOfAThingIsSingular(t *testing.T) {
	_, shortRow := NewBoard([][]int{{1}, {1, 2}})
	_, extraMove := NewReplay(Game{Board: mustRead(t, clean).Board}, []Move{{}})
	_, _, longRow := ReadGame(strings.NewReader("1\n1\n" + strings.Repeat("1 ", 3*MaxSize)))
	errs := []error{shortRow, extraMove, longRow}
	for kind := range wordings {
		errs = append(errs, &Problem{Kind: kind, Found: "1", Expected: "2"})
	}
	plural := regexp.MustCompile(`\b1 [a-z]{2,}s\b`)
	for _, err := range errs {
		if err == nil || plural.MatchString(strings.ReplaceAll(err.Error(), "1 runs", "")) { // a verb, in "move 1 runs on"
			t.Errorf("got %v", err)
		}
	}
}
