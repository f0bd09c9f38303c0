package proof

import (
	"math/rand"
	"testing"

	"trolls/sim"
	"trolls/sim/num"
	"trolls/solve/internal/star"
	"trolls/solve/internal/tiny"
)

// leastReduced is the slow, obvious reading of the prices. It tries every centre, meeting
// height and set of leaves, and returns the least reduced cost. It knows nothing of package star's scan.
func leastReduced(p *Prices) int64 {
	f, least := p.field, int64(plenty)
	for i := range f.Size() * f.Size() * 2 * 15 {
		centre := f.Tile(sim.Tile{Row: i / 30 / f.Size(), Col: i / 30 % f.Size()})
		from, reduced := f.Heights[centre], -p.margin(centre)
		if i%2 == 1 {
			from, reduced = 0, 0
		}
		var leaves []star.Tile
		var above, below, empty bool
		for bit, t := range f.Around(centre) {
			if h := f.Heights[t]; (1+i/2%15)>>bit&1 == 1 {
				leaves, above, below, empty = append(leaves, t), above || h > from, below || h < from, empty || h == 0
			}
		}
		for meet := int32(1); meet <= 30 && !empty && (!above || !below); meet++ {
			cost := num.Abs(meet - from)
			if meet == from {
				cost = 2
			}
			for _, t := range leaves {
				cost += num.Abs(f.Heights[t] - meet)
			}
			if cost <= p.budget {
				least = min(least, reduced+p.move*int64(cost)-bestMargin(p, centre, leaves, meet))
			}
		}
	}
	return least
}

// bestMargin returns the most that some leaves can add, with any of the level towers joined to them.
func bestMargin(p *Prices, centre star.Tile, leaves []star.Tile, meet int32) (sum int64) {
	f, towers := p.field, append([]star.Tile(nil), leaves...)
	for i := 0; i < len(towers); i++ {
		t := towers[i]
		if i < len(leaves) || p.margin(t) > 0 {
			sum += p.margin(t)
		}
		for _, u := range f.Around(t) {
			if f.Heights[t] == meet && f.Heights[u] == meet && u != centre && !star.Has(towers, u) {
				towers = append(towers, u)
			}
		}
	}
	return sum
}

func midSized(t *testing.T) (games []sim.Game) {
	for _, kind := range sim.Kinds() {
		game, err := sim.Random(sim.Recipe{Kind: kind, Size: 12, Budget: 40, Low: 1, High: 25, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, game)
	}
	rng := rand.New(rand.NewSource(1))
	for _, heights := range []int{2, 3, 3, 4, 10} {
		rows := make([][]int, 9)
		for i := range 9 * 9 {
			rows[i/9] = append(rows[i/9], 5+rng.Intn(heights))
		}
		games = append(games, tiny.New(12, rows))
	}
	return games
}

func TestCoveredPricesLeaveNoCollapseAProfit(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for _, game := range midSized(t) {
		for _, score := range []int{0, game.Budget, game.Board.Cubes()} {
			p := newProof(t, game)
			prices := anyPrices(p, rng)
			p.Relax(prices, score, 1)
			if least := leastReduced(prices); least < 0 {
				t.Errorf("%s: a collapse has the reduced cost %d", tiny.Describe(game), least)
			}
			sum := prices.move * int64(game.Budget)
			for _, y := range prices.tower {
				sum += y
			}
			if prices.Bound() != sum || prices.move < star.Unit {
				t.Errorf("the bound is %d, but the prices add up to %d", prices.Bound(), sum)
			}
		}
	}
}

func TestSurveyAccountsForEveryStar(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for _, game := range midSized(t) {
		for range 3 {
			p := newProof(t, game)
			p.Relax(anyPrices(p, rng), game.Budget, 2)
			checkSurvey(t, p)
		}
	}
}

func TestSurveyAccountsForTheDullGround(t *testing.T) {
	rng, dull := rand.New(rand.NewSource(1)), 0
	for _, game := range midSized(t) {
		for count := 1; count <= 3; count++ {
			p := newProof(t, game)
			p.field.Focus(t.Context(), p.budget, count)
			p.Relax(anyPrices(p, rng), game.Budget, all)
			dull += checkSurvey(t, p)
		}
	}
	if dull == 0 {
		t.Error("no board has any")
	}
}

func TestAFloodThatNoListWantsStillBoundsItsParts(t *testing.T) {
	p := newProof(t, tiny.New(1, [][]int{{5, 5, 5, 5}, {5, 5, 5, 5}, {5, 5, 5, 5}, {5, 5, 5, 4}}))
	prices := NewPrices(p.field, 1, 100*star.Unit)
	v := surveyor{Prices: prices, meter: p.meter, lists: make([]star.Shortlist, 2), least: make([]int64, 2), skipped: []int64{plenty, plenty}}
	p.field.Scan(t.Context(), &star.Sieve{Budget: 1, Slack: 1}, v.visit)
	if want := int64(100-79+5) * star.Unit; v.skipped[1] != want {
		t.Errorf("the floor of the parts is %d, want %d", v.skipped[1], want)
	}
}

// checkSurvey holds every star of the board to the survey's floors, and counts the dull ones.
func checkSurvey(t *testing.T, p *Proof) (dull int) {
	t.Helper()
	prices, survey, listed := p.prices, p.survey, map[star.Star]bool{}
	for _, s := range survey.stars {
		listed[s.Star] = true
	}
	check := func(s star.Star, floor int64) {
		reduced, dig := prices.Reduced(s), prices.dig(s)
		if reduced < survey.byMoves[s.Cost] || survey.byMoves[s.Cost] < 0 {
			t.Fatalf("%+v has the reduced cost %d, but the floor for its moves is %d", s, reduced, survey.byMoves[s.Cost])
		}
		left := p.budget - s.Cost - dig
		if left >= 0 && reduced+prices.spare()*int64(dig)+survey.byMoves[left] < floor && !listed[s] {
			t.Fatalf("%+v is below the floor of the unlisted stars, but not listed", s)
		}
	}
	p.field.Scan(t.Context(), &star.Sieve{Budget: p.budget, Slack: 1}, func(s star.Star) {
		check(s, survey.unlisted)
		if s.Flood == 0 {
			return
		}
		p.field.Parts(s, func(part star.Star) { check(part, min(survey.unlisted, survey.skipped)) })
		if p.field.Partable(s) {
			return
		}
		for _, spared := range p.field.Towers(nil, s)[len(p.field.Body(nil, s)):] {
			if prices.Reduced(s)+prices.margin(spared)+survey.byMoves[p.budget-s.Cost] < survey.skipped {
				t.Fatalf("%+v without %v is below the floor of part floods", s, p.field.Place(spared))
			}
		}
	})
	p.field.ScanDull(t.Context(), &star.Sieve{Budget: p.budget, Slack: 1}, func(s star.Star) {
		dull++
		check(s, min(survey.unlisted, survey.skipped))
		p.field.Parts(s, func(part star.Star) { check(part, min(survey.unlisted, survey.skipped)) })
	})
	return dull
}
