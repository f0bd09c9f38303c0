package browsertest

import (
	"testing"

	"trolls/cmd/internal/web"
)

// kept waits for every change to be checked and on disk.
func (b *tab) kept() {
	b.Helper()
	b.await(`(e => e.dataset.kept + e.ariaBusy)(`+element("#editor")+`)`, "truefalse")
}

func (b *tab) resume(name string) {
	b.Helper()
	b.openKept("drafts", name)
	b.holds("#name", name)
}

func TestADraftOutlivesItsTabAndItsEditor(t *testing.T) {
	onlyInFull(t)
	first := runServer(t, web.Config{})
	b := first.openEditor(t)
	b.fill("#cell-0-0", "x")
	b.fill("#moves", "put 1 1")
	b.fill("#name", "mine")
	b.kept()
	first.openEditor(t).holds("#cell-0-0", "x")
	first.stop()

	// Two editors go on from it at once, and a third opens a file.
	one, other := runServer(t, web.Config{State: first.State}), runServer(t, web.Config{State: first.State})
	for name, r := range map[string]run{"one": one, "other": other} {
		b = r.openEditor(t)
		b.says("#load-messages", "edit.drafts.resumed")
		b.holds("#moves", "put 1 1")
		b.fill("#name", name)
		b.kept()
	}
	b = runServer(t, web.Config{State: first.State, Name: "b.txt", Board: []byte("3 1 5"), Moves: []byte("take 0 0")}).openEditor(t)
	b.says("#facts", "edit.own.score", 1, 1)
	b.says("#load-messages", "edit.drafts.waiting")
	for _, name := range []string{"one", "other", "mine"} {
		b.resume(name)
		b.holds("#cell-0-0", "x")
	}
}

func TestTheLastKeyBeforeTheTabClosesIsKept(t *testing.T) {
	r := runServer(t, web.Config{})
	b := r.openEditor(t)
	b.run("XMLHttpRequest.prototype.send = () => {}") // as if the save had not left yet
	b.fill("#name", "last words")
	b.close()
	b = r.openEditor(t)
	b.await(`fetch("/api/recall", {method: "POST", headers: {"Content-Type": "application/json"}, body: '""'})
		.then(r => r.json()).then(reply => reply.answer.name)`, "last words")
}

func TestThePageGivesItsTextWithNoServer(t *testing.T) {
	onlyInFull(t)
	r := runServer(t, web.Config{Name: "b.txt", Board: []byte("3 2 1 2 3 4")})
	b := r.openEditor(t)
	r.stop()
	b.fill("#cell-1-1", "9")
	b.says("#keep-messages", "edit.offline")
	const want = "3\n2\n1 2\n3 9\n"
	b.until(element("#text") + ".checkVisibility()")
	b.holds("#text", want)
	b.await(element("#editor")+".ariaBusy", "false")
	b.inspect("editor-offline")
	if _, got := b.saveBy("#save"); string(got) != want {
		t.Errorf("saved %q", got)
	}
	b.await(`dispatchEvent(new Event("beforeunload", {cancelable: true}))`, "false") // it asks before it closes
	b.run("keeper.leaving = true")
	b.forgive("net::ERR_")
}

func mendPaste(t *testing.T, r run) {
	b := r.openEditor(t)
	b.paste("#cell-0-0", shortBoard)
	b.holds("#pasted", shortBoard)
	b.kept()
	b.reload()
	b.holds("#pasted", shortBoard)
	b.speak("bg")
	b.reports("#pasted-messages", shortRow)
	b.holds("#pasted", shortBoard)
	b.click("#show-paste")
	b.click("#solve")
	b.await("document.activeElement.id", "pasted")
	b.press(" 4") // the caret is at the end of the bad line
	b.click("#solve")
	b.watches(1, 5)
	b.says("#outcome", "outcome.best", 10)
}

func goBackToDraft(t *testing.T, r run) {
	b := r.openEditor(t)
	b.fill("#budget", "7")
	b.click("#to-start")
	b.click("#draw")
	b.mentionsNumbers("#facts", 6, 6, 7)
	b.fill("#budget", "9")
	b.fill("#moves", "take 0 0")
	b.back()
	b.says("h1", "start.level")
	b.back()
	b.mentionsNumbers("#facts", 6, 6, 9)
	b.says("#facts", "edit.own.score", 1, 1)
	b.holds("#budget", "9")
	b.holds("#moves", "take 0 0")
}

func keepDrafts(t *testing.T, r run) {
	b := r.openEditor(t)
	b.fill("#name", "typed")
	b.fill("#moves", "take 0 2")
	b.paste("#cell-0-0", "4\n3\n1 2 3\n5 6 7\n9 1 8")
	b.says("#facts", "edit.own.score", 1, 5)
	b.says("#load-messages", "edit.own.kept")
	b.click("#clear-moves")
	b.holds("#moves", "")
	b.kept()
	b.reload()
	b.resume("typed")
	b.mentionsNumbers("#facts", 6, 6)
	b.holds("#moves", "take 0 2")

	// Nor does shrinking the grid, and playing on it.
	b.fill("#cell-5-5", "77")
	b.fill("#name", "large")
	b.fill("#size", "3")
	b.fill("#name", "small")
	b.mentionsNumbers("#facts", 3, 3)
	b.kept()
	b.click("#play-it")
	b.shows("#game h1", "small")
	b.shows("#left", "19")
	b.back()
	b.mentionsNumbers("#facts", 3, 3)
	b.resume("large")
	b.holds("#cell-5-5", "77")
}

func TestABoardTooLargeForTheTabOutlivesAReload(t *testing.T) {
	onlyInFull(t)
	r := runServer(t, web.Config{})
	b := r.openEditor(t)
	b.click("#show-random")
	b.fill("#random-size", "1200")
	b.fill("#random-high", "1000")
	b.click("#roll")
	b.mentionsNumbers("#facts", 1200, 1200)
	b.kept()
	other := r.openEditor(t) // whose draft is now the server's latest
	other.choose("#sample", "village")
	other.holds("#name", "village")
	other.kept()
	b.reload()
	b.mentionsNumbers("#facts", 1200, 1200)
}
