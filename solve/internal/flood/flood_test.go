package flood

import (
	"math/rand"
	"testing"

	"trolls/solve/internal/star"
	"trolls/solve/internal/tiny"
	"trolls/solve/internal/work"
)

func TestFloodsEarnWhatTheySay(t *testing.T) {
	for seed := range int64(300) {
		rng := rand.New(rand.NewSource(seed))
		rows, heights := make([][]int, 12), 3+rng.Intn(3)
		for i := range 12 * 12 {
			rows[i/12] = append(rows[i/12], rng.Intn(heights))
		}
		game := tiny.New(1+rng.Intn(60), rows)
		floods := Greedy(&work.Meter{Context: t.Context()}, star.NewField(game.Board), game.Budget, uint64(seed))
		for _, fl := range floods {
			gain, towers := 0, 0
			for _, m := range fl.Moves {
				o := game.Board.Play(m)
				gain, towers = gain+o.Gain, len(o.Fallen)
			}
			game.Budget -= len(fl.Moves)
			if gain != fl.Gain || towers != fl.Towers || game.Budget < 0 {
				t.Fatalf("seed %d: %+v earns %d from %d towers, and leaves %d moves", seed, fl, gain, towers, game.Budget)
			}
		}
		if len(floods) == 0 {
			t.Fatalf("seed %d: no floods", seed)
		}
	}
}
