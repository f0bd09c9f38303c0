package review_test

import (
	"context"
	"errors"
	"math/rand"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
	"trolls/solve"
	"trolls/solve/internal/review"
	"trolls/testdata/solvers/pairs"
)

// check holds a review to all that the simulator can confirm.
func check(t *testing.T, r *sim.Review) {
	t.Helper()
	game, best := r.Play.Game(), r.Bounds().Score
	if got := must(sim.NewReplay(game, r.Best.Moves())).Score(); got != best {
		t.Fatalf("the best play scores %d, not %d", got, best)
	}
	lost, last := 0, 0
	for _, l := range r.Losses {
		i, ok := r.MistakeAt(l.First)
		if l.Points <= 0 || l.First <= last || l.Last < l.First || !ok || r.Mistakes[i].Last < l.Last {
			t.Fatalf("%+v is out of place in %v", l, r.Losses)
		}
		lost, last = lost+l.Points, l.Last
	}
	if lost != best-r.Play.Score() {
		t.Fatalf("the losses add up to %d, not %d − %d", lost, best, r.Play.Score())
	}
	last = 0
	for _, m := range r.Mistakes {
		better := must(sim.NewReplay(game, r.BetterPlay(m)))
		if m.First <= last || better.Score() != best || m.BetterScore != best {
			t.Fatalf("%+v: the better play scores %d, not %d", m.Loss, better.Score(), best)
		}
		checkMistake(t, r.Play, better, m)
		checkAdviceComesFirst(t, better, m)
		if why := contradiction(m, r.Prices); why != "" {
			t.Errorf("%+v is %s, but %s: %s", m.Loss, m.Kind, why, lang.English.Advice(r.Play, m))
		}
		best, last = best-m.Points, m.Last
	}
	if best != r.Play.Score() {
		t.Fatalf("the mistakes leave %d, not %d", best, r.Play.Score())
	}
}

func checkMistake(t *testing.T, play, better *sim.Replay, m sim.Mistake) {
	t.Helper()
	for line, collapses := range map[*sim.Replay][]sim.Collapse{play: m.Played, better: slices.Concat(m.Better, m.Traded.B)} {
		for _, c := range collapses {
			points, fall := 0, line.Step(c.At())
			for _, k := range c.Moves {
				points += line.Step(k).Gain
			}
			if c.Moves[0] < m.First || points != c.Points || fall.After != c.Height || !slices.Equal(fall.Fallen, c.Towers) {
				t.Fatalf("%+v: %+v is not what its play does", m.Loss, c)
			}
		}
	}
	if _, ok := m.TradedCollapse(); ok && 2*num.Abs(m.Elsewhere()+m.Traded.Points()) > num.Abs(m.Elsewhere()) {
		t.Fatalf("%+v: %d is not most of %d", m.Loss, -m.Traded.Points(), m.Elsewhere())
	}
	for _, words := range lang.All() {
		if text := words.Advice(play, m) + words.Trade(play, m) + words.Fault(m.Kind) + words.Lesson(sim.Total{Kind: m.Kind}).Remedy; strings.ContainsAny(text, "{}") || strings.Contains(text, string(m.Kind)) {
			t.Fatalf("%+v: %s", m.Loss, text)
		}
	}
}

// checkAdviceComesFirst fails if the advised collapse comes late, though it would score the same at the start.
func checkAdviceComesFirst(t *testing.T, better *sim.Replay, m sim.Mistake) {
	t.Helper()
	if len(m.Better) == 0 {
		return
	}
	c, moves := m.Better[0], better.Moves()
	due := m.First - 1 + len(c.Moves)
	for i, k := range c.Moves {
		moves = slices.Insert(slices.Delete(moves, k-1, k), m.First-1+i, better.Step(k).Move)
	}
	first := must(sim.NewReplay(better.Game(), moves))
	same := func(a, b sim.Collapse) bool { return a.Height == b.Height && slices.Equal(a.Towers, b.Towers) }
	kept := !slices.ContainsFunc(better.Collapses(), func(a sim.Collapse) bool {
		return !slices.ContainsFunc(first.Collapses(), func(b sim.Collapse) bool { return same(a, b) })
	})
	if c.At() > due && kept && first.Score() == better.Score() && slices.Equal(first.Step(due).Fallen, c.Towers) {
		t.Fatalf("%+v: the advised collapse falls at move %d, and could at %d", m.Loss, c.At(), due)
	}
}

func TestLargePlaysAddUp(t *testing.T) {
	skipIfShort(t)
	for _, recipe := range []sim.Recipe{
		{Size: 10, Budget: 1000, Kind: "uniform", High: 1000},
		{Size: 150, Budget: 150, Kind: "uniform", High: 500},
		{Size: 12, Budget: 60, Kind: "uniform", High: 20},
		{Size: 12, Budget: 100, Kind: "hills", High: 100},
		{Size: 5, Budget: 120, Kind: "checker", High: 60},
	} {
		recipe.Low, recipe.Seed = 1, 1
		game := must(sim.Random(recipe))
		for _, play := range []*sim.Replay{greedyPlay(game), randomPlay(game, 20)} {
			r := must(solve.Review(t.Context(), play, solve.ReviewOptions{}))
			check(t, r)
			if len(r.Mistakes) == 0 {
				t.Errorf("%+v: no mistakes", recipe)
			}
			for _, l := range r.Losses {
				if l.First != l.Last && l.First <= play.Len() {
					t.Errorf("%+v: %+v is not pinned", recipe, l)
				}
			}
		}
	}
}

