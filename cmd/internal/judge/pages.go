package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sort"

	"trolls/cmd/internal/judge/proc"
	"trolls/sim"
	"trolls/site"
	"trolls/solve"
)

// mostReviews bounds a report's size and the wait for it. Each takes about 250 KB, and up to some seconds.
const mostReviews = 30

// WritePages writes the report into a folder, and returns the path of its first page. The contest must have
// had a Spool. If ctx ends or a review fails, the pages are written without those reviews, and come with any error.
func (r *Run) WritePages(ctx context.Context, dir string, progress func(done, total int)) (string, error) {
	report := site.Report{Limit: r.limit.Seconds(), Caveats: r.caveats()}
	for _, round := range r.rounds {
		report.Boards = append(report.Boards, round.reportBoard())
	}
	standings, groups := r.standings(), r.shownGroups()
	for _, s := range standings {
		report.Programs = append(report.Programs, s.reportProgram(groups, r.shownDuels(s)))
	}
	var failures error
	chosen, done := r.worthReviewing(standings), 0
	for _, p := range chosen {
		p := p
		report.Programs[p.programIndex].Runs[p.roundIndex].Review = func() *sim.Review {
			progress(done, len(chosen))
			done++
			review, err := p.review(ctx)
			if err != nil && ctx.Err() == nil {
				failures = errors.Join(failures, fmt.Errorf("the report has no review of %s: %w", p.name, err))
			}
			return review
		}
	}
	first, err := site.WriteReport(context.Background(), dir, report)
	return first, errors.Join(err, failures)
}

// OtherBoards lists the piped boards that earlier reports left in dir, and that this run did not play.
func (r *Run) OtherBoards(dir string) (paths []string) {
	played := make(map[string]bool)
	for _, round := range r.rounds {
		played[round.digest] = true
	}
	entries, _ := os.ReadDir(filepath.Join(dir, "boards")) // most reports have none
	for _, e := range entries {
		if path := filepath.Join(dir, "boards", e.Name()); e.Type().IsRegular() && isBoardName(e.Name()) && !played[fileDigest(path)] {
			paths = append(paths, path)
		}
	}
	return paths
}

func (r *round) reportBoard() site.ReportBoard {
	board := site.ReportBoard{Name: r.name, Size: r.size, Budget: r.budget, Best: r.best.Score, Proven: r.best.Optimal(), Game: r.held}
	if r.recipe != nil {
		board.Command = fmt.Sprintf("trolls gen --kind %s --size %d --moves %d --seed %d", r.recipe.Kind, r.size, r.budget, r.recipe.Seed)
	} else if whole, err := filepath.Abs(r.path); err == nil {
		board.Path = proc.Quote(whole)
	} else {
		board.Path = proc.Quote(r.path)
	}
	return board
}

func (s standing) reportProgram(groups []group, duels []duel) site.ReportProgram {
	program := site.ReportProgram{Name: s.name, Total: s.total(), Points: s.points, Share: float64(s.mean())}
	for _, p := range s.worst() {
		program.Worst = append(program.Worst, p.roundIndex)
	}
	kinds := 0
	for _, g := range groups {
		plays := s.in(g)
		program.Groups = append(program.Groups, site.ReportGroup{By: g.by.title(), Name: g.name, Share: float64(plays.mean()), Worst: plays.worstFirst()[0].roundIndex})
		if g.by == byKind {
			kinds++
		}
	}
	// Here no other program shares the rows, so its own weakest kind can lead.
	sort.SliceStable(program.Groups[:kinds], func(i, j int) bool { return program.Groups[i].Share < program.Groups[j].Share })
	for _, d := range duels {
		duel := site.ReportDuel{Rival: d.title(), Tally: d.tally()}
		for _, l := range d.shownLosses() {
			duel.Losses = append(duel.Losses, site.ReportLoss{Board: l.roundIndex, RivalScore: l.rivalScore})
		}
		program.Duels = append(program.Duels, duel)
	}
	for _, p := range s.plays {
		program.Runs = append(program.Runs, site.ReportRun{Score: p.score, Share: float64(p.share()), Seconds: p.seconds, Fault: p.verdict.fault(), Notes: p.notes, Moves: p.moves.reader})
	}
	return program
}

// worthReviewing picks the plays that get a review. The programs take turns, so that each has some.
func (r *Run) worthReviewing(standings []standing) (chosen plays) {
	wanted, kinds := make([]plays, len(standings)), r.groupByKind()
	for i, s := range standings {
		wanted[i] = s.weakest(kinds, r.against(s))
	}
	for turn := 0; turn < mostReviews; turn++ {
		for _, plays := range wanted {
			if turn < len(plays) {
				chosen = append(chosen, plays[turn])
			}
		}
	}
	return firstOf(chosen, mostReviews)
}

// weakest lists the worst plays, the worst of each kind, and the largest losses to an earlier run.
func (s standing) weakest(kinds []group, against []duel) (weakest plays) {
	candidates := s.worst()
	for _, g := range kinds {
		candidates = append(candidates, s.in(g).worstFirst()[0])
	}
	for _, d := range against {
		for _, l := range d.largestLosses() {
			candidates = append(candidates, l.play)
		}
	}
	seen := make(map[play]bool)
	for _, p := range candidates {
		if !seen[p] && p.share() < 1 {
			seen[p], weakest = true, append(weakest, p)
		}
	}
	return weakest
}

func (p play) review(ctx context.Context) (*sim.Review, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	game, text, err := p.open()
	if err != nil {
		return nil, err
	}
	if digest(text) != p.digest {
		return nil, errors.New("its file has changed since it was played")
	}
	replay, _, err := sim.ReadReplay(p.moves.reader(), game)
	if err != nil {
		return nil, err
	}
	return solve.Review(ctx, replay, solve.ReviewOptions{})
}
