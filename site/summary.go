package site

import (
	"math"
	"sort"

	"trolls/sim"
)

const (
	bestShown   = 8
	largestStar = 5 // only equal neighbours make a larger collapse
)

// A summary is what index.html shows.
type summary struct {
	Name                string
	Size, Budget, First int
	Tally               sim.Tally
	StartAlt, FinalAlt  string
	Verdict, Comparison string
	Optimal, HasCeiling bool
	Shares              []share
	Chart               chart
	BySize, Spent       []bar
	Best, Moves         []listedMove
}

// A share is the score against a greater number.
type share struct {
	Percent, Of string
	Width       float64
}

// A bar is one row of a bar chart.
type bar struct {
	Label, Class string
	Count        int
	Width        float64 // per cent of the longest
}

type chart struct {
	Line          line
	Solver        *line
	Ceiling       *tick
	Moves, Scores []tick
}

type listedMove struct {
	Number, Gain, Score   int
	Command, Effect, Role string
}

func (w *writer) summary() summary {
	game, last := w.replay.Game(), w.replay.Len()
	s := summary{
		Name: w.Name, Size: game.Board.Size(), Budget: game.Budget, First: w.firstMove(), Tally: w.replay.Tally(last),
		StartAlt: w.boardInWords(0), FinalAlt: w.boardInWords(last),
		Verdict: w.Lang.Say("verdict.none"), Comparison: w.comparison(), HasCeiling: w.HasCeiling,
		Chart: w.chart(), BySize: w.bySize(), Spent: w.spent(), Moves: w.listMoves(),
	}
	if w.HasCeiling {
		s.Verdict, s.Optimal = w.Lang.Verdict(s.Tally.Score, w.Ceiling), s.Tally.Score == w.Ceiling
		s.Shares = append(s.Shares, w.share("of.ceiling", w.Ceiling))
	}
	s.Shares = append(s.Shares, w.share("of.cubes", w.replay.Tally(0).CubesLeft))
	for _, k := range w.collapses {
		s.Best = append(s.Best, s.Moves[k-1])
	}
	sort.SliceStable(s.Best, func(i, j int) bool { return s.Best[i].Gain > s.Best[j].Gain })
	if len(s.Best) > bestShown {
		s.Best = s.Best[:bestShown]
	}
	return s
}

func (w *writer) share(key string, whole int) share {
	score := w.replay.Score()
	return share{w.Lang.Share(score, whole), w.Lang.Say(key, whole), barWidth(score, whole)}
}

func barWidth(part, whole int) float64 {
	if part <= 0 || whole <= 0 {
		return 0
	}
	return math.Ceil(float64(part)*1000/float64(whole)) / 10
}

func (w *writer) comparison() string {
	if w.Solver == nil {
		return ""
	}
	switch ours, theirs := w.Solver.Score(), w.replay.Score(); {
	case ours > theirs:
		return w.Lang.Say("rival.ahead", ours, ours-theirs)
	case ours < theirs:
		return w.Lang.Say("rival.behind", ours, theirs-ours)
	default:
		return w.Lang.Say("rival.level", ours)
	}
}

func (w *writer) chart() chart {
	var c chart
	p := w.plot
	if w.Solver != nil {
		p = newPlot(w.replay, w.Solver)
	}
	if w.HasCeiling {
		p.include(w.Ceiling)
		c.Ceiling = &tick{w.Ceiling, p.spot(0, w.Ceiling).Y}
	}
	if w.Solver != nil {
		ours := p.line(w.Solver)
		c.Solver = &ours
	}
	c.Line, c.Moves, c.Scores = p.line(w.replay), p.moveTicks(), p.scoreTicks()
	return c
}

func (w *writer) bySize() []bar {
	var bars []bar
	for size := 2; size <= largestStar; size++ {
		bars = append(bars, bar{Label: w.Lang.Say("towers", size), Class: roleNames[sim.Collapsing]})
	}
	larger := bar{Label: w.Lang.Say("towers.more", largestStar+1), Class: roleNames[sim.Collapsing]}
	for _, k := range w.collapses {
		if size := len(w.replay.Step(k).Fallen); size <= largestStar {
			bars[size-2].Count++
		} else {
			larger.Count++
		}
	}
	if larger.Count > 0 {
		bars = append(bars, larger)
	}
	return scaled(bars)
}

func (w *writer) spent() []bar {
	var bars []bar
	counts := w.countRoles()
	for _, role := range []sim.Role{sim.ClosingIn, sim.Collapsing, sim.Spare, sim.Wasted} {
		bars = append(bars, bar{Label: w.Lang.Say("role." + roleNames[role]), Class: roleNames[role], Count: counts[role]})
	}
	return scaled(bars)
}

func scaled(bars []bar) []bar {
	longest := 0
	for _, b := range bars {
		if b.Count > longest {
			longest = b.Count
		}
	}
	for i := range bars {
		bars[i].Width = barWidth(bars[i].Count, longest)
	}
	return bars
}

func (w *writer) listMoves() []listedMove {
	moves := make([]listedMove, w.replay.Len())
	for i := range moves {
		k := i + 1
		s := w.replay.Step(k)
		moves[i] = listedMove{k, s.Gain, w.replay.Tally(k).Score, s.Move.String(), w.Lang.Effect(w.replay, k), roleNames[s.Role]}
	}
	return moves
}
