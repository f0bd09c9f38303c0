package browsertest

import (
	"strings"
	"testing"

	editor "trolls/cmd/internal/web"
)

// kept waits for every change to be checked and on disk.
func (b *tab) kept() {
	b.Helper()
	b.await(`(e => e.dataset.kept + e.ariaBusy)(`+element("#editor")+`)`, "truefalse")
}

func (b *tab) reload() {
	b.Helper()
	b.eval("(window.old = true, location.reload())")
	b.await("window.old + document.readyState", "undefinedcomplete")
}

func (b *tab) resume(name string) {
	b.Helper()
	b.click("#show-drafts")
	b.shows("#drafts", name)
	b.eval(`[...document.querySelectorAll(".draft")].find(e => e.querySelector("b").innerText === "` + name + `").id = "wanted"`)
	b.click("#wanted")
	b.holds("#name", name)
}

func TestADraftOutlivesItsTabAndItsEditor(t *testing.T) {
	first := runEditor(t, editor.Config{})
	b := first.open(t)
	b.fill("#cell-0-0", "x")
	b.fill("#moves", "put 1 1")
	b.fill("#name", "mine")
	b.kept()
	first.open(t).holds("#cell-0-0", "x")
	first.stop()

	// Two editors go on from it at once, and a third opens a file.
	one, other := runEditor(t, editor.Config{State: first.State}), runEditor(t, editor.Config{State: first.State})
	for name, r := range map[string]run{"one": one, "other": other} {
		b = r.open(t)
		b.shows("#load-messages", "left last time")
		b.holds("#moves", "put 1 1")
		b.fill("#name", name)
		b.kept()
	}
	b = runEditor(t, editor.Config{State: first.State, Name: "b.txt", Board: []byte("3 1 5"), Moves: []byte("take 0 0")}).open(t)
	b.shows("#facts", "Your 1 move scores 1")
	b.shows("#load-messages", "under “Drafts”")
	for _, name := range []string{"one", "other", "mine"} {
		b.resume(name)
		b.holds("#cell-0-0", "x")
	}
	b.click("#show-drafts")
	b.shows("#drafts", "other")
	b.inspect("editor-drafts")
}

func TestTheLastKeyBeforeTheTabClosesIsKept(t *testing.T) {
	r := runEditor(t, editor.Config{})
	b := r.open(t)
	b.eval("XMLHttpRequest.prototype.send = () => {}") // as if the save had not left yet
	b.fill("#name", "last words")
	b.page.MustClose()
	b = r.open(t)
	b.await(`(fetch("/api/recall", {method: "POST", headers: {"Content-Type": "application/json"}, body: "{}"})
		.then(r => r.json()).then(d => { window.keptName = d.answer.name; }), window.keptName)`, "last words")
}

func TestThePageGivesItsTextWithNoServer(t *testing.T) {
	r := runEditor(t, editor.Config{Name: "b.txt", Board: []byte("3 2 1 2 3 4")})
	b := r.open(t)
	r.stop()
	b.fill("#cell-1-1", "9")
	b.shows("#keep-messages", "does not answer")
	const want = "3\n2\n1 2\n3 9\n"
	b.await(element("#text")+".checkVisibility()", "true")
	b.holds("#text", want)
	b.await(element("#editor")+".ariaBusy", "false")
	b.inspect("editor-offline")
	download := chromium.MustWaitDownload()
	b.click("#save")
	if got := string(download()); got != want {
		t.Errorf("saved %q", got)
	}
	b.await(`dispatchEvent(new Event("beforeunload", {cancelable: true}))`, "false") // it asks before it closes
	b.eval("Editor.leaving = true")
	b.page.MustClose()
	b.forgive(func(fault string) bool { return strings.Contains(fault, "net::ERR_") })
}

func TestARefusedPasteStaysAndIsWhatSolveMeans(t *testing.T) {
	b, _ := openEditor(t)
	const refused = "5\n2\n1 2\n3"
	b.paste("#cell-0-0", refused)
	b.holds("#pasted", refused)
	b.reload()
	b.holds("#pasted", refused)
	b.click("#bg")
	b.shows("#pasted-messages", "ред 4 от файла")
	b.holds("#pasted", refused)
	b.click("#show-paste")
	b.click("#solve")
	b.await("document.activeElement.id", "pasted")
	b.page.MustInsertText(" 4") // the caret is at the end of the bad line
	b.click("#solve")
	b.at("/replays/1/move-0001.html")
	b.await(`(fetch("board.txt").then(r => r.text()).then(text => { window.solved = text; }), window.solved)`, "5\n2\n1 2\n3 4\n")
}

func TestBackShowsTheNewestDraft(t *testing.T) {
	b, _ := openEditor(t)
	b.fill("#budget", "7")
	b.click("#bg")
	b.shows("#facts", "7 хода")
	b.fill("#budget", "9")
	b.fill("#moves", "take 0 0")
	b.eval("history.back()")
	b.shows("#facts", "6 × 6 board, 9 moves")
	b.shows("#facts", "Your 1 move")
	b.holds("#budget", "9")
	b.holds("#moves", "take 0 0")
}

func TestANewBoardLeavesTheMovesAndTheDraftBefore(t *testing.T) {
	b, _ := openEditor(t)
	b.fill("#name", "typed")
	b.fill("#moves", "take 0 2")
	b.paste("#cell-0-0", "4\n3\n1 2 3\n5 6 7\n9 1 8")
	b.shows("#facts", "Your 1 move scores 5")
	b.shows("#load-messages", "still in their box")
	b.click("#clear-moves")
	b.holds("#moves", "")
	b.kept()
	b.reload()
	b.resume("typed")
	b.shows("#facts", "6 × 6 board")
	b.holds("#moves", "take 0 2")
}

func TestABoardTooLargeForTheTabOutlivesAReload(t *testing.T) {
	r := runEditor(t, editor.Config{})
	b := r.open(t)
	b.click("#show-random")
	b.fill("#random-size", "1200")
	b.fill("#random-high", "1000")
	b.click("#roll")
	b.shows("#facts", "1200 × 1200")
	b.kept()
	other := r.open(t) // whose draft is now the server's latest
	other.page.MustElement("#sample").MustSelect("A village")
	other.holds("#name", "village")
	other.kept()
	b.page.MustActivate()
	b.reload()
	b.shows("#facts", "1200 × 1200")
}

func TestShrinkingTheGridAndPlayingLoseNothing(t *testing.T) {
	b, _ := openEditor(t)
	b.fill("#cell-5-5", "77")
	b.fill("#size", "2")
	b.shows("#facts", "2 × 2 board")
	b.kept()
	b.click("#play-it")
	b.await(`location.pathname.startsWith("/play") + document.readyState`, "truecomplete")
	b.eval("history.back()")
	b.shows("#facts", "2 × 2 board")
	b.resume("village")
	b.holds("#cell-5-5", "77")
}
