package study

import (
	"context"

	"trolls/sim"
	"trolls/site"
)

// A Job is a replay that a browser test makes.
type Job struct {
	Game     sim.Game
	Given    *sim.Replay
	NoReview bool
	Dir      string
	Single   bool
	Site     site.Options
}

// Run writes the replay.
func (j Job) Run(ctx context.Context) (Written, error) {
	s, err := Make(ctx, j.Game, j.Given, Options{NoReview: j.NoReview})
	if err != nil {
		return Written{}, err
	}
	return s.Write(ctx, Place{Path: j.Dir, Single: j.Single}, j.Site)
}
