package judge

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"trolls/cmd/internal/judge/proc"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
)

func TestPoints(t *testing.T) {
	for _, c := range [][3]int{{520, 520, 10}, {260, 520, 5}, {95, 520, 2}, {25, 100, 3}, {24, 100, 2}, {0, 0, 0}, {-5, 0, 0}, {-5, 9, 0}} {
		if got := points(c[0], c[1]); got != c[2] {
			t.Errorf("%d of %d earns %d, want %d", c[0], c[1], got, c[2])
		}
	}
}

func TestLabels(t *testing.T) {
	files := []string{"x/in/a.txt", "y/in/a.txt", "out/a.txt", "a.txt", "x/b.txt", "./x/b.txt", "c\x1b.txt"}
	want := []string{"x/in/a.txt", "y/in/a.txt", "out/a.txt", "a.txt", "b.txt", "b.txt (2)", "c .txt"}
	if got := labels(files); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestExcerpt(t *testing.T) {
	python := "Traceback:\n" + strings.Repeat("  File a.py\n    f()\n", 30) + "KeyError: 3\n"
	want := []string{"Traceback:", "File a.py", "f()", "... 56 lines ...", "File a.py", "f()", "KeyError: 3"}
	if got := excerpt(python, lang.English); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	got := excerpt("first\n"+strings.Repeat(python, 3)+"a"+strings.Repeat("-", 1e4)+"z", lang.English)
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

// recordOf returns a run as it is before its tally.
func recordOf(earlier *Run, boards ...fixture) *Run {
	run := &Run{Head: Head{Rules: Rules{Limit: 1}, Jobs: 1}, Earlier: earlier}
	for p := range boards[0].scores {
		run.Programs = append(run.Programs, Program{ID: string(rune('a' + p))})
	}
	for b, board := range boards {
		name := fmt.Sprint("board-", b)
		r := &Round{Number: b + 1, Board: Board{Name: name, Kind: board.kind, Size: board.size, Budget: 9, Digest: name}, heights: name}
		if board.kind != "" {
			r.Seed = new(int64)
		}
		for _, score := range board.scores {
			r.Results = append(r.Results, Result{Score: score, Played: 9, Verdict: fine})
		}
		r.setBest(&Board{Best: board.best, Ceiling: &board.best})
		run.Rounds = append(run.Rounds, r)
	}
	run.Planned = run.Rounds
	return run
}

func runOf(earlier *Run, boards ...fixture) *Run {
	run := recordOf(earlier, boards...)
	run.tally()
	return run
}

func means(groups []Group) []Share { return list.Map(groups, func(g Group) Share { return g.Mean }) }

func gains(changes []*Change) []float64 {
	return list.Map(changes, func(c *Change) float64 { return c.Gain })
}

func boardsOf(plays []*Play) []string {
	return list.Map(plays, func(p *Play) string { return p.Board })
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
		if err != nil || len(read.Rounds) != max(0, strings.Count(cut, "\n")-1) {
			t.Fatalf("cut at %d: %v", end, err)
		}
		if end == text.Len() {
			read.tally()
		}
		if end == text.Len() && (read.Standings[1].Total != 6 || read.Rounds[1].Kind != "ramp") {
			t.Errorf("it reads back as %+v", read)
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
	a, b := run.Standings[0], run.Standings[1]
	got := fmt.Sprintf("%.4f %.4f %d %.4v %.4v %v %v %d %v %.4v\n",
		a.Mean, b.Mean, b.Points, means(b.ByKind), means(b.BySize), boardsOf(a.Worst), boardsOf(b.Worst),
		run.Rounds[2].Best, run.Ceiling, gains(b.Versus(run.Standings)[0].Changes))
	want := "0.7500 0.8123 10 [0.625 0.9995] [0.625 0.9995] [board-2] [board-1 board-0] 200 <nil> [-0.75 -0.001 1]\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	var worst []int
	for _, g := range slices.Concat(b.ByKind, b.BySize, b.ByBudget) {
		worst = append(worst, g.Worst.Round.Number-1)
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
	p := runOf(nil, boards...).Standings[0]
	sizes := list.Map(p.BySize, func(g Group) string { return fmt.Sprint(g.Name, " ", g.Boards, g.Mean) })
	if got := fmt.Sprint(p.ByKind, sizes); got != "[] [1-10 5 1 11-30 20 1 31-100 5 1]" {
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
	earlier, err := ReadRun(path)
	if err != nil {
		t.Fatal(err)
	}
	// The other ceiling shows that board-0 was another board then.
	run := runOf(earlier, fixture{"", 3, 50, []int{30}}, fixture{"", 3, 50, []int{30}})
	if got := run.Standings[0].Against[0]; fmt.Sprintf("%.1v", gains(got.Changes)) != "[-0.2]" || fmt.Sprint(got.OnlyHere, got.OnlyRival) != "[board-0] [board-0]" {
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
		verdict Verdict
		played  int
	}{
		{two, proc.Outcome{}, fine, 2},
		{two, proc.Outcome{Flooded: true, TimedOut: true}, flooded, 1},
		{two, proc.Outcome{TimedOut: true, Unread: true}, timedOut, 1},
		{two, proc.Outcome{Failure: errors.New("exit status 3")}, crashed, 1},
		{"take 0 0\njump\ntake 1 1", proc.Outcome{Unread: true}, badLine, 1},
		{"debug\n" + two, proc.Outcome{Failure: errors.New("exit status 3")}, badLine, 0},
		{two + "\ntake 0 0\n", proc.Outcome{Flooded: true}, flooded, 2},
		{two, proc.Outcome{Unread: true, LeftChildren: true}, unread, 2},
		{"", proc.Outcome{LeftChildren: true}, leftChildren, 0},
		{"", proc.Outcome{}, silent, 0},
	} {
		c.outcome.Stdout = []byte(c.stdout)
		got, _ := new(Contest).referee(Program{}, game, c.outcome)
		if got.Verdict != c.verdict || got.Played != c.played {
			t.Errorf("got %s after %d moves, want %s after %d", got.Verdict, got.Played, c.verdict, c.played)
		}
	}
}
