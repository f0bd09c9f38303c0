package review

import "trolls/sim"

// since returns what is left of a collapse from move first on.
func since(play *sim.Replay, c sim.Collapse, first int) sim.Collapse {
	for c.Moves[0] < first {
		c.Moves, c.Points = c.Moves[1:], c.Points-play.Step(c.Moves[0]).Gain
	}
	return c
}

// corner returns a collapse's first tower in reading order.
func corner(c sim.Collapse) sim.Tile {
	first := c.Towers[0]
	for _, t := range c.Towers {
		if t.Row < first.Row || t.Row == first.Row && t.Col < first.Col {
			first = t
		}
	}
	return first
}

func sameTowers(a, b sim.Collapse) bool {
	return len(a.Towers) == len(b.Towers) && len(a.Without(b)) == 0
}
