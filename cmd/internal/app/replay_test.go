package app

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"trolls/sim"
)

// The example's greedy play scores 157 of 175, and its costliest mistake is moves 5 and 6.
func (r *rig) example() (id string) { return r.follow(Example) }

func TestTakingOverStartsWhereTheUserIsLooking(t *testing.T) {
	r := start(t)
	const final, firstVariation = 9, 10
	for position, left := range map[int]string{-1: "4", 0: "8", 1: "7", 5: "4", 6: "4", 8: "1", final: "8", firstVariation: "6"} {
		r.game = idIn(must(r.Play(r.c, Source{Moment: &Moment{r.example(), position}})))
		r.restart() // it is stored before any move
		if p := r.act(Act{}); p.Left != left || p.ToBeat != "157" {
			t.Errorf("from position %d, %s moves are left to beat %s", position, p.Left, p.ToBeat)
		}
	}
}

func TestTheResultSaysWhetherThePlayWasBeaten(t *testing.T) {
	r := start(t)
	words := r.c.Words
	r.game = idIn(must(r.Play(r.c, Source{Moment: &Moment{r.example(), -1}})))
	var p Position
	for p.Result == "" {
		p = r.act(r.now(Act{Do: "redo"}))
	}
	expect(t, "the play itself", []any{p.Won, p.Result}, []any{false, words.Say("result.tied", 157) + " " + words.Say("result.short", 18, 175)})
	r.act(r.now(Act{Do: "restart"}))
	p = r.advised("finish")
	expect(t, "the best", []any{p.Won, p.Result}, []any{true, words.Say("result.beaten", 172, 157, 15) + " " + words.Say("result.short", 3, 175)})
	r.act(r.now(Act{Do: "restart"}))
	p = r.act(Act{Do: "put", Times: 4, Chosen: &sim.Tile{Row: 3}})
	expect(t, "a worse one", []any{p.Won, strings.HasPrefix(p.Result, words.Say("result.unbeaten", 109, 157, 48))}, []any{false, true})
	played := must(r.ReplayMenu(r.c, idIn(must(r.Watch(r.c, Source{Game: r.game})))))
	expect(t, "its replay's way back", played.Game, r.game)
}

func TestAReplayIsShownWhileItsFolderIsWrittenAndBothCanBeCancelled(t *testing.T) {
	r := start(t)
	id := r.solve(grid("2", "1,2", "4,6"))
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := r.Study(Caller{Context: gone}, id, ignore)
	menu := must(r.ReplayMenu(r.c, id))
	expect(t, "after Cancel", []bool{errors.Is(err, context.Canceled), menu.Studied, menu.Writing}, []bool{true, false, false})

	expect(t, "move 1 has scenes", len(must(r.Part(r.c, PartNumber{id, 1})).Scenes) > 0, true)
	expect(t, "the folder is being written meanwhile", must(r.ReplayMenu(r.c, id)).Writing, true)
	expect(t, "the folder, stopped", must(r.Folder(r.c, FolderAct{id, true}, ignore)), FolderNote{})
	expect(t, "it is being written still", must(r.ReplayMenu(r.c, id)).Writing, false)

	finish := sync.OnceFunc(func() { expect(t, "its score", (<-r.folders).Shown.Score(), 10) })
	note := must(r.Folder(r.c, FolderAct{Replay: id}, func(p Progress) {
		expect(t, "the progress", p, Progress{1, 2})
		finish()
	}))
	expect(t, "the folder, asked for again", note, FolderNote{r.c.Words.Say("folder.written"), "there/"})
	expect(t, "the page's note", must(r.ReplayMenu(r.c, id)).Folder, note)
}

func TestAFolderIsFinishedAfterItsPageHasGone(t *testing.T) {
	r := start(t)
	id := r.example()
	page, leave := context.WithCancel(t.Context())
	_, err := r.Folder(Caller{Context: page}, FolderAct{Replay: id}, func(Progress) { leave() })
	expect(t, "the call was abandoned", errors.Is(err, context.Canceled), true)
	for i := range mostRecent { // the user goes on to other replays, which push this one out
		r.follow(fmt.Sprint("size=2&moves=1&seed=", i))
	}
	select {
	case <-r.App.folders[id].done:
		t.Fatal("the writing was stopped")
	case <-r.folders:
	}
	<-r.App.folders[id].done
	expect(t, "the path", must(r.ReplayMenu(r.c, id)).Folder.Path, "there/A greedy program")
}

