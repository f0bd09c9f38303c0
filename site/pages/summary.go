package pages

import (
	"fmt"

	"trolls/draw"
	"trolls/sim"
	"trolls/sim/num"
)

const (
	largestStar      = 5   // Only equal neighbours make a larger collapse.
	largestHeldBoard = 200 // One file holds a board as text up to this size, for a browser without the player.
)

// A summary is what summary.html shows: the play as a whole.
type summary struct {
	result
	Start, Final, Curve exhibit
	Prices              *sim.Prices
	Ceiling             card
	Story               exhibit // of the richest collapse, if there is any
	StoryNote           prose
	BySize, Spent       []barRow
	Ledger              []entry
	LargeBoard          bool // One file holds it only as the map's heights.
}

// A barRow is one row of a bar chart.
type barRow struct {
	Label, Class string
	Count, All   int
}

func (b barRow) Width() float64 { return barWidth(b.Count, b.All) }

// newSummary is given the whole board at the start and at the end, since the viewer shows those too.
func newSummary(p *play, start, final exhibit) *summary {
	curve := draw.PricesChart(p.Replay, p.opts.Solver, p.opts.Prices, p.Lang)
	s := &summary{
		result: p.result, Start: start, Final: final, Prices: p.opts.Prices, Ceiling: ceilingCard(p),
		Curve: newChart(p, p.Say("prices.title"), p.command("prices", 0, "prices.svg"),
			newFigure(curvePicture, p.Say("alt.prices"), curve)),
		BySize: bySize(p), Spent: spent(p), Ledger: ledger(p), LargeBoard: p.size() > largestHeldBoard,
	}
	for _, richest := range sim.Richest(p.Collapses(), 1) {
		s.Story, s.StoryNote = story(p, richest)
	}
	return s
}

func (s *summary) figures() []figure { return figuresOf(s.Start, s.Final, s.Curve, s.Story) }

// story shows a collapse in four close-ups. The note links the last move's gain, which they show, to the whole.
func story(p *play, c sim.Collapse) (e exhibit, note prose) {
	e.Title = p.Say("story.title", c.Points, len(c.Moves))
	e.Command = p.command("story", c.At(), "story.png")
	for i, panel := range p.pictures.Story(c) {
		alt := p.Say(fmt.Sprint("alt.story.", i+1))
		e.Figures = append(e.Figures, newFigure(fmt.Sprintf("img/story-%d.png", i+1), alt, panel))
	}
	return e, movesBetween(p, c.Moves[0], c.At()) + ". " + partOfFall(p, c.At())
}

// bySize counts the collapses by their towers.
func bySize(p *play) (bars []barRow) {
	if len(p.falls) == 0 {
		return nil
	}
	const larger = largestStar + 1
	var counts [larger + 1]int
	for _, c := range p.Collapses() {
		counts[num.Min(len(c.Towers), larger)]++
	}
	for size := 2; size < larger; size++ {
		bars = append(bars, barRow{p.Say("towers", size), "collapsing", counts[size], len(p.falls)})
	}
	if counts[larger] > 0 {
		bars = append(bars, barRow{p.Say("towers.more", larger), "collapsing", counts[larger], len(p.falls)})
	}
	return bars
}

// spent counts the moves by their roles.
func spent(p *play) (bars []barRow) {
	counts := make(map[string]int)
	for k := 1; k <= p.Len(); k++ {
		counts[p.role(k)]++
	}
	for _, role := range []string{"closing", "collapsing", "spare", "wasted", idle} {
		if role != idle || counts[role] > 0 {
			bars = append(bars, barRow{p.Say("role." + role), role, counts[role], p.Len()})
		}
	}
	return bars
}
