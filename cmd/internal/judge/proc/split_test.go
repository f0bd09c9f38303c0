package proc

import (
	"slices"
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for command, want := range map[string][]string{
		`  mine  -x 3 `:                      {"mine", "-x", "3"},
		`"C:\My Solvers\a.exe" C:\dir\ "" b`: {`C:\My Solvers\a.exe`, `C:\dir\`, "", "b"},
		`run --in="a b\" it's "$HOME" n=1`:   {"run", `--in=a b\`, "it's", "$HOME", "n=1"},
		`java -cp a.jar;b.jar Main$Inner`:    {"java", "-cp", "a.jar;b.jar", "Main$Inner"},
		`sh -c "./a 2>log | cat"`:            {"sh", "-c", "./a 2>log | cat"},
		`"open`:                              nil,
	} {
		if got, err := split(command); !slices.Equal(got, want) || findShellSyntax(command, true) != nil || (err != nil) != (want == nil) {
			t.Errorf("%s: got %q, %v", command, got, err)
		}
	}
}

func TestShellSyntaxIsFound(t *testing.T) {
	for command, want := range map[string]string{
		`./a 2>log`: "2>log", `./a < in`: "<", `sh -c './a'`: "'./a'", `FAST=1 ./a`: "FAST=1", `./a | tee x`: "|",
		`cd x && ./a`: "&&", `make; ./a`: "; ", `./a $SEED`: "$SEED", `a.exe %SEED%`: "%SEED%", `~/a`: "~/",
	} {
		if found := findShellSyntax(command, true); found == nil || !strings.Contains(found.Error(), "("+want+")") {
			t.Errorf("%s: got %v, want %q", command, found, want)
		}
	}
}
