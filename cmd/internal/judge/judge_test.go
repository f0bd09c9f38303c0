package judge

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"trolls/sim"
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
		if got, err := split(command, true); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s: got %q, %v", command, got, err)
		}
	}
}

func TestShellSyntaxIsNamed(t *testing.T) {
	for command, want := range map[string]string{
		`./a 2>log`: "redirection (2>log)", `./a < in`: "redirection", `sh -c './a'`: "single quotes ('./a')",
		`FAST=1 ./a`: "variable (FAST=1)", `./a | tee x`: "pipe", `cd x && ./a`: "list", `make; ./a`: "list",
		`./a $SEED`: "expand ($SEED)", `a.exe %SEED%`: "expand", `~/a`: "expand",
	} {
		if _, err := split(command, true); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "--shell") {
			t.Errorf("%s: got %v, want %q", command, err, want)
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

func TestLabels(t *testing.T) {
	var files []boardFile
	for _, path := range []string{"x/in/a.txt", "y/in/a.txt", "out/a.txt", "a.txt", "x/b.txt", "./x/b.txt", "c\x1b.txt"} {
		files = append(files, boardFile{path, path})
	}
	want := []string{"x/in/a.txt", "y/in/a.txt", "out/a.txt", "a.txt", "b.txt", "b.txt (2)", "c .txt"}
	if got := labels(files); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestExcerpt(t *testing.T) {
	python := "Traceback:\n" + strings.Repeat("  File a.py\n    f()\n", 30) + "KeyError: 3\n"
	want := []string{"Traceback:", "File a.py", "f()", "... 56 lines ...", "File a.py", "f()", "KeyError: 3"}
	if got := excerpt([]byte(python)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	got := excerpt([]byte("first\n" + strings.Repeat(python, 3) + "a" + strings.Repeat("-", 1e4) + "z"))
	if last := got[len(got)-1]; len(got) != firstLines+1+lastLines || got[0] != "first" || len(last) > widestLine+5 || !strings.HasSuffix(last, "-z") {
		t.Errorf("got %q", got)
	}
}

// A fixture is a board, our solver's score on it, and each program's.
type fixture struct {
	kind       string
	size, best int
	scores     []int
}

func reportOf(earlier *Earlier, boards ...fixture) *Report {
	c := Contest{Earlier: earlier}
	for p := range boards[0].scores {
		c.Programs = append(c.Programs, Program{name: string(rune('a' + p))})
	}
	var rounds []*round
	for b, board := range boards {
		name := fmt.Sprint("board-", b)
		r := &round{facts: boardFacts{Name: name, Kind: board.kind, Size: board.size, Budget: 9, Digest: name}}
		for _, score := range board.scores {
			r.results = append(r.results, result{Board: name, Score: score, Verdict: fine})
		}
		r.measure(sim.Bounds{Score: board.best, Ceiling: board.best, HasCeiling: true})
		rounds = append(rounds, r)
	}
	return newReport(c, rounds)
}

func TestASmallBoardCountsLikeALargeOne(t *testing.T) {
	r := reportOf(nil,
		fixture{"uniform", 100, 1_000_000, []int{1_000_000, 999_000}},
		fixture{"checker", 10, 100, []int{100, 25}},
		fixture{"checker", 100, 100, []int{-5000, 200}}, // b beats our solver, and its ceiling
		fixture{"uniform", 10, 0, []int{0, 0}},
	)
	a, b := r.Programs[0], r.Programs[1]
	got := fmt.Sprintln(a.Mean, b.Mean, b.Points, b.ByKind, b.BySize, a.Worst, b.Worst, r.Boards[2].Best, r.Ceiling)
	want := "75% 81.22% 10 [{checker 2 62.5% 1} {uniform 2 99.95% 0}] [{10 2 62.5% 1} {100 2 99.95% 0}] [board-2] [board-1 board-0] 200 <nil>\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	if d := b.Versus[0]; d.tally() != "1 win, 1 tie, 2 losses" || d.Largest[0].Board != "board-1" {
		t.Errorf("got %+v", d)
	}
}

func TestManySizesAreGroupedByRange(t *testing.T) {
	var boards []fixture
	for size := 35; size > 5; size-- {
		boards = append(boards, fixture{size: size, best: 1, scores: []int{1}})
	}
	p := reportOf(nil, boards...).Programs[0]
	if got := fmt.Sprint(p.ByKind, p.BySize); got != "[] [{1-10 5 100% 25} {11-30 20 100% 5} {31-100 5 100% 0}]" {
		t.Errorf("got %s", got)
	}
}

func TestEarlierRunWithoutDigestsSavedByPowerShell(t *testing.T) {
	text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`{
		"boards": [{"name": "board-1", "size": 3, "budget": 9, "ceiling": 50}, {"name": "board-0", "size": 3, "budget": 9, "ceiling": 77}],
		"programs": [{"name": "a", "results": [{"score": 40}, {"score": 1}]}]}`)
	path := filepath.Join(t.TempDir(), "old.json")
	if err != nil || os.WriteFile(path, []byte(text), 0o666) != nil {
		t.Fatal("cannot write the run", err)
	}
	earlier, err := ReadEarlier(path)
	if err != nil {
		t.Fatal(err)
	}
	// The other ceiling shows that board-0 was another board then.
	d := reportOf(earlier, fixture{"", 3, 50, []int{30}}, fixture{"", 3, 50, []int{30}}).Programs[0].Against[0]
	if d.tally() != "0 wins, 0 ties, 1 loss" || d.Largest[0].Board != "board-1" || d.Largest[0].RivalScore != 40 {
		t.Errorf("got %+v", d)
	}
}
