package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"trolls/cmd/internal/publish"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site"
)

// stayPut is longer than a page waits before it plays on.
const stayPut = 1500 * time.Millisecond

func paused(k int) string { return fmt.Sprintf("%%231/move-%04d.html", k) }

func (b *tab) staysPaused() {
	b.Helper()
	b.says("#play", "play")
	before := b.eval("location.href")
	time.Sleep(stayPut)
	if after := b.eval("location.href"); after != before {
		b.Errorf("it went on from %s to %s", before, after)
	}
}

// playsOn waits for a page that plays move k or a later one, since each stays only for a moment.
func (b *tab) playsOn(k int, hash string) {
	b.Helper()
	b.until(fmt.Sprintf(`%s && /play.move-(\d+)/.exec(location.href)[1] >= %d && location.hash === %q`, b.ready(), k, hash))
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

func TestWithScriptsOff(t *testing.T) {
	home := townReplay.url(t)
	b := open(t, home, "index.html")
	b.withoutScripts()
	b.visit(home + "move-0007.html")
	b.until(element("#slider") + ".offsetWidth === 0")
	b.shoot("no-scripts")
	b.staysPaused()
	b.followsEveryLink()

	b.click("#play")
	b.playsOn(12, "")
	b.click("#pause")
	b.staysPaused()
	b.visit(home + "play/move-0039.html")
	b.at("play/move-0040.html")
	b.staysPaused()
}

func TestLinksKeysAndSlider(t *testing.T) {
	home := townReplay.url(t)
	b := open(t, home, "move-0007.html")
	b.followsEveryLink()
	for _, step := range []struct {
		key   string
		lands int
	}{{endKey, 40}, {leftKey, 39}, {homeKey, 0}, {rightKey, 1}} {
		b.press(step.key)
		b.at(paused(step.lands))
	}
	b.clickAt("#slider", middle)
	b.at(paused(20))
	b.fill("#number", "7")
	b.press(leftKey, enterKey) // in the field, an arrow moves only the cursor
	b.at(paused(7))
	b.pressWith(shiftKey, rightKey)
	b.at(paused(11))
	b.back()
	b.at(paused(7))
	b.await(element("#slider")+".value", "7")
	if !slices.Contains(b.requests(), home+"img/move-0021.png") {
		t.Error("move 20 did not preload the next picture")
	}
	if slices.Contains(b.requests(), home+"assets/scenes.js") {
		t.Error("stepping loaded the scenes")
	}

	// The focus survives a step.
	b.run(element("#next") + ".focus()")
	b.press(enterKey)
	b.at(paused(8))
	b.press(enterKey)
	b.at(paused(9))
	b.says("#save", "open.picture")
}

func TestMistakesAreAKeyOrALinkApart(t *testing.T) {
	home := flawedReplay.url(t)
	b := open(t, home, "move-0000.html")
	b.press("n")
	b.at(paused(1))
	b.says("#mistake .tag", "loss.proven")
	b.withoutScripts()
	b.visit(home + "final.html")
	b.mentionsNumbers("#mistake h2", 13, 40)
	b.click("#previous-mistake")
	b.until(`/move-\d+\.html$/.test(location.href)`)
	b.await(element("#mistake img")+".naturalWidth", "540")
}

func TestTheSummarySortsAndItsChartLeadsToAMove(t *testing.T) {
	b := open(t, townReplay.url(t), "index.html")
	const column = `[...document.querySelectorAll(".ledger td:nth-child(6)")].map(e => +e.innerText)`
	b.click(".ledger th:nth-child(6) button")
	b.await(column+".every((n, i, all) => !i || n <= all[i - 1]) + ' ' + "+column+"[0]", "true 43")
	b.click(".ledger th:nth-child(6) button")
	b.until(column + ".every((n, i, all) => !i || n >= all[i - 1])")
	b.clickAt(".chart", spot{0.53, 0.5})
	b.at(paused(20))
}

// A browser of 2012 has no player, and nor has a folder whose scenes were lost.
func TestPlayingPageByPage(t *testing.T) {
	home := townReplay.url(t)
	b := open(t, home, "index.html")
	b.beforeEachPage("delete window.DecompressionStream")
	b.visit(home + "move-0003.html")
	b.staysPaused()
	b.press(" ")
	b.playsOn(5, "")
	b.run(`document.dispatchEvent(new Event("mousedown")), document.dispatchEvent(new Event("dragend"))`)
	b.playsOn(int(b.number(`slider.value`))+1, "")
	b.run(element("#pause") + ".click()")
	b.staysPaused()
	b.back()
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
	earlier := len(b.requests())
	b.click("#only")
	b.click("#play")
	b.playsOn(11, "#collapses")
	if slices.Contains(b.requests()[earlier:], home+"img/move-0010.png") {
		t.Error("a move with no collapse was played")
	}

	// Coming back to a page that was playing finds it paused.
	b.run(element("#summary") + ".click()")
	b.at("index.html")
	b.back()
	b.staysPaused()

	lost := write(t, town(t))
	check(t, os.WriteFile(filepath.Join(lost, "assets", "scenes.js"), nil, 0o666))
	b = open(t, fileURL(lost), "move-0003.html")
	b.click("#play")
	b.playsOn(5, "#pages")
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
			home := fileURL(write(t, job))
			b := open(t, home, "move-0010.html")
			b.click("#heights summary")
			b.inspect(name + "-move")
			b.reachesAllByKeyboard()
			b.visit(home + "move-0009.html")
			for _, s := range []screen{phone, {844, 390, 1, false}, {900, 600, 1, false}, {700, 500, 1, false}, laptop} {
				b.resize(s)
				b.until(fmt.Sprintf("innerWidth === %d && %s", s.width, fit))
			}
			first := b.eval(places)
			for _, page := range []string{"move-0000.html", "move-0011.html", "move-0012.html", "final.html", "play/move-0012.html"} {
				b.visit(home + page)
				if b.eval(places) != first {
					t.Errorf("%s: the controls move on %s", name, page)
				}
			}
			b.visit(home + "index.html")
			b.inspect(name + "-summary")
			b.reachesAllByKeyboard()
			b.resize(phone)
			b.until(element(".ledger .prose") + ".offsetWidth > 0")
			if spilt := b.eval(spills); spilt != "" {
				t.Errorf("%s: text leaves its box: %s", name, spilt)
			}
			b.close()
		}
	}
}

func TestAPhoneShowsThePartRoundTheMove(t *testing.T) {
	b := open(t, townReplay.url(t), "move-0011.html")
	b.resize(phone)
	b.withoutScripts()
	const zoom = `Math.round(10 * document.querySelector(".detail image").getBoundingClientRect().width / 1280)`
	b.until(zoom + " >= 8")
	b.mentionsNumbers(".heading", 11, 40)
	b.click(".zoom")
	b.await(zoom+` + " " + getComputedStyle(picture).opacity`, "0 1")
}
