package judge

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"trolls/cmd/internal/judge/proc"
	"trolls/draw/lang"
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
	if got := excerpt([]byte(python), lang.English); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	got := excerpt([]byte("first\n"+strings.Repeat(python, 3)+"a"+strings.Repeat("-", 1e4)+"z"), lang.English)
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
	run := &Run{limit: time.Second, jobs: 1, earlier: earlier}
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

func means(groups []groupJSON) (all []share) {
	for _, g := range groups {
		all = append(all, g.Mean)
	}
	return all
}

func gains(changes []lossJSON) (all []float64) {
	for _, c := range changes {
		all = append(all, c.Change)
	}
	return all
}

func TestTheIntervalIsStudents(t *testing.T) {
	var boards []fixture
	for _, change := range []int{-4, -2, 0, 1, -3, -4} {
		boards = append(boards, fixture{best: 100, scores: []int{90 + change, 90}})
	}
	d := runOf(nil, boards...).JSON().Programs[0].Versus[0]
	margin := 2.5706 * math.Sqrt(4.4/6) / 100 // t for five degrees of freedom, and the variance is 4.4
	if len(d.Interval) != 2 || math.Abs(d.Interval[0]+0.02+margin) > 5e-5 || math.Abs(d.Interval[1]+0.02-margin) > 5e-5 {
		t.Errorf("got %v round %v, want a margin of %v", d.Interval, d.Mean, margin)
	}
	run := runOf(nil, boards...)
	run.rounds[5].digest = run.rounds[0].digest
	if d := run.JSON().Programs[0].Versus[0]; d.Interval != nil || d.Losses != 3 || d.RivalTotal != 450 {
		t.Errorf("with a board twice: %+v", d)
	}
}

func TestEntriesAreNamedAfterTheirStarsAndStayText(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"s10", "s2", "A b", "x;$(y)", ".git"} {
		if err := errors.Join(os.MkdirAll("c[1]/"+name, 0o777), os.WriteFile("c[1]/"+name+"/main.py", nil, 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	commands, err := expandEntries("run c[1]/*/main.py c[1]/*/book", true, io.Discard)
	var names []string
	for _, c := range commands {
		names = append(names, c.Name)
	}
	if !slices.Equal(names, []string{"A b", "s2", "s10", "x;$(y)"}) {
		t.Fatalf("got %q, %v", names, err)
	}
	if want := "run " + proc.Quote("c[1]/x;$(y)/main.py") + " " + proc.Quote("c[1]/x;$(y)/book"); commands[3].Line != want {
		t.Errorf("got %s", commands[3].Line)
	}
}

func TestAJournalCutAnywhereHasItsWholeRounds(t *testing.T) {
	run, dir := runOf(nil, fixture{"hills", 3, 9, []int{1, 2}}, fixture{"ramp", 4, 9, []int{3, 4}}), t.TempDir()
	var text strings.Builder
	if err := run.writeJournal(&text); err != nil {
		t.Fatal(err)
	}
	for end := 0; end <= text.Len(); end += min(17, max(1, text.Len()-end)) {
		cut := text.String()[:end]
		if err := os.WriteFile(filepath.Join(dir, journalFile), []byte(cut), 0o666); err != nil {
			t.Fatal(err)
		}
		read, err := readJournal(dir, dir)
		if err != nil || len(read.rounds) != max(0, strings.Count(cut, "\n")-1) {
			t.Fatalf("cut at %d: %v", end, err)
		}
		if end == text.Len() && (read.standings()[1].total() != 6 || read.rounds[1].kind() != "ramp") {
			t.Errorf("it reads back as %+v", read.JSON())
		}
	}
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
	got := fmt.Sprintf("%.4f %.4f %d %.4v %.4v %v %v %d %v %.4v\n",
		a.Mean, b.Mean, b.Points, means(b.ByKind), means(b.BySize), a.Worst, b.Worst, j.Boards[2].Best, j.Ceiling, gains(b.Versus[0].Changes))
	want := "0.7500 0.8123 10 [0.625 0.9995] [0.625 0.9995] [board-2] [board-1 board-0] 200 <nil> [-0.75 -0.001 1]\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	var worst []int
	for _, g := range run.reportProgram(run.standings()[1], run.groups()).Groups {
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
	if got := fmt.Sprint(p.ByKind, p.BySize); got != "[] [{1-10 5 1} {11-30 20 1} {31-100 5 1}]" {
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
	if got := run.JSON().Programs[0].Against[0]; fmt.Sprintf("%.1v", gains(got.Changes)) != "[-0.2]" || fmt.Sprint(got.OnlyHere, got.OnlyRival) != "[board-0] [board-0]" {
		t.Errorf("got %+v", got)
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
