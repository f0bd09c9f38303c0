package sim

import (
	"fmt"
	"strings"
	"testing"
)

func TestRowFaultsListsEveryMistake(t *testing.T) {
	for board, want := range map[string]string{
		clean:                               "",
		"no board":                          "",
		"4\n3\n1 x y\n5 6\n\n-9 1 8\n":      "3 bad-height {0 1}, 3 bad-height {0 2}, 4 row-length {1 0}, 6 bad-height {2 0}",
		"Title\n4 3\n1 2 3 4\n5 6 7\n9 1 z": "3 row-length {0 0}, 5 bad-height {2 2}",
		"4 2 1 x 3 y":                       "1 bad-height {0 1}, 1 bad-height {1 1}",
		"4,,\n3,,\n,,3\n5,x,\n9,1,8\n":      "3 empty-cell {0 0}, 3 empty-cell {0 1}, 4 bad-height {1 1}, 4 empty-cell {1 2}",
		"4\n3\n1\t\t2\t\tx\n5\t6\t7\t\n\t9\t1\tx\n": "3 bad-height {0 2}, 5 bad-height {2 2}",
	} {
		for _, name := range []string{"crlf", "utf-16", "no last newline"} {
			var got []string
			for _, p := range RowFaults(strings.NewReader(spellings[name](board))) {
				got = append(got, fmt.Sprintf("%d %s {%d %d}", p.Line, p.Kind, p.Tiles[0].Row, p.Tiles[0].Col))
			}
			if strings.Join(got, ", ") != want {
				t.Errorf("%q as %s: %v, want %s", board, name, got, want)
			}
		}
	}
}

func TestASoundBoardHasNoRowFaultsInAnySpelling(t *testing.T) {
	for name, respell := range spellings {
		if faults := RowFaults(strings.NewReader(respell(clean))); faults != nil {
			t.Errorf("%s: %v", name, faults)
		}
	}
}
