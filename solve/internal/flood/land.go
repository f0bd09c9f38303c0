package flood

import (
	"context"
	"sort"

	"trolls/sim"
	"trolls/solve/internal/star"
)

const (
	triggersPerMove    = 16 // how many triggers are kept, for each move of the budget
	triggersPerPlateau = 4  // the rest would only crowd out those of other plateaus
)

// A land is a board in play, with its plateaus numbered.
type land struct {
	*star.Field
	plateau []int32 // by tile; 0 for a tower on its own
	sizes   []int32 // of each plateau
	todo    []star.Tile
}

func newLand(b *sim.Board) *land {
	f := star.NewField(b)
	l := &land{Field: f, plateau: make([]int32, len(f.Heights)), sizes: []int32{1}}
	for t := range l.Heights {
		if l.plateau[t] == 0 {
			l.number(star.Tile(t))
		}
	}
	return l
}

// number gives a new number to the plateau around t, if there is one.
func (l *land) number(t star.Tile) {
	if l.Heights[t] == 0 {
		return
	}
	n := int32(len(l.sizes))
	size := l.spread(t, func(u star.Tile) bool {
		fresh := l.plateau[u] != n
		l.plateau[u] = n
		return fresh
	})
	if size == 1 {
		l.plateau[t] = 0
	} else {
		l.sizes = append(l.sizes, size)
	}
}

// spread calls claim on t and on the towers joined to it at its height, going
// on from those for which it returns true. It counts them.
func (l *land) spread(t star.Tile, claim func(star.Tile) bool) (count int32) {
	height := l.Heights[t]
	claim(t)
	// Going a ring at a time keeps the lists short on a huge plateau.
	for l.todo = append(l.todo[:0], t); len(l.todo) > 0; {
		ring := len(l.todo)
		for _, v := range l.todo[:ring] {
			for _, u := range l.Around(v) {
				if l.Heights[u] == height && claim(u) {
					l.todo = append(l.todo, u)
				}
			}
		}
		count += int32(ring)
		l.todo = append(l.todo[:0], l.todo[ring:]...)
	}
	return count
}

// triggers returns the richest triggers, sorted, which makes them a heap.
func (l *land) triggers(ctx context.Context, budget int) queue {
	var list queue
	bar := trigger{gain: 1, cost: 1, tile: -1}
	var last trigger // a huge plateau has millions of equal triggers in a row
	var lastPlateau int32
	trim := func() {
		sort.Sort(list)
		if list = l.fewPerPlateau(list); len(list) > triggersPerMove*budget {
			list = list[:triggersPerMove*budget]
			bar = list[len(list)-1]
		}
	}
	l.Each(ctx, func(t star.Tile) {
		tried := make([]int32, 0, 4)
		for _, u := range l.Around(t) {
			if l.plateau[u] == 0 || star.Has(tried, l.Heights[u]) {
				continue
			}
			tried = append(tried, l.Heights[u])
			if found, ok := l.measure(t, l.Heights[u]); ok && found.cost <= int64(budget) && found.beats(bar) &&
				(found.gain != last.gain || found.cost != last.cost || l.plateau[u] != lastPlateau) {
				last, lastPlateau = found, l.plateau[u]
				list = append(list, found)
			}
		}
		if len(list) > 2*triggersPerMove*budget {
			trim()
		}
	})
	trim()
	return list
}

// measure returns what a trigger would gain and cost now, and whether it can be played.
func (l *land) measure(t star.Tile, height int32) (trigger, bool) {
	from := l.Heights[t]
	found := trigger{tile: t, height: height, gain: int64(from), cost: int64(star.Abs(height - from))}
	if from == height {
		found.cost = 2
		found.gain = int64(height) * int64(l.sizes[l.plateau[t]])
		return found, l.plateau[t] != 0 && l.sidestep(t) != 0
	}
	counted := make([]int32, 0, 4)
	for _, u := range l.Around(t) {
		switch h, p := l.Heights[u], l.plateau[u]; {
		case h != height && star.InTheWay(from, height, h) != 0:
			return found, false
		case h == height && (p == 0 || !star.Has(counted, p)):
			counted = append(counted, p)
			found.gain += int64(h) * int64(l.sizes[p])
		}
	}
	return found, len(counted) > 0
}

// sidestep returns a direction in which t can move a cube without a collapse, or 0.
func (l *land) sidestep(t star.Tile) int32 {
	for _, side := range [2]int32{-1, 1} {
		free := true
		for _, u := range l.Around(t) {
			free = free && star.InTheWay(l.Heights[t], l.Heights[t]+side, l.Heights[u]) == 0
		}
		if free {
			return side
		}
	}
	return 0
}

// play makes a trigger's moves.
func (l *land) play(t trigger) Flood {
	from, flood := l.Heights[t.tile], Flood{Gain: int(t.gain)}
	via := from
	if from == t.height {
		via += l.sidestep(t.tile)
	}
	flood.Moves = l.Moves(l.Moves(nil, t.tile, from, via), t.tile, via, t.height)
	l.Heights[t.tile] = t.height
	l.spread(t.tile, func(u star.Tile) bool {
		l.Heights[u], l.plateau[u] = 0, 0
		return true
	})
	// The tower may have left a plateau, and cut it in two.
	known := int32(len(l.sizes))
	for _, u := range l.Around(t.tile) {
		if l.Heights[u] == from && l.plateau[u] < known {
			l.number(u)
		}
	}
	return flood
}

// fewPerPlateau keeps the first few triggers of each plateau.
func (l *land) fewPerPlateau(list queue) queue {
	count, kept := map[int32]int{}, list[:0]
	for _, t := range list {
		var largest int32
		for _, u := range l.Around(t.tile) {
			if p := l.plateau[u]; l.Heights[u] == t.height && l.sizes[p] > l.sizes[largest] {
				largest = p
			}
		}
		if count[largest]++; count[largest] <= triggersPerPlateau {
			kept = append(kept, t)
		}
	}
	return kept
}
