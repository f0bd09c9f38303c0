package app

import (
	"fmt"
	"testing"

	"trolls/cmd/internal/game"
	"trolls/draw/lang"
	"trolls/sim"
)

func (r *rig) act(act Act) (p Position) {
	act.Game = r.game
	must(r.Act(r.c, act, func(reported Position) { p = reported }))
	return p
}

// now aims an act at the corner tile of the present position.
func (r *rig) now(act Act) Act {
	act.Line, act.Chosen = r.act(Act{}).Line, &sim.Tile{}
	return act
}

func (r *rig) take() { r.act(r.now(Act{Do: "take", Times: 1})) }

func TestAnActOffTheBoardChangesNothing(t *testing.T) {
	r := start(t)
	expect(t, "the moves left", r.act(Act{Do: "take", Times: 1, Chosen: &sim.Tile{Row: 99}}).Left, "2")
	expect(t, "a fifth way", refusal(r.Act(r.c, Act{Way: 4}, ignore)).Reason, Malformed)
}

func TestALevelButtonActsOnlyIfItSaysThatItCan(t *testing.T) {
	for _, d := range []Draft{grid("3", "9,7", "5,1"), grid("3", "9,5", "0,1"), grid("3", "9,9", "11,1")} {
		r := start(t)
		for way := range ways {
			r.game = r.newGame(d)
			offer := r.act(r.now(Act{})).Levels[way]
			expect(t, fmt.Sprint(d.Cells, " towards ", offer.Height), r.act(r.now(Act{Do: "level", Way: way})).CanUndo, offer.Possible)
			expect(t, "the offer", offer.Possible, offer.Height == "7" || offer.Height == "11")
		}
	}
}

func TestAGameThatCannotBeSavedSaysSoUntilItIs(t *testing.T) {
	r := start(t)
	r.store.full = true
	r.game = r.newGame(grid("9", "5"))
	r.take()
	for _, p := range game.Puzzles { // more than are held in memory
		must(r.GameMenu(r.c, p.Puzzle))
	}
	unsaved := func() bool { return must(r.Act(r.c, Act{Game: r.game}, ignore)) != "" }
	expect(t, "unsaved, at an act that changes nothing", unsaved(), true)
	expect(t, "the games", r.Library(GameKind), []Kept{{GameKind, r.game}})
	r.store.full = false
	expect(t, "unsaved, with room again", unsaved(), false)
	r.restart()
	expect(t, "the moves left", r.act(Act{}).Left, "8")
}

func TestEveryGameKeepsItsAddressAndItsMoves(t *testing.T) {
	r := start(t)
	var ids []string
	for i := range 60 {
		if r.game = game.Puzzles[i%2].Puzzle; i >= 2 {
			r.game = r.newGame(grid("2", "9")) // the same board again is another game, once the first is touched
		}
		r.take()
		ids = append(ids, r.game)
	}
	untouched := r.newGame(grid("2", "9"))
	expect(t, "an untouched game, asked for again", r.newGame(grid("2", "9")), untouched)
	r.restart()
	expect(t, "the last game", r.LastGame(), GamePages+untouched)
	expect(t, "the number of games", len(r.Library(GameKind)), len(ids)+1)
	for _, r.game = range ids {
		expect(t, "the moves left in "+r.game, r.act(Act{}).Left, "1")
	}
	must(r.Discard(r.c, Kept{GameKind, r.game}))
	expect(t, "a deleted game", refusal(r.GameMenu(r.c, r.game)).Reason, NotFound)
}

// A tab shows a game, as its page does.
type tab struct {
	*rig
	shown Position
}

func (b *tab) do(do string) {
	act := Act{Game: b.shown.Game, Line: b.shown.Line, Do: do, Times: 1, Chosen: &sim.Tile{}}
	must(b.Act(b.c, act, func(p Position) { b.shown = p }))
}

func TestTwoTabsThatGoOnWithOneGameKeepOneEach(t *testing.T) {
	for _, host := range []string{"one program", "a program each"} {
		r := start(t)
		r.game = r.newGame(grid("9", "20"))
		r.take()
		other := *r
		if host == "a program each" {
			other.restart()
		}
		one, two := &tab{r, r.act(Act{})}, &tab{&other, other.act(Act{})}
		one.do("undo") // so that nothing of the second tab's line is left at the address
		one.do("put")
		two.do("take")
		one.do("put")
		two.do("take")
		scores := []string{r.c.Words.Number(-2), "3"}
		expect(t, host+": the scores", []string{one.shown.Score, two.shown.Score}, scores)
		kept := []Kept{{GameKind, two.shown.Game}, {GameKind, r.game}}
		expect(t, host+": My games", r.Library(GameKind), kept)
		expect(t, host+": the first tab's address", one.shown.Game, r.game)
		for i, state := range []string{r.c.Words.Say("kept.playing", 3, 6), r.c.Words.Say("kept.playing", -2, 7)} {
			for _, b := range []*tab{one, two} {
				expect(t, host+": a card", must(b.Card(r.c, kept[i])).Summary, r.c.Words.Say("game", 1, 9)+". "+state)
			}
		}
	}
}

