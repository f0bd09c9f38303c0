package judge

import (
	"context"
	"errors"
	"fmt"

	"trolls/cmd/internal/study"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

const (
	// mostPages is the reviews with a page that the programs share, though each of a class gets two.
	// A page takes about 400 KB.
	mostPages = 30
	// mostReviews bounds the wait for one program. A review takes up to some seconds.
	mostReviews = 20
)

// Review refines a program's causes, by one rule for every program. It reviews the plays that are to have
// a page, and then those with the most points at stake, until the rest could not change the main mistake.
// It stops when ctx ends, and goes on past a review that fails.
func (s *Standing) Review(ctx context.Context, progress func(*Play)) (err error) {
	atStake := costliestFirst(list.Filter(s.Plays, func(p *Play) bool { return p.lost() > 0 && p.Played > 0 }))
	shown := list.First(s.worthAPage(atStake), num.Max(2, mostPages/len(s.Run.Shown)))
	queue := list.First(list.Unique(append(shown, atStake...)), mostReviews)
	for i, p := range queue {
		if ctx.Err() != nil || i >= len(shown) && s.mainIsSettled(atStake) {
			break
		}
		progress(p)
		failure := p.review(ctx)
		if failure != nil && ctx.Err() == nil {
			err = errors.Join(err, fmt.Errorf("the report lacks a review of %s on %s: %w", s, p.Board, failure))
		}
		s.account()
	}
	main := s.Main()
	for i, p := range queue {
		if i >= len(shown) && (main == nil || p != main.Example) {
			p.Review = nil
		}
	}
	return err
}

// worthAPage lists the costliest plays, the worst of each kind, and the largest losses to an earlier run.
func (s *Standing) worthAPage(atStake []*Play) []*Play {
	plays := append([]*Play(nil), list.First(atStake, worstNamed)...)
	for _, kind := range s.ByKind {
		plays = append(plays, kind.Worst)
	}
	for _, d := range s.Against {
		for _, loss := range d.LargestLosses {
			plays = append(plays, loss.Play)
		}
	}
	return list.Unique(list.Filter(plays, func(p *Play) bool { return p.lost() > 0 && p.Verdict != notStarted }))
}

// mainIsSettled reports whether the main mistake leads by more than all the plays without a review could change.
func (s *Standing) mainIsSettled(atStake []*Play) bool {
	known := append(s.knownCauses(), Cause{}, Cause{})
	lead := known[0].Points - known[1].Points
	for _, p := range atStake {
		if !p.reviewed {
			lead -= p.lost()
		}
		if !p.reviewed && p.CutShort() { // Its points may also have to be taken from the leader.
			lead -= p.lost()
		}
	}
	return lead > 0
}

func (p *Play) review(ctx context.Context) error {
	game, err := p.Round.game()
	if err != nil {
		return err
	}
	replay, err := p.replayOn(game)
	if err != nil {
		return err
	}
	review, err := study.Review(ctx, replay, study.Options{})
	if err != nil {
		return err
	}
	p.Review, p.reviewed, p.found = review, true, review.Totals()
	// The mistakes of moves that were misread say nothing of the program's plan, so only the bug is charged.
	misread := review.Misreading()
	if misread.Diagnosis != "" {
		p.bug = misread.Diagnosis
		p.found = []sim.Total{{Kind: sim.MistakeKind(p.bug), Points: misread.Score - p.Score, Proven: true}}
	}
	return nil
}

// game opens a board that has been played.
func (r *Round) game() (sim.Game, error) {
	game, text, err := r.open()
	if err == nil && digest(text) != r.Digest {
		err = errors.New("its file has changed since it was played")
	}
	return game, err
}

// Compare sets the two plays of a change side by side, with the rival's as A.
func (c *Change) Compare() (*sim.Comparison, error) {
	game, err := c.Play.Round.game()
	if err != nil {
		return nil, err
	}
	theirs, theirErr := c.Rival.replayOn(game)
	ours, err := c.Play.replayOn(game)
	if err != nil || theirErr != nil {
		return nil, errors.Join(err, theirErr)
	}
	return sim.Compare(theirs, ours), nil
}
