package site

import (
	"fmt"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// Listed is how many mistakes, or places, a page or a terminal lists at first.
const Listed = 10

// A reviewView is what review.html shows.
type reviewView struct {
	Curve, Map    exhibit
	Worth         string
	Ranges        bool     // some losses are not pinned to one move
	Lessons       []lesson // of the kinds that the play has, the costliest first
	OtherLessons  []lesson
	Shown, Others []*mistakeView
	OthersLose    string
	mistakes      []*mistakeView // the costliest first
}

// A lesson is a kind of mistake: what it cost, and how to cure it.
type lesson struct {
	Kind                               sim.MistakeKind
	Fault, Remedy, Cause, Cure, Points string
	Mistakes                           int
	Width                              float64
	Example                            pair // the costliest of the kind
}

var mistakeKinds = []sim.MistakeKind{
	sim.UnplayedMoves, sim.WastedMoves, sim.SpareMoves, sim.TowerLeftOut, sim.WrongHeight, sim.PoorCollapse, sim.WrongPartner, sim.PoorFit, sim.WrongOrder,
}

// A pair is two close-ups of one place, and what they show. Each figure's Alt is its caption.
type pair struct {
	exhibit
	Mistake *mistakeView
}

// newPair shows two close-ups under their captions. The stem starts the names of their files.
func newPair(stem string, captions [2]string, halves [2]*draw.Picture) (p pair) {
	for i, caption := range captions {
		p.Figures = append(p.Figures, newFigure(fmt.Sprintf("%s-%d.png", stem, i+1), caption, halves[i]))
	}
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
	for _, m := range r.Costliest() {
		i, _ := r.MistakeAt(m.First)
		v.mistakes = append(v.mistakes, w.mistakeView(i))
	}
	shown := num.Min(Listed, len(v.mistakes))
	v.Shown, v.Others, v.OthersLose = v.mistakes[:shown], v.mistakes[shown:], w.Lang.Others(r.Costliest()[shown:])
	v.Lessons, v.OtherLessons = w.lessons(v.mistakes)
	return v
}

// lessonOf describes a kind of mistake, which is a part of so many lost points.
func lessonOf(words lang.Lang, t sim.Total, lost int) lesson {
	l := lesson{
		Kind: t.Kind, Fault: words.Fault(t.Kind), Remedy: words.Remedy(t.Kind),
		Points: words.Points(t.Points, t.Proven), Mistakes: t.Mistakes, Width: barWidth(t.Points, lost),
	}
	l.Cause, l.Cure = words.Lesson(t.Kind)
	return l
}

// lessons returns those that a play needs, given its mistakes from the costliest, and the others.
func (w *writer) lessons(mistakes []*mistakeView) (needed, others []lesson) {
	worst := map[sim.MistakeKind]*mistakeView{}
	for _, m := range mistakes {
		if known := worst[m.Kind]; known == nil || known.Mixed && !m.Mixed { // one fault makes a plainer example
			worst[m.Kind] = m
		}
	}
	for _, total := range w.Review.Totals() {
		l := lessonOf(w.Lang, total, w.Review.Lost())
		l.Example = w.mistakePair(worst[total.Kind])
		needed = append(needed, l)
	}
	for _, kind := range mistakeKinds {
		if worst[kind] == nil {
			others = append(others, lessonOf(w.Lang, sim.Total{Kind: kind}, 0))
		}
	}
	return needed, others
}
