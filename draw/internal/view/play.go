// Package view turns a position into what a picture shows: which tiles are seen, what marks
// their towers bear, and a frame's captions and panels. It places nothing.
//
//	Shot ─Show─▶ layout.View ─Describe─▶ layout.Frame
package view

import (
	"math"
	"sync"

	"trolls/draw/internal/layout"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// A Shot says which picture to draw. The zero value is the start frame.
type Shot struct {
	Move   int       // 0 is the start
	Whole  bool      // the whole board after the move, rather than the move being made
	After  bool      // the move's view once any towers have gone
	Radius int       // a close-up of the tiles this near to the move; 0 means the usual view
	Regret bool      // the robot does not cheer at a collapse, because it is part of a mistake
	Place  *sim.Tile // a still of the board round this tile, once the move is over
}

// ShowsWhole reports whether a shot has all of the board, as the start does unless it asks for a part.
func ShowsWhole(s Shot) bool { return s.Whole || s.Move == 0 && s.Radius == 0 && s.Place == nil }

// A Play is a replay with all that its pictures share, so that they have one scale and one set of colours.
// Goroutines may share it.
type Play struct {
	*sim.Replay
	Words  lang.Lang
	Size   int         // of the board
	Tones  layout.Span // the towers at the start
	Peak   int         // the tallest tower that there ever is
	Banner string      // of a variation, which has no panel of the whole game

	start     *sim.Board
	firstFall []int32         // for each tile, the move of its first collapse, or 0
	windows   []layout.Camera // the usual one of each move
	side      int             // of those
	victory   int             // the move that clears the board for good, or the largest int

	// The panels read the whole board, which a close-up alone need not wait for.
	panelsOnce sync.Once
	curve      layout.CurvePanel
	overview   *layout.Map
	falls      []layout.Spot // on it, in order of time
}

// NewPlay reads a replay. Its scale has room for a tower of the given height, so that two plays can share one.
func NewPlay(r *sim.Replay, words lang.Lang, peak int) *Play {
	start := r.Game().Board
	p := &Play{Replay: r, Words: words, Size: start.Size(), Tones: Tones(start), start: start, side: layout.WindowSide, victory: math.MaxInt}
	p.Peak = num.Max(num.Max(p.Tones.High, 1), peak)
	p.firstFall = make([]int32, p.Size*p.Size)
	for k := r.Len(); k > 0; k-- {
		step := r.Step(k)
		p.Peak = num.Max(p.Peak, step.After)
		for _, t := range step.Fallen {
			p.firstFall[t.Row*p.Size+t.Col] = int32(k)
		}
	}
	if p.Size <= layout.LargestWhole(p.Peak) {
		p.side = p.Size
	}
	if victory, cleared := r.Cleared(); cleared {
		p.victory = victory
	}
	p.track()
	return p
}

// Tones returns the heights over which the colours of a board's stone run.
func Tones(board *sim.Board) (tones layout.Span) {
	tones.Low, tones.High = board.Range()
	return tones
}

// Scores returns the score at the start and after each move.
func Scores(r *sim.Replay) []int {
	all := make([]int, r.Len()+1)
	for k := range all {
		all[k] = r.Tally(k).Score
	}
	return all
}

// ClearedBy reports whether the board is empty for good after k moves.
func (p *Play) ClearedBy(k int) bool { return k >= p.victory }

// CollapsesBy returns the collapses of the first k moves.
func (p *Play) CollapsesBy(k int) []sim.Collapse { return p.Collapses()[:p.Tally(k).Collapses] }
