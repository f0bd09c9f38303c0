// Package site writes a replay as static pages. Write makes a folder of them:
//
//	first, err := site.Write(ctx, "replay", play, site.Options{Ceiling: plan.Ceiling, Prices: plan.Prices})
//
// WriteSingle makes the same replay as one file. README.md describes both, and the example goes from a board to a folder.
package site

import (
	"context"
	"io"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site/pages"
)

// Options say how a replay is presented. The zero value will do.
type Options struct {
	Name  string // of the game, such as its file's
	Lang  lang.Lang
	Delay int // between moves in autoplay, in seconds; 0 means 1

	// Ceiling is a score that no play can beat, or 0 if none is known.
	Ceiling int
	// Prices, if not nil, explain each collapse and the ceiling. A solve.Plan has both.
	Prices *sim.Prices
	// Solver is our solver's play of the game, when the replay is someone else's.
	Solver *sim.Replay
	// Review, if not nil, is of the replay, and adds its mistakes.
	Review *sim.Review

	// Progress, if not nil, is told of each finished picture. Calls never overlap.
	Progress func(done, total int)
}

// Write writes the replay into dir, and returns the path of the page of its first move.
// The folder must be new, empty or an earlier replay, whose other files are kept.
// If Write fails or ctx ends, the folder stays as it was.
func Write(ctx context.Context, dir string, replay *sim.Replay, opts Options) (string, error) {
	return pages.Write(ctx, dir, replay, opts.forPages())
}

// WriteSingle writes the whole replay as one page, which needs no other file.
func WriteSingle(ctx context.Context, out io.Writer, replay *sim.Replay, opts Options) error {
	return pages.WriteSingle(ctx, out, replay, opts.forPages())
}

func (o Options) forPages() pages.Options {
	return pages.Options{
		Name: o.Name, Lang: o.Lang, Delay: o.Delay,
		Ceiling: o.Ceiling, Prices: o.Prices, Solver: o.Solver, Review: o.Review,
		Progress: o.Progress,
	}
}
