package browsertest

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site"
	"trolls/solve"
)

// classReport has six entries on one board, and the first is set against an earlier version of itself.
func classReport(t *testing.T) site.Report {
	play := flawed(t).Given
	review, err := solve.Review(t.Context(), play, solve.ReviewOptions{})
	check(t, err)
	best, moves := review.Best.Score(), func() io.Reader { return strings.NewReader("take 0 0\n") }
	share := float64(play.Score()) / float64(best)
	report := site.Report{
		Limit: 3, Lang: lang.Bulgarian, Boards: []site.ReportBoard{{Name: "town.txt", Size: 8, Budget: 40, Best: best, Path: "town.txt"}},
		Trials: []site.ReportTrial{{Rival: "old", Tally: "0, 0, 1", Findings: []string{"It is worse."}, Changes: []site.ReportChange{
			{RivalScore: best, Share: share - 1, RivalMoves: moves, Compare: func() *sim.Comparison { return sim.Compare(review.Best, play) }},
		}}},
	}
	for i := range 6 {
		name := fmt.Sprint("student", i+1)
		run := site.ReportRun{Score: play.Score(), Share: share, Moves: moves}
		report.Programs = append(report.Programs, site.ReportProgram{
			Name: name, Handout: name, Total: run.Score, Points: 10, Share: share, Worst: []int{0}, Runs: []site.ReportRun{run},
		})
	}
	report.Programs[0].Runs[0].Review = func() *sim.Review { return review }
	return report
}

func TestAReportIsAccessibleAndLeadsToLessonsAndComparisons(t *testing.T) {
	dir := t.TempDir()
	_, err := site.WriteReport(t.Context(), dir, classReport(t))
	check(t, err)
	home := serve(t, dir, "")
	b := chromium.newTab(t, home)
	var paths []string
	for _, page := range []string{"entries/entry-student1.html", "program-1.html", "review-1-1.html", "index.html"} {
		paths = append(paths, filepath.Join(dir, page))
		b.visit(home + page)
		b.passesAxe()
		b.inspect("report-" + filepath.Base(page))
		b.useMedium(dark)
		b.inspect("report-dark-" + filepath.Base(page))
		b.useMedium(medium{})
	}
	validate(t, paths...)
	b.click(".ranking .prose a")
	b.until(`document.querySelector(".lesson:target")?.offsetWidth > 0`)
	b.visit(home + "index.html")
	b.click(".changes a")
	b.mentions(".result", "student1")
}
