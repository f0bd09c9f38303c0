package game

import (
	"context"
	"math"

	"trolls/cmd/internal/study"
	"trolls/sim"
)

// An Outlook is the best way on from a position.
type Outlook struct {
	sim.Bounds              // on the final score
	Next       sim.Collapse // its first collapse; it has no towers if there is none
	Moves      []sim.Move   // up to that collapse, or to the end
	Points     int          // that Moves earn. They can do more than make the collapse, such as clear its way.
	Rest       []sim.Move   // to the end
	best       *sim.Replay  // from the position
}

// Look solves the rest of a game that has a score so far. If ctx ends first, it returns the error.
func Look(ctx context.Context, rest sim.Game, score int) (Outlook, error) {
	best, err := study.Solve(ctx, rest, study.Options{})
	if err != nil {
		return Outlook{}, err
	}
	bounds := best.Bounds
	bounds.Score, bounds.Ceiling = bounds.Score+score, bounds.Ceiling+score
	return newOutlook(bounds, best.Shown), nil
}

func newOutlook(bounds sim.Bounds, best *sim.Replay) Outlook {
	o := Outlook{Bounds: bounds, Rest: best.Moves(), best: best}
	if victory, cleared := best.Cleared(); cleared {
		o.Rest = o.Rest[:victory]
	}
	o.Moves = o.Rest
	if collapses := best.Collapses(); len(collapses) > 0 {
		o.Next, o.Moves = collapses[0], o.Moves[:collapses[0].At()]
	}
	o.Points = best.Tally(len(o.Moves)).Score
	return o
}

// Near brings the collapse nearest to a tile to the front, where that loses nothing.
// A hint is then about the place that the player is looking at.
func (o Outlook) Near(t sim.Tile) Outlook {
	var nearest sim.Collapse
	distance := math.MaxInt
	for _, c := range o.best.Collapses() {
		for _, tower := range c.Towers {
			if down, across := tower.Row-t.Row, tower.Col-t.Col; down*down+across*across < distance {
				nearest, distance = c, down*down+across*across
			}
		}
	}
	moves := o.best.Moves()
	for i, k := range nearest.Moves {
		copy(moves[i+1:k], moves[i:])
		moves[i] = o.best.Step(k).Move
	}
	reordered, err := sim.NewReplay(o.best.Game(), moves)
	if err != nil || reordered.Score() < o.best.Score() {
		return o
	}
	return newOutlook(o.Bounds, reordered)
}
