package browsertest

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"testing"
)

// A source is what shows the viewer's positions.
type source int

const (
	links      source = iota // scripts are off
	oldBrowser               // the browser is too old for the player: links, with autoplay and the arrow keys
	player                   // it paints in place
)

// A form is one way in which a replay reaches a reader.
type form struct {
	name   string
	engine *engine
	source source
	file   string // the page that holds all of it, if one does
}

// notebook is a page that holds the single file as text, in a frame.
const notebook = "notebook.html"

var forms = []form{
	{"folder", chromium, player, ""},
	{"one file", chromium, player, singleFile},
	{"notebook", chromium, player, notebook},
	{"old browser", chromium, oldBrowser, ""},
	{"no scripts", chromium, links, ""},
	{"folder in Firefox", firefox, player, ""},
	{"one file in WebKit", webKit, player, singleFile},
}

// A view is a tab that shows a replay in one form.
type view struct {
	*tab
	form
	home  string
	count int // of moves
}

func (f form) newView(t *testing.T, replay *fixture) view {
	t.Helper()
	v := view{f.engine.newTab(t, replay.url(t)), f, replay.url(t), replay.job(t).Given.Len()}
	switch {
	case f.source == links:
		v.withoutScripts()
	case f.source == oldBrowser:
		v.beforeEachPage("delete window.DecompressionStream")
	case f.file == notebook:
		single, err := os.ReadFile(filepath.Join(replay.dir(t), singleFile))
		check(t, err)
		frame := `<!DOCTYPE html><p>A notebook</p><iframe width="1280" height="580" srcdoc="` + html.EscapeString(string(single)) + `"></iframe>`
		check(t, os.WriteFile(filepath.Join(replay.dir(t), notebook), []byte(frame), 0o666))
	}
	return v
}

// openAt loads the replay afresh, at a move.
func (v view) openAt(k int) {
	v.Helper()
	switch v.file {
	case "":
		v.visit(fmt.Sprintf("%smove-%04d.html", v.home, k))
	case notebook:
		v.visit(v.home + notebook)
		v.enterFrame("iframe")
		v.isAt(0)
		v.goTo(k)
	default:
		v.post("/url", object{"url": "about:blank"}) // or only the hash would change
		v.visit(fmt.Sprintf("%s%s#move=%d", v.home, v.file, k))
	}
	v.isAt(k)
}

// back presses the browser's Back, which WebDriver answers by leaving any frame.
func (v view) back() {
	v.Helper()
	v.tab.back()
	if v.file == notebook {
		v.enterFrame("iframe")
	}
}

// moveShown is the move that the heading names: 0 at the start and at the end.
const moveShown = `Number(/\d+/.exec(document.getElementById("title").textContent))`

// settled holds once the page takes input, and its source shows the picture.
func (v view) settled() string {
	if v.source == player {
		return v.ready() + ` && !!document.querySelector(".live")`
	}
	return v.ready() + " && picture.naturalWidth > 0"
}

// isAt waits for the viewer to be paused at a position.
func (v view) isAt(k int) {
	v.Helper()
	title := v.language().Say("move.title", k, v.count)
	if k == 0 {
		title = v.language().Say("start.title")
	} else if k > v.count {
		title = v.language().Say("final.title")
	}
	v.await(v.settled()+` && play.offsetWidth && document.title.startsWith(title.textContent) && title.textContent`, title)
}

// pauseBeyond lets the replay play past a move, pauses it, and returns where.
func (v view) pauseBeyond(k int) int {
	v.Helper()
	beyond := fmt.Sprintf("%s > %d && !!window.pause", moveShown, k)
	if v.source == player {
		v.until(v.settled() + " && " + beyond)
		v.click("#pause")
	} else { // a real click would race the next page
		v.until(`document.readyState !== "loading" && ` + beyond + " && !window.pause.click()")
		v.until(`(window.pause?.click(), !!window.play)`)
	}
	v.until(v.settled() + " && !!window.play")
	return int(v.number(moveShown))
}

func (v view) goTo(k int) {
	v.Helper()
	v.click("#number")
	v.press(fmt.Sprint(k), enterKey)
	v.isAt(k)
}

// handClock lets a test move the player's time on itself, so that no result depends on the machine's speed.
const handClock = `window.now = performance.now(); performance.now = () => now; window.waiting = []; window.requestAnimationFrame = f => waiting.push(f);
	window.pass = async (ms, seen, step = 50) => { for (; ms > 0; ms -= step) { now += step; waiting.splice(0).forEach(f => f());
		for (let turns = 0; turns < 500; turns++) await null; seen?.(); } }`

func (b *tab) playByHand(control string) {
	b.Helper()
	b.run(handClock)
	b.click(control)
	b.until("new Promise(done => setTimeout(() => done(waiting.length > 0)))") // after the timer that ends the press
}

// pass moves the hand clock on, in few pictures.
func (b *tab) pass(ms int) {
	b.Helper()
	b.eval(fmt.Sprintf("pass(%d, undefined, 250)", ms))
}
