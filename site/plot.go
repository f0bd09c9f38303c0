package site

import (
	"fmt"
	"math"
	"strings"

	"trolls/sim"
)

// A plot maps moves and scores into a chart, in per cent from its top left corner.
type plot struct {
	moves, low, high int
}

type spot struct {
	X, Y float64
}

// A tick is a labelled place on an axis.
type tick struct {
	Value int
	At    float64
}

// newPlot returns the least plot that holds the replays' scores.
func newPlot(replays ...*sim.Replay) plot {
	p := plot{moves: 1}
	for _, r := range replays {
		if r.Len() > p.moves {
			p.moves = r.Len()
		}
		for k := 1; k <= r.Len(); k++ {
			p.include(r.Tally(k).Score)
		}
	}
	if p.low == p.high {
		p.high++
	}
	return p
}

func (p *plot) include(score int) {
	if score < p.low {
		p.low = score
	}
	if score > p.high {
		p.high = score
	}
}

func (p plot) spot(k, score int) spot {
	percent := func(part, whole int) float64 { return math.Round(float64(part)*1e4/float64(whole)) / 100 }
	return spot{percent(k, p.moves), percent(p.high-score, p.high-p.low)}
}

// A line is a replay's scores as the points of SVG shapes.
type line struct {
	Points string
	Area   string // between the line and a score of 0
}

func (p plot) line(r *sim.Replay) line {
	var points strings.Builder
	for k := 0; k <= r.Len(); k++ {
		s := p.spot(k, r.Tally(k).Score)
		fmt.Fprintf(&points, "%v,%v ", s.X, s.Y)
	}
	foot := p.spot(r.Len(), 0)
	return line{points.String(), fmt.Sprintf("%s%v,%v", points.String(), foot.X, foot.Y)}
}

func (p plot) moveTicks() []tick {
	return ticks(0, p.moves, func(k int) float64 { return p.spot(k, 0).X })
}

func (p plot) scoreTicks() []tick {
	return ticks(p.low, p.high, func(score int) float64 { return p.spot(0, score).Y })
}

// ticks returns up to seven round values from low, which is at most 0, to high.
func ticks(low, high int, place func(int) float64) []tick {
	step := 1
	for i := 0; (high-low)/step > 6; i++ {
		step = step * [...]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, 20, ...
	}
	var all []tick
	for v := low / step * step; v <= high; v += step {
		all = append(all, tick{v, place(v)})
	}
	return all
}
