package star

import (
	"math/rand"
	"slices"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/tiny"
)

const up, left, right = 1, 2, 4

// waiting returns the way of a row's first three towers at a meeting height, which needs all its blockers gone.
func waiting(f *Field, row int, meet int32) *Way {
	w := &Way{Star: Star{Centre: f.Tile(sim.Tile{Row: row, Col: 1}), Leaves: left | right}, Meet: meet}
	p := f.shape(w.Star)
	for _, b := range p.blockers(nil, meet) {
		w.Needs = append(w.Needs, b.tile)
	}
	w.Cost = p.cost(meet)
	return w
}

func TestUntie(t *testing.T) {
	// The centres must change places. The 22 can stop at 21, if the 21 steps down to 20 and back.
	f := fieldOf(t, [][]int{{39, 21, 37}, {20, 22, 17}, {0, 0, 0}})
	waste, untied := f.Untie([]*Way{waiting(f, 0, 37), waiting(f, 1, 20)})
	if waste != 3 || untied[0].Shoves || !untied[1].Shoves || untied[0].Meet != 37 || untied[1].Meet != 21 {
		t.Errorf("%d moves are wasted, by %+v and %+v", waste, untied[0], untied[1])
	}
	// A tower that goes alone waits for nothing, as far as the ways know.
	alone := &Way{Star: Star{Centre: f.Tile(sim.Tile{Row: 1, Col: 1}), Gain: 22, Cost: 22}, Gain: 22, Cost: 22}
	if waste, _ = f.Untie([]*Way{waiting(f, 0, 37), alone}); waste != 0 {
		t.Errorf("with a tower that goes alone, %d moves are wasted", waste)
	}
	// With equal neighbours, towers do not keep their order.
	f = fieldOf(t, [][]int{{39, 21, 37}, {20, 22, 17}, {20, 0, 0}})
	if waste, _ = f.Untie([]*Way{waiting(f, 0, 37), waiting(f, 1, 20)}); waste != 0 {
		t.Errorf("beside a plateau, %d moves are wasted", waste)
	}
}

// A tangle is a board that holds only the towers of a knot, and the moves that are left for them.
type tangle struct {
	heights [5 * 5]int32
	counted [3]int32 // by way, or −1 once it has fallen
	waste   int32
}

// undone reports whether some order of moves fells each way's towers, at a height where all that it needs is in its path.
func undone(f *Field, knot []*Way, at tangle, failed map[tangle]bool) bool {
	if slices.Max(at.counted[:len(knot)]) < 0 || failed[at] {
		return !failed[at]
	}
	failed[at] = true
	for i, w := range knot {
		p := f.shape(w.Star)
		if at.counted[i] < 0 || centreIsTaken(f, knot, at, i) {
			continue
		}
		for k := range 2 * p.count {
			next, t := at, p.tiles[k/2]
			if next.counted[i] > 0 {
				next.counted[i]--
			} else {
				next.waste--
			}
			next.heights[t] += int32(k%2*2 - 1)
			meet := next.heights[t]
			if next.waste < 0 || meet < 1 {
				continue
			}
			if fallen := f.Joined(next.heights[:], t, nil); len(fallen) > 1 {
				inPath := p.blockers(nil, meet)
				if len(fallen) != p.count || slices.ContainsFunc(fallen, func(u Tile) bool { return !Has(p.tiles[:p.count], u) }) ||
					slices.ContainsFunc(w.Needs, func(u Tile) bool { return !hasBlocker(inPath, u) }) {
					continue
				}
				f.Fell(next.heights[:], t, nil)
				next.counted[i] = -1
			}
			if undone(f, knot, next, failed) {
				return true
			}
		}
	}
	return false
}

func centreIsTaken(f *Field, knot []*Way, at tangle, way int) bool {
	for i, w := range knot {
		if i != way && at.counted[i] >= 0 && Has(f.Body(nil, w.Star), knot[way].Star.Centre) {
			return true
		}
	}
	return false
}

// drawKnot follows ways from each to one that it waits for, and returns them if that leads back to the first.
func drawKnot(f *Field, ways []*Way, rng *rand.Rand) []*Way {
	waits := func(a, b *Way) bool {
		return slices.ContainsFunc(f.Body(nil, b.Star), func(t Tile) bool { return Has(a.Needs, t) })
	}
	knot := []*Way{ways[rng.Intn(len(ways))]}
	used := f.Covers(knot[0])
	for _, i := range rng.Perm(len(ways)) {
		w := ways[i]
		if len(knot) == 3 || !waits(knot[len(knot)-1], w) || slices.ContainsFunc(f.Covers(w), func(t Tile) bool { return Has(used, t) }) {
			continue
		}
		if knot, used = append(knot, w), append(used, f.Covers(w)...); waits(w, knot[0]) {
			return knot
		}
	}
	return nil
}

func TestNoOrderOfPlayUndoesAKnotWithLessWaste(t *testing.T) {
	rng, reached := rand.New(rand.NewSource(1)), map[string]int{}
	for range tiny.Scaled(300) {
		game, err := sim.Random(sim.Recipe{Kind: "uniform", Size: 3, Budget: 4, Low: 1, High: 4 + rng.Intn(5), Seed: rng.Int63()})
		if err != nil {
			t.Fatal(err)
		}
		f, sieve := NewField(game.Board), Sieve{Budget: 4, Slack: 1}
		var ways []*Way
		f.Scan(t.Context(), &sieve, func(s Star) {
			found, _ := f.Ways(s, sieve)
			for i := range found {
				ways = append(ways, &found[i])
			}
		})
		for range 20 {
			knot := drawKnot(f, ways, rng)
			if knot == nil {
				continue
			}
			waste, _ := f.Untie(knot)
			start := tangle{waste: min(waste-1, 3)}
			for i, w := range knot {
				// A play that the way stands for may spend its cost, and may lose what its profit does.
				start.counted[i] = max(w.Cost, w.Star.Gain-w.Profit())
				for _, tower := range f.Body(nil, w.Star) {
					start.heights[tower] = f.Heights[tower]
				}
				reached["a push"] += len(w.Pushes)
			}
			if waste > 0 && undone(f, knot, start, map[tangle]bool{}) {
				t.Fatalf("%s: %+v and %+v, of %d, are undone with less waste than %d", tiny.Describe(game), knot[0], knot[1], len(knot), waste)
			}
			if start.waste++; waste == Hopeless {
				reached["a hopeless knot"]++
			} else if 0 < waste && waste <= 4 && undone(f, knot, start, map[tangle]bool{}) {
				reached["an exact waste"]++
			}
			reached["three ways"] += len(knot) - 2
		}
	}
	t.Log(reached)
	for _, kind := range []string{"a push", "a hopeless knot", "an exact waste", "three ways"} {
		if reached[kind] < tiny.Scaled(20) {
			t.Errorf("only %d knots have %s", reached[kind], kind)
		}
	}
}
