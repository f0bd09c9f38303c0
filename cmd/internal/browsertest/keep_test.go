package browsertest

import (
	"os"
	"path/filepath"
	"testing"

	"trolls/cmd/internal/web"
	"trolls/sim"
)

// saved waits for a game's last act to be answered, which comes after its save.
func (b *tab) saved() {
	b.Helper()
	b.until(`sessionStorage[location.href.split("/").pop()].includes("done")`)
}

func playInTwoTabs(t *testing.T, r run) {
	one := r.openGame(t, "middle")
	one.press("-")
	one.shows("#left", "3")
	one.saved()
	two, idle := r.openGame(t, "middle"), r.openGame(t, "middle")
	idle.saved()
	one.press("z")
	one.shows("#left", "4")
	one.press("+")
	one.await("[score.innerText, left.innerText]", "−1,3")
	one.saved()

	two.press("--")
	two.await("[score.innerText, left.innerText]", "3,1")
	two.says("#branched", "game.branched")
	two.inspect("game-branched")
	two.saved()
	for b, want := range map[*tab]string{one: "−1,3,true", two: "3,1,false", idle: "1,3,false"} {
		b.reload()
		b.await(`[score.innerText, left.innerText, location.href.endsWith("/middle")]`, want)
		b.saved()
	}

	one.openKept("games", one.language().Say("kept.playing", 3, 1))
	one.await("[score.innerText, left.innerText, branched.hidden]", "3,1,true")
	two.openKept("games", one.language().Say("kept.playing", -1, 3))
	two.await("[score.innerText, left.innerText, branched.hidden]", "−1,3,true")
}

func typeInTwoTabs(t *testing.T, r run) {
	one := r.openEditor(t)
	one.fill("#name", "shared")
	one.kept()
	two := r.openEditor(t)
	two.holds("#name", "shared")
	tabs := map[string]*tab{"first": one, "second": two}
	for name, b := range tabs {
		b.fill("#name", name)
		b.kept()
	}
	for name, b := range tabs {
		b.reload()
		b.holds("#name", name)
	}
	one.resume("second")
	two.resume("first")
}

func lookAtSamples(t *testing.T, r run) {
	b := r.openEditor(t)
	for _, name := range []string{"example-1", "valley", "example-2"} {
		b.choose("#sample", name)
		b.holds("#name", name)
		b.kept()
		b.reload()
		b.holds("#name", name)
	}
	b.click("#show-paste")
	example, err := os.ReadFile("../../../testdata/example-1.txt")
	check(t, err)
	b.await(`pasted.placeholder + "\n"`, string(example))
	b.inspect("editor-paste")
	b.click("#to-games")
	b.await(`[library.ariaBusy, drafts.children.length]`, "false,0")
}

func bringMovesFirst(t *testing.T, r run) {
	b := r.open(t, "/")
	board := filepath.Join(t.TempDir(), "board.txt")
	check(t, os.WriteFile(board, []byte(smallBoard), 0o666))
	b.drop("h1", "crashed.out", "")
	b.mentions("#wanted", "crashed.out")
	b.upload("#start ~ #board-file", board)
	b.shows(".total", "0")
	b.inspect("empty-moves")

	b.click("#to-start")
	b.drop("#start h1", "long.out", "take 0 2\nput 0 0\nput 0 0\nput 0 0\nput 1 1")
	b.mentions("#wanted", "long.out")
	b.inspect("start-held")
	b.upload("#start ~ #board-file", board)
	b.reports("#ignored", sim.Problem{Kind: sim.ExtraLines, Line: 5, Found: "put 1 1", Expected: "4"})
	b.inspect("ignored-moves")

	b.click("#to-board")
	b.editable()
	b.drop("#easel", "moves.txt", "take 0 2", "board.txt", smallBoard)
	b.says("#facts", "edit.own.score", 1, 5)
	b.drop("#moves", "crashed.out", "")
	b.says("#moves-messages", "edit.own.none")
	b.drop("#easel", "crashed.out", "Traceback (most recent call last):\nValueError")
	b.marksLines("#moves", "1,2")
	b.mentions("#load-messages", "crashed.out")
	b.holds("#name", "board.txt")
	b.inspect("editor-traceback")
}

func TestAFileThatIsStillOnItsWayGoesWithTheNext(t *testing.T) {
	b := runServer(t, web.Config{}).open(t, "/")
	b.run("window.send = XMLHttpRequest.prototype.send; XMLHttpRequest.prototype.send = () => {}")
	b.drop("h1", "moves.txt", "take 0 2")
	b.says("#work", "start.opening")
	b.run("XMLHttpRequest.prototype.send = send")
	b.drop("h1", "board.txt", smallBoard)
	b.shows(".total", "5")
}

func TestTheEditorWarnsUntilTheChangeIsSaved(t *testing.T) {
	r := runServer(t, web.Config{})
	b := r.openEditor(t)
	b.forgive("status of 405")
	b.run(`const open = XMLHttpRequest.prototype.open;
		XMLHttpRequest.prototype.open = function (method, url) {
			open.call(this, !window.mended && url.includes("keep") ? "PUT" : method, url);
		}`)
	b.fill("#name", "first")
	b.says("#keep-messages", "edit.offline")
	b.choose("#sample", "example-2") // Other calls get through, and the unsaved draft is set aside.
	b.mentionsNumbers("#facts", 3, 3)
	b.says("#keep-messages", "edit.offline")
	b.run("window.mended = true")
	b.shows("#keep-messages", "")
	b.resume("first")
}

func TestOnePageReopensItsDatabaseAndAsksToKeepIt(t *testing.T) {
	onlyInFull(t)
	r := runOnePage(serve(t, onePageFolder(t), ""))
	b := r.newTab(t, chromium)
	b.beforeEachPage(`const transaction = IDBDatabase.prototype.transaction;
		IDBDatabase.prototype.transaction = function (...all) {
			window.database = this;
			return transaction.apply(this, all);
		};
		navigator.storage.persist = async () => navigator.asked = true;`)
	b.visit(r.address("/edit/"))
	b.editable()
	for name, end := range map[string]func(){
		"closed": func() { b.run("database.close()") },
		"wiped": func() {
			data := object{"origin": b.eval("origin"), "storageTypes": "indexeddb"}
			b.devTools("Storage.clearDataForOrigin", data, nil)
		},
	} {
		end()
		b.fill("#name", name)
		b.kept()
		b.resume(name)
	}
	b.until("navigator.asked")
}
