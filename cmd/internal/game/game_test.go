package game

import (
	"slices"
	"testing"

	"trolls/sim"
)

func resume(t *testing.T, s Saved) *Game {
	t.Helper()
	g, err := Resume(s)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestLevellingShowsItsCostAndStopsAtTheFirstFall(t *testing.T) {
	g := resume(t, Saved{Board: "9 2  900 897  890 1"})
	corner, right, below := sim.Tile{}, sim.Tile{Col: 1}, sim.Tile{Row: 1}
	for _, towards := range []sim.Tile{right, below} {
		if o := g.Level(corner, towards); len(o.Moves) != 3 || o.Points != 1797 || o.Fallen != 2 || o.Height != 897 {
			t.Errorf("towards %v: %+v", towards, o)
		}
	}
	if g.Play(g.Level(below, corner).Moves); g.Left() != 9 {
		t.Error("a turn of 10 moves was made with 9 left")
	}
	g.Play(g.Level(corner, right).Moves)
	if g.Replay().Score() != 1797 || g.Left() != 6 || g.Level(below, corner).Moves != nil || g.Level(below, sim.Tile{Row: 2}).Moves != nil {
		t.Errorf("score %d with %d moves left", g.Replay().Score(), g.Left())
	}
	if o := g.Repeat(sim.Move{Action: sim.Take, Tile: sim.Tile{Row: 1, Col: 1}}, 5); len(o.Moves) != 1 {
		t.Errorf("it would take %d cubes from a tower of 1", len(o.Moves))
	}
}

func TestUndoneTurnsSurviveASave(t *testing.T) {
	g := resume(t, Saved{Name: "b", Board: "9 2  9 5  1 20", Moves: "take 0 0\ntake 0 0\ntake 0 0\nput 1 0\n", Played: 1})
	scores := []int{g.Replay().Score()}
	for _, act := range []func(){func() { g.Redo() }, g.Undo, func() { g = resume(t, g.Save()) }, func() { g.Redo(); g.Redo(); g.Redo() }, func() { g.Restart() }, func() { g.Undo() }} {
		act()
		scores = append(scores, g.Replay().Score())
	}
	if want := []int{1, 3, 1, 1, 2, 0, 0}; !slices.Equal(scores, want) {
		t.Errorf("the scores were %v, want %v", scores, want)
	}
	if g.Play([]sim.Move{{}}); g.CanRedo() {
		t.Error("a new turn left the undone ones")
	}
}

func TestAHintIsNearTheChosenTowerIfThatLosesNothing(t *testing.T) {
	best, _ := Look(t.Context(), resume(t, Saved{Board: "2 3  5 6 0  0 0 0  0 8 9"}).Replay())
	for _, corner := range []sim.Tile{{}, {Row: 2, Col: 2}} {
		if next := best.Near(corner).Next; !slices.Contains(next.Towers, corner) {
			t.Errorf("the hint near %v is %+v", corner, next)
		}
	}
	for _, p := range Puzzles {
		g := resume(t, p)
		best, _ := Look(t.Context(), g.Replay())
		for hint := best; !g.Over(); hint, _ = Look(t.Context(), g.Replay()) {
			g.Play(hint.Near(sim.Tile{Row: 2, Col: 1}).Moves)
		}
		if g.Replay().Score() != best.Score {
			t.Errorf("%s: near hints scored %d of %d", p.Puzzle, g.Replay().Score(), best.Score)
		}
	}
}

// greedily plays the collapse that earns most a move until none fits, and then takes cubes.
func greedily(g *Game, actions ...sim.Action) int {
	n := g.start.Board.Size()
	for !g.Over() {
		var best Offer
		for i := range n * n {
			for _, action := range actions {
				o := g.Repeat(sim.Move{Action: action, Tile: sim.Tile{Row: i / n, Col: i % n}}, g.Left())
				if len(o.Moves) > 0 && (best.Moves == nil || o.Points*len(best.Moves) > best.Points*len(o.Moves)) {
					best = o
				}
			}
		}
		g.Play(best.Moves)
	}
	return g.Replay().Score()
}

func TestHintsSolveEachPuzzleAndGreedDoesNot(t *testing.T) {
	for _, p := range Puzzles {
		g := resume(t, p)
		best, err := Look(t.Context(), g.Replay())
		if greed := max(greedily(resume(t, p), sim.Take), greedily(resume(t, p), sim.Take, sim.Put)); err != nil || !best.Optimal() || greed >= best.Score {
			t.Errorf("%s: the best is %+v and greed scores %d: %v", p.Puzzle, best.Bounds, greed, err)
		}
		for !g.Over() {
			hint, _ := Look(t.Context(), g.Replay())
			if g.Play(hint.Moves); hint.Score != best.Score {
				t.Fatalf("%s: following the hints leads to %d, not %d", p.Puzzle, hint.Score, best.Score)
			}
		}
		if g.Replay().Score() != best.Score {
			t.Errorf("%s: the hints scored %d of %d", p.Puzzle, g.Replay().Score(), best.Score)
		}
	}
}
