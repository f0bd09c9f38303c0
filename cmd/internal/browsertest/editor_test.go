package browsertest

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"trolls/cmd/internal/web"
	"trolls/sim"
	"trolls/site/disk"
)

// editable waits for the editor to have checked its draft.
func (b *tab) editable() {
	b.Helper()
	b.await(element("#editor")+`.getAttribute("aria-busy")`, "false")
}

func (r run) openEditor(t *testing.T) *tab {
	t.Helper()
	b := r.open(t, "/edit/")
	b.editable()
	return b
}

// cells is the grid's text, in reading order.
const cells = `[...document.querySelectorAll(".grid input")].map(e => e.value).join(" ")`

func (b *tab) paste(selector, text string) {
	b.Helper()
	b.find(selector)
	b.run(fmt.Sprintf(`const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %s);
		%s.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}))`, quote(text), element(selector)))
}

// reports waits for an element to word a problem, in the page's language.
func (b *tab) reports(selector string, p sim.Problem) {
	b.Helper()
	b.mentions(selector, b.language().Problem(&p))
}

// badHeight is the problem of an x in a cell.
func badHeight(line, row, col int) sim.Problem {
	return sim.Problem{Kind: sim.BadHeight, Line: line, Tiles: []sim.Tile{{Row: row, Col: col}}, Found: "x", Expected: strconv.Itoa(sim.MaxHeight)}
}

// A board whose last row is short, and what is wrong with it.
const shortBoard = "5\n2\n1 2\n3"

var shortRow = sim.Problem{Kind: sim.RowLength, Line: 4, Tiles: []sim.Tile{{Row: 1}}, Found: "1", Expected: "2"}

func typeBoard(t *testing.T, r run) {
	b := r.openEditor(t)
	b.inspect("editor-en")
	b.fill("#size", "3")
	b.fill("#budget", "4")
	b.fill("#name", "моето поле")
	b.click("#cell-0-0")
	b.press("1  2 3 " + enterKey + " 5 5 7" + enterKey + "9 x 8 " + enterKey + "44")
	b.await(cells, "1 2 3 5 5 7 9 x 8")
	b.says("#grid-messages", "edit.full")
	b.press(backspaceKey + "8")
	b.reports("#grid-messages", badHeight(0, 2, 1))
	b.reports("#grid-messages", sim.Problem{Kind: sim.EqualNeighbours, Tiles: []sim.Tile{{Row: 1, Col: 0}, {Row: 1, Col: 1}}, Found: "5"})
	b.await(`[...document.querySelectorAll(".grid .bad, .grid .level")].map(e => e.id)`, "cell-1-0,cell-1-1,cell-2-1")
	b.inspect("editor-faults")

	// What was typed outlives an error and a change of language.
	b.click("#solve")
	b.await("document.activeElement.id", "cell-2-1")
	b.speak("bg")
	b.reports("#grid-messages", badHeight(0, 2, 1))
	b.click("#show-random")
	b.inspect("editor-bg")
	b.speak("en")
	b.fill("#cell-2-1", "1")
	b.fill("#cell-1-1", "6")
	b.mentionsNumbers("#facts", 3, 3, 4, 42)
	b.reachesAllByKeyboard()

	if _, got := b.saveBy("#save"); string(got) != "4\n3\n1 2 3\n5 6 7\n9 1 8\n" {
		t.Errorf("saved %q", got)
	}

	b.click("#solve")
	b.watches(1, 4)
	b.until("play.getBoundingClientRect().bottom <= innerHeight")
	if r.Server != nil {
		dir := filepath.Join(r.Home, "моето-поле-replay")
		b.shows("#folder-path", dir)
		_, err := os.Stat(filepath.Join(dir, "play", "move-0004.html"))
		check(t, err)
	}
	b.inspect("editor-landed")
	b.press(endKey)
	b.shows("#score", "32")

	b.click("#to-board")
	b.holds("#cell-2-0", "9")
	b.fill("#moves", "take 0 2")
	b.says("#facts", "edit.own.score", 1, 5)
	b.click("#solve")
	b.watches(1, 1)
	b.shows("#score", "5")
}

func getBoards(t *testing.T, r run) {
	b := r.openEditor(t)
	b.choose("#sample", "example-1")
	b.mentionsNumbers("#facts", 4, 4, 2)

	b.paste("#cell-1-1", "11\t12\r\n13\t14\r\n")
	b.holds("#cell-2-2", "14")
	b.paste("#cell-0-0", "1\t2\n3\t4\n") // a corner is like any other place
	b.await(cells, "1 2 3 4 3 4 12 8 9 13 14 7 1 2 3 4")
	b.paste("#cell-3-3", "1\t2\n3\t4\n")
	b.says("#grid-messages", "edit.block", 2, 2)
	b.click("#undo")
	b.await(cells, "1 2 3 4 5 11 12 8 9 13 14 7 1 2 3 4")
	b.paste("#cell-0-0", "9,\n2,\n1,2\n3,4\n") // it would fit as a block, but it is a board
	b.mentionsNumbers("#facts", 2, 2, 9)
	b.holds("#name", "")
	b.click("#undo")
	b.holds("#name", "example-1")
	b.fill("#size", "2")
	b.press("0")
	b.says("#field-messages", "edit.size.limit", 16)
	b.holds("#cell-2-2", "14")

	b.click("#show-paste")
	b.fill("#pasted", shortBoard)
	b.click("#use-paste")
	b.reports("#pasted-messages", shortRow)
	b.holds("#pasted", shortBoard)
	b.holds("#cell-2-2", "14")

	file, _ := filepath.Abs("../../../testdata/valley.txt")
	b.upload("#board-file", file)
	b.mentionsNumbers("#facts", 30, 30, 200)
	b.holds("#name", "valley.txt")
	b.until(element("#large") + ".offsetHeight > 0")
	b.inspect("editor-large")

	b.click("#show-random")
	b.fill("#random-size", "16")
	b.fill("#random-seed", "7")
	b.click("#roll")
	b.mentionsNumbers("#facts", 16, 16, 200)
	b.holds("#name", "uniform-16-seed-7")
	b.inspect("editor-dense")
}

func TestOnlyTheLastSampleAskedForArrives(t *testing.T) {
	b := runServer(t, web.Config{}).openEditor(t)
	// The first request is held back until the second has been answered.
	b.run(`(() => {
		const send = XMLHttpRequest.prototype.send, pick = name => { sample.value = name; sample.onchange(); };
		XMLHttpRequest.prototype.send = function (body) {
			this.addEventListener("loadend", () => { window.arrived = true; });
			window.release = () => send.call(this, body);
		};
		pick("valley");
		XMLHttpRequest.prototype.send = send;
		pick("example-2");
	})()`)
	b.mentionsNumbers("#facts", 3, 3)
	b.run("release()")
	b.until("window.arrived")
	b.holds("#name", "example-2")
}

// fetched saves a page as the server sends it, and returns the file's path.
func fetched(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	path := filepath.Join(t.TempDir(), "page.html")
	if err := disk.Write(path, 0o666, func(w io.Writer) error { _, err := io.Copy(w, response.Body); return err }); err != nil {
		t.Fatal(err)
	}
	return path
}
