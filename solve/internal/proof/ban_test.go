package proof

import (
	"math"
	"math/rand"
	"slices"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/star"
	"trolls/solve/internal/tiny"
)

// cheapest returns a star's way of least cost that meets at a height.
func cheapest(t *testing.T, p *Proof, centre sim.Tile, leaves uint8, meet int32) (w *Way) {
	t.Helper()
	p.field.ScanAt(p.field.Tile(centre), &star.Sieve{Budget: p.budget, Slack: 1}, func(s star.Star) {
		p.field.Cheapest(s, func(at int32, needs []star.Tile) {
			if s.Leaves == leaves && !s.Rebuilt && at == meet {
				w = p.Price(star.Way{Star: s, Meet: meet, Gain: s.Gain, Cost: s.Cost, Needs: slices.Clone(needs)})
			}
		})
	})
	if w == nil {
		t.Fatalf("no such way at %v", centre)
	}
	return w
}

func relaxed(t *testing.T, game sim.Game) *Proof {
	p := newProof(t, game)
	p.Relax(NewPrices(p.field, p.budget, star.Unit), -1000, all)
	return p
}

const up, left, right, down = 1, 2, 4, 8

func TestStarsThatWaitForEachOtherAreBanned(t *testing.T) {
	// Each 4 means to fall with only some of the 5s beside it.
	p := relaxed(t, tiny.New(2, [][]int{{4, 5, 0}, {5, 4, 5}, {0, 0, 0}}))
	corner, middle := cheapest(t, p, sim.Tile{}, right, 5), cheapest(t, p, sim.Tile{Row: 1, Col: 1}, left|right, 5)
	if p.Ban([]*Way{corner}) || !p.Ban([]*Way{corner, middle}) {
		t.Error("only the two together should be banned")
	}
}

// The star's centre is at row 1, column 1. Its blocker is in column 2, and is to fall with the tower on its right.
func TestWaste(t *testing.T) {
	for _, c := range []struct {
		name           string
		rows           [][]int
		leaves         uint8
		rebuilt        bool
		cost           int32
		blockerRow     int
		pairCost, want int32
	}{
		{"both give way", [][]int{{0, 20, 0, 0}, {20, 10, 12, 17}}, up | left, false, 10, 1, 5, 4},
		{"the same upside down", [][]int{{0, 20, 0, 0}, {20, 30, 28, 23}}, up | left, false, 10, 1, 5, 4},
		{"the blocker goes that way anyhow", [][]int{{0, 20, 0, 0}, {20, 10, 12, 30}}, up | left, false, 10, 1, 18, 0},
		{"over a rebuilt centre", [][]int{{0, 20, 0, 0}, {20, 50, 12, 17}}, up | left, true, 20, 1, 5, 4},
		{"under a rebuilt star's leaf", [][]int{{0, 20, 0, 0}, {20, 0, 0, 0}, {0, 30, 25, 17}}, up | left | down, true, 30, 2, 8, 0},
		{"caught between two leaves", [][]int{{0, 13, 15, 40}, {0, 10, 20, 0}}, up | right, false, 10, 0, 25, math.MaxInt32},
	} {
		for len(c.rows) < 4 {
			c.rows = append(c.rows, make([]int, 4))
		}
		f := star.NewField(tiny.New(1, c.rows).Board)
		blocker := f.Tile(sim.Tile{Row: c.blockerRow, Col: 2})
		blocked := star.Star{Centre: f.Tile(sim.Tile{Row: 1, Col: 1}), Leaves: c.leaves, Rebuilt: c.rebuilt}
		pair := star.Way{Star: star.Star{Centre: blocker, Leaves: right}, Cost: c.pairCost}
		if got := waste(f, &star.Way{Star: blocked, Cost: c.cost, Needs: []star.Tile{blocker}}, &pair); got != c.want {
			t.Errorf("%s: %d moves are wasted, want %d", c.name, got, c.want)
		}
	}
}

