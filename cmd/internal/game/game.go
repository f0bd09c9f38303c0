// Package game is a game that a person plays: turns that can be taken back, what
// each would cost, and the best that is still possible.
package game

import (
	"fmt"
	"strings"

	"trolls/sim"
)

// A Game is a play in progress. It is not safe for concurrent use, but the replays that it returns are.
type Game struct {
	Name   string
	Puzzle string // its id, if it is one

	start  sim.Game
	text   string       // the start, as a file has it
	turns  [][]sim.Move // each is what one undo takes back
	done   int          // the turns after these were undone
	replay *sim.Replay
}

// New starts a game after k of the moves. The others can be redone.
func New(name string, start sim.Game, moves []sim.Move, k int) (*Game, error) {
	if k < 0 || k > len(moves) {
		return nil, fmt.Errorf("there is no move %d: this game's moves are 0 to %d, where 0 is the start", k, len(moves))
	}
	if _, err := sim.NewReplay(start, moves); err != nil {
		return nil, err
	}
	var text strings.Builder
	_ = sim.WriteGame(&text, start) // a Builder cannot fail
	g := &Game{Name: name, start: start, text: text.String(), turns: runs(moves[:k])}
	g.done, g.turns = len(g.turns), append(g.turns, runs(moves[k:])...)
	g.rewind(g.done)
	return g, nil
}

// runs splits moves wherever they change.
func runs(moves []sim.Move) (all [][]sim.Move) {
	for from, i := 0, 1; i <= len(moves); i++ {
		if i == len(moves) || moves[i] != moves[from] {
			all, from = append(all, moves[from:i]), i
		}
	}
	return all
}

func join(turns [][]sim.Move) (moves []sim.Move) {
	for _, turn := range turns {
		moves = append(moves, turn...)
	}
	return moves
}

func (g *Game) rewind(done int) {
	g.done = done
	g.replay, _ = sim.NewReplay(g.start, join(g.turns[:done])) // each move was checked as it came
}

// Replay returns the moves so far.
func (g *Game) Replay() *sim.Replay { return g.replay }

// Left returns the moves that are left.
func (g *Game) Left() int { return g.start.Budget - g.replay.Len() }

// Over reports whether no move is left, or no cube.
func (g *Game) Over() bool { return g.Left() == 0 || g.replay.Tally(g.replay.Len()).CubesLeft == 0 }

// Height returns the cubes on a tile now.
func (g *Game) Height(t sim.Tile) int { return g.replay.Height(g.replay.Len(), t) }

// Focus returns where the next turn to redo is, or else the last one made, or else the middle.
func (g *Game) Focus() sim.Tile {
	switch middle := (g.start.Board.Size() - 1) / 2; {
	case g.CanRedo():
		return g.turns[g.done][0].Tile
	case g.CanUndo():
		return g.replay.Step(g.replay.Len()).Move.Tile
	default:
		return sim.Tile{Row: middle, Col: middle}
	}
}

// CanUndo reports whether a turn has been made.
func (g *Game) CanUndo() bool { return g.done > 0 }

// CanRedo reports whether a turn has been undone.
func (g *Game) CanRedo() bool { return g.done < len(g.turns) }

// Undo takes back the last turn, if there is one.
func (g *Game) Undo() {
	if g.CanUndo() {
		g.rewind(g.done - 1)
	}
}

// Redo makes an undone turn again, and returns it.
func (g *Game) Redo() []sim.Move {
	if !g.CanRedo() {
		return nil
	}
	g.rewind(g.done + 1)
	return g.turns[g.done-1]
}

// Restart undoes every turn.
func (g *Game) Restart() {
	if g.CanUndo() {
		g.rewind(0)
	}
}

// Play makes a turn of an offer or a hint for this position. It drops the turns that were undone.
func (g *Game) Play(turn []sim.Move) {
	if len(turn) > 0 && len(turn) <= g.Left() {
		g.turns = append(g.turns[:g.done], turn)
		g.rewind(g.done + 1)
	}
}

// An Offer is one move made several times, and what would come of it.
type Offer struct {
	Moves  []sim.Move // fewer than were asked for if towers fall first, or the tile empties
	Points int
	Fallen int
	Height int // the tower's, after the last move
}

// Repeat offers a move on a tile of the board, up to so many times, whatever the moves left.
func (g *Game) Repeat(m sim.Move, times int) (o Offer) {
	board := g.replay.Board(g.replay.Len())
	for len(o.Moves) < times && o.Fallen == 0 && (m.Action == sim.Put || board.Height(m.Tile) > 0) {
		outcome := board.Play(m)
		o = Offer{append(o.Moves, m), o.Points + outcome.Gain, len(outcome.Fallen), outcome.After}
	}
	return o
}

// Level offers to bring a tower to a neighbour's height. With no tower there, it has no moves.
func (g *Game) Level(t, neighbour sim.Tile) Offer {
	if !g.start.Board.Contains(neighbour) || g.Height(neighbour) == 0 {
		return Offer{}
	}
	if rise := g.Height(neighbour) - g.Height(t); rise > 0 {
		return g.Repeat(sim.Move{Action: sim.Put, Tile: t}, rise)
	}
	return g.Repeat(sim.Move{Action: sim.Take, Tile: t}, g.Height(t)-g.Height(neighbour))
}
