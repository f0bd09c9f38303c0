package app

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"

	"trolls/sim"
)

// The example's greedy play scores 157 of 175, and its costliest mistake is moves 5 and 6.
func (r *rig) example() ReplayID { return ReplayID{must(r.Follow(r.c, Hash{ExampleLink})).id()} }

func TestTakingOverStartsWhereTheUserIsLooking(t *testing.T) {
	r := start(t)
	const final, firstVariation = 9, 10
	for position, left := range map[int]string{-1: "4", 0: "8", 1: "7", 5: "4", 6: "4", 8: "1", final: "8", firstVariation: "6"} {
		r.game = must(r.TakeOver(r.c, Moment{r.example(), position})).id()
		r.restart() // it is stored before any move
		if p := r.act(Act{}); p.Left != left || p.ToBeat != "157" {
			t.Errorf("from position %d, %s moves are left to beat %s", position, p.Left, p.ToBeat)
		}
	}
}

func TestTheResultSaysWhetherThePlayWasBeaten(t *testing.T) {
	r := start(t)
	words := r.c.Words
	r.game = must(r.TakeOver(r.c, Moment{r.example(), -1})).id()
	var p Position
	for p.Result == "" {
		p = r.act(r.now(Act{Do: "redo"}))
	}
	expect(t, "the play itself", []any{p.Won, p.Result}, []any{false, words.Say("result.tied", 157) + " " + words.Say("result.short", 18, 175)})
	r.act(r.now(Act{Do: "restart"}))
	p = r.advised("finish")
	expect(t, "the best", []any{p.Won, p.Result}, []any{true, words.Say("result.beaten", 172, 157, 15) + " " + words.Say("result.short", 3, 175)})
	r.act(r.now(Act{Do: "restart"}))
	p = r.act(Act{Do: "put", Times: 4, Version: r.act(Act{}).Version, Chosen: &sim.Tile{Row: 3}})
	expect(t, "a worse one", []any{p.Won, strings.HasPrefix(p.Result, words.Say("result.unbeaten", 109, 157, 48))}, []any{false, true})
	played := must(r.ReplayMenu(r.c, must(r.ReplayGame(r.c, GameID{r.game})).id()))
	expect(t, "its replay's way back", played.Game, GamePages+r.game)
}

func (r *rig) awaitFolder(id ReplayID, state string) {
	for must(r.Folder(r.c, FolderAct{ReplayID: id})).State != state {
		runtime.Gosched()
	}
}

func TestAReplayIsShownWhileItsFolderIsWrittenAndBothCanBeCancelled(t *testing.T) {
	r := start(t)
	id := ReplayID{must(r.Replay(r.c, grid("2", "1,2", "4,6"))).id()}
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := r.Study(Caller{Context: gone}, id, ignore)
	menu := must(r.ReplayMenu(r.c, id.Replay))
	expect(t, "after Cancel", []any{errors.Is(err, context.Canceled), menu.Studied, menu.Folder.State}, []any{true, false, "none"})

	expect(t, "move 1 has scenes", len(must(r.Part(r.c, PartNumber{id, 1})).Scenes) > 0, true)
	expect(t, "the folder meanwhile", must(r.Folder(r.c, FolderAct{id, "cancel"})).Path, "")
	r.awaitFolder(id, "none")
	expect(t, "the folder, asked for again", must(r.Folder(r.c, FolderAct{id, "write"})).State, "writing")
	expect(t, "its score", (<-r.orders).Study.Shown.Score(), 10)
	r.awaitFolder(id, "written")
}

