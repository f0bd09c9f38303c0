package browsertest

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/go-rod/rod/lib/input"

	editor "trolls/cmd/internal/web"
	"trolls/site/disk"
)

// A run is one `trolls edit`.
type run struct {
	*editor.Server
	stop func() // as Ctrl-C does
}

func runEditor(t *testing.T, config editor.Config) run {
	t.Helper()
	config.Home, config.State, config.Log = t.TempDir(), cmp.Or(config.State, t.TempDir()), io.Discard
	server, err := editor.Listen(config)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background()) // the test's own would end before its tabs close
	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx) }()
	stop := sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return run{server, stop}
}

func (r run) open(t *testing.T) *tab {
	t.Helper()
	b := open(t, r.URL(), "?lang=en")
	b.await(element("#editor")+".ariaBusy", "false")
	return b
}

func openEditor(t *testing.T) (b *tab, home string) {
	t.Helper()
	r := runEditor(t, editor.Config{})
	return r.open(t), r.Home
}

// cells is the grid's text, in reading order.
const cells = `[...document.querySelectorAll(".grid input")].map(e => e.value).join(" ")`

func (b *tab) holds(selector, want string) {
	b.Helper()
	b.await("'<' + "+element(selector)+".value + '>'", "<"+want+">")
}

func (b *tab) paste(selector, text string) {
	b.page.MustElement(selector).MustEval(`function (text) {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", text);
		this.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
	}`, text)
}

func TestFromTypingABoardToMoveOne(t *testing.T) {
	b, home := openEditor(t)
	b.inspect("editor-en")
	b.fill("#size", "3")
	b.fill("#budget", "4")
	b.fill("#name", "моето поле")
	b.click("#cell-0-0")
	b.press([]input.Key("1 2 3 5 5 7 9 x 8")...)
	b.shows("#grid-messages", `row 2, column 1: found "x", expected a height`)
	b.shows("#grid-messages", "equal neighbours: row 1, column 0 and row 1, column 1")
	b.await(`[...document.querySelectorAll(".grid .bad, .grid .level")].map(e => e.id)`, "cell-1-0,cell-1-1,cell-2-1")
	b.inspect("editor-faults")

	// What was typed outlives an error and a change of language.
	b.click("#solve")
	b.await("document.activeElement.id", "cell-2-1")
	b.click("#bg")
	b.shows("#grid-messages", "ред 2, колонка 1: намерено е „x“")
	b.click("#show-random")
	b.inspect("editor-bg")
	b.click("#en")
	b.at("?lang=en")
	b.fill("#cell-2-1", "1")
	b.fill("#cell-1-1", "6")
	b.shows("#facts", "3 × 3 board, 4 moves, 42 cubes")
	b.reachesAllByKeyboard()

	download := chromium.MustWaitDownload()
	b.click("#save")
	if got := string(download()); got != "4\n3\n1 2 3\n5 6 7\n9 1 8\n" {
		t.Errorf("saved %q", got)
	}

	b.click("#solve")
	b.at("/move-0001.html")
	dir := filepath.Join(home, "моето-поле-replay")
	b.shows("#folder", dir)
	b.await(element("#picture")+".naturalWidth", "1280")
	b.await("document.documentElement.scrollHeight <= innerHeight", "true")
	b.inspect("editor-landed")
	b.press(input.End)
	b.shows("#score", "32")
	if _, err := os.Stat(filepath.Join(dir, "play", "move-0004.html")); err != nil {
		t.Error(err)
	}

	b.click(".banner a")
	b.shows("#replays", "моето-поле-replay")
	b.holds("#cell-2-0", "9")
	b.fill("#moves", "take 0 2")
	b.shows("#facts", "Your 1 move scores 5")
	b.click("#solve")
	b.at("/replays/2/move-0001.html")
	b.shows("#score", "5")
	b.click(".banner a")
	b.shows("#facts", "Your 1 move scores 5")
	b.inspect("editor-replays")
	b.click("#replays a")
	b.at("/replays/1/move-0001.html")
}

