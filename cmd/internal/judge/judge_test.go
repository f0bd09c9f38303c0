package judge

import (
	"slices"
	"testing"
)

func TestSplit(t *testing.T) {
	for command, want := range map[string][]string{
		`  mine  -x 3 `:                      {"mine", "-x", "3"},
		`"C:\My Solvers\a.exe" C:\dir\ "" b`: {`C:\My Solvers\a.exe`, `C:\dir\`, "", "b"},
		`run --in="a b\" it's $HOME`:         {"run", `--in=a b\`, "it's", "$HOME"},
		`"open`:                              nil,
		` `:                                  nil,
	} {
		if got, err := split(command); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s: got %q, %v", command, got, err)
		}
	}
}

func TestPoints(t *testing.T) {
	for _, c := range [][3]int{{520, 520, 10}, {260, 520, 5}, {95, 520, 2}, {25, 100, 3}, {24, 100, 2}, {0, 0, 0}, {-5, 0, 0}, {-5, 9, 0}} {
		if got := points(c[0], c[1]); got != c[2] {
			t.Errorf("%d of %d earns %d, want %d", c[0], c[1], got, c[2])
		}
	}
}
