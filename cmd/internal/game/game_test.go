package game

import (
	"fmt"
	"math/rand"
	"reflect"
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
	level := func(from, to sim.Tile, want Obstacle) Turn {
		t.Helper()
		turn, obstacle := g.Level(from, to)
		if obstacle != want {
			t.Errorf("from %v to %v the obstacle is %s, want %s", from, to, obstacle, want)
		}
		return turn
	}
	for _, o := range []Turn{level(corner, right, NoObstacle), level(corner, below, FallsSooner)} {
		if len(o.Moves) != 3 || o.Points != 1797 || o.Fallen != 2 || o.Before != 900 || o.After != 897 {
			t.Errorf("the offer is %+v", o)
		}
	}
	g.Play(level(below, corner, TooFar).Moves)
	g.Play(level(corner, right, NoObstacle).Moves)
	if g.Score() != 1797 || g.Left() != 6 {
		t.Errorf("score %d with %d moves left", g.Score(), g.Left())
	}
	level(below, corner, NoTower)
	level(below, sim.Tile{Row: 2}, NoTower)
	if o := g.Repeat(sim.Move{Action: sim.Take, Tile: sim.Tile{Row: 1, Col: 1}}, 5); len(o.Moves) != 1 {
		t.Errorf("it would take %d cubes from a tower of 1", len(o.Moves))
	}
	g = resume(t, Saved{Board: "1 2  5 5  1 2"})
	level(corner, right, AlreadyLevel)
}

func TestOffersAndTurnsAgreeWithAReplay(t *testing.T) {
	const size = 9
	random := rand.New(rand.NewSource(1))
	// Few heights make falls that spread far, and the tallest ones outgrow a new board.
	for _, low := range []int{0, 1, sim.MaxHeight - 2} {
		board := fmt.Sprint(1000, size)
		for range size * size {
			board += fmt.Sprint(" ", low+random.Intn(3))
		}
		g := resume(t, Saved{Board: board})
		for range 200 {
			if random.Intn(3) == 0 {
				g.Undo()
			}
			before, m := g.Score(), sim.Move{Action: sim.Action(random.Intn(2)), Tile: sim.Tile{Row: random.Intn(size), Col: random.Intn(size)}}
			offer := g.Repeat(m, 1+random.Intn(4))
			if len(offer.Moves) == 0 || g.Over() {
				continue
			}
			made := g.Play(offer.Moves)
			if !reflect.DeepEqual(offer, made) || made.Points != g.Score()-before {
				t.Fatalf("%+v was offered and %+v made", offer, made)
			}
		}
	}
}

func TestUndoneTurnsSurviveASave(t *testing.T) {
	g := resume(t, Saved{Name: "b", Board: "9 2  9 5  1 20", Moves: "take 0 0\ntake 0 0\ntake 0 0\nput 1 0\n", Played: 1})
	scores := []int{g.Score()}
	for _, act := range []func(){func() { g.Redo() }, g.Undo, func() { g = resume(t, g.Save()) }, func() { g.Redo(); g.Redo(); g.Redo() }, func() { g.Restart() }, func() { g.Undo() }} {
		act()
		scores = append(scores, g.Score())
	}
	if want := []int{1, 3, 1, 1, 2, 0, 2}; !slices.Equal(scores, want) {
		t.Errorf("the scores were %v, want %v", scores, want)
	}
	g.Play([]sim.Move{{}})
	if g.CanRedo() {
		t.Error("a new turn left the undone ones")
	}
}

func TestUndoTakesBackTheSameAfterASave(t *testing.T) {
	g := resume(t, Saved{Board: "9 1  20"})
	for range 3 {
		g.Play([]sim.Move{{Action: sim.Take}})
	}
	g = resume(t, g.Save())
	if g.Undo(); g.Score() != 2 {
		t.Errorf("Undo left %d of three single moves", g.Score())
	}
}

func TestEveryAttemptCanBeBroughtBack(t *testing.T) {
	take := []sim.Move{{Action: sim.Take}}
	g, _ := newGame("", resume(t, Saved{Board: "4 1  20"}).Start(), slices.Repeat(take, 4), 1)
	for _, moves := range []int{3, 2} {
		g.Play(slices.Repeat(take, moves))
		g.Restart()
		g.Restart() // it is there already
	}
	g = resume(t, g.Save())
	scores := []int{g.Score()}
	for g.CanUndo() {
		g.Undo()
		scores = append(scores, g.Score())
	}
	if want := []int{1, 3, 1, 4, 1, 0}; !slices.Equal(scores, want) {
		t.Errorf("going back, the scores were %v, want %v", scores, want)
	}
}

func TestADamagedHistoryIsRefused(t *testing.T) {
	for _, h := range []History{{Done: 1}, {Done: -1}, {Turns: []string{"take 0 0", "take 0 0"}}, {Turns: []string{"take 0 1"}}, {Opening: "jump"}} {
		if _, err := Resume(Saved{Board: "1 1  20", History: &h}); err == nil {
			t.Errorf("%+v opens", h)
		}
	}
}

func TestAHintIsNearTheChosenTowerIfThatLosesNothing(t *testing.T) {
	best, _ := Look(t.Context(), resume(t, Saved{Board: "2 3  5 6 0  0 0 0  0 8 9"}).Rest(), 0)
	for _, corner := range []sim.Tile{{}, {Row: 2, Col: 2}} {
		if next := best.Near(corner).Next; !slices.Contains(next.Towers, corner) {
			t.Errorf("the hint near %v is %+v", corner, next)
		}
	}
	for _, p := range Puzzles {
		g := resume(t, p)
		best, _ := Look(t.Context(), g.Rest(), g.Score())
		for hint := best; !g.Over(); hint, _ = Look(t.Context(), g.Rest(), g.Score()) {
			g.Play(hint.Near(sim.Tile{Row: 2, Col: 1}).Moves)
		}
		if g.Score() != best.Score {
			t.Errorf("%s: near hints scored %d of %d", p.Puzzle, g.Score(), best.Score)
		}
	}
}

// greedily ends a game as a first program would: it always makes the turn that earns most a move.
func greedily(g *Game, actions ...sim.Action) (score int) {
	for n := g.start.Board.Size(); !g.Over(); {
		var best Turn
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
	return g.Score()
}

func TestHintsSolveEachPuzzleAndGreedDoesNot(t *testing.T) {
	for _, p := range Puzzles {
		g := resume(t, p)
		best, err := Look(t.Context(), g.Rest(), g.Score())
		if greed := max(greedily(resume(t, p), sim.Take), greedily(resume(t, p), sim.Take, sim.Put)); err != nil || !best.Optimal() || greed >= best.Score {
			t.Errorf("%s: the best is %+v and greed scores %d: %v", p.Puzzle, best.Bounds, greed, err)
		}
		for !g.Over() {
			hint, _ := Look(t.Context(), g.Rest(), g.Score())
			g.Play(hint.Moves)
			if hint.Score != best.Score {
				t.Fatalf("%s: following the hints leads to %d, not %d", p.Puzzle, hint.Score, best.Score)
			}
		}
		if g.Score() != best.Score {
			t.Errorf("%s: the hints scored %d of %d", p.Puzzle, g.Score(), best.Score)
		}
	}
}
