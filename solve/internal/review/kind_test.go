package review_test

import (
	"cmp"
	"math/rand"
	"reflect"
	"strings"
	"testing"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/solve"
	"trolls/testdata/solvers/pairs"
)

// contradiction says how a mistake's kind goes against its numbers, if it does.
func contradiction(m sim.Mistake, prices *sim.Prices) string {
	if len(m.Played) == 0 {
		return ""
	}
	played, change := m.Played[0], sim.Difference{A: m.Played, B: m.Better}
	if m.ExtraPoints > 0 {
		change.B = nil // Better is elsewhere.
	}
	points, moves := float64(change.Points()), float64(change.Moves())
	profit, priced := 0.0, prices != nil
	if priced {
		profit = points - prices.Worth()*moves
	}
	richer := float64(m.ExtraPoints) > played.Rate()*float64(m.ExtraMoves)
	switch k := m.Kind; {
	case k == sim.PoorCollapse && (moves >= 0 || priced && profit <= 0):
		return "it is worth its moves"
	case k == sim.TowerLeftOut && (points <= 0 || priced && profit <= 0):
		return "the tower is not worth its moves"
	case k == sim.WrongPartner && priced && profit <= 0 && (points > 0 || moves < 0):
		return "the other partners are not worth their moves"
	case k == sim.RicherMissed && (moves >= 0 || profit > 0.05*-moves):
		return "it is not worth its moves"
	case k == sim.PoorFit && len(change.B) > 0 && profit > 0.05*max(moves, -moves):
		return "the better play has more profit"
	case (k == sim.PoorCollapse || k == sim.RicherMissed) && m.ExtraPoints > 0 && !richer:
		return "what replaces it is no richer"
	case k == sim.PoorFit && m.ExtraPoints > 0 && richer:
		return "what replaces it is richer"
	case k == sim.WrongHeight && (moves >= 0 || played.Height == m.Better[0].Height):
		return "no other height saves a move"
	case len(m.Better) == 0 && played.Rate() > 1 && !m.Mixed:
		return "plain takes earn less"
	}
	return ""
}

// sloppy makes a play's collapses in a random order, and spoils one move in ten.
func sloppy(play *sim.Replay, rng *rand.Rand) *sim.Replay {
	var moves []sim.Move
	for _, i := range rng.Perm(len(play.Collapses())) {
		for _, k := range play.Collapses()[i].Moves {
			moves = append(moves, play.Step(k).Move)
			if rng.Intn(10) == 0 {
				moves[len(moves)-1] = randomMove(rng, play.Game().Board.Size())
			}
		}
	}
	return must(sim.NewReplay(play.Game(), moves))
}

// Every review that the tests check is held to its numbers. This one adds the plays of weak solvers.
func TestNoKindContradictsItsNumbers(t *testing.T) {
	seen := map[sim.MistakeKind]bool{}
	for seed := range int64(30) {
		rng := rand.New(rand.NewSource(seed))
		kinds := []string{"uniform", "hills", "uniform", "spikes", "level"}
		recipe := sim.Recipe{Size: 4 + rng.Intn(6), Budget: 10 + rng.Intn(30), Kind: kinds[seed%5], Low: 1, High: 10 + rng.Intn(90), Seed: seed}
		game := sim.Game{Board: pattern(4, func(int, int) int { return 1 + rng.Intn(9) }), Budget: 8}
		if recipe.Kind != "level" {
			game = must(sim.Random(recipe))
		}
		plan := solve.Solve(t.Context(), game, solve.Options{})
		greedy, hasty := greedyPlay(game), must(sim.NewReplay(game, pairs.Hasty(game)))
		for _, play := range []*sim.Replay{greedy, hasty, sloppy(greedy, rng), student{}.play(game), student{median: true}.play(game)} {
			r := must(solve.Review(t.Context(), play, solve.ReviewOptions{}))
			check(t, r)
			if !reflect.DeepEqual(r.Prices, plan.Prices) {
				t.Fatalf("%+v: the review's prices are %v, and the plan's %v", recipe, r.Prices, plan.Prices)
			}
			for _, m := range r.Mistakes {
				seen[m.Kind] = true
			}
		}
	}
	for _, kind := range []sim.MistakeKind{sim.TowerLeftOut, sim.WrongPartner, sim.PoorCollapse, sim.RicherMissed, sim.PoorFit, sim.WrongHeight} {
		if !seen[kind] {
			t.Errorf("no play has a mistake of the kind %s", kind)
		}
	}
}

func TestASolverThatFollowsALessonIsGivenTheNext(t *testing.T) {
	skipIfShort(t)
	game := uniform(20, 400, 100)
	for _, c := range []struct {
		solver string
		play   *sim.Replay
		next   map[sim.MistakeKind]sim.MistakeKind
	}{
		{"hasty pairs", must(sim.NewReplay(game, pairs.Hasty(game))), map[sim.MistakeKind]sim.MistakeKind{sim.PoorCollapse: "", sim.RicherMissed: ""}},
		{"greedy pairs", greedyPlay(game), map[sim.MistakeKind]sim.MistakeKind{sim.PoorCollapse: sim.TowerLeftOut, sim.TowerLeftOut: ""}},
		{"stars", student{}.play(game), map[sim.MistakeKind]sim.MistakeKind{sim.TowerLeftOut: sim.WrongHeight, sim.WrongHeight: "", sim.PoorFit: ""}},
		{"the median", student{median: true}.play(game), map[sim.MistakeKind]sim.MistakeKind{sim.WrongPartner: ""}},
		{"swaps and a knapsack", student{true, true, true}.play(game), map[sim.MistakeKind]sim.MistakeKind{sim.WrongPartner: sim.WrongOrder, sim.PoorFit: sim.InexactChoice}},
	} {
		for _, total := range must(solve.Review(t.Context(), c.play, solve.ReviewOptions{})).Totals() {
			if want, ok := c.next[total.Kind]; ok && total.Next == want {
				delete(c.next, total.Kind)
			}
			for _, words := range lang.All() {
				l, own := words.Lesson(total), words.Lesson(sim.Total{Kind: total.Kind})
				if text := l.Remedy + l.Cause + l.Cure; (l == own) != (total.Next == "") || strings.Contains(text, "."+string(cmp.Or(total.Next, total.Kind))) {
					t.Errorf("%s: %+v is told: %s", c.solver, total, text)
				}
			}
		}
		if len(c.next) > 0 {
			t.Errorf("%s: these kinds do not lead to their next lessons: %v", c.solver, c.next)
		}
	}
}