func TestPlaysThatBreakABanWasteTheLeastOfAny(t *testing.T) {
	p := relaxed(t, tiny.New(5, [][]int{{5, 6}, {30, 31}}))
	core := p.Core(all, plenty)
	for _, waste := range []int32{2, 1, 3} {
		p.bans = append(p.bans, ban{core.Ways[:1], waste})
	}
	if found := p.Pack(nil, core, roomy); !found.WasteMatters() || found.waste != 1 {
		t.Errorf("they waste %d", found.waste)
	}
}

// Its moves are not all on its own towers, so the count of what it must waste does not hold for it.
func TestAWayThatPushesIsNeverBanned(t *testing.T) {
	tempting := 0
	for seed := range int64(100) {
		p := relaxed(t, tiny.Game(seed, false))
		ways := p.Core(200, plenty).Ways
		for _, a := range ways {
			plain := *a
			plain.Pushes = nil
			for _, b := range ways {
				if len(a.Pushes) == 0 || !apart(a, b) || !p.Ban([]*Way{&plain, b}) {
					continue
				}
				tempting++
				if p.Ban([]*Way{a, b}) {
					t.Fatalf("seed %d: %+v and %+v are banned", seed, a.Way, b.Way)
				}
			}
		}
	}
	if tempting == 0 {
		t.Error("no knot would be banned but for its pushes")
	}
}

// standsFor reports whether a way stands for a collapse: of its towers, at a height where all that it needs is in the way.
func standsFor(f *star.Field, w *Way, o sim.Outcome) bool {
	towers := f.Towers(nil, w.Star)
	if len(o.Fallen) != len(towers) || slices.ContainsFunc(o.Fallen, func(t sim.Tile) bool { return !star.Has(towers, f.Tile(t)) }) {
		return false
	}
	same := o.After == int(w.Meet)
	f.Cheapest(w.Star, func(meet int32, needs []star.Tile) {
		same = same || o.After == int(meet) && !slices.ContainsFunc(w.Needs, func(t star.Tile) bool { return !star.Has(needs, t) })
	})
	return same
}

// playable reports whether so many moves on the towers of some ways can fell each way's together.
func playable(board *sim.Board, f *star.Field, ways []*Way, moves int32) bool {
	if len(ways) == 0 || moves == 0 {
		return len(ways) == 0
	}
	for i, w := range ways {
		for k := range 2 * len(w.Covers) {
			next, left := board.Clone(), ways
			o := next.Play(sim.Move{Action: sim.Action(k % 2), Tile: f.Place(w.Covers[k/2])})
			if standsFor(f, w, o) {
				left = slices.Delete(slices.Clone(ways), i, i+1)
			} else if len(o.Fallen) > 0 {
				continue
			}
			if playable(next, f, left, moves-1) {
				return true
			}
		}
	}
	return false
}

func TestNoOrderOfPlayUndoesABannedKnot(t *testing.T) {
	rng, banned := rand.New(rand.NewSource(1)), 0
	for range tiny.Scaled(300) {
		rows, heights := make([][]int, 3), 4+rng.Intn(4)
		for i := range 9 {
			rows[i/3] = append(rows[i/3], 6+rng.Intn(heights))
		}
		game := tiny.New(5, rows)
		p := relaxed(t, game)
		ways := p.Core(all, plenty).Ways
		for i, a := range ways {
			for _, b := range ways[:i] {
				if a.Cost+b.Cost > 5 || !apart(a, b) || !p.Ban([]*Way{a, b}) {
					continue
				}
				banned++
				tooFew := a.Cost + b.Cost + p.bans[len(p.bans)-1].waste - 1
				if playable(game.Board, p.field, []*Way{a, b}, min(tooFew, 5)) {
					t.Fatalf("%s: %+v and %+v are banned", tiny.Describe(game), a.Way, b.Way)
				}
			}
		}
	}
	if banned < tiny.Scaled(50) {
		t.Errorf("only %d knots were banned", banned)
	}
}
