package site

import (
	"fmt"
	"io"

	"trolls/draw"
	"trolls/sim"
)

// pairsShown is the mistakes, or the differences, that a page shows as pictures.
const pairsShown = 3

// A reviewView is what review.html shows.
type reviewView struct {
	Curve, Map exhibit
	Worth      string
	Ranges     bool // some losses are not pinned to one move
	Totals     []total
	Pairs      []pair
	Mistakes   []*mistakeView // the costliest first
}

type total struct {
	Fault, Remedy, Points string
	Mistakes              int
	Width                 float64
}

// A pair is two close-ups of one place, and what they show. Each figure's Alt is its caption.
type pair struct {
	exhibit
	Mistake *mistakeView
}

type mistakeView struct {
	sim.Mistake
	Title, Advice    prose
	Certainty, Fault string
	Played           bool // it starts at a move that has a page
	BetterPlay       file
	Picture          figure // of what was better
}

func (w *writer) mistakeView(m sim.Mistake) *mistakeView {
	var named []int
	if len(m.Played) > 0 && (m.Mixed || m.Kind == sim.WrongOrder) {
		named = append(named, m.Played[0].At())
	}
	// A poor play has hundreds of mistakes, so this picture is laid out only when it is written.
	picture := file{mistakeName(m.First, "better.png"), func(out io.Writer) error {
		return forPage(w.pictures.Mistake(m)[1]).WritePNG(out, 1)
	}}
	return &mistakeView{
		Mistake: m, Title: w.mentions(w.Lang.Loss(m.Loss), m.First, m.Last), Advice: w.mentions(w.Lang.Advice(w.replay, m), named...),
		Certainty: w.Lang.Certainty(m.Proven), Fault: w.Lang.Fault(m.Kind), Played: m.First <= w.replay.Len(),
		BetterPlay: file{mistakeName(m.First, "better.txt"), func(out io.Writer) error { return sim.WriteMoves(out, w.Review.BetterPlay(m)) }},
		Picture:    figure{Light: picture, Alt: w.Lang.Say("pair.better") + ". " + w.Lang.Haul(m.Better)},
	}
}

// newPair shows two close-ups under their captions. The stem starts the names of their files.
func newPair(stem string, captions [2]string, halves [2]*draw.Picture) (p pair) {
	for i, caption := range captions {
		p.Figures = append(p.Figures, newFigure(fmt.Sprintf("%s-%d.png", stem, i+1), caption, halves[i]))
	}
	return p
}

func (w *writer) mistakePair(m *mistakeView) pair {
	captions := [2]string{w.Lang.Say("pair.played") + ". " + w.Lang.Haul(m.Mistake.Played), m.Picture.Alt}
	p := newPair(mistakeName(m.First, "pair"), captions, w.pictures.Mistake(m.Mistake))
	p.Title, p.Command, p.Mistake = m.Title, w.command("image", fmt.Sprintf("--view mistake --move %d", m.First), "mistake.png"), m
	return p
}

// reviewView returns nil where there is nothing to show: no review, or no mistake.
func (w *writer) reviewView() *reviewView {
	if len(w.mistakes) == 0 {
		return nil
	}
	r, name := w.Review, w.Lang.Say("best.found")
	if r.Bounds().Optimal() {
		name = w.Lang.Say("best.possible")
	}
	chart, differences := draw.Chart{Lines: []draw.Line{draw.OutlookLine(name, r)}, Bounds: r.Bounds()}, sim.Compare(w.replay, r.Best)
	v := &reviewView{
		Worth: w.Lang.Worth(r),
		Curve: w.exhibit(name, w.command("chart", "--view best", "best.svg"),
			newFigure("review/best.svg", w.Lang.Say("alt.best", r.Best.Score(), w.replay.Score()), chart.Picture(w.Lang))),
		Map: w.exhibit(w.Lang.Say("map.title"), w.command("image", "--view map", "map.png"),
			newFigure("review/map.png", w.Lang.Say("alt.map"),
				draw.DifferenceMap(differences, w.Lang.Say("map.played"), w.Lang.Say("map.best"), w.Lang))),
	}
	for _, loss := range r.Losses {
		v.Ranges = v.Ranges || loss.First < loss.Last && loss.First <= w.replay.Len()
	}
	for _, sum := range r.Totals() {
		v.Totals = append(v.Totals, total{
			w.Lang.Fault(sum.Kind), w.Lang.Remedy(sum.Kind), w.Lang.Points(sum.Points, sum.Proven), sum.Mistakes, barWidth(sum.Points, r.Lost()),
		})
	}
	for i, m := range r.Costliest() {
		v.Mistakes = append(v.Mistakes, w.mistakeView(m))
		if i < pairsShown {
			v.Pairs = append(v.Pairs, w.mistakePair(v.Mistakes[i]))
		}
	}
	return v
}
