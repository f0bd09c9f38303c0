package judge

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sort"

	"trolls/sim"
	"trolls/site"
	"trolls/solve"
)

// mostReviews bounds a report's size and the wait for it. Each takes about 250 KB, and up to some seconds.
const mostReviews = 30

// WritePages writes the report into a folder, and returns the path of its first page. The contest must have
// had a Spool. If ctx ends or a review fails, the pages are written without those reviews, and come with any error.
func (r *Report) WritePages(ctx context.Context, dir string, progress func(done, total int)) (string, error) {
	pages := site.Report{Limit: r.Limit, Caveats: r.caveats()}
	for _, b := range r.Boards {
		pages.Boards = append(pages.Boards, b.forPages())
	}
	for _, p := range r.Programs {
		pages.Programs = append(pages.Programs, r.programForPages(p))
	}
	var failures error
	chosen, done := r.worthReviewing(), 0
	for _, run := range chosen {
		board, result := r.Boards[run.board], r.Programs[run.program].Results[run.board]
		pages.Programs[run.program].Runs[run.board].Review = func() *sim.Review {
			progress(done, len(chosen))
			done++
			review, err := board.review(ctx, result)
			if err != nil && ctx.Err() == nil {
				failures = errors.Join(failures, fmt.Errorf("the report has no review of %s: %w", board.Name, err))
			}
			return review
		}
	}
	first, err := site.WriteReport(context.Background(), dir, pages)
	return first, errors.Join(err, failures)
}

// A runIndex is one program on one board.
type runIndex struct{ program, board int }

// worthReviewing picks the runs that get a review. The programs take turns, so that each has some.
func (r *Report) worthReviewing() (chosen []runIndex) {
	wanted := make([][]int, len(r.Programs))
	for p, program := range r.Programs {
		wanted[p] = program.weakestBoards()
	}
	for turn := 0; turn < mostReviews; turn++ {
		for p, boards := range wanted {
			if turn < len(boards) {
				chosen = append(chosen, runIndex{p, boards[turn]})
			}
		}
	}
	return firstOf(chosen, mostReviews)
}

// weakestBoards lists the worst boards, the worst of each kind, and the largest regressions.
func (p standing) weakestBoards() (boards []int) {
	candidates := p.worstBoards()
	for _, g := range p.ByKind {
		candidates = append(candidates, g.worst)
	}
	for _, d := range p.Against {
		for _, l := range d.Largest {
			candidates = append(candidates, l.index)
		}
	}
	listed := make(map[int]bool)
	for _, b := range candidates {
		if !listed[b] && p.Results[b].Share < 1 {
			listed[b], boards = true, append(boards, b)
		}
	}
	return boards
}

func (b boardFacts) review(ctx context.Context, run result) (*sim.Review, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	game, text, err := b.source.open()
	if err != nil {
		return nil, err
	}
	if digest(text) != b.Digest {
		return nil, errors.New("its file has changed since it was played")
	}
	play, _, err := sim.ReadReplay(run.moves.reader(), game)
	if err != nil {
		return nil, err
	}
	return solve.Review(ctx, play, solve.ReviewOptions{})
}

func (b boardFacts) forPages() site.ReportBoard {
	board := site.ReportBoard{Name: b.Name, Size: b.Size, Budget: b.Budget, Best: b.Best, Proven: b.proven(), Game: b.source.held}
	if r := b.source.recipe; r != nil {
		board.Command = fmt.Sprintf("trolls gen --kind %s --size %d --moves %d --seed %d", r.Kind, r.Size, r.Budget, r.Seed)
	} else if whole, err := filepath.Abs(b.source.path); err == nil {
		board.Path = quote(whole)
	} else {
		board.Path = quote(b.source.path)
	}
	return board
}

func (r *Report) programForPages(p standing) site.ReportProgram {
	program := site.ReportProgram{Name: p.Name, Total: p.Total, Points: p.Points, Share: float64(p.Mean), Worst: p.worstBoards()}
	p.ByKind = append([]group(nil), p.ByKind...) // here no other program shares the rows, so its own weakest can lead
	sort.SliceStable(p.ByKind, func(i, j int) bool { return p.ByKind[i].Mean < p.ByKind[j].Mean })
	for _, by := range breakdowns {
		for _, g := range by.groups(p) {
			if g.Boards < len(r.Boards) {
				program.Groups = append(program.Groups, site.ReportGroup{By: by.title, Name: g.Name, Share: float64(g.Mean), Worst: g.worst})
			}
		}
	}
	for _, d := range p.shownDuels() {
		duel := site.ReportDuel{Rival: d.title(), Tally: d.tally()}
		for _, l := range d.Largest {
			duel.Losses = append(duel.Losses, site.ReportLoss{Board: l.index, RivalScore: l.RivalScore})
		}
		program.Duels = append(program.Duels, duel)
	}
	for _, result := range p.Results {
		run := site.ReportRun{Score: result.Score, Share: float64(result.Share), Seconds: result.Seconds, Notes: result.Notes, Moves: result.moves.reader}
		if result.Verdict != fine {
			run.Fault = string(result.Verdict)
		}
		program.Runs = append(program.Runs, run)
	}
	return program
}
