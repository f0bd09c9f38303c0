package judge

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"trolls/cmd/internal/judge/proc"
	"trolls/sim"
)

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

func runOf(earlier *Earlier, boards ...fixture) *Run {
	run := &Run{limit: time.Second, jobs: 1, planned: len(boards), earlier: earlier}
	for p := range boards[0].scores {
		run.programs = append(run.programs, Program{name: string(rune('a' + p))})
	}
	for b, board := range boards {
		name := fmt.Sprint("board-", b)
		r := &round{Board: Board{name: name, recipe: &sim.Recipe{Kind: board.kind}}, size: board.size, budget: 9, digest: name}
		for _, score := range board.scores {
			r.results = append(r.results, result{score: score, verdict: fine})
		}
		r.setBest(sim.Bounds{Score: board.best, Ceiling: board.best, HasCeiling: true})
		run.rounds = append(run.rounds, r)
	}
	return run
}

func TestASmallBoardCountsLikeALargeOne(t *testing.T) {
	run := runOf(nil,
		fixture{"uniform", 100, 1_000_000, []int{1_000_000, 999_000}},
		fixture{"checker", 10, 100, []int{100, 25}},
		fixture{"checker", 100, 100, []int{-5000, 200}}, // b beats our solver, and its ceiling
		fixture{"uniform", 10, 0, []int{0, 0}},
	)
	j := run.JSON()
	a, b := j.Programs[0], j.Programs[1]
	got := fmt.Sprintln(a.Mean, b.Mean, b.Points, b.ByKind, b.BySize, a.Worst, b.Worst, j.Boards[2].Best, j.Ceiling, b.Versus)
	want := "75% 81.22% 10 [{checker 2 62.5%} {uniform 2 99.95%}] [{10 2 62.5%} {100 2 99.95%}] [board-2] [board-1 board-0] 200 <nil> " +
		"[{a 1 1 2 [{board-1 25 100} {board-0 999000 1000000}]}]\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	var worst []int
	for _, g := range run.standings()[1].reportProgram(run.groups(), nil).Groups {
		worst = append(worst, g.Worst)
	}
	if !slices.Equal(worst, []int{1, 0, 1, 0, 1}) {
		t.Errorf("the groups' worst boards are %v", worst)
	}
}

func TestManySizesAreGroupedByRange(t *testing.T) {
	var boards []fixture
	for size := 35; size > 5; size-- {
		boards = append(boards, fixture{size: size, best: 1, scores: []int{1}})
	}
	p := runOf(nil, boards...).JSON().Programs[0]
	if got := fmt.Sprint(p.ByKind, p.BySize); got != "[] [{1-10 5 100%} {11-30 20 100%} {31-100 5 100%}]" {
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
	run := runOf(earlier, fixture{"", 3, 50, []int{30}}, fixture{"", 3, 50, []int{30}})
	if got := fmt.Sprint(run.JSON().Programs[0].Against); got != "[{a 0 0 1 [{board-1 30 40}]}]" {
		t.Errorf("got %s", got)
	}
}

func TestReferee(t *testing.T) {
	game, _, err := sim.ReadGame(strings.NewReader("2\n2\n5 1\n1 9\n"))
	if err != nil {
		t.Fatal(err)
	}
	const two = "take 0 0\ntake 1 1" // the second line may be half of a longer one
	for _, c := range []struct {
		stdout  string
		outcome proc.Outcome
		verdict verdict
		played  int
	}{
		{two, proc.Outcome{}, fine, 2},
		{two, proc.Outcome{Flooded: true, TimedOut: true}, flooded, 1},
		{two, proc.Outcome{TimedOut: true, Unread: true}, timedOut, 1},
		{two, proc.Outcome{Failure: errors.New("exit status 3")}, crashed, 1},
		{"take 0 0\njump\ntake 1 1", proc.Outcome{Unread: true}, badLine, 1},
		{two, proc.Outcome{Unread: true, LeftChildren: true}, unread, 2},
		{"", proc.Outcome{LeftChildren: true}, leftChildren, 0},
		{"", proc.Outcome{}, silent, 0},
	} {
		c.outcome.Stdout = []byte(c.stdout)
		got, _, err := Contest{}.referee(Program{}, game, c.outcome)
		if err != nil || got.verdict != c.verdict || got.played != c.played {
			t.Errorf("got %s after %d moves (%v), want %s after %d", got.verdict, got.played, err, c.verdict, c.played)
		}
	}
}
