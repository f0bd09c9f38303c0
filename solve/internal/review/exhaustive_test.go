package review_test

import (
	"context"
	"fmt"
	"math/rand"
	"testing"

	"trolls/sim"
	"trolls/solve"
	"trolls/solve/internal/review"
	"trolls/solve/internal/tiny"
)

// An oracle knows the most that a position of up to 3×3 can earn, by trying every move in the simulator.
type oracle map[[10]int8]int

func (o oracle) best(board *sim.Board, left int) int {
	if left == 0 {
		return 0
	}
	key, n := [10]int8{9: int8(left)}, board.Size()
	for i := range n * n {
		key[i] = int8(board.Height(sim.Tile{Row: i / n, Col: i % n}))
	}
	if _, ok := o[key]; !ok {
		o[key], _ = o.bestMove(board, left)
	}
	return o[key]
}

func (o oracle) bestMove(board *sim.Board, left int) (most int, best sim.Move) {
	most = -1
	for i, n := 0, board.Size(); i < 2*n*n; i++ {
		m, next := sim.Move{Action: sim.Action(i % 2), Tile: sim.Tile{Row: i / 2 / n, Col: i / 2 % n}}, board.Clone()
		if earns := next.Play(m).Gain + o.best(next, left-1); earns > most {
			most, best = earns, m
		}
	}
	return most, best
}

// solve is a review.Solver that is always exact, for one goroutine.
func (o oracle) solve(_ context.Context, game sim.Game, _ int64) review.Solution {
	var moves []sim.Move
	most := o.best(game.Board, game.Budget)
	for left := game.Budget; left > 0; left-- {
		_, m := o.bestMove(game.Board, left)
		game.Board.Play(m)
		moves = append(moves, m)
	}
	return review.Solution{Bounds: sim.Bounds{Score: most, Ceiling: most, HasCeiling: true}, Moves: moves, Used: 1}
}

// after returns the best still possible after k moves. Past the play's end, that is its score.
func (o oracle) after(play *sim.Replay, k int) int {
	if k > play.Len() {
		return play.Score()
	}
	return play.Tally(k).Score + o.best(play.Board(k), play.Game().Budget-k)
}

// losses returns what each move loses, and then the unplayed ones together.
func (o oracle) losses(play *sim.Replay) (losses []sim.Loss) {
	for k := 1; k <= min(play.Len()+1, play.Game().Budget); k++ {
		l := sim.Loss{First: k, Last: k, Points: o.after(play, k-1) - o.after(play, k), Proven: true}
		if k > play.Len() {
			l.Last = play.Game().Budget
		}
		if l.Points > 0 {
			losses = append(losses, l)
		}
	}
	return losses
}

// oracles are by the board's size. The tests share them, since filling them takes most of their time.
var oracles = [...]oracle{1: {}, 2: {}, 3: {}}

// tinyPlay draws a board, with equal neighbours on every fourth, and a play that mixes best and random moves.
func tinyPlay(seed int) (*sim.Replay, oracle) {
	rng := rand.New(rand.NewSource(int64(seed)))
	n := []int{1, 2, 2, 3, 3, 3}[rng.Intn(6)]
	o := oracles[n]
	recipe := sim.Recipe{Size: n, Budget: 1 + rng.Intn([]int{1: 5, 2: 8, 3: 5}[n]), Kind: "uniform", Low: 1, High: 3 + rng.Intn(5), Seed: int64(seed)}
	game := must(sim.Random(recipe))
	if seed%4 == 0 {
		game.Board = pattern(n, func(int, int) int { return rng.Intn(4) })
	}
	board, moves := game.Board.Clone(), make([]sim.Move, max(0, game.Budget-rng.Intn(2)*rng.Intn(4)))
	for k := range moves {
		moves[k] = randomMove(rng, n)
		if rng.Intn(2) == 0 {
			_, moves[k] = o.bestMove(board, game.Budget-k)
		}
		board.Play(moves[k])
	}
	return must(sim.NewReplay(game, moves)), o
}

func TestEveryLossEqualsExhaustiveSearch(t *testing.T) {
	plays := tiny.Scaled(600)
	proven := 0
	for seed := range plays {
		play, o := tinyPlay(seed)
		r := must(solve.Review(t.Context(), play, solve.ReviewOptions{}))
		check(t, r)
		whole := true
		for _, at := range r.Curve {
			whole = whole && at.Optimal()
			if best := o.after(play, at.Move); at.Score > best || at.HasCeiling && at.Ceiling < best {
				t.Fatalf("seed %d: %+v, but the best is %d", seed, at, best)
			}
		}
		if whole {
			proven++
		}
		if got, want := fmt.Sprint(r.Losses), fmt.Sprint(o.losses(play)); whole && got != want {
			t.Fatalf("seed %d: losses %s, want %s", seed, got, want)
		}
	}
	if proven < plays*3/4 {
		t.Errorf("only %d of %d reviews are proven throughout", proven, plays)
	}
}

var plenty = review.Work{Start: 1, Position: 1, Split: 1000, Prove: 1000}

func TestAnExactSolverGivesExactLosses(t *testing.T) {
	for seed := range tiny.Scaled(400) {
		play, o := tinyPlay(seed)
		r := must(review.Job{Play: play, Solve: o.solve, Work: plenty, Workers: 1}.Run(t.Context()))
		check(t, r)
		if got, want := fmt.Sprint(r.Losses), fmt.Sprint(o.losses(play)); got != want {
			t.Fatalf("seed %d: losses %s, want %s", seed, got, want)
		}
	}
}

func TestAWeakSolverProvesOnlyWhatIsTrue(t *testing.T) {
	proven, unproven := 0, 0
	for seed := range tiny.Scaled(400) {
		play, o := tinyPlay(seed)
		rng := rand.New(rand.NewSource(int64(seed)))
		weak := func(ctx context.Context, game sim.Game, steps int64) review.Solution {
			s := o.solve(ctx, sim.Game{Board: game.Board.Clone(), Budget: game.Budget}, steps)
			if rng.Intn(3) == 0 {
				s.Moves[rng.Intn(len(s.Moves))] = randomMove(rng, game.Board.Size())
			}
			s.Bounds = sim.Bounds{Score: must(sim.NewReplay(game, s.Moves)).Score(), Ceiling: s.Ceiling + rng.Intn(3)/2, HasCeiling: rng.Intn(4) > 0}
			return s
		}
		work := review.Work{Start: 1, Position: 1, Split: int64(rng.Intn(8)), Prove: int64(rng.Intn(20))}
		r := must(review.Job{Play: play, Solve: weak, Work: work, Workers: 1}.Run(t.Context()))
		check(t, r)
		claims := r.Losses
		for _, m := range r.Mistakes {
			claims = append(claims, m.Loss)
		}
		for _, l := range claims {
			if !l.Proven {
				unproven++
				continue
			}
			proven++
			if l.Points != o.after(play, l.First-1)-o.after(play, l.Last) {
				t.Fatalf("seed %d: %+v is false; the losses are %v", seed, l, o.losses(play))
			}
		}
	}
	if min(proven, unproven) < tiny.Scaled(100) {
		t.Errorf("%d proven and %d unproven claims test too little", proven, unproven)
	}
}