func TestFilesAreToldApartInAnyOrder(t *testing.T) {
	const board, moves = "Take one\n2\n2\n1 2\n4 6\n", "# mine\nput 0 0\n"
	r := start(t)
	bring := func(review bool, texts ...string) Receipt {
		d := Delivery{Review: review}
		for _, text := range texts {
			d.Files = append(d.Files, NamedFile{Content: []byte(text)})
		}
		return must(r.Bring(r.c, d))
	}
	wide := "\xff\xfe" + strings.Join(strings.Split(moves, ""), "\x00") + "\x00"
	for _, texts := range [][]string{{board, moves}, {moves, board}, {board + "put 0 0"}, {"1 1 5", wide, board}} {
		given := must(r.replay(r.c, bring(true, texts...).id())).given
		expect(t, "the moves", given.Moves(), []sim.Move{{Action: sim.Put}})
	}
	expect(t, "half of a review", []string{bring(true, board).URL, bring(false, moves).URL}, []string{"", ""})
	expect(t, "a board to watch has moves", must(r.ReplayMenu(r.c, bring(false, board).id())).Given, false)

	_, draft, _ := strings.Cut(bring(true, board, "put 0 0\nput 9 9").URL, EditorPage+"#draft=")
	expect(t, "the faults in the editor", places(must(r.Check(r.c, must(r.Recall(r.c, DraftKey{draft})).Draft)).Messages...), []string{"moves:2"})
	picture := refusal(r.Bring(r.c, Delivery{Files: []NamedFile{{"a.png", []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")}}}))
	expect(t, "a picture's refusal names it", strings.HasPrefix(picture.Text, "a.png: "), true)
}

func TestALinkMakesItsGameAndComesBackTheSame(t *testing.T) {
	r := start(t)
	follow := func(hash string) *replay { return must(r.replay(r.c, must(r.Follow(r.c, Hash{hash})).id())) }
	hills := must(sim.Random(sim.Recipe{Kind: "hills", Size: 30, Budget: 1000, Low: 1, High: 1000, Seed: 7}))
	made := follow("kind=hills&size=30&moves=1000&seed=7")
	expect(t, "the board of trolls gen", made.game, hills)
	expect(t, "its link's", follow(made.shareLink()).id, made.id)

	d := grid("9", "1,12", "4,6")
	d.Name, d.Moves = "<мое> & a=b", "take 0 1\ntake 0 1\nput 1 0\n"
	own := must(r.replay(r.c, must(r.Replay(r.c, d)).id()))
	expect(t, "an own game's link", strings.Split(own.shareLink(), "&name=")[0], "board=9,2,1,12,4,6&play=t0.1x2,p1.0")
	expect(t, "where that leads", follow(own.shareLink()).id, own.id)

	for hash, cause := range map[string]string{
		"size=4000&moves=1": r.c.Words.Say("edit.too.large", MostRequestMB), "size=4001&moves=1": "4001", "size=3&moves=10001": "10001",
		"size=3": "moves", "size=3&moves=1&seed=x": "seed", "size=3&moves=1&kind=moon": "moon", "sise=3": "sise", "%zz": "%zz",
		"board=1,2,1,2,x,4": `"x"`, "board=1,1,5&play=jump": "jump", "board=1,1,5&play=t0.0x2": "t0.0x2", "board=1,1,5&play=t0.1": "t0.1",
	} {
		if text := refusal(r.Follow(r.c, Hash{hash})).Text; !strings.Contains(text, cause) {
			t.Errorf("%s gives %q, without %s", hash, text, cause)
		}
	}
}

func TestEveryKindThatIsOfferedCanBeDrawnAnywhere(t *testing.T) {
	r := start(t)
	for _, hash := range []string{ExampleLink, "board=3,2,1,2,4,9", "board=2,1,5&play="} {
		id := ReplayID{must(r.Follow(r.c, Hash{hash})).id()}
		must(r.Study(r.c, id, ignore))
		for _, kind := range must(r.ReplayMenu(r.c, id.Replay)).Figures {
			for _, position := range []int{-1, 0, 1, 9} {
				if _, err := r.Figure(r.c, FigureOrder{Moment{id, position}, kind.View, "svg", "", true}, ignore); err != nil {
					t.Errorf("%s of %s at %d: %v", kind.View, hash, position, err)
				}
			}
		}
	}
}
