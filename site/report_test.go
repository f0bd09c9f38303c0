package site

import (
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"trolls/sim"
)

const markup = `<i>"&`

// contest is one program on two boards, with a review of the first and someone else's text wherever it can be.
func contest(t *testing.T) Report {
	play := played(firstExample, "take 3 1")
	moves := func() io.Reader { return strings.NewReader("take 3 1\n") }
	return Report{
		Limit: 3,
		Boards: []ReportBoard{
			{Name: "one" + markup, Size: 4, Budget: 2, Best: 36, Path: "'" + markup + "'"},
			{Name: "two", Size: 4, Budget: 2, Best: 36, Path: "boards/2.txt"},
		},
		Programs: []ReportProgram{{
			Name: "mine" + markup, Total: 39, Points: 10, Share: 0.54, Worst: []int{0, 1},
			Groups: []ReportGroup{{By: "kind", Name: "hills", Share: 0.11, Worst: 0}},
			Duels:  []ReportDuel{{Rival: "old" + markup, Tally: "1 loss", Losses: []ReportLoss{{Board: 1, RivalScore: 36}}}},
			Runs: []ReportRun{
				{Score: 4, Share: 0.11, Moves: moves, Fault: "crashed", Notes: []string{"threw " + markup}, Review: func() *sim.Review { return reviewed(t, play).Review }},
				{Score: 35, Share: 0.99999, Moves: moves, Review: func() *sim.Review { return nil }},
			},
		}},
	}
}

func TestAReportLeadsToReviewsAndCommands(t *testing.T) {
	files := snapshot(filepath.Dir(must(WriteReport(t.Context(), t.TempDir(), contest(t)))))
	expect(t, files[indexPage], []string{"1 program on 2 boards", "hills 11% Review of one" + markup, "99.99% Details of two", "35 against 36 −1"})
	expect(t, files["review-1-1.html"], []string{"threw " + markup, "32 points short"})
	expect(t, files["program-1.html"], []string{"trolls review '" + markup + "' moves/1-1.txt", "trolls review boards/2.txt moves/1-2.txt"})
	link := regexp.MustCompile(`(?:href|src)="([^":#]+)(?:#([^"]*))?"`)
	for name, content := range files {
		if !strings.HasSuffix(name, ".html") {
			continue
		}
		for _, banned := range []string{"<i>", "<script>", " style="} {
			if strings.Contains(content, banned) {
				t.Errorf("%s holds %s", name, banned)
			}
		}
		for _, to := range link.FindAllStringSubmatch(content, -1) {
			if target, ok := files[to[1]]; !ok || to[2] != "" && !strings.Contains(target, `id="`+to[2]+`"`) {
				t.Errorf("%s has a dead link: %s", name, to[0])
			}
		}
	}
}

func TestAKeptBoardTakesNoOtherBoardsFileAndOutlivesReports(t *testing.T) {
	dir, first, other := t.TempDir(), played(firstExample, "").Game(), takes(3, 5, 1).Game()
	must(WriteReport(t.Context(), dir, contest(t)))
	for _, c := range []struct {
		game sim.Game
		want string
	}{{first, "boards/2.txt"}, {other, "boards/2-2.txt"}, {first, "boards/2.txt"}} {
		if got := must(KeepBoard(dir, 2, c.game)); got != c.want {
			t.Errorf("the board is kept as %s, want %s", got, c.want)
		}
	}
	must(WriteReport(t.Context(), dir, contest(t)))
	if held := snapshot(dir)["boards/2.txt"]; !strings.HasPrefix(held, "2\n4\n1 2 3 4\n") {
		t.Errorf("the kept board is %q", held)
	}
}

func TestAReportReplacesOnlyItsOwnFiles(t *testing.T) {
	dir, report := t.TempDir(), contest(t)
	must(WriteReport(t.Context(), dir, report))
	put(dir, "moves/1-9.txt", "mine")
	report.Programs[0].Runs[0].Review = nil
	must(WriteReport(t.Context(), dir, report))
	if files := snapshot(dir); files["moves/1-9.txt"] != "mine" || files["review-1-1.html"] != "" {
		t.Error("the user's file is gone, or the old review is not")
	}

	replay, _ := written(t, played(firstExample, "take 3 1"), Options{})
	foreign := t.TempDir()
	put(foreign, reportRecordFile, `{"files": ["index.html"]}`)
	for _, dir := range []string{replay, foreign} {
		before := snapshot(dir)
		_, err := WriteReport(t.Context(), dir, report)
		if err == nil || ClaimReport(t.Context(), dir) == nil || !maps.Equal(before, snapshot(dir)) {
			t.Errorf("a folder that is no report was taken: %v", err)
		}
	}
}
