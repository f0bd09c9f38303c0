package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sort"
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site"
	"trolls/site/disk"
)

// mostCompared bounds the pages that compare two plays, of about 400 KB each. The other changes get a command.
const mostCompared = 30

// WritePages finishes the run's folder, and returns the path of its first page.
// If ctx ends or a review fails, the pages are written without those reviews, and come with any error.
func (r *Run) WritePages(ctx context.Context, f *Folder, progress func(done, total int)) (string, error) {
	report := site.Report{Limit: r.limit.Seconds(), Caveats: r.caveats(), Lang: r.words, Files: []site.ReportFile{
		{Name: journalFile, Write: r.writeJournal},
		{Name: "ranking.csv", Write: func(w io.Writer) error { return r.Ranking().WriteCSV(w) }}, // by then it knows the mistakes
		{Name: "results.csv", Write: func(w io.Writer) error { return r.results().WriteCSV(w) }},
	}}
	for _, round := range r.rounds {
		if round.copy != "" { // the original may have changed since
			round.path, round.held = filepath.Join(f.dir, round.copy), nil
		}
		report.Boards = append(report.Boards, round.reportBoard())
	}
	standings, groups, handouts := r.standings(), r.shownGroups(), make(map[string]bool)
	for _, s := range standings {
		program := r.reportProgram(s, groups)
		if s.entry {
			program.Handout = freeName(disk.Slug(s.name), handouts)
		}
		report.Programs = append(report.Programs, program)
	}
	chosen := r.worthReviewing(standings)
	study := studier{ctx: ctx, progress: progress, total: len(chosen)}
	for _, p := range chosen {
		p := p
		report.Programs[p.programIndex].Runs[p.roundIndex].Review = func() *sim.Review { return r.noteLost(p, study.review(p)) }
	}
	r.addTrials(&report, standings, &study)
	first, err := site.WriteReport(context.Background(), f.dir, report)
	if err == nil {
		f.tidy()
	}
	return first, errors.Join(err, study.failures)
}

// freeName numbers a name if it is taken, in any case, and takes it.
func freeName(name string, taken map[string]bool) string {
	free := name
	for n := 2; taken[strings.ToLower(free)]; n++ {
		free = fmt.Sprint(name, "-", n)
	}
	taken[strings.ToLower(free)] = true
	return free
}

// addTrials lists every change. The worst of each trial get a page, in turn.
func (r *Run) addTrials(report *site.Report, standings []standing, study *studier) {
	type candidate struct {
		change
		shown *site.ReportChange
		place int
	}
	var candidates []candidate
	for _, s := range standings {
		for _, d := range r.trials(s) {
			trial := site.ReportTrial{Program: s.index, Rival: d.title(r.words), Tally: d.tally(r.words), Findings: d.findings(r.words)}
			trial.Changes, trial.OnlyHere, trial.OnlyRival = make([]site.ReportChange, len(d.changes)), d.onlyHere, d.onlyOld
			for i, c := range d.changes {
				theirs := c.theirs
				trial.Changes[i] = site.ReportChange{Board: c.roundIndex, RivalScore: theirs.score, Share: c.gain()}
				if theirs.root != "" && disk.IsFile(theirs.bulkPath(movesBulk, theirs.programIndex)) { // JSON has no moves
					trial.Changes[i].RivalMoves = theirs.moves
					candidates = append(candidates, candidate{c, &trial.Changes[i], i})
				}
			}
			report.Trials = append(report.Trials, trial)
		}
	}
	sort.SliceStable(candidates, func(i, j int) bool { return candidates[i].place < candidates[j].place })
	for _, c := range firstOf(candidates, mostCompared) {
		c := c
		c.shown.Compare = func() *sim.Comparison { return study.compare(c.change) }
		study.total++
	}
}

// OtherBoards lists the boards that earlier runs left in dir, and that this run did not play.
func (r *Run) OtherBoards(dir string) (paths []string) {
	played := make(map[string]bool)
	for _, round := range r.rounds {
		played[round.digest] = true
	}
	entries, _ := os.ReadDir(filepath.Join(dir, "boards")) // a run on recipes has none
	for _, e := range entries {
		if path := filepath.Join(dir, "boards", e.Name()); e.Type().IsRegular() && isBoardName(e.Name()) && !played[fileDigest(path)] {
			paths = append(paths, path)
		}
	}
	return paths
}

func (r *round) reportBoard() site.ReportBoard {
	board := site.ReportBoard{Name: r.name, Size: r.size, Budget: r.budget, Best: r.best.Score, Proven: r.best.Optimal(), Path: r.copy}
	if r.recipe != nil {
		board.Command = fmt.Sprintf("trolls gen --kind %s --size %d --moves %d --seed %d", r.recipe.Kind, r.size, r.budget, r.recipe.Seed)
	}
	return board
}

func (r *Run) reportProgram(s standing, groups []group) site.ReportProgram {
	program := site.ReportProgram{Name: s.name, Total: s.total(), Points: s.points, Share: float64(s.mean())}
	for _, p := range s.worst() {
		program.Worst = append(program.Worst, p.roundIndex)
	}
	kinds := 0
	for _, g := range groups {
		plays := s.in(g)
		program.Groups = append(program.Groups,
			site.ReportGroup{By: g.by.title(r.words), Name: g.name, Share: float64(plays.mean()), Worst: plays.worstFirst()[0].roundIndex})
		if g.by == byKind {
			kinds++
		}
	}
	// Here no other program shares the rows, so its own weakest kind can lead.
	sort.SliceStable(program.Groups[:kinds], func(i, j int) bool { return program.Groups[i].Share < program.Groups[j].Share })
	for _, d := range r.shownDuels(s) {
		duel := site.ReportDuel{Rival: d.title(r.words), Tally: d.tally(r.words)}
		for _, l := range d.shownLosses() {
			duel.Losses = append(duel.Losses, site.ReportLoss{Board: l.roundIndex, RivalScore: l.theirs.score})
		}
		program.Duels = append(program.Duels, duel)
	}
	for _, p := range s.plays {
		program.Runs = append(program.Runs, site.ReportRun{
			Score: p.score, Share: float64(p.share()), Seconds: p.seconds, Fault: p.verdict.fault(r.words), Notes: p.notes,
			Usage: p.usage(r.words), Moves: p.moves, Logs: p.logs(),
		})
	}
	return program
}

func (p play) moves() io.Reader { return p.readMoves(p.programIndex) }

func (p play) logs() (files []site.ReportFile) {
	for _, kind := range []bulk{stdoutBulk, stderrBulk} {
		if path := p.bulkPath(kind, p.programIndex); disk.IsFile(path) {
			files = append(files, site.ReportFile{Name: fmt.Sprintf(string(kind), p.programIndex+1, p.roundIndex+1), Write: func(w io.Writer) error {
				content, err := os.ReadFile(path)
				if err == nil {
					_, err = w.Write(content)
				}
				return err
			}})
		}
	}
	return files
}

// usage says what a play used besides time on the clock, and whether it is an earlier run's.
func (p play) usage(words lang.Lang) string {
	var parts []string
	if p.cpuSeconds != nil {
		parts = append(parts, words.Phrase("report.cpu", decimal(words, "%.2f", *p.cpuSeconds)))
	}
	if p.peakMB != nil {
		parts = append(parts, words.Phrase("report.memory", decimal(words, "%.0f", *p.peakMB)))
	}
	if p.reused {
		parts = append(parts, words.Say("report.reused"))
	}
	return strings.Join(parts, " · ")
}
