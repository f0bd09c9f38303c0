package site

import (
	"fmt"
	"sort"

	"trolls/draw"
	"trolls/sim"
	"trolls/sim/num"
)

const (
	// variationFrames is shared by all of a page's variations, and keeps them under 1 MB.
	// Past it they skip some moves of each approach, but never a fall.
	variationFrames = 1300
	mostFalls       = 8 // in one variation
	plainMoves      = 5 // shown of a line that has no collapse to show
)

// A variation is an excerpt of a play that is not the viewer's own. Its frames
// are further positions, after the final one, so every control works on them.
type variation struct {
	play    func() *sim.Replay // made when needed, as there may be hundreds
	opening draw.Shot
	runs    [][]int // the moves to show: each run ends in a fall, if there is any

	banner, title, back string // the title is the opening's; back is where Return leads
	home                int    // the real position that it leaves
	card                func() card
	best                string

	shots []draw.Shot
	first int // the position of the first
}

// addVariations gives variations their frames and positions.
func (w *writer) addVariations(all []variation) {
	steps := sort.Search(variationFrames, func(steps int) bool {
		frames := 0
		for _, v := range all {
			frames += len(v.thinned(steps + 2))
		}
		return frames > variationFrames
	}) + 1
	next := w.finalPosition() + 1
	for i := range all {
		v := &all[i]
		v.shots, v.first = v.thinned(steps), next
		next += len(v.shots)
	}
	w.variations = all
}

// thinned returns the shots, with so many moves at most of each approach.
func (v variation) thinned(steps int) []draw.Shot {
	shots := []draw.Shot{v.opening}
	for _, run := range v.runs {
		for _, k := range glide(run, steps) {
			shots = append(shots, draw.Shot{Move: k})
		}
	}
	if last := shots[len(shots)-1]; len(v.runs) > 0 {
		shots = append(shots, draw.Shot{Move: last.Move, After: true})
	}
	sort.SliceStable(shots[1:], func(i, j int) bool { return shots[i+1].Move < shots[j+1].Move }) // collapses may interleave
	return shots
}

// glide returns the last of some moves, after at most so many of the others, evenly spread.
func glide(moves []int, steps int) (shown []int) {
	approach := moves[:len(moves)-1]
	for i := 0; i < len(approach); i += (len(approach) + steps - 1) / steps {
		shown = append(shown, approach[i])
	}
	return append(shown, moves[len(moves)-1])
}

// runsOf returns the moves of some collapses, from a move on.
func runsOf(collapses []sim.Collapse, from int) (runs [][]int) {
	if len(collapses) > mostFalls {
		collapses = collapses[:mostFalls]
	}
	for _, c := range collapses {
		runs = append(runs, c.Moves[sort.SearchInts(c.Moves, from):])
	}
	return runs
}

// betterPlay is the better play at a mistake, as far as its advice goes.
func (w *writer) betterPlay(i int) variation {
	m := w.mistakes[i]
	v := variation{
		play: func() *sim.Replay {
			play, _ := sim.NewReplay(w.replay.Game(), w.Review.BetterPlay(m)) // the review has played it
			return play
		},
		banner: w.Lang.Say("better.unreal"), title: w.Lang.Say("story.before", m.First), back: w.pageOf(m.First), home: m.First,
		card: func() card { return w.betterCard(i) }, best: w.Lang.Number(m.BetterScore),
	}
	play, last := v.play(), m.First-1
	for _, c := range m.Better {
		last = num.Max(last, c.At())
	}
	falls := play.Collapses()[play.Tally(m.First-1).Collapses:play.Tally(last).Collapses]
	if len(falls) > mostFalls { // the advice waits for many others
		falls = append([]sim.Collapse(nil), m.Better...)
		sort.Slice(falls, func(i, j int) bool { return falls[i].At() < falls[j].At() })
	}
	v.runs = runsOf(falls, m.First)
	for k := m.First; len(falls) == 0 && k < m.First+plainMoves && k <= play.Len(); k++ {
		v.runs = append(v.runs, []int{k})
	}
	place := m.Place
	if len(v.runs) > 0 {
		place = play.Step(v.runs[0][len(v.runs[0])-1]).Move.Tile
	}
	v.opening = draw.Shot{Move: m.First - 1, Place: &place}
	return v
}

// variationLink leads to a frame of a variation.
func (w *writer) variationLink(v variation, frame int) string {
	return fmt.Sprintf("%s#variation=%d", w.pageOf(v.home), v.first+frame-w.finalPosition())
}

// watchLink plays a variation.
func (w *writer) watchLink(i int) string { return w.variationLink(w.variations[i], 0) + "&play" }

// filmVariation adds a variation's scenes to a reel, and returns the slots of each.
func (w *writer) filmVariation(v variation, reel *draw.Reel) ([]slots, error) {
	play := v.play()
	pictures, filled := w.pictures.Variation(play, v.banner), make([]slots, len(v.shots))
	view := momentView{Card: v.card(), Best: v.best, Cursor: w.cursor(v.home), Return: &leap{Label: v.banner, Href: v.back}}
	for i, shot := range v.shots {
		reel.AddShot(pictures, shot)
		view.Tally, view.Leaps, view.Command = play.Tally(shot.Move), w.variationLeaps(v, i, play), ""
		view.Title, view.Heights, view.HeightsTitle = v.title, heightTable(pictures.Detail(shot).Rows), w.Lang.Say("table.now")
		if shot.After {
			view.Title = w.Lang.Say("after.title", shot.Move)
		} else if i > 0 {
			w.describeMove(&view, play, shot.Move)
		}
		view.InWords = v.banner + ". " + view.Title + ". " + w.Lang.Say("alt.score", view.Tally.Score)
		if err := filled[i].fill(w.pages, &view); err != nil {
			return nil, err
		}
	}
	return filled, nil
}

// variationLeaps keeps a step within the variation, unless it is to another mistake.
func (w *writer) variationLeaps(v variation, frame int, play *sim.Replay) (leaps []leap) {
	add := func(id string, target int) {
		if 0 <= target && target < len(v.shots) && target != frame {
			leaps = append(leaps, leap{ID: id, Href: w.variationLink(v, target)})
		}
	}
	fall := func(way int) int {
		i := frame + way
		for 0 < i && i < len(v.shots)-1 && play.Step(v.shots[i].Move).Role != sim.Collapsing {
			i += way
		}
		return i
	}
	add("previous-move", frame-1)
	add("next-move", frame+1)
	add("previous-collapse", fall(-1))
	add("next-collapse", fall(1))
	add("first", 0)
	add("last", len(v.shots)-1)
	return append(leaps, w.mistakeLeaps(v.home)...)
}
