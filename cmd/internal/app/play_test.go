package app

import (
	"fmt"
	"testing"

	"trolls/cmd/internal/game"
	"trolls/draw/lang"
	"trolls/sim"
)

func (r *rig) act(act Act) (p Position) {
	must(r.Act(r.c, act, func(reported Position) { p = reported }))
	return p
}

// now aims an act at the corner tile of the present position.
func (r *rig) now(act Act) Act {
	act.Version, act.Chosen = r.act(Act{}).Version, &sim.Tile{}
	return act
}

func (r *rig) take() { r.act(r.now(Act{Do: "take", Times: 1})) }

func TestAnActForAnotherPositionChangesNothing(t *testing.T) {
	r := start(t)
	take := r.now(Act{Do: "take", Times: 1})
	offBoard := Act{Do: "take", Times: 1, Version: take.Version + 1, Chosen: &sim.Tile{Row: 99}}
	for _, act := range []Act{take, take, offBoard} {
		if p := r.act(act); p.Left != "1" || p.Version != take.Version+1 {
			t.Errorf("%s moves are left at version %d", p.Left, p.Version)
		}
	}
	expect(t, "a fifth way", refusal(r.Act(r.c, Act{Way: 4}, ignore)).Reason, Malformed)
}

func TestALevelButtonActsOnlyIfItSaysThatItCan(t *testing.T) {
	for _, d := range []Draft{grid("3", "9,7", "5,1"), grid("3", "9,5", "0,1"), grid("3", "9,9", "11,1")} {
		r := start(t)
		for way := range ways {
			must(r.NewGame(r.c, d))
			offer := r.act(r.now(Act{})).Levels[way]
			expect(t, fmt.Sprint(d.Cells, " towards ", offer.Height), r.act(r.now(Act{Do: "level", Way: way})).CanUndo, offer.Possible)
			expect(t, "the offer", offer.Possible, offer.Height == "7" || offer.Height == "11")
		}
	}
}

func TestAGameThatCannotBeSavedSaysSoAndGoesOn(t *testing.T) {
	r, shown := start(t), Position{}
	r.games.full = true
	expect(t, "the reason", refusal(r.Act(r.c, r.now(Act{Do: "take", Times: 1}), func(p Position) { shown = p })).Reason, Unsaved)
	expect(t, "the moves left", []string{shown.Left, r.act(Act{}).Left}, []string{"1", "1"})
}

func TestAnEarlierGameOpensAndPuzzlesShareOneEntry(t *testing.T) {
	r, d := start(t), grid("9", "5")
	d.Name, d.Moves = "mine", "take 0 0"
	must(r.NewGame(r.c, d))
	r.take()
	for _, p := range game.Puzzles[:2] {
		must(r.OpenGame(r.c, GameChoice{Puzzle: p.Puzzle}))
		r.take()
	}
	menu := must(r.GameMenu(t.Context(), lang.English))
	if len(r.games.entries) != 2 || len(menu.Earlier) != 1 || !menu.Puzzles[1].Current || menu.NextPuzzle != game.Puzzles[2].Puzzle {
		t.Fatalf("with %d entries, the menu is %+v", len(r.games.entries), menu)
	}
	must(r.OpenGame(r.c, menu.Earlier[0].GameChoice))
	must(r.ReplayGame(r.c, Nothing{}, ignore))
	if order := r.orders[0]; order.Name != "mine" || order.Given.Score() != 2 || !order.Played {
		t.Errorf("its replay is %+v", order)
	}
	expect(t, "a lost game", refusal(r.OpenGame(r.c, GameChoice{Key: "gone"})).Reason, NotFound)
}

// BenchmarkTurn is the app's part of a move, with no disk.
func BenchmarkTurn(b *testing.B) {
	for _, size := range []int{30, 1000} {
		b.Run(fmt.Sprint("N=", size), func(b *testing.B) {
			r, board := start(b), must(sim.Random(sim.Recipe{Size: size, Budget: 1000, Kind: "uniform", Low: 1, High: 1000, Seed: 1}))
			if err := r.Play(b.Context(), must(game.New("", board, nil, 0))); err != nil {
				b.Fatal(err)
			}
			for i := 0; b.Loop(); i++ {
				r.act(Act{Do: []string{"put", "undo"}[i%2], Times: 1, Version: r.session.version, Chosen: &sim.Tile{Row: 9, Col: 9}})
			}
		})
	}
}
