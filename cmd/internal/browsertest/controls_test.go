package browsertest

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"strings"
	"testing"
	"time"

	"trolls/sim"
)

// controls is what a reader can do, in every form whose source is able to. In the flawed
// replay, the first towers to fall after move 7 do so at 13, and moves 1 and 10 are mistakes.
var controls = []struct {
	name  string
	needs source
	only  func(form) bool // nil for every form
	try   func(v view)
}{
	{"Previous and Next step through the moves to the final position", links, nil, func(v view) {
		v.openAt(v.count - 1)
		v.click("#next")
		v.isAt(v.count)
		v.click("#next")
		v.isAt(v.count + 1)
		v.until(`!next.hasAttribute("href")`)
		v.click("#previous")
		v.isAt(v.count)
	}},
	{"links leap to a collapse, a mistake and the ends", links, withoutPlayer, func(v view) {
		v.openAt(7)
		for _, leap := range []struct {
			id    string
			lands int
		}{{"next-collapse", 13}, {"first", 0}, {"next-mistake", 1}, {"last", v.count}} {
			v.click("#" + leap.id)
			v.isAt(leap.lands)
		}
	}},
	{"Pause stops it, and in the player Back then returns to where Play was pressed", links, nil, func(v view) {
		v.openAt(7)
		v.click("#play")
		k := v.pauseBeyond(7)
		if v.form.engine == chromium {
			time.Sleep(stayPut)
		}
		v.isAt(k)
		if v.source == player { // Without it, Play and Pause are links.
			v.back()
			v.isAt(7)
		}
	}},
	{"the Summary's ledger leads to a move, and Back to the Summary", links, nil, func(v view) {
		v.openAt(3)
		v.click("#summary")
		v.click(".ledger tbody tr:first-child a")
		v.isAt(1)
		v.back()
		v.until(element(".ledger") + `.offsetWidth > 0 && summary.getAttribute("aria-current") === "true"`)
		v.click("#moves")
		v.until(v.settled() + " && title.offsetWidth > 0")
	}},
	{"a card's mention of a move leads to it", links, nil, func(v view) {
		v.openAt(13)
		const mention = "#card .when > a:not(.onward)"
		want := int(v.number(element(mention) + ".textContent"))
		v.click(mention)
		v.isAt(want)
	}},
	{"From above shows the heights", links, withoutPlayer, func(v view) {
		v.openAt(13)
		v.click(`[for="above"]`)
		v.until(element("#heights .falling") + ".offsetWidth > 0")
	}},
	{"the arrow keys step", oldBrowser, nil, func(v view) {
		v.openAt(7)
		v.press(rightKey)
		v.isAt(8)
		v.press(leftKey)
		v.isAt(7)
	}},
	{"a link that the player made leads to its move", oldBrowser, func(f form) bool { return f.file == "" }, func(v view) {
		v.visit(v.home + "move-0009.html#move=22&speed=2")
		v.isAt(22)
	}},
	{"the keys work after every control", player, nil, func(v view) {
		v.openAt(3)
		k := 3
		for _, use := range []func(){
			func() { v.goTo(20); k = 20 },
			func() { v.clickAt("#slider", spot{0.25, 0.8}); k = v.count / 4; v.isAt(k) },
			func() { v.choose("#speed", "5") },
			func() { v.click(`[for="above"]`) },
			func() { v.click(".printed summary") },
			func() { v.click("#next"); k++; v.isAt(k) },
		} {
			use()
			v.press(rightKey)
			k++
			v.isAt(k)
		}
		v.await(`[speed.value, above.checked]`, "5,true")
		for _, key := range []struct {
			press string
			lands int
		}{{endKey, v.count}, {leftKey, v.count - 1}, {homeKey, 0}, {"n", 1}} {
			v.press(key.press)
			v.isAt(key.lands)
		}
		v.choose("#speed", "0") // A busy machine might reach the end before the pause.
		v.press(" ")
		v.pauseBeyond(1)
	}},
	{"a step can be a collapse", player, nil, func(v view) {
		v.openAt(7)
		v.pressWith(shiftKey, rightKey)
		v.isAt(13)
		v.goTo(7)
		v.choose("#step", "collapse")
		v.click("#next")
		v.isAt(13)
	}},
	{"Back undoes a jump in one press", player, nil, func(v view) {
		v.openAt(7)
		v.goTo(30)
		v.drag("#slider", spot{0.75, 0.8}, spot{0.5, 0.8}, 6)
		v.isAt(v.count / 2)
		v.until(`/20\b/.test(location.href)`)
		v.back()
		v.isAt(30)
		v.back()
		v.isAt(7)
	}},
	{"a reload returns to the move and the view", player, hasAnAddress, func(v view) {
		v.openAt(7)
		v.goTo(22)
		v.choose("#speed", "2")
		v.click(`[for="above"]`)
		v.until(`/speed=2&above/.test(location.hash)`)
		v.reload()
		v.isAt(22)
		v.await(`[speed.value, above.checked]`, "2,true")
	}},
	{"a table sorts by value", oldBrowser, nil, func(v view) {
		const rates = `[...document.querySelectorAll(".ledger td:last-child")].map(e => +e.innerText.replace("−", "-"))`
		v.openAt(3)
		v.click("#summary")
		for _, order := range []string{"<=", ">="} {
			v.click(".ledger th:last-child button")
			v.until(rates + ".every((n, i, all) => !i || n " + order + " all[i - 1])")
		}
	}},
	{"a click on a played collapse of the chart leads to its move", links, nil, func(v view) {
		const dot = "#summary-page .chart a:last-child rect"
		v.openAt(3)
		v.click("#summary")
		v.find(dot)
		k := v.number(`document.querySelector("` + dot + `").parentNode.textContent.match(/[0-9]+/)[0]`)
		v.click(dot)
		v.isAt(int(k))
	}},
	{"a speed is true, falls and travel included", player, nil, func(v view) {
		v.openAt(0)
		for speed, ms := range map[int]int{2: 6000, 5: 3000, 60: 500} {
			v.press(homeKey)
			v.choose("#speed", fmt.Sprint(speed))
			v.playByHand("#play")
			v.pass(ms)
			if got, want := float64(v.pauseBeyond(0)), float64(speed*ms)/1000; math.Abs(got-want) > want/10 {
				v.Errorf("%d ms at %d a second played %v moves", ms, speed, got)
			}
		}
	}},
	{"highlights go on from where they were paused", player, nil, func(v view) {
		v.openAt(0)
		v.playByHand("#highlights")
		v.pass(12_000)
		k := v.pauseBeyond(2)
		v.playByHand("#play")
		v.pass(5000)
		v.pauseBeyond(k)
		v.until(`highlights.getAttribute("aria-pressed") === "true"`)
	}},
	{"a drag and a run of jumps spare the history", player, nil, func(v view) {
		v.openAt(0)
		v.run(`window.calls = [];
			for (const name of ["pushState", "replaceState"]) {
				const real = history[name];
				history[name] = (...given) => { calls.push(Date.now()); real.apply(history, given); };
			}
			for (let i = 0; i < 120; i++) { slider.value = 7 + i % 3; slider.dispatchEvent(new Event(i < 60 ? "input" : "change")); }`)
		v.until(`/move=9$/.test(location.hash)`)
		v.until(`calls.length > 0 && calls.every((at, i) => !(calls[i + 50] - at < 10000))`)
	}},
	{"pointing at a tower gives its place and height", player, nil, func(v view) {
		v.openAt(13)
		var row, col, height int
		eventually(v.TB, func() error { // a late scroll or resize hides the tip
			v.hover("#canvas", middle)
			v.hover("#canvas", spot{0.5, 0.6})
			_, err := fmt.Sscan(v.eval(`tip.hidden || tip.textContent.match(/\d+/g).join(" ")`), &row, &col, &height)
			return err
		})
		if want := flawed(v.TB.(*testing.T)).Given.Height(12, sim.Tile{Row: row, Col: col}); height != want {
			v.Errorf("the tower at %d %d is %d high, not %d", row, col, want, height)
		}
	}},
	{"one press plays the better play, and one returns", player, nil, func(v view) {
		v.openAt(10)
		v.playByHand("#watch")
		v.says("#return", "better.unreal")
		v.pass(30_000)
		v.until(`!!window.play && !next.hasAttribute("href") && slider.value === "10"`)
		v.press(leftKey)
		v.until(`next.hasAttribute("href") && document.body.className === "astray"`)
		v.click("#return")
		v.isAt(10)
	}},
	{"a mistake leads to its lesson", links, nil, func(v view) {
		v.openAt(10)
		v.click("#lesson")
		v.until(`(e => e.offsetWidth > 0 && Math.abs(e.getBoundingClientRect().top) < 2)(document.getElementById("lesson-spare-moves"))`)
	}},
	{"the picture is saved without playing first", player, func(f form) bool { return f.engine != webKit }, func(v view) {
		v.openAt(23)
		name, data := v.saveBy(v.inSaveMenu("#save"))
		if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || name != "move-0023.png" || size.Width != 1280 {
			v.Errorf("%s is %d wide: %v", name, size.Width, err)
		}
	}},
	{"a printed page has its picture and its numbers, and no controls", links, func(f form) bool { return f.engine == chromium }, func(v view) {
		v.openAt(10)
		v.useMedium(printed)
		defer v.useMedium(medium{})
		v.await(`[...document.querySelectorAll(".button, select, label, #slider, .tabs a")].filter(e => e.checkVisibility()).length`, "0")
		v.until(`[window.canvas ?? picture, score, document.querySelector("#card .sum"), statistics].every(e => e.checkVisibility({visibilityProperty: true}) && e.offsetHeight > 0)`)
	}},
}

// stayPut is longer than a page waits before it plays on.
const stayPut = 1200 * time.Millisecond

func withoutPlayer(f form) bool { return f.source != player }

func hasAnAddress(f form) bool { return f.file != notebook }

func TestControlsBehaveAlikeInEveryForm(t *testing.T) {
	for _, f := range forms {
		t.Run(f.name, func(t *testing.T) {
			if f.name != "folder" && f.name != "no scripts" {
				onlyInFull(t)
			}
			shared := f.newView(t, flawedReplay)
			for _, c := range controls {
				if f.source >= c.needs && (c.only == nil || c.only(f)) {
					t.Run(strings.ReplaceAll(c.name, ",", ""), func(t *testing.T) {
						v := shared
						v.tab = &tab{TB: t, engine: f.engine, handle: shared.handle}
						c.try(v)
					})
				}
			}
		})
	}
}
