package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site/pages"
)

func TestPlayingPagesStopAtTheEnd(t *testing.T) {
	for _, source := range []source{links, oldBrowser} {
		v := form{engine: chromium, source: source}.newView(t, flawedReplay)
		v.visit(v.home + "play/move-0038.html")
		v.isAt(40)
		v.close()
	}
}

func TestAnOldBrowserPlaysWithoutFillingItsHistory(t *testing.T) {
	v := form{engine: chromium, source: oldBrowser}.newView(t, flawedReplay)
	v.openAt(38)
	v.await(`[...document.querySelectorAll("select, #slider, #jump, .keys")].filter(e => e.checkVisibility()).length`, "0")
	v.inspect("old-browser")
	v.click("#play")
	v.isAt(40)
	v.back()
	v.isAt(38)
}

func TestAFolderThatLostItsScenesPlaysByItsLinks(t *testing.T) {
	lost := &fixture{job: flawed}
	check(t, os.WriteFile(filepath.Join(lost.dir(t), "assets", "scenes.js"), nil, 0o666))
	v := form{engine: chromium, source: player}.newView(t, lost)
	v.source = oldBrowser
	v.visit(v.home + "move-0038.html")
	v.until(`document.documentElement.className === ""`)
	v.press(rightKey)
	v.isAt(39)
	v.until(`document.documentElement.className === ""`)
	v.click("#play")
	v.isAt(40)
}

func TestOneFileWithoutScriptsShowsItsSummaryAndReview(t *testing.T) {
	v := form{engine: chromium, source: links}.newView(t, flawedReplay)
	v.visit(v.home + singleFile)
	v.await(`["#viewer", ".ledger", ".close-ups img"].map(s => document.querySelector(s).offsetWidth > 0)`, "false,true,true")
}

// wide has the largest board and heights, and so the longest numbers, in the language with the longest words.
func wide(t *testing.T) job {
	t.Helper()
	game, err := sim.Random(sim.Recipe{Size: 1000, Budget: 40, Kind: "uniform", Low: 1, High: sim.MaxHeight})
	check(t, err)
	moves := make([]sim.Move, 30)
	for i := range moves {
		moves[i].Tile = sim.Tile{Row: 33 * i, Col: 999 - i}
	}
	replay, err := sim.NewReplay(game, moves)
	check(t, err)
	return job{Game: game, Given: replay, NoReview: true, Site: pages.Options{Lang: lang.Bulgarian, Name: strings.Repeat("ш", 200)}}
}

var wideReplay = &fixture{job: wide}

func TestControlsStayInPlaceAndInSight(t *testing.T) {
	onlyInFull(t)
	const (
		parts  = `[...document.querySelectorAll("#stage, .transport > *, #slider")]`
		places = parts + `.map(e => JSON.stringify(e.getBoundingClientRect()))`
		fit    = parts + `.every(e => (r => r.top >= 0 && r.bottom <= innerHeight && r.right <= innerWidth)(e.getBoundingClientRect()))`
	)
	for _, replay := range []*fixture{flawedReplay, wideReplay} {
		v := forms[0].newView(t, replay)
		v.openAt(9)
		for _, s := range []screen{phone, {844, 390, 1, false}, {1024, 768, 1, false}, laptop} {
			v.resize(s)
			v.until(fmt.Sprintf("innerWidth === %d && %s", s.width, fit))
		}
		v.until("highlights.offsetTop === play.offsetTop")
		v.reachesAllByKeyboard()
		v.run("scrollTo(0, 0)")
		first := v.eval(places)
		for _, k := range []int{0, 10, 11, v.count} {
			v.goTo(k)
			if v.eval(places) != first {
				t.Errorf("the controls move at %d", k)
			}
		}
		v.close()
	}
}

// illegible lists the text that is under 11 pixels, leaves the screen, or leaves a box that does not scroll.
const illegible = `[...document.body.querySelectorAll("*")].filter(e => {
	if (e.offsetWidth < 2 || !e.checkVisibility() || e.closest(".spoken, .score > span, .bar .name") || ![...e.childNodes].some(n => n.nodeType === 3 && n.data.trim())) return false;
	return parseFloat(getComputedStyle(e).fontSize) < 11 || e.clientWidth && e.scrollWidth > e.clientWidth + 1 ||
		!e.closest(".scroll") && e.getBoundingClientRect().right > 320;
}).map(e => e.outerHTML.slice(0, 100)).join("\n")`

func TestNothingIsCutOffOrTinyOnASmallPhone(t *testing.T) {
	onlyInFull(t)
	inBulgarian := &fixture{job: func(t *testing.T) job {
		j := flawed(t)
		j.Site.Lang = lang.Bulgarian
		return j
	}}
	for replay, names := range map[*fixture][]string{
		inBulgarian: {"move-0000.html", "move-0010.html", "move-0011.html#above", "final.html", "index.html", "mistakes.html"},
		wideReplay:  {"move-0030.html#above", "index.html"},
	} {
		b := chromium.newTab(t, replay.url(t))
		b.resize(screen{320, 640, 2, true})
		for _, name := range names {
			b.visit(replay.url(t) + name)
			b.run(`window.more?.click(); document.querySelectorAll("details").forEach(e => { e.open = true; })`)
			if found, width := b.eval(illegible), b.eval("document.documentElement.scrollWidth"); found != "" || width != "320" {
				t.Errorf("%s is %s wide: %s", name, width, found)
			}
			b.shoot(fmt.Sprintf("small-%d-%s", len(names), name))
		}
		b.close()
	}
}
