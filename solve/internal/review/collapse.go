package review

import (
	"trolls/sim"
	"trolls/sim/list"
)

// since returns what is left of a collapse from move first on.
func since(play *sim.Replay, c sim.Collapse, first int) sim.Collapse {
	for c.Moves[0] < first {
		c.Moves, c.Points = c.Moves[1:], c.Points-play.Step(c.Moves[0]).Gain
	}
	return c
}

// checksum adds up the numbers of a collapse's tiles. It is the same in any order, and seldom shared by another collapse.
func checksum(c sim.Collapse) int {
	return list.Sum(c.Towers, func(t sim.Tile) int { return t.Row*sim.MaxSize + t.Col })
}

func sameTowers(a, b sim.Collapse) bool {
	return len(a.Towers) == len(b.Towers) && len(a.Without(b)) == 0
}