func TestEveryWayToGetABoard(t *testing.T) {
	b, _ := openEditor(t)
	b.page.MustElement("#sample").MustSelect("The statement's first example")
	b.shows("#facts", "4 × 4 board, 2 moves")

	b.paste("#cell-1-1", "11\t12\r\n13\t14\r\n")
	b.holds("#cell-2-2", "14")
	b.paste("#cell-0-0", "1\t2\n3\t4\n") // a corner is like any other place
	b.await(cells, "1 2 3 4 3 4 12 8 9 13 14 7 1 2 3 4")
	b.paste("#cell-3-3", "1\t2\n3\t4\n")
	b.shows("#grid-messages", "2 × 2 cells does not fit")
	b.click("#undo")
	b.await(cells, "1 2 3 4 5 11 12 8 9 13 14 7 1 2 3 4")
	b.paste("#cell-0-0", "9,\n2,\n1,2\n3,4\n") // it would fit as a block, but it is a board
	b.shows("#facts", "2 × 2 board, 9 moves")
	b.holds("#name", "")
	b.click("#undo")
	b.holds("#name", "example-1")
	b.fill("#size", "2")
	b.press('0')
	b.shows("#field-messages", "sizes from 1 to 16")
	b.holds("#cell-2-2", "14")

	b.click("#show-paste")
	b.fill("#pasted", "5\n2\n1 2\n3")
	b.click("#use-paste")
	b.shows("#pasted-messages", "line 4: row 1: found 1 height, expected 2")
	b.holds("#pasted", "5\n2\n1 2\n3")
	b.holds("#cell-2-2", "14")

	file, _ := filepath.Abs("../../../testdata/valley.txt")
	b.page.MustElement("#board-file").MustSetFiles(file)
	b.shows("#facts", "30 × 30 board, 200 moves")
	b.holds("#name", "valley.txt")
	b.await(element("#large")+".offsetHeight > 0", "true")
	b.inspect("editor-large")

	b.click("#show-random")
	b.fill("#random-size", "16")
	b.fill("#random-seed", "7")
	b.click("#roll")
	b.shows("#facts", "16 × 16 board, 200 moves")
	b.holds("#name", "uniform-16-seed-7")
	b.inspect("editor-dense")
}

func TestOnlyTheLastSampleAskedForArrives(t *testing.T) {
	b, _ := openEditor(t)
	// The first request is held back until the second has been answered.
	b.eval(`(() => {
		const send = XMLHttpRequest.prototype.send, pick = name => { sample.value = name; sample.onchange(); };
		XMLHttpRequest.prototype.send = function (body) {
			this.addEventListener("loadend", () => { window.arrived = true; });
			window.release = () => send.call(this, body);
		};
		pick("valley");
		XMLHttpRequest.prototype.send = send;
		pick("example-2");
	})()`)
	b.shows("#facts", "3 × 3 board")
	b.eval("release()")
	b.await("window.arrived", "true")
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

func TestTheEditorIsValidAndAccessible(t *testing.T) {
	r := runEditor(t, editor.Config{Board: []byte("2 2 1 2 4 6")})
	b := r.open(t)
	b.click("#solve")
	b.at("/move-0001.html")
	b.passesAxe()
	b.click(".banner a")
	b.fill("#cell-0-0", "x")
	b.fill("#moves", "jump")
	b.click("#show-text")
	b.paste("#cell-0-0", "5\n2\n1 2\n3")
	b.marks("pasted,cell-0-0,moves")
	b.passesAxe()
	b.kept()
	b.click("#show-drafts")
	b.shows("#drafts", "with your moves")
	b.passesAxe()
	b.click("#show-random")
	b.passesAxe()
	b.visit(r.URL() + "plain")
	b.shows("#board-messages", "line 4")
	b.passesAxe()
	validate(t, fetched(t, r.URL()), fetched(t, r.URL()+"plain"), fetched(t, r.URL()+"replays/1/move-0001.html"))
}
