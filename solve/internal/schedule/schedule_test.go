package schedule

import (
	"math/rand"
	"reflect"
	"slices"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/star"
	"trolls/solve/internal/tiny"
	"trolls/solve/internal/work"
)

const up, left, right, down = 1, 2, 4, 8

type plainStar struct {
	row, col int
	leaves   uint8
}

// rehearse plays stars at their medians, and checks the script with the simulator.
func rehearse(t *testing.T, rows [][]int, stars ...plainStar) (Script, []Knot) {
	t.Helper()
	board, err := sim.NewBoard(rows)
	if err != nil {
		t.Fatal(err)
	}
	f := star.NewField(board)
	var ways []*star.Way
	for _, s := range stars {
		ways = append(ways, f.Plain(star.Star{Centre: f.Tile(sim.Tile{Row: s.row, Col: s.col}), Leaves: s.leaves}))
	}
	script, knots := NewScheduler(&work.Meter{}, f, 100).Rehearse(ways, nil)
	moves := Moves(f, script)
	if _, score := Finish(sim.Game{Board: board, Budget: len(moves)}, moves); score != script.Gain || len(moves) != script.Cost {
		t.Errorf("%v scores %d, but the script is %+v", moves, score, script)
	}
	return script, knots
}

func TestABlockerFallsFirst(t *testing.T) {
	rows := [][]int{{0, 17, 0, 0}, {17, 14, 15, 16}, {0, 0, 0, 0}, {0, 0, 0, 0}}
	script, knots := rehearse(t, rows, plainStar{1, 1, up | left}, plainStar{1, 2, right})
	if !slices.Equal(script.Played, []int{1, 0}) || script.Cost != 4 || knots != nil {
		t.Errorf("%+v, with knots %v", script, knots)
	}
}

func TestAPairMeetsWhereItIsFree(t *testing.T) {
	script, knots := rehearse(t, [][]int{{10, 20}, {13, 0}}, plainStar{0, 0, right})
	if script.Gain != 30 || script.Cost != 10 || knots != nil {
		t.Errorf("%+v, with knots %v", script, knots)
	}
}

func TestAKnotIsReported(t *testing.T) {
	rows := [][]int{{0, 0, 0, 0}, {15, 14, 15, 0}, {0, 15, 14, 15}, {0, 0, 0, 0}}
	_, knots := rehearse(t, rows, plainStar{1, 1, left | right}, plainStar{2, 2, left | right})
	if len(knots) != 1 || len(knots[0]) != 2 {
		t.Errorf("the knots are %v, want one of both stars", knots)
	}
}

// Each star is in the other's way, until the lower 13 steps down to 12, as it would anyhow.
func TestAWayMovesAnothersTowerTowardsItsGoal(t *testing.T) {
	rows := [][]int{{13, 11, 25, 0}, {0, 6, 13, 0}, {0, 0, 11, 0}, {0, 0, 0, 0}}
	script, knots := rehearse(t, rows, plainStar{0, 1, left | right}, plainStar{1, 2, left | down})
	if script.Gain != 79 || script.Cost != 21 || knots != nil {
		t.Errorf("%+v, with knots %v", script, knots)
	}
}

func TestSpareMovesStayOnOneTallTower(t *testing.T) {
	board, _ := sim.NewBoard([][]int{{2, 9, 1}, {7, 1, 50}, {1, 8, 3}})
	moves, score := Finish(sim.Game{Board: board, Budget: 20}, nil)
	if want := (sim.Move{Action: sim.Take, Tile: sim.Tile{Row: 1, Col: 2}}); score != 20 || !slices.Equal(slices.Compact(moves), []sim.Move{want}) {
		t.Errorf("%v scores %d", moves, score)
	}
}

func TestHilbertStepsToANeighbour(t *testing.T) {
	var path [64 * 64]sim.Tile
	for i := range path {
		path[hilbert(i%64, i/64)] = sim.Tile{Row: i / 64, Col: i % 64}
	}
	for i, b := range path[1:] {
		if a := path[i]; (a.Row-b.Row)*(a.Row-b.Row)+(a.Col-b.Col)*(a.Col-b.Col) != 1 {
			t.Fatalf("step %d goes from %v to %v", i, a, b)
		}
	}
}

func TestATourEndsOnTheSameBoard(t *testing.T) {
	reordered := 0
	for seed := range int64(300) {
		rng := rand.New(rand.NewSource(seed))
		rows := make([][]int, 7)
		for i := range 7 * 7 {
			rows[i/7] = append(rows[i/7], rng.Intn(5))
		}
		board, moves := tiny.New(1, rows).Board, make([]sim.Move, rng.Intn(20))
		for i := range moves {
			moves[i] = sim.Move{Action: sim.Action(rng.Intn(2)), Tile: sim.Tile{Row: rng.Intn(7), Col: rng.Intn(7)}}
		}
		tour, a, b := Tour(board, moves, sim.Tile{Col: rng.Intn(7)}), board.Clone(), board.Clone()
		if len(tour) != len(moves) {
			t.Fatalf("seed %d: %d moves became %d", seed, len(moves), len(tour))
		}
		for i := range moves {
			a.Play(moves[i])
			b.Play(tour[i])
		}
		if !reflect.DeepEqual(a, b) {
			t.Fatalf("seed %d: %v and %v end differently", seed, moves, tour)
		}
		if !slices.Equal(moves, tour) {
			reordered++
		}
	}
	if reordered < 100 {
		t.Errorf("only %d plays were reordered", reordered)
	}
}
