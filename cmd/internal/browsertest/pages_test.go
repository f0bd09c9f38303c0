package browsertest

import (
	"fmt"
	"net/url"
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
	b.click("#next")
	b.at("final.html")
	b.click("#summary")
	b.at("index.html")
	b.click(".ledger tbody tr:nth-child(6) a")
	b.at(paused(11))
}

func (b *tab) withoutScripts() {
	if err := (proto.EmulationSetScriptExecutionDisabled{Value: true}).Call(b.page); err != nil {
		b.Fatal(err)
	}
}

// flawed is the town's game, with its first moves thrown away.
func flawed(t *testing.T) publish.Job {
	job := town(t)
	moves := job.Given.Moves()[:12]
	moves[0].Action, moves[9].Action = 1-moves[0].Action, 1-moves[9].Action
	job.Given, _ = sim.NewReplay(job.Game, moves)
	return job
}

func TestWithScriptsOff(t *testing.T) {
	home := folder(t, town(t))
	b := open(t, home, "index.html")
	b.withoutScripts()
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
	if slices.Contains(b.seen(&b.requests), home+"assets/scenes.js") {
		t.Error("stepping loaded the scenes")
	}

	// The focus survives a step.
	b.eval(element("#next") + ".focus()")
	b.press(input.Enter)
	b.at(paused(8))
	b.press(input.Enter)
	b.at(paused(9))
	b.shows("#save", "Open the picture")
}

func TestMistakesAreAKeyOrALinkApart(t *testing.T) {
	home := folder(t, flawed(t))
	b := open(t, home, "move-0000.html")
	b.press(input.KeyN)
	b.at(paused(1))
	b.shows("#mistake", "proven")
	b.withoutScripts()
	b.visit(home + "final.html")
	b.shows("#mistake", "Moves 13 to 40 lose")
	b.click("#previous-mistake")
	b.await(element("#mistake img")+".naturalWidth + document.title.slice(0, 4)", "540Move")
}

func TestTheSummarySortsAndItsChartLeadsToAMove(t *testing.T) {
	b := open(t, folder(t, town(t)), "index.html")
	const column = `[...document.querySelectorAll(".ledger td:nth-child(6)")].map(e => +e.innerText)`
	b.click(".ledger th:nth-child(6) button")
	b.await(column+".every((n, i, all) => !i || n <= all[i - 1]) + ' ' + "+column+"[0]", "true 43")
	b.click(".ledger th:nth-child(6) button")
	b.await(column+".every((n, i, all) => !i || n >= all[i - 1])", "true")
	b.clickAt(".chart", 0.53)
	b.at(paused(20))
}

// A browser of 2012 has no player, and nor has a folder whose scenes were lost.
func TestPlayingPageByPage(t *testing.T) {
	home := folder(t, town(t))
	b := open(t, home, "index.html")
	b.page.MustEvalOnNewDocument("delete window.DecompressionStream")
	b.visit(home + "move-0003.html")
	b.staysPaused()
	b.press(input.Space)
	b.at("play/move-0005.html")
	b.eval(`document.dispatchEvent(new Event("mousedown")), document.dispatchEvent(new Event("dragend"))`)
	b.at("play/move-0006.html")
	b.eval(element("#pause") + ".click()")
	b.staysPaused()
	b.eval("history.back()")
	b.at(paused(3)) // the pages that played left no history

	// The speed carries over from page to page, and playing stops at the end.
	b.visit(home + "move-0030.html")
	b.click(`[data-speed="10"]`)
	b.click("#play")
	b.at(paused(40) + "#speed=10")
	b.staysPaused()
	b.click("#next")
	b.at("final.html#speed=10")

	b.visit(home + "move-0006.html")
	earlier := len(b.seen(&b.requests))
	b.click("#only")
	b.click("#play")
	b.at("play/move-0011.html#collapses")
	if slices.Contains(b.seen(&b.requests)[earlier:], home+"img/move-0010.png") {
		t.Error("a move with no collapse was played")
	}

	// Coming back to a page that was playing finds it paused.
	b.eval(element("#summary") + ".click()")
	b.at("index.html")
	b.eval("history.back()")
	b.staysPaused()

	lost := folder(t, town(t))
	path, _ := url.PathUnescape(strings.TrimPrefix(lost, "file://"))
	if err := os.WriteFile(path+"assets/scenes.js", nil, 0o666); err != nil {
		t.Fatal(err)
	}
	b = open(t, lost, "move-0003.html")
	b.click("#play")
	b.at("play/move-0005.html#pages")
}

func TestLayout(t *testing.T) {
	const (
		controls = `[...document.querySelectorAll("#picture-box, .buttons > *, #slider, #number, #only")]`
		places   = controls + `.map(e => JSON.stringify(e.getBoundingClientRect()))`
		fit      = controls + `.every(e => (r => r.top >= 0 && r.bottom <= innerHeight && r.right <= innerWidth)(e.getBoundingClientRect()))`
		spills   = `[...document.querySelectorAll("h1, dd, td")].filter(e => e.clientWidth > 1 && e.scrollWidth > e.clientWidth + 1).map(e => e.outerHTML)`
	)
	wide, err := sim.Random(sim.Recipe{Size: 1000, Budget: 12, Kind: "uniform", Low: 1, High: sim.MaxHeight})
	if err != nil {
		t.Fatal(err)
	}
	for _, words := range []lang.Lang{lang.English, lang.Bulgarian} {
		for name, job := range map[string]publish.Job{"town": flawed(t), "wide": {Game: wide}} {
			job.Site = site.Options{Lang: words, Name: name + strings.Repeat("ш", 200)}
			name += "-" + words.String()
			home := folder(t, job)
			b := open(t, home, "move-0010.html")
			b.click("#heights summary")
			b.inspect(name + "-move")
			b.reachesAllByKeyboard()
			b.visit(home + "move-0009.html")
			for _, screen := range [][2]int{phone, {844, 390}, {900, 600}, {700, 500}, laptop} {
				b.resize(screen)
				b.await(fmt.Sprintf("innerWidth === %d && %s", screen[0], fit), "true")
			}
			first := b.eval(places)
			for _, page := range []string{"move-0000.html", "move-0011.html", "move-0012.html", "final.html", "play/move-0012.html"} {
				if b.visit(home + page); b.eval(places) != first {
					t.Errorf("%s: the controls move on %s", name, page)
				}
			}
			b.visit(home + "index.html")
			b.inspect(name + "-summary")
			b.reachesAllByKeyboard()
			b.resize(phone)
			b.await(element(".ledger .prose")+".offsetWidth > 0", "true")
			if spilt := b.eval(spills); spilt != "" {
				t.Errorf("%s: text leaves its box: %s", name, spilt)
			}
		}
	}
}

func TestAPhoneShowsThePartRoundTheMove(t *testing.T) {
	b := open(t, folder(t, town(t)), "move-0011.html")
	b.resize(phone)
	b.withoutScripts()
	const zoom = `Math.round(10 * document.querySelector(".detail image").getBoundingClientRect().width / 1280)`
	b.await(zoom+" >= 8", "true")
	b.shows(".heading", "Move 11 of 40")
	b.click(".zoom")
	b.await(zoom+` + " " + getComputedStyle(picture).opacity`, "0 1")
}