func TestAHintIsFollowedAfterAnotherTabHasMoved(t *testing.T) {
	r := start(t)
	follow := r.now(Act{Do: "follow", Hint: &sim.Tile{}})
	r.act(r.now(Act{Do: "put", Times: 1}))
	p := r.act(follow)
	expect(t, "won, and at the same address", []bool{p.Won, p.Game == r.game}, []bool{true, false})
}

// advised does an act that follows the best way on.
func (r *rig) advised(do string) Position {
	return r.act(r.now(Act{Do: do, Hint: &sim.Tile{}}))
}

func TestAHintKeepsItsMarkWhicheverTowerIsChosen(t *testing.T) {
	r := start(t)
	hinted := r.advised("hint")
	p := r.act(Act{Do: "choose", Chosen: &sim.Tile{Row: 1, Col: 1}, Hint: &sim.Tile{}})
	expect(t, "the hint", []any{p.Hint, *p.First, p.Chosen}, []any{hinted.Hint, hinted.Chosen, sim.Tile{Row: 1, Col: 1}})
}

func TestASolvedPuzzleStaysSolvedAndTheLanguageIsRemembered(t *testing.T) {
	r := start(t)
	expect(t, "the moves left after the robot is asked to finish a puzzle", r.advised("finish").Left, "2")
	expect(t, "won", r.advised("follow").Won, true)
	r.act(r.now(Act{Do: "restart"}))
	r.Speak(lang.Bulgarian)
	r.restart()
	course := must(r.Puzzles(r.c, Nothing{}))
	expect(t, "the course", []any{course.Puzzles[0].Solved, course.Puzzles[1].Solved, course.Next.Number}, []any{true, false, 2})
	expect(t, "the language", r.Language(), lang.Bulgarian)
	expect(t, "the language of --lang", New(Host{Store: r.store, LangOnly: true}).Language(), lang.English)
}

// takeOver goes to the replay of the rig's game, and plays on from there.
func (r *rig) takeOver(from Source) {
	replay := idIn(must(r.Watch(r.c, from)))
	r.game = idIn(must(r.Play(r.c, Source{Moment: &Moment{replay, -1}})))
}

func TestAPuzzleThatIsTakenOverFromItsReviewIsStillThatPuzzle(t *testing.T) {
	r := start(t)
	isSolved := func() bool { return must(r.Puzzles(r.c, Nothing{})).Puzzles[0].Solved }
	r.act(r.now(Act{Do: "put", Times: 2}))
	r.takeOver(Source{Game: r.game})
	r.act(r.now(Act{Do: "restart"}))
	r.take()
	r.take()
	expect(t, "solved by a play that is only better than the last", isSolved(), false)
	r.takeOver(Source{Game: r.game})
	r.act(r.now(Act{Do: "restart"}))
	expect(t, "won", r.advised("follow").Won, true)
	expect(t, "solved", isSolved(), true)
	expect(t, "its id", must(r.GameMenu(r.c, r.game)).Puzzle, "three")
}

func TestYourPlayIsNotNamedAfterTheProgramThatYouTookOverFrom(t *testing.T) {
	r := start(t)
	r.takeOver(Source{Link: Example})
	replay := idIn(must(r.Watch(r.c, Source{Game: r.game})))
	expect(t, "the name", must(r.ReplayMenu(r.c, replay)).Name, "You against a greedy program")
}

// BenchmarkTurn is the app's part of a move, with no disk.
func BenchmarkTurn(b *testing.B) {
	for _, size := range []int{30, 1000} {
		b.Run(fmt.Sprint("N=", size), func(b *testing.B) {
			r, board := start(b), must(sim.Random(sim.Recipe{Size: size, Budget: 1000, Kind: "uniform", Low: 1, High: 1000, Seed: 1}))
			r.game = idIn(r.AddGame(must(game.Start("", board, nil, nil))))
			for i, p := 0, r.act(Act{}); b.Loop(); i++ {
				do := []string{"put", "undo"}[i%2]
				p = r.act(Act{Do: do, Times: 1, Line: p.Line, Chosen: &sim.Tile{Row: 9, Col: 9}})
			}
		})
	}
}
