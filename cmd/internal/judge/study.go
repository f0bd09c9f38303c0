package judge

import (
	"context"
	"errors"
	"fmt"

	"trolls/cmd/internal/study"
	"trolls/sim"
	"trolls/sim/num"
)

// mostReviews bounds a report's size and the wait for it, though each of a class gets two. One takes about 400 KB, and up to some seconds.
const mostReviews = 30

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
	return firstOf(chosen, num.Max(mostReviews, 2*len(standings)))
}

// weakest lists the worst plays, the worst of each kind, and the largest losses to an earlier run.
// A play with no moves has only its fault to explain it.
func (s standing) weakest(kinds []group, against []duel) (weakest plays) {
	var moved plays
	for _, p := range s.plays {
		if p.played > 0 {
			moved = append(moved, p)
		}
	}
	candidates := moved.worst()
	for _, g := range kinds {
		candidates = append(candidates, s.in(g).worstFirst()[0])
	}
	for _, d := range against {
		for _, l := range firstOf(d.losses(), lossesNamed) {
			candidates = append(candidates, l.play)
		}
	}
	seen := make(map[string]bool)
	for _, p := range candidates {
		if !seen[p.digest] && p.share() < 1 && p.played > 0 {
			seen[p.digest], weakest = true, append(weakest, p)
		}
	}
	return weakest
}

// lostPoints is what a program's reviews found.
type lostPoints struct {
	boards int
	totals []sim.Total
	bug    sim.Diagnosis // if any review found one
}

// noteLost adds a review, if there is one, to its program's totals.
func (r *Run) noteLost(p play, review *sim.Review) *sim.Review {
	if review != nil {
		if r.lost == nil {
			r.lost = make(map[int]lostPoints)
		}
		lost := r.lost[p.programIndex]
		if lost.bug == "" {
			lost.bug = review.Misreading().Diagnosis
		}
		r.lost[p.programIndex] = lostPoints{lost.boards + 1, sim.AddTotals(lost.totals, review.Totals()), lost.bug}
	}
	return review
}

// A studier reviews and compares plays for a report. It gives nil for what fails, and for all once its context ends.
type studier struct {
	ctx         context.Context
	progress    func(done, total int)
	done, total int
	failures    error
}

func (s *studier) review(p play) (review *sim.Review) {
	s.study(p, func(game sim.Game) error {
		replay, _, err := sim.ReadReplay(p.moves(), game)
		if err == nil {
			review, err = study.Review(s.ctx, replay, study.Options{})
		}
		return err
	})
	return review
}

// compare has the rival as A.
func (s *studier) compare(c change) (comparison *sim.Comparison) {
	s.study(c.play, func(game sim.Game) error {
		theirs, _, theirErr := sim.ReadReplay(c.theirs.moves(), game)
		ours, _, err := sim.ReadReplay(c.moves(), game)
		if err = errors.Join(err, theirErr); err == nil {
			comparison = sim.Compare(theirs, ours)
		}
		return err
	})
	return comparison
}

func (s *studier) study(p play, work func(sim.Game) error) {
	if s.ctx.Err() != nil {
		return
	}
	s.progress(s.done, s.total)
	s.done++
	game, text, err := p.open()
	if err == nil && digest(text) != p.digest {
		err = errors.New("its file has changed since it was played")
	}
	if err == nil {
		err = work(game)
	}
	if err != nil && s.ctx.Err() == nil {
		s.failures = errors.Join(s.failures, fmt.Errorf("the report lacks a page on %s: %w", p.name, err))
	}
}
