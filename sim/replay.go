package sim

import (
	"fmt"
	"sort"

	"trolls/sim/list"
)

// A Role says what a move was good for, judged with the rest of the game in view.
type Role uint8

// The roles of a move.
const (
	Spare      Role = iota // it served no collapse
	ClosingIn              // it brought its tower nearer to the height at which it later fell, or stepped off it to return
	Collapsing             // towers fell
	Wasted                 // it took from an empty tile
)

// A Tally is the state of a game after some number of moves.
type Tally struct {
	Score     int
	CubesLeft int
	Collapses int
	Wasted    int
}

// A Step is one move of a replay.
type Step struct {
	Move Move
	Outcome
	Role Role
	// FallsAt is the number of the move whose collapse this one closes in on or
	// sets off. It is 0 for spare and wasted moves.
	FallsAt int
	tally   Tally
}

// A Replay is a played game. Moves are numbered from 1, and number 0 stands for
// the start. It keeps what changed rather than a board per move, and is safe to
// read from many goroutines.
type Replay struct {
	game    Game
	start   Tally
	steps   []Step
	changes map[int][]change // by the index of their tile, in order of move
	// swept has, for each tile, the first move at which it fell among more than
	// mostFalling towers, or 0. As changes, a whole board's fall took a gigabyte.
	swept []int32

	collapses  []Collapse
	lastChange int // the last move that was not wasted
	comments   map[int]string
}

type change struct {
	move, height int
}

// NewReplay plays the moves, leaving the game's board as it is.
func NewReplay(game Game, moves []Move) (*Replay, error) {
	if len(moves) > game.Budget {
		return nil, fmt.Errorf("%s in a game of %d", counted(len(moves), "move"), game.Budget)
	}
	r := &Replay{game: game, start: Tally{CubesLeft: game.Board.Cubes()}}
	r.steps, r.changes = make([]Step, 0, len(moves)), make(map[int][]change)
	board := game.Board.Clone()
	for i, m := range moves {
		if !board.Contains(m.Tile) {
			return nil, fmt.Errorf("move %d, %q, is off the %d×%[3]d board", i+1, m, board.size)
		}
		r.record(m, board.Play(m))
	}
	r.readAhead()
	r.gatherCollapses()
	return r, nil
}

func (r *Replay) record(m Move, o Outcome) {
	k := len(r.steps) + 1
	s := Step{Move: m, Outcome: o, tally: r.Tally(k - 1)}
	s.tally.Score += o.Gain
	s.tally.CubesLeft -= o.Gain
	note := func(t Tile, height int) {
		tile := r.game.Board.index(t)
		r.changes[tile] = append(r.changes[tile], change{k, height})
		r.lastChange = k
	}
	switch {
	case len(o.Fallen) > 0:
		s.Role, s.FallsAt = Collapsing, k
		s.tally.Collapses++
		sweeps := len(o.Fallen) > mostFalling
		if sweeps && r.swept == nil {
			r.swept = make([]int32, len(r.game.Board.heights))
		}
		for _, t := range o.Fallen {
			if i := r.game.Board.index(t); sweeps && r.swept[i] == 0 {
				r.swept[i], r.lastChange = int32(k), k
			} else {
				note(t, 0)
			}
		}
	case o.Before == o.After:
		s.Role = Wasted
		s.tally.Wasted++
	default:
		note(m.Tile, o.After)
	}
	r.steps = append(r.steps, s)
}

// readAhead finds the moves that close in, by walking the game backwards.
func (r *Replay) readAhead() {
	nextFall := make(map[int32]int) // of moved towers only: a collapse can be the whole board
	for i := range r.steps {
		nextFall[r.steps[i].Move.Tile.key()] = 0
	}
	nextMove := map[int32]int{}
	for k := len(r.steps); k > 0; k-- {
		s := &r.steps[k-1]
		tile := s.Move.Tile.key()
		for _, t := range s.Fallen {
			if _, moved := nextFall[t.key()]; moved {
				nextFall[t.key()] = k
			}
		}
		if s.After == 0 {
			nextFall[tile] = 0 // what falls here later is a new tower
		}
		// Towers that stand level fall only if one of them steps away and comes back.
		if at := nextFall[tile]; at > k && (nextMove[tile] == at || nearer(s.Before, s.After, r.Step(at).After)) {
			s.Role, s.FallsAt = ClosingIn, at
		}
		nextMove[tile] = k
	}
}

func nearer(from, to, goal int) bool { return (to-from)*(goal-from) > 0 }

// Game returns the game that was played. Its board must not be changed.
func (r *Replay) Game() Game { return r.game }

// Len returns the number of moves played, which may be less than the budget.
func (r *Replay) Len() int { return len(r.steps) }

// Step returns move k, for k from 1 to Len.
func (r *Replay) Step(k int) Step { return r.steps[k-1] }

// Comment returns what the list of moves said of move k, without the "#", or "".
// Comment(Len()+1) is what it said after the last move.
// It is plain text, in which line ends are the only control characters.
func (r *Replay) Comment(k int) string { return r.comments[k] }

// Moves returns the moves played.
func (r *Replay) Moves() []Move {
	return list.Map(r.steps, func(s Step) Move { return s.Move })
}

// Tally returns the state after k moves.
func (r *Replay) Tally(k int) Tally {
	if k == 0 {
		return r.start
	}
	return r.steps[k-1].tally
}

// Score returns the final score.
func (r *Replay) Score() int { return r.Tally(r.Len()).Score }

// Height returns the number of cubes on t after k moves.
func (r *Replay) Height(k int, t Tile) int {
	tile := r.game.Board.index(t)
	changes := r.changes[tile]
	made := sort.Search(len(changes), func(i int) bool { return changes[i].move > k })
	last := change{height: int(r.game.Board.heights[tile])}
	if made > 0 {
		last = changes[made-1]
	}
	if r.swept != nil && last.move < int(r.swept[tile]) && int(r.swept[tile]) <= k {
		return 0
	}
	return last.height
}

// Falls reports whether t is among the towers that fall at move k. Unlike a
// search of Fallen, it is quick even when the whole board falls.
func (r *Replay) Falls(k int, t Tile) bool {
	s := r.Step(k)
	return s.Role == Collapsing && (t == s.Move.Tile || r.Height(k, t) == 0 && r.Height(k-1, t) > 0)
}

// Board returns a new board that shows the position after k moves.
func (r *Replay) Board(k int) *Board {
	b := r.game.Board.Clone()
	for tile, move := range r.swept {
		if 0 < move && int(move) <= k {
			b.heights[tile] = 0
		}
	}
	for tile := range r.changes {
		b.heights[tile] = int32(r.Height(k, b.tile(tile)))
	}
	return b
}
