package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"trolls/cmd/internal/browser"
	"trolls/cmd/internal/publish"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site"
)

// stayPut is longer than a page waits before it plays on.
const stayPut = 1500 * time.Millisecond

// folder writes a replay, and returns its address.
func folder(t *testing.T, job publish.Job) string {
	t.Helper()
	job.Dir = filepath.Join(t.TempDir(), "моята игра #1")
	if _, err := job.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	return browser.FileURL(job.Dir) + "/"
}

// town is a game of 40 moves. Towers fall at moves 2 to 6, 11 to 13, and so on to 39.
func town(t *testing.T) publish.Job {
	t.Helper()
	board, _ := os.ReadFile("../../../testdata/town.txt")
	list, _ := os.ReadFile("../../../testdata/town.moves.txt")
	game, _, err := sim.ReadGame(strings.NewReader(string(board)))
	if err != nil {
		t.Fatal(err)
	}
	moves, _, _ := sim.ReadMoves(strings.NewReader(string(list)), game)
	replay, err := sim.NewReplay(game, moves)
	if err != nil {
		t.Fatal(err)
	}
	return publish.Job{Game: game, Given: replay, Site: site.Options{Name: "town.txt"}}
}

func paused(k int) string { return fmt.Sprintf("%%231/move-%04d.html", k) }

func (b *tab) staysPaused() {
	b.Helper()
	b.shows("#play", "Play")
	before := b.eval("location.href")
	time.Sleep(stayPut)
	if after := b.eval("location.href"); after != before {
		b.Errorf("it went on from %s to %s", before, after)
	}
}

func (b *tab) followsEveryLink() {
	b.Helper()
	for _, step := range []struct {
		control string
		lands   int
	}{{"next", 8}, {"next-collapse", 11}, {"previous-collapse", 6}, {"previous", 5}, {"first", 0}, {"last", 40}} {
		b.click("#" + step.control)
		b.at(paused(step.lands))
		b.await(element("#picture")+".naturalWidth", "1280")
	}
	b.click("#final")
	b.at("final.html")
	b.click("#summary")
	b.at("index.html")
	b.click(".best a")
	b.at(paused(11))
}

func TestWithScriptsOff(t *testing.T) {
	home := folder(t, town(t))
	b := open(t, home, "index.html")
	if err := (proto.EmulationSetScriptExecutionDisabled{Value: true}).Call(b.page); err != nil {
		t.Fatal(err)
	}
	b.visit(home + "move-0007.html")
	b.await(element("#slider")+".offsetWidth === 0", "true")
	b.shoot("no-scripts")
	b.staysPaused()
	b.followsEveryLink()

	b.click("#play")
	b.at("play/move-0012.html")
	b.click("#pause")
	b.staysPaused()
	b.visit(home + "play/move-0039.html")
	b.at("play/move-0040.html")
	b.staysPaused()
}

func TestLinksKeysAndSlider(t *testing.T) {
	home := folder(t, town(t))
	b := open(t, home, "move-0007.html")
	b.followsEveryLink()
	for _, step := range []struct {
		key   input.Key
		lands int
	}{{input.End, 40}, {input.ArrowLeft, 39}, {input.Home, 0}, {input.ArrowRight, 1}} {
		b.press(step.key)
		b.at(paused(step.lands))
	}
	b.clickAt("#slider", 0.5)
	b.at(paused(20))
	b.fill("#number", "7")
	b.press(input.ArrowLeft, input.Enter) // in the field, an arrow moves only the cursor
	b.at(paused(7))
	b.page.KeyActions().Press(input.ShiftLeft).Type(input.ArrowRight).MustDo()
	b.at(paused(11))
	b.eval("history.back()")
	b.at(paused(7))
	b.await(element("#slider")+".value", "7")
	if !slices.Contains(b.seen(&b.requests), home+"img/move-0021.png") {
		t.Error("move 20 did not preload the next picture")
	}
}

func TestAutoplay(t *testing.T) {
	home := folder(t, town(t))
	b := open(t, home, "move-0003.html")
	b.staysPaused()
	b.press(input.Space)
	b.at("play/move-0005.html")
	b.press(input.Space)
	b.staysPaused()
	b.eval("history.back()")
	b.at(paused(3)) // the pages that played left no history

	// A fast speed plays in place, and Pause leads to the page of the move on show.
	b.click(`[data-speed="2"]`)
	b.click("#play")
	b.await(element("#slider")+".value >= 5 && location.href", "play/move-0003.html")
	b.await(`document.title.startsWith("Move " + slider.value) && picture.alt.startsWith(side.querySelector("h1").innerText)`, "true")
	b.click("#pause")
	b.staysPaused()
	b.await(element("#slider")+".value >= 5", "true")

	// The speed carries over from page to page, and playing stops at the end.
	b.click(`[data-speed="10"]`)
	b.click("#play")
	b.at(paused(40) + "#speed=10")
	b.staysPaused()

	b.visit(home + "move-0006.html")
	earlier := len(b.seen(&b.requests))
	b.click("#only")
	b.click("#play")
	b.at("play/move-0011.html#collapses")
	if slices.Contains(b.seen(&b.requests)[earlier:], home+"img/move-0010.png") {
		t.Error("a move with no collapse was played")
	}
	b.click("#pause")
	b.staysPaused()

	// Coming back to a page that was playing finds it paused.
	b.click("#play")
	b.shows("#pause", "Pause")
	b.click("#summary")
	b.at("index.html")
	b.eval("history.back()")
	b.staysPaused()
}

func TestLayout(t *testing.T) {
	const places = `[...document.querySelectorAll("#picture, .buttons > *, #slider, #number, #only")].map(e => JSON.stringify(e.getBoundingClientRect()))`
	wide, err := sim.Random(sim.Recipe{Size: 1000, Budget: 12, Kind: "uniform", Low: 1, High: 1000})
	if err != nil {
		t.Fatal(err)
	}
	for _, words := range []lang.Lang{lang.English, lang.Bulgarian} {
		partial := town(t)
		partial.Given, _ = sim.NewReplay(partial.Game, partial.Given.Moves()[:12])
		for name, job := range map[string]publish.Job{"town": partial, "wide": {Game: wide}} {
			job.Site = site.Options{Lang: words, Name: name + ".txt"}
			name += "-" + words.String()
			home := folder(t, job)
			b := open(t, home, "move-0010.html")
			b.inspect(name + "-move")
			first := b.eval(places)
			b.reachesAllByKeyboard()
			for _, page := range []string{"move-0000.html", "move-0011.html", "move-0012.html", "final.html", "play/move-0012.html"} {
				b.visit(home + page)
				if b.eval(places) != first {
					t.Errorf("%s: the controls move on %s", name, page)
				}
				if b.eval("document.documentElement.scrollHeight <= innerHeight") != "true" {
					t.Errorf("%s: %s scrolls on a laptop", name, page)
				}
			}
			b.visit(home + "index.html")
			b.inspect(name + "-summary")
			b.reachesAllByKeyboard()
		}
	}
}