// counted is the real solver, at a step a position.
func counted(calls *int) review.Solver {
	return func(ctx context.Context, game sim.Game, _ int64) review.Solution {
		*calls++
		plan := solve.Solve(ctx, game, solve.Options{})
		return review.Solution{Bounds: plan.Bounds(), Moves: plan.Moves, Used: 1}
	}
}

func uniform(size, budget, high int) sim.Game {
	return must(sim.Random(sim.Recipe{Size: size, Budget: budget, Kind: "uniform", Low: 1, High: high, Seed: 2}))
}

func TestScarceWorkLeavesRanges(t *testing.T) {
	play, known := greedyPlay(uniform(14, 150, 50)), 0
	for _, work := range []int64{0, 3, 12} {
		calls := 0
		r := must(review.Job{Play: play, Solve: counted(&calls), Work: review.Work{Start: 1, Position: 1, Split: work}, Workers: 1}.Run(t.Context()))
		check(t, r)
		if int64(calls) > work+2 || len(r.Curve) <= known {
			t.Errorf("work %d: %d positions solved and %d known, after %d", work, calls, len(r.Curve), known)
		}
		known = len(r.Curve)
		if !slices.ContainsFunc(r.Mistakes, func(m sim.Mistake) bool { return m.Mixed }) {
			t.Errorf("work %d: no mistake is mixed", work)
		}
	}
}

func TestFollowingPlansSavesSolving(t *testing.T) {
	skipIfShort(t)
	calls := 0
	r := must(review.Job{Play: greedyPlay(uniform(200, 600, 1000)), Solve: counted(&calls), Work: plenty, Workers: 1}.Run(t.Context()))
	// Halving alone would solve about eight positions for each loss.
	if len(r.Losses) == 0 || calls > 4*len(r.Losses)+4 {
		t.Errorf("%d positions solved for %d losses", calls, len(r.Losses))
	}
}

func TestTheBestPlayHasNoMistakes(t *testing.T) {
	game := uniform(10, 200, 1000)
	play := must(sim.NewReplay(game, solve.Solve(t.Context(), game, solve.Options{}).Moves))
	if r := must(solve.Review(t.Context(), play, solve.ReviewOptions{})); len(r.Losses) > 0 || r.Best != play || !r.Bounds().Optimal() {
		t.Errorf("got %v and %+v", r.Losses, r.Bounds())
	}
}

func TestAnyNumberOfCoresAgrees(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	play := greedyPlay(uniform(12, 120, 30))
	alone := must(solve.Review(t.Context(), play, solve.ReviewOptions{}))
	runtime.GOMAXPROCS(7)
	done := 0
	together := must(solve.Review(t.Context(), play, solve.ReviewOptions{Progress: func(now, total int) {
		if now < done || now > total {
			t.Errorf("progress went from %d to %d of %d", done, now, total)
		}
		done = now
	}}))
	if !reflect.DeepEqual(alone, together) || done == 0 {
		t.Errorf("%v on one core; %v on seven, with progress to %d", alone.Losses, together.Losses, done)
	}
}

func TestAnEndedContextStopsTheReview(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options := solve.ReviewOptions{Effort: 1000, Progress: func(int, int) { cancel() }}
	if r, err := solve.Review(ctx, randomPlay(uniform(100, 1000, 1000), 1000), options); r != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAFalseCeilingIsAnError(t *testing.T) {
	liar := func(context.Context, sim.Game, int64) review.Solution {
		return review.Solution{Bounds: sim.Bounds{HasCeiling: true}, Used: 1}
	}
	play := greedyPlay(uniform(5, 50, 20))
	_, err := review.Job{Play: play, Solve: liar, Work: plenty, Workers: 1}.Run(t.Context())
	want := sim.Bounds{Score: play.Score(), HasCeiling: true}.Check()
	if err == nil || !strings.HasSuffix(err.Error(), want.Error()) {
		t.Errorf("got %v", err)
	}
}

func TestNothingToReview(t *testing.T) {
	if _, err := solve.Review(t.Context(), nil, solve.ReviewOptions{}); err == nil {
		t.Error("no error for a nil play")
	}
	play := must(sim.NewReplay(sim.Game{Board: uniform(3, 1, 9).Board}, nil))
	if r := must(solve.Review(t.Context(), play, solve.ReviewOptions{})); r.Lost() != 0 || !r.Bounds().Optimal() {
		t.Errorf("a game of no moves: %+v", r.Curve)
	}
}

func pattern(n int, height func(row, col int) int) *sim.Board {
	rows := make([][]int, n)
	for r := range rows {
		for c := range n {
			rows[r] = append(rows[r], height(r, c))
		}
	}
	return must(sim.NewBoard(rows))
}

func randomMove(rng *rand.Rand, n int) sim.Move {
	return sim.Move{Action: sim.Action(rng.Intn(2)), Tile: sim.Tile{Row: rng.Intn(n), Col: rng.Intn(n)}}
}

func randomPlay(game sim.Game, count int) *sim.Replay {
	rng, moves := rand.New(rand.NewSource(1)), make([]sim.Move, count)
	for i := range moves {
		moves[i] = randomMove(rng, game.Board.Size())
	}
	return must(sim.NewReplay(game, moves))
}

// greedyPlay lowers a tower onto a neighbour, the pair that earns most a move first.
func greedyPlay(game sim.Game) *sim.Replay { return must(sim.NewReplay(game, pairs.Greedy(game))) }

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves many large positions")
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