func TestOnlyAFolderThatWasWrittenIsOpened(t *testing.T) {
	r := start(t)
	var opened []string
	r.host.Open = func(path string) error {
		opened = append(opened, path)
		return errors.New("there is no display")
	}
	id := r.example()
	_, err := r.OpenFolder(r.c, id)
	expect(t, "refused before it is written", err != nil, true)
	go func() { <-r.folders }()
	written := must(r.Folder(r.c, FolderAct{Replay: id}, ignore))
	_, err = r.OpenFolder(r.c, id)
	expect(t, "what was opened", opened, []string{written.Path})
	expect(t, "the failure", err.Error(), r.c.Words.Say("folder.unopened")+": there is no display")
}

func TestOtherCallsAreAnsweredDuringAReview(t *testing.T) {
	r := start(t)
	answered := sync.OnceFunc(r.take) // it would wait for ever if the review held the lock
	must(r.Study(r.c, r.example(), func(Progress) { answered() }))
	expect(t, "the moves left", r.act(Act{}).Left, "1")
}

func TestALinkMakesItsGameAndComesBackTheSame(t *testing.T) {
	r := start(t)
	follow := func(hash string) *replay { return must(r.replay(r.c, r.follow(hash))) }
	hills := must(sim.Random(sim.Recipe{Kind: "hills", Size: 30, Budget: 1000, Low: 1, High: 1000, Seed: 7}))
	made := follow("kind=hills&size=30&moves=1000&seed=7")
	expect(t, "the board of trolls gen", made.game, hills)
	expect(t, "its link's", follow(made.shareLink()).id, made.id)

	d := grid("9", "1,12", "4,6")
	d.Name, d.Moves = "<мое> & a=b", "take 0 1\ntake 0 1\nput 1 0\n"
	own := must(r.replay(r.c, r.solve(d)))
	expect(t, "an own game's link", strings.Split(own.shareLink(), "&board=")[1], "9,2,1,12,4,6&play=t0.1x2,p1.0")
	expect(t, "where that leads", follow(own.shareLink()).id, own.id)
	expect(t, "where it leads once its commas are escaped", follow(strings.ReplaceAll(own.shareLink(), ",", "%2C")).id, own.id)
	expect(t, "a move", must(r.Watch(r.c, Source{Link: made.Link + "&move=5&above"})), "/replays/"+made.id+"/#move=5&above")
	for _, link := range []string{made.shareLink(), own.shareLink()} {
		for n := len(sumKey); n < len(link); n++ {
			if text := refusal(r.Watch(r.c, Source{Link: link[:n]})).Text; !strings.Contains(text, r.c.Words.Say("link.cut")) {
				t.Errorf("%s gives %q", link[:n], text)
			}
		}
	}

	for hash, cause := range map[string]string{
		"size=4000&moves=1": r.c.Words.Say("edit.too.large", MostRequestMB), "size=4001&moves=1": r.c.Words.Say("edit.bad.size", 1, 4000), "size=3&moves=10001": "10,000",
		"size=3": "moves", "size=3&moves=1&seed=x": "seed", "size=3&moves=1&kind=moon": "moon", "sise=3": "sise", "%zz": r.c.Words.Say("link.cut"),
		"board=1,2,1,2,x,4": `"x"`, "board=1,1,5&play=jump": "jump", "board=1,1,5&play=t0.0x2": "t0.0x2", "board=1,1,5&play=t0.1": "t0.1",
	} {
		if text := refusal(r.Watch(r.c, Source{Link: hash})).Text; !strings.Contains(text, cause) {
			t.Errorf("%s gives %q, without %s", hash, text, cause)
		}
	}
}

func TestEveryKindThatIsOfferedCanBeDrawnAnywhere(t *testing.T) {
	r := start(t)
	for _, hash := range []string{Example, "board=3,2,1,2,4,9", "board=2,1,5&play="} {
		id := r.follow(hash)
		must(r.Study(r.c, id, ignore))
		for _, kind := range must(r.ReplayMenu(r.c, id)).Figures {
			for position, size := range map[int]string{-1: "", 0: "", 1: "84mm", 9: "640x360"} {
				file, err := r.Figure(r.c, FigureOrder{Moment{id, position}, kind.View, "svg", size, true}, ignore)
				if err != nil || !strings.Contains(file.Command, size) {
					t.Errorf("%s of %s at %d: %q, %v", kind.View, hash, position, file.Command, err)
				}
			}
		}
	}
}
