package flood

import (
	"sort"

	"trolls/sim/num"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const (
	triggersPerMove    = 16 // how many triggers are kept, for each move of the budget
	triggersPerPlateau = 4  // the rest would only crowd out those of other plateaus

	noise = 4 // the most that a tile's worth is raised at random, in 256ths

	stepsPerGlance  = 25
	stepsPerTile    = 80
	stepsPerTrigger = 300
	stepsPerTower   = 15
)

// A land is a board in play, with its plateaus numbered.
type land struct {
	*star.Field
	seed           uint64
	meter          *work.Meter
	plateau        []int32 // by tile; 0 for a tower on its own
	sizes          []int32 // of each plateau
	joined, fallen []star.Tile
}

func newLand(meter *work.Meter, f *star.Field, seed uint64) *land {
	l := &land{Field: f.Bare(), seed: seed, meter: meter, plateau: make([]int32, len(f.Heights)), sizes: []int32{1}}
	for i := range l.Heights {
		if plateau := f.Plateau(star.Tile(i)); l.plateau[i] == 0 && len(plateau) > 0 {
			l.name(plateau)
		}
	}
	return l
}

// name gives a new number to some joined towers, unless there is only one.
func (l *land) name(towers []star.Tile) {
	n := int32(0)
	if len(towers) > 1 {
		n, l.sizes = int32(len(l.sizes)), append(l.sizes, int32(len(towers)))
	}
	for _, t := range towers {
		l.plateau[t] = n
	}
	l.meter.Charge(stepsPerTower * len(towers))
}

// scan returns the richest triggers of the whole board, sorted, which makes them a heap.
func (l *land) scan(budget int64) queue {
	var list queue
	var cutoff trigger
	richest := make([][triggersPerPlateau]int64, len(l.sizes)) // the worths listed for each plateau
	size := triggersPerMove * int(budget)
	trim := func() {
		l.meter.Charge(stepsPerTrigger * len(list))
		sort.Sort(list)
		list = fewPerPlateau(list)
		if len(list) > size {
			list = list[:size]
			cutoff = list[size-1]
		}
	}
	l.meter.Charge(stepsPerGlance * len(l.Heights))
	l.Each(l.meter.Context, func(t star.Tile) {
		if l.mostWorth(t) <= cutoff.worth {
			return // as nearly every tile of a large board does
		}
		l.meter.Charge(stepsPerTile)
		found := l.best(t, budget)
		if found.worth > cutoff.worth && (found.plateau == 0 || rankAmong(&richest[found.plateau], found.worth)) {
			list = append(list, found)
		}
		if len(list) > 2*size {
			trim()
		}
	})
	trim()
	return list
}

// rankAmong puts a worth in place of the least of a few, and reports whether it was more.
// A huge plateau has millions of triggers, which are not to be sorted.
func rankAmong(worths *[triggersPerPlateau]int64, worth int64) bool {
	least := &worths[0]
	for i := range worths {
		if worths[i] < *least {
			least = &worths[i]
		}
	}
	if worth <= *least {
		return false
	}
	*least = worth
	return true
}

// mostWorth is a quick bound on the worth of any trigger on t.
func (l *land) mostWorth(t star.Tile) int64 {
	gain := int64(l.Heights[t])
	for _, u := range l.Around(t) {
		gain += int64(l.Heights[u]) * int64(l.sizes[l.plateau[u]])
	}
	return gain * (1<<16 + noise*256) / 16
}

// best returns the trigger on t that is worth most now. Its worth is 0 if none fits the budget.
func (l *land) best(t star.Tile, budget int64) (best trigger) {
	for _, u := range l.Around(t) {
		if h := l.Heights[u]; h > 0 && h != best.height && int64(num.Abs(h-l.Heights[t])) <= budget {
			if found, ok := l.measure(t, h); ok && found.cost <= budget && found.gain > found.cost {
				found.worth = l.worth(found)
				if found.worth > best.worth {
					best = found
				}
			}
		}
	}
	return best
}

// measure returns what a trigger would gain and cost now, and whether it can be played.
func (l *land) measure(t star.Tile, height int32) (trigger, bool) {
	from := l.Heights[t]
	found := trigger{tile: t, height: height, gain: int64(from), cost: int64(num.Abs(height - from))}
	if from == height {
		found.plateau = l.plateau[t]
		found.cost, found.gain = 2, int64(height)*int64(l.sizes[found.plateau])
		return found, l.sidestep(t) != 0
	}
	counted := make([]int32, 0, 4)
	for _, u := range l.Around(t) {
		switch h, p := l.Heights[u], l.plateau[u]; {
		case h != height && star.InTheWay(from, height, h) != 0:
			return found, false
		case h == height && (p == 0 || !star.Has(counted, p)):
			counted = append(counted, p)
			found.gain += int64(h) * int64(l.sizes[p])
			if l.sizes[p] > l.sizes[found.plateau] {
				found.plateau = p
			}
		}
	}
	return found, true
}

// worth returns a trigger's gain per move, raised a little at random.
func (l *land) worth(t trigger) int64 {
	gain, cost := t.gain, 256*t.cost
	if l.plateau[t.tile] != 0 && l.Heights[t.tile] != t.height && l.cuts(t.tile) {
		cost += care * int64(l.seed%3)
	}
	scatter := (uint64(t.tile) + l.seed) * 0x9e3779b97f4a7c15
	scatter = (scatter ^ scatter>>29) * 0xc2b2ae3d27d4eb4f >> 56
	return gain * (1<<16 + noise*int64(l.seed%2*scatter)) * 16 / cost
}

// cuts reports whether moving t may cut its plateau in two, to judge by the eight tiles around it.
func (l *land) cuts(t star.Tile) bool {
	a := l.Around(t)
	ring, pieces := [5]star.Tile{a[0], a[1], a[3], a[2], a[0]}, 0
	for i, u := range ring[:4] {
		h, next := l.Heights[t], ring[i+1]
		if l.Heights[u] == h && (l.Heights[next] != h || l.Heights[u+next-t] != h) {
			pieces++
		}
	}
	return pieces > 1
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

// play makes a trigger's moves, and leaves the towers that fell in l.fallen.
func (l *land) play(t trigger) Flood {
	from, flood := l.Heights[t.tile], Flood{Gain: int(t.gain)}
	via := from
	if from == t.height {
		via += l.sidestep(t.tile)
	}
	flood.Moves = l.Moves(l.Moves(nil, t.tile, from, via), t.tile, via, t.height)
	whole := from == t.height || l.plateau[t.tile] == 0
	if !whole && !l.cuts(t.tile) && l.sizes[l.plateau[t.tile]] > 2 {
		l.sizes[l.plateau[t.tile]]--
		whole = true
	}
	l.Heights[t.tile], l.fallen = t.height, l.fallen[:0]
	if size := int(l.sizes[t.plateau]); size > cap(l.fallen) { // growing by copies would triple a huge one
		l.fallen = make([]star.Tile, 0, size+size/16)
	}
	l.fallen = l.Fell(l.Heights, t.tile, l.fallen)
	for _, u := range l.fallen {
		l.plateau[u] = 0
	}
	flood.Towers = len(l.fallen)
	l.meter.Charge(stepsPerTower * flood.Towers)
	if whole {
		return flood
	}
	// The tower may have left a plateau, and cut it in two.
	known := int32(len(l.sizes))
	for _, u := range l.Around(t.tile) {
		if from > 0 && l.Heights[u] == from && l.plateau[u] < known {
			l.joined = l.Joined(l.Heights, u, l.joined[:0])
			l.name(l.joined)
		}
	}
	return flood
}

// fewPerPlateau keeps the first few triggers of each plateau.
func fewPerPlateau(list queue) queue {
	count, kept := map[int32]int{}, list[:0]
	for _, t := range list {
		count[t.plateau]++
		if t.plateau == 0 || count[t.plateau] <= triggersPerPlateau {
			kept = append(kept, t)
		}
	}
	return kept
}
