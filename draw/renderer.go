package draw

import (
	"fmt"

	"trolls/draw/lang"
	"trolls/sim"
)

// A Renderer draws one replay. Goroutines may share it.
type Renderer struct {
	frames *framer // nil if there is no replay
}

// New returns a renderer that writes its captions in a language.
func New(replay *sim.Replay, words lang.Lang) *Renderer {
	if checkReplay(replay) != nil {
		return &Renderer{}
	}
	return &Renderer{&framer{playback: playback{newTracker(replay, 0), words}}}
}

// NewReviewed is New for the play of a review. Its robot does not cheer at a mistake.
func NewReviewed(review *sim.Review, words lang.Lang) *Renderer {
	if review == nil {
		return &Renderer{}
	}
	r, poor := New(review.Play, words), map[int]bool{}
	for _, m := range review.Mistakes {
		for _, c := range m.Played {
			poor[c.At()] = true
		}
	}
	if r.frames != nil {
		r.frames.regrets = func(k int) bool {
			_, within := review.MistakeAt(k)
			return within || poor[k]
		}
	}
	return r
}

// Variation returns a renderer of another play of this game, at the same scale. Each frame bears a banner that says which.
func (r *Renderer) Variation(play *sim.Replay, banner string) *Renderer {
	if r.Check(Shot{}) != nil || checkReplay(play) != nil {
		return &Renderer{}
	}
	return &Renderer{&framer{playback: playback{newTracker(play, r.frames.peak), r.frames.words}, banner: banner}}
}

// Check returns the error, if any, that drawing the shot would give.
func (r *Renderer) Check(shot Shot) error {
	if r == nil || r.frames == nil {
		return errNoReplay
	}
	if shot.Place != nil && !r.frames.start.Contains(*shot.Place) {
		return fmt.Errorf("row %d, column %d is off the board", shot.Place.Row, shot.Place.Col)
	}
	return shot.check(r.frames.replay.Len())
}

func (r *Renderer) words() lang.Lang {
	if r == nil || r.frames == nil {
		return lang.English
	}
	return r.frames.words
}

// checkAt returns what is wrong with drawing some collapses on the board after k moves.
func (r *Renderer) checkAt(k int, collapses ...[]sim.Collapse) error {
	if err := r.Check(Shot{Move: k}); err != nil {
		return err
	}
	return checkCollapses(r.frames.start, collapses...)
}
