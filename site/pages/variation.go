package pages

import (
	"fmt"
	"sort"

	"trolls/draw"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

const (
	// variationFrames is shared by all of a page's variations, and keeps them under 1 MB.
	// Past it they skip some moves of each approach, but never a fall.
	variationFrames = 1300
	mostFalls       = 8 // in one variation
	plainMoves      = 5 // shown of a line that has no collapse to show
)

// A variation is an excerpt of a line of play that is not the viewer's own. Its frames
// are further positions, after the final one, so every control works on them.
type variation struct {
	line    func() *sim.Replay // made when needed, as there may be hundreds
	opening draw.Shot
	runs    [][]int // the moves to show: each run ends in a fall, if there is any
	home    int     // the real position that it leaves
	shared  moment  // what all its frames show; the title is the opening's

	shots []draw.Shot
	first int // the position of the first
}

// schedule gives variations their frames, and the positions from first on.
func schedule(all []variation, first int) {
	steps := 1 + sort.Search(variationFrames, func(steps int) bool {
		frames := 0
		for _, v := range all {
			frames += len(v.thinned(steps + 2))
		}
		return frames > variationFrames
	})
	for i := range all {
		all[i].shots, all[i].first = all[i].thinned(steps), first
		first = all[i].end()
	}
}

// end is the position after the variation's last.
func (v variation) end() int { return v.first + len(v.shots) }

// link leads to a frame, or is "" if there is no such frame.
func (v variation) link(p *play, frame int) string {
	if frame < 0 || frame >= len(v.shots) {
		return ""
	}
	return fmt.Sprintf("%s#variation=%d", p.pageOf(v.home), v.first+frame-p.final)
}

// watch is the link that plays the variation.
func (v variation) watch(p *play) string { return v.link(p, 0) + "&play" }

// thinned returns the shots, with so many moves at most of each approach.
func (v variation) thinned(steps int) []draw.Shot {
	shots := []draw.Shot{v.opening}
	for _, run := range v.runs {
		for _, k := range glide(run, steps) {
			shots = append(shots, draw.Shot{Move: k})
		}
	}
	if len(v.runs) > 0 {
		shots = append(shots, draw.Shot{Move: shots[len(shots)-1].Move, After: true})
	}
	// Collapses may interleave.
	sort.SliceStable(shots[1:], func(i, j int) bool { return shots[i+1].Move < shots[j+1].Move })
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
	for _, c := range list.First(collapses, mostFalls) {
		runs = append(runs, c.Moves[sort.SearchInts(c.Moves, from):])
	}
	return runs
}

// betterPlays returns a variation for each mistake, and gives the mistake the link that plays it.
func betterPlays(p *play) (all []variation, branches []Branch) {
	for _, m := range p.mistakes {
		v, branch := betterPlay(p, m.Mistake)
		all, branches = append(all, v), append(branches, branch)
	}
	schedule(all, p.final+1)
	for i, m := range p.mistakes {
		m.Watch = all[i].watch(p)
	}
	for i, m := range p.mistakes {
		back := p.pageOf(m.First)
		if p.pageless {
			back = fmt.Sprint("#mistake-", m.First)
		}
		all[i].shared = moment{
			Title: p.Say("story.before", m.First), Card: betterCard(p, i), Best: p.Number(m.BetterScore),
			Cursor: newCursor(p, m.First), Leaps: mistakeLeaps(p, m.First),
			Return: &leap{Label: p.Say("better.unreal"), Href: back},
		}
	}
	return all, branches
}

// betterPlay is the better play at a mistake, as far as its advice goes.
func betterPlay(p *play, m sim.Mistake) (variation, Branch) {
	v := variation{home: m.First, line: func() *sim.Replay {
		line, _ := sim.NewReplay(p.Game(), p.review.BetterPlay(m)) // The review has played it.
		return line
	}}
	line, last := v.line(), m.First-1
	for _, c := range m.Better {
		last = num.Max(last, c.At())
	}
	falls := line.Collapses()[line.Tally(m.First-1).Collapses:line.Tally(last).Collapses]
	if len(falls) > mostFalls { // The advice waits for many others.
		falls = list.SortedBy(m.Better, sim.Collapse.At)
	}
	v.runs = runsOf(falls, m.First)
	for k := m.First; len(falls) == 0 && k < m.First+plainMoves && k <= line.Len(); k++ {
		v.runs, last = append(v.runs, []int{k}), k
	}
	place := m.Place
	if len(v.runs) > 0 {
		place = line.Step(v.runs[0][len(v.runs[0])-1]).Move.Tile
	}
	v.opening = draw.Shot{Move: m.First - 1, Place: &place}
	return v, NewBranch(line, m.First-1, last)
}

// film adds a variation's scenes to a reel, and returns what the page says at each.
func (v variation) film(p *play, reel *draw.Reel) (moments []moment) {
	line, banner, last := v.line(), v.shared.Return.Label, len(v.shots)-1
	pictures := p.pictures.Variation(line, banner)
	var stops []int // A step by collapse also stops at each end.
	for i, shot := range v.shots {
		if i == 0 || i == last || line.Step(shot.Move).Role == sim.Collapsing {
			stops = append(stops, i)
		}
	}
	for i, shot := range v.shots {
		reel.AddShot(pictures, shot)
		m := v.shared
		m.Leaps = append(leapsAlong(p, i, last, stops, func(frame int) string { return v.link(p, frame) }), m.Leaps...)
		m.Tally = line.Tally(shot.Move)
		if shot.After {
			m.Title = p.Say("after.title", shot.Move)
		} else if i > 0 {
			m.showMove(p, line, shot.Move)
		}
		m.InWords = banner + ". " + m.Title + ". " + p.Say("alt.score", m.Tally.Score)
		moments = append(moments, m)
	}
	return moments
}
