package site

import (
	"fmt"
	"io"
	"sort"

	"trolls/draw"
	"trolls/sim"
)

// pairsShown is the mistakes, or the differences, that a summary shows as pictures.
const pairsShown = 3

// A reviewText is a review as a summary shows it.
type reviewText struct {
	Curve, Map exhibit
	Worth      string
	Ranges     bool // some losses are not pinned to one move
	Totals     []total
	Pairs      []pair
	Mistakes   []mistakeText // the costliest first
}

type total struct {
	Fault, Remedy, Points string
	Mistakes              int
	Width                 float64
}

// A pair is two close-ups of one place, and what they show.
type pair struct {
	exhibit
	Mistake *mistakeText
}

type mistakeText struct {
	sim.Mistake
	Title, Certainty, Fault, Advice string
	Played                          bool // it starts at a move that has a page
	BetterPlay                      file
}

// A moveReview is what a move's page says of the review.
type moveReview struct {
	Best           string // the best that is still possible
	Mistake        *mistakeText
	Loss           string // this move's own, if it is less than the mistake's
	Better         figure
	Command        string
	Previous, Next string // the pages of the mistakes on each side, if any
}

func (r *reviewText) files() []file {
	files := append(r.Curve.files(), r.Map.files()...)
	for _, p := range r.Pairs {
		files = append(files, p.Figures[0].File) // the better half is a move's too
	}
	return files
}

func (w *writer) mistakeText(m sim.Mistake) *mistakeText {
	return &mistakeText{
		Mistake: m, Title: w.Lang.Loss(m.Loss), Certainty: w.Lang.Certainty(m.Proven), Fault: w.Lang.Fault(m.Kind),
		Advice: w.Lang.Advice(w.replay, m), Played: m.First <= w.replay.Len(),
		BetterPlay: file{mistakeName(m.First, "better.txt"), func(out io.Writer) error { return sim.WriteMoves(out, w.Review.BetterPlay(m)) }},
	}
}

// half returns the played or the better close-up of a mistake. A poor play has
// hundreds, so each is laid out only when it is written.
func (w *writer) half(m sim.Mistake, better bool) figure {
	i, ending, alt := 0, "played.png", w.Lang.Say("pair.played")+". "+w.Lang.Haul(m.Played)
	if better {
		i, ending, alt = 1, "better.png", w.Lang.Say("pair.better")+". "+w.Lang.Haul(m.Better)
	}
	write := func(out io.Writer) error { return w.pictures.Mistake(m)[i].WritePNG(out, 1) }
	return figure{File: file{mistakeName(m.First, ending), write}, Width: halfWidth, Height: halfHeight, Alt: alt}
}

const halfWidth, halfHeight = 540, 460

func (w *writer) mistakeCommand(m sim.Mistake) string {
	return w.command("image", fmt.Sprintf("--view mistake --move %d", m.First), "mistake.png")
}

// mistakeFiles lists what the moves' pages link to.
func (w *writer) mistakeFiles() (files []file) {
	if w.Review == nil {
		return nil
	}
	for _, m := range w.Review.Mistakes {
		files = append(files, w.half(m, true).File, w.mistakeText(m).BetterPlay)
	}
	return files
}

// reviewText returns nil where there is nothing to show: no review, or no mistake.
func (w *writer) reviewText() *reviewText {
	r := w.Review
	if r == nil || len(r.Mistakes) == 0 {
		return nil
	}
	name := w.Lang.Say("best.found")
	if r.Bounds().Optimal() {
		name = w.Lang.Say("best.possible")
	}
	chart := draw.Chart{Lines: []draw.Line{draw.OutlookLine(name, r)}, Bounds: r.Bounds()}
	differences := draw.DifferenceMap(sim.Compare(w.replay, r.Best), w.Lang.Say("map.played"), w.Lang.Say("map.best"), w.Lang)
	t := &reviewText{
		Worth: w.Lang.Worth(r),
		Curve: w.exhibit(name, w.command("chart", "--view best", "best.svg"),
			newFigure("review/best.svg", chart.Picture(w.Lang), w.Lang.Say("alt.best", r.Best.Score(), w.replay.Score()))),
		Map: w.exhibit(w.Lang.Say("map.title"), w.command("image", "--view map", "map.png"), newFigure("review/map.png", differences, w.Lang.Say("alt.map"))),
	}
	for _, loss := range r.Losses {
		t.Ranges = t.Ranges || loss.First < loss.Last && loss.First <= w.replay.Len()
	}
	for _, sum := range r.Totals() {
		t.Totals = append(t.Totals, total{
			w.Lang.Fault(sum.Kind), w.Lang.Remedy(sum.Kind), w.Lang.Points(sum.Points, sum.Proven), sum.Mistakes, barWidth(sum.Points, r.Lost()),
		})
	}
	for i, m := range r.Costliest() {
		text := w.mistakeText(m)
		if t.Mistakes = append(t.Mistakes, *text); i < pairsShown {
			t.Pairs = append(t.Pairs, pair{w.exhibit(text.Title, w.mistakeCommand(m), w.half(m, false), w.half(m, true)), text})
		}
	}
	return t
}

func (w *writer) moveReview(position int) *moveReview {
	r := w.Review
	if r == nil || len(r.Mistakes) == 0 {
		return nil
	}
	// Unplayed moves start just after the last one, which is the final position's number.
	i, within := r.MistakeAt(position)
	t := &moveReview{Best: w.stillPossible(w.shot(position).Move)}
	if i > 0 {
		t.Previous = w.pageOf(r.Mistakes[i-1].First)
	}
	if within {
		m := r.Mistakes[i]
		t.Mistake, t.Better, t.Command = w.mistakeText(m), w.half(m, true), w.mistakeCommand(m)
		if loss, ok := r.LossAt(position); ok && loss != m.Loss && position <= w.replay.Len() {
			t.Loss = w.Lang.Loss(loss)
		}
		i++
	}
	if i < len(r.Mistakes) {
		t.Next = w.pageOf(r.Mistakes[i].First)
	}
	return t
}

// stillPossible words the best score that can be reached after k moves.
func (w *writer) stillPossible(k int) string {
	curve := w.Review.Curve
	i := sort.Search(len(curve)-1, func(i int) bool { return curve[i].Move >= k })
	after, before := curve[i], curve[i]
	if after.Move > k {
		before = curve[i-1]
	}
	switch {
	case before.Score != after.Score:
		return w.Lang.Say("best.between", after.Score, before.Score)
	case before.Optimal():
		return w.Lang.Number(after.Score)
	}
	return w.Lang.Say("best.about", after.Score)
}
