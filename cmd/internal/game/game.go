// Package game is a game that a person plays: turns that can be taken back, what
// each would cost, and the best that is still possible.
package game

import (
	"fmt"
	"reflect"
	"strings"

	"trolls/sim"
)

// A Game is a play in progress. It is not safe for concurrent use.
type Game struct {
	*sim.Replay // of the turns that are done. A later turn makes another, so it can be kept.

	Name   string
	Puzzle string // its id, if it is one
	ToBeat *int   // the score of the play that it took over, if any

	start   sim.Game
	text    string       // the start, as a file has it
	opening []sim.Move   // what was played for the player, who starts again from there
	turns   [][]sim.Move // each is what one undo takes back; one with no moves starts again
	done    int          // the turns after these were undone
}

// Start starts a game after the given moves, which may be nil. If takenAt is not nil, it starts after
// only so many of them, and their whole score is the one to beat. A puzzle stays a puzzle:
// only the best score solves it, and it starts again from its first move.
func Start(name string, start sim.Game, given *sim.Replay, takenAt *int) (*Game, error) {
	if given == nil {
		return newGame(name, start, nil, 0)
	}
	if takenAt == nil {
		return newGame(name, start, given.Moves(), given.Len())
	}
	g, err := newGame(name, start, given.Moves(), *takenAt)
	if err != nil {
		return nil, err
	}
	for _, p := range Puzzles {
		if reflect.DeepEqual(strings.Fields(p.Board), strings.Fields(g.text)) {
			g.Puzzle, g.opening = p.Puzzle, nil
			return g, nil
		}
	}
	score := given.Score()
	g.ToBeat = &score
	return g, nil
}

// newGame starts a game after k of the moves, which a reader has checked. The others can be redone.
func newGame(name string, start sim.Game, moves []sim.Move, k int) (*Game, error) {
	if k < 0 || k > len(moves) {
		return nil, fmt.Errorf("there is no move %d: this game's moves are 0 to %d, where 0 is the start", k, len(moves))
	}
	done := Runs(moves[:k])
	g := &Game{Name: name, start: start, text: Text(sim.WriteGame, start), turns: append(done, Runs(moves[k:])...)}
	g.rewind(len(done))
	if !g.Over() {
		g.opening = moves[:k]
	}
	return g, nil
}

// Runs splits moves wherever they change.
func Runs(moves []sim.Move) (all [][]sim.Move) {
	for from, i := 0, 1; i <= len(moves); i++ {
		if i == len(moves) || moves[i] != moves[from] {
			all, from = append(all, moves[from:i]), i
		}
	}
	return all
}

// rewind plays so many turns from the start, since a collapse cannot be run backwards.
func (g *Game) rewind(turns int) {
	var moves []sim.Move
	for _, turn := range g.turns[:turns] {
		if len(turn) == 0 {
			moves = append(moves[:0], g.opening...)
		}
		moves = append(moves, turn...)
	}
	g.done = turns
	g.Replay, _ = sim.NewReplay(g.start, moves) // Each turn was checked when it was made or read.
}

// Start returns the game before any move. Its board must not be changed.
func (g *Game) Start() sim.Game { return g.start }

// Rest returns the position as a game of its own, which later turns leave as it is.
func (g *Game) Rest() sim.Game { return sim.Game{Board: g.Board(g.Len()), Budget: g.Left()} }

// Left returns the number of moves that are left.
func (g *Game) Left() int { return g.start.Budget - g.Len() }

// Over reports whether no move is left, or no cube.
func (g *Game) Over() bool { return g.Left() == 0 || g.Tally(g.Len()).CubesLeft == 0 }

// Height returns the cubes on a tile now.
func (g *Game) Height(t sim.Tile) int { return g.Replay.Height(g.Len(), t) }

// Focus returns where the next turn to redo is, or else the last one made, or else the middle.
func (g *Game) Focus() sim.Tile {
	if g.CanRedo() && len(g.turns[g.done]) > 0 {
		return g.turns[g.done][0].Tile
	}
	if g.Len() > 0 {
		return g.Step(g.Len()).Move.Tile
	}
	middle := (g.start.Board.Size() - 1) / 2
	return sim.Tile{Row: middle, Col: middle}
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

// Redo makes an undone turn again. With none, the turn that it returns has no moves.
func (g *Game) Redo() Turn {
	if !g.CanRedo() {
		return Turn{}
	}
	turn, before := Turn{Moves: g.turns[g.done]}, g.Len()
	g.rewind(g.done + 1)
	for i, m := range turn.Moves {
		turn.Before = g.Replay.Height(before, m.Tile)
		turn.add(g.Step(before + i + 1).Outcome)
	}
	return turn
}

// CanRestart reports whether the position is not the one that the player started from.
func (g *Game) CanRestart() bool { return MovesText(g.Moves()) != MovesText(g.opening) }

// Restart goes back to that position. It is a turn, so Undo brings the attempt back.
func (g *Game) Restart() {
	if g.CanRestart() {
		g.turns = append(g.turns[:g.done], nil)
		g.Redo()
	}
}

// Play makes a turn of an offer's or a hint's moves, and drops the turns that were undone.
// If they are more than are left, or the game is over, it makes none.
func (g *Game) Play(moves []sim.Move) Turn {
	if len(moves) == 0 || len(moves) > g.Left() || g.Over() {
		return Turn{}
	}
	g.turns = append(g.turns[:g.done], moves)
	return g.Redo()
}
