package game

import (
	"trolls/sim"
	"trolls/sim/num"
)

// A Turn is some moves, made or on offer, and what comes of them.
type Turn struct {
	Moves         []sim.Move
	Points        int
	Fallen        int // the towers that fall at the last move
	Before, After int // the height of that move's tower before the turn, and after it but before any fall
}

func (t *Turn) add(o sim.Outcome) {
	t.Points, t.Fallen, t.After = t.Points+o.Gain, len(o.Fallen), o.After
}

// reach is how far round its tile a move is tried, since the whole board may have millions.
const reach = 2

// Repeat offers a move so many times, whatever the moves left. It stops early if towers fall, or the tile empties.
func (g *Game) Repeat(m sim.Move, times int) Turn {
	if near, err := g.crop(m.Tile); err == nil {
		if turn, spread := repeat(near, sim.Tile{Row: reach, Col: reach}, m, times); spread < reach {
			return turn
		}
	}
	turn, _ := repeat(g.Rest().Board, m.Tile, m, times)
	return turn
}

// crop copies the tiles within reach of one. It fails if a tower has grown taller than a new board's may be.
func (g *Game) crop(middle sim.Tile) (*sim.Board, error) {
	rows := make([][]int, 2*reach+1)
	for row := range rows {
		rows[row] = make([]int, len(rows))
		for col := range rows {
			if t := (sim.Tile{Row: middle.Row - reach + row, Col: middle.Col - reach + col}); g.start.Board.Contains(t) {
				rows[row][col] = g.Height(t)
			}
		}
	}
	return sim.NewBoard(rows)
}

// repeat tries m on a copy of the board, where its tile lies at another place. It also returns how far any fall spreads.
func repeat(board *sim.Board, at sim.Tile, m sim.Move, times int) (turn Turn, spread int) {
	turn.Before = board.Height(at)
	for len(turn.Moves) < times && turn.Fallen == 0 && (m.Action == sim.Put || board.Height(at) > 0) {
		outcome := board.Play(sim.Move{Action: m.Action, Tile: at})
		turn.Moves = append(turn.Moves, m)
		turn.add(outcome)
		for _, t := range outcome.Fallen {
			spread = num.Max(spread, num.Max(num.Abs(t.Row-at.Row), num.Abs(t.Col-at.Col)))
		}
	}
	return turn, spread
}

// An Obstacle is why a tower cannot be brought level with a neighbour. It is the key of the phrase that says so.
type Obstacle string

// The obstacles.
const (
	NoObstacle   Obstacle = "game.cost"
	NoTower      Obstacle = "game.no.tower"      // the neighbour is empty, or off the board
	AlreadyLevel Obstacle = "game.level.already" // they started so
	FallsSooner  Obstacle = "game.falls.sooner"  // the tower meets another neighbour's height on the way
	TooFar       Obstacle = "game.too.far"       // it takes more moves than are left
)

// Level offers to bring a tower to a neighbour's height.
func (g *Game) Level(t, neighbour sim.Tile) (Turn, Obstacle) {
	if !g.start.Board.Contains(neighbour) || g.Height(neighbour) == 0 {
		return Turn{}, NoTower
	}
	m, rise := sim.Move{Action: sim.Take, Tile: t}, g.Height(neighbour)-g.Height(t)
	if rise > 0 {
		m.Action = sim.Put
	}
	turn := g.Repeat(m, num.Abs(rise))
	switch {
	case rise == 0:
		return turn, AlreadyLevel
	case turn.After != g.Height(neighbour):
		return turn, FallsSooner
	case len(turn.Moves) > g.Left():
		return turn, TooFar
	}
	return turn, NoObstacle
}
