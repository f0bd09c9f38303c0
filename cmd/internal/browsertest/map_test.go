package browsertest

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"trolls/cmd/internal/study"
	"trolls/cmd/internal/web"
	"trolls/sim"
)

// noteHeights keeps what the large map last wrote on its tiles. The axes have a smaller font.
const noteHeights = `{ const pen = CanvasRenderingContext2D.prototype, { clip, fillText } = pen;
	pen.clip = function () { if (this.canvas.id === "map-large") window.written = []; clip.call(this); };
	pen.fillText = function (text, x, y) { if (!this.font.startsWith("11px")) written.push(text); fillText.call(this, text, x, y); }; }`

// mapShows waits for the large map to have every height of a board.
func (b *tab) mapShows(size int, height func(sim.Tile) int) {
	b.Helper()
	var want []string
	for tile := range size * size {
		want = append(want, strconv.Itoa(height(sim.Tile{Row: tile / size, Col: tile % size})))
	}
	b.await(`window.written?.map(text => +text || 0).join(" ")`, strings.Join(want, " "))
}

// spotOfTile returns where a tile is while the large map shows the whole board.
func (b *tab) spotOfTile(t sim.Tile) spot {
	b.Helper()
	b.until(element("#map-large") + ".clientWidth > 0")
	const axis, largest = 26, 84
	var width, height, size float64
	_, err := fmt.Sscan(b.eval(`(e => [e.clientWidth, e.clientHeight, e.dataset.size].join(" "))(`+element("#map-large")+")"), &width, &height, &size)
	check(b.TB, err)
	pitch := min(largest, (min(width, height)-axis)/size)
	share := func(line int, length float64) float64 {
		return ((length+axis)/2 + (float64(line)+0.5-size/2)*pitch) / length
	}
	return spot{share(t.Col, width), share(t.Row, height)}
}

// shownAt gives the heights of a move's picture, in which falling towers still stand.
func shownAt(line *sim.Replay, k int) func(sim.Tile) int {
	return func(t sim.Tile) int {
		if 0 < k && k <= line.Len() && line.Falls(k, t) {
			return line.Step(k).After
		}
		return line.Height(min(k, line.Len()), t)
	}
}

func TestTheMapHasEveryHeightAtEveryMove(t *testing.T) {
	j := flawed(t)
	size := j.Game.Board.Size()
	v := forms[0].newView(t, flawedReplay)
	v.beforeEachPage(noteHeights)
	v.visit(v.home + "move-0000.html#above")
	v.isAt(0)
	for k := 0; k <= v.count+1; k++ {
		v.mapShows(size, shownAt(j.Given, k))
		v.press(rightKey)
	}

	// A better play has a board of its own.
	s, err := study.Make(t.Context(), j.Game, j.Given, study.Options{})
	check(t, err)
	mistake := s.Review.Mistakes[len(s.Review.Mistakes)-1]
	better, err := sim.NewReplay(j.Game, s.Review.BetterPlay(mistake))
	check(t, err)
	v.goTo(mistake.First)
	v.playByHand("#watch")
	v.pass(30_000)
	v.until(`!!window.play && document.body.className === "astray"`)
	last := int(v.number(moveShown))
	v.mapShows(size, func(t sim.Tile) int { return better.Height(last, t) })
}

const lookInAddress = `/look=([\d,]+)/.exec(location.hash)?.[1] ?? "follows"`

func TestTheMapOfALargeBoardIsExploredOnAPhone(t *testing.T) {
	onlyInFull(t)
	j := wide(t)
	v := forms[0].newView(t, wideReplay)
	v.resize(screen{320, 640, 2, true})
	v.openAt(20)
	v.await(`typeof packedHeights`, "undefined")
	v.tap(`[for="above"]`, middle)
	v.until(`typeof packedHeights === "object"`)
	v.await(lookInAddress, "follows")

	// Two fingers that close to a third show three times as much.
	finger := func(id string, from, to float64) object {
		return object{"type": "pointer", "id": id, "parameters": object{"pointerType": "touch"}, "actions": []object{
			v.moveTo("#map-large", spot{from, 0.5}), buttonDown, v.moveTo("#map-large", spot{to, 0.5}), buttonUp,
		}}
	}
	v.post("/actions", object{"actions": []object{finger("left", 0.2, 0.4), finger("right", 0.8, 0.6)}})
	v.until(`/look=\d+,\d+,2[0-4]$/.test(location.hash)`)

	// The address opens any tile, and the view stays there through a step.
	tile := sim.Tile{Row: 700, Col: 300}
	v.visit(v.home + "move-0021.html#above&look=701,301,5")
	v.isAt(21)
	v.tap("#next", middle)
	v.isAt(22)
	v.tap("#map-large", middle)
	v.says("#pointed", "tip.tower", tile.Row, tile.Col, j.Given.Height(22, tile))
	v.inspect("map-phone")
	v.tap("#map-follow", middle)
	v.await(lookInAddress, "follows")
}

func TestTheMapAnswersTheMouseAndTheKeys(t *testing.T) {
	onlyInFull(t)
	play := flawed(t).Given
	fall := play.Collapses()[1]
	tile := fall.Towers[1]
	for _, f := range forms {
		if f.source != player || !hasAnAddress(f) {
			continue
		}
		t.Run(f.name, func(t *testing.T) {
			v := f.newView(t, flawedReplay)
			v.openAt(0)
			v.click(`[for="above"]`)
			v.clickAt("#map-large", v.spotOfTile(tile))
			v.says("#pointed", "tip.tower", tile.Row, tile.Col, play.Height(0, tile))
			v.click("#map-fall")
			v.isAt(fall.At())
			v.says("#pointed", "tip.tower", tile.Row, tile.Col, fall.Height)

			v.clickAt("#map-large", v.spotOfTile(sim.Tile{}))
			v.press("+", downKey, rightKey, rightKey)
			v.says("#pointed", "tip.tower", 1, 2, shownAt(play, fall.At())(sim.Tile{Row: 1, Col: 2}))
			v.until(`/look=/.test(location.hash)`)
			before := v.eval(lookInAddress)
			v.drag("#map-large", spot{0.5, 0.9}, spot{0.5, 0.2}, 4)
			v.until("(" + lookInAddress + ") !== " + quote(before))
			v.press(escapeKey, rightKey)
			v.isAt(fall.At() + 1)
		})
	}
}

func TestOneFileSavesALargeBoard(t *testing.T) {
	onlyInFull(t)
	v := inOneFile.newView(t, wideReplay)
	v.openAt(0)
	v.click("#summary")
	var want bytes.Buffer
	check(t, sim.WriteGame(&want, wide(t).Game))
	if name, got := v.saveBy(`[download="board.txt"]`); name != "board.txt" || !bytes.Equal(got, want.Bytes()) {
		t.Errorf("%s has %d bytes, and starts %.40q", name, len(got), got)
	}
}

func TestTheBoxHighlightsAndStepsDoAsTheySay(t *testing.T) {
	onlyInFull(t)
	v := inOneFile.newView(t, flawedReplay)
	v.openAt(7)
	v.clickAt("#number", spot{0.86, 0.3}) // its upper arrow
	v.isAt(8)
	v.press("30", escapeKey, rightKey)
	v.isAt(9)
	v.await("number.value", "9")
	v.click("#number")
	v.press("20")
	v.click("#next")
	v.isAt(21)

	v.click("#highlights")
	v.find("#pause")
	v.click("#highlights")
	v.await(`[highlights.ariaPressed, !!window.play]`, "false,true")

	v.goTo(v.count)
	v.choose("#step", "collapse")
	v.click("#next")
	v.isAt(v.count + 1)
}

// A busy browser hands over keys before it runs timers.
func TestTheBoxKeepsADigitTypedRightAfterAClick(t *testing.T) {
	onlyInFull(t)
	b := runServer(t, web.Config{}).open(t, "/#size=30&moves=300")
	b.watches(1, 300)
	b.run(`number.focus(); number.click(); number.dispatchEvent(new KeyboardEvent("keydown"));
		document.execCommand("insertText", false, "2"); setTimeout(() => window.timersRan = true)`)
	b.until("window.timersRan === true")
	b.press("00", enterKey)
	b.watches(200, 300)
}

func TestAStepCountsFromAJumpThatIsStillLoading(t *testing.T) {
	onlyInFull(t)
	b := runServer(t, web.Config{}).open(t, "/#size=30&moves=300")
	b.watches(1, 300)
	b.run(`const real = fetchPart, held = new Promise(go => window.release = go); window.fetchPart = n => held.then(() => real(n))`)
	b.click("#number")
	b.press("200", enterKey, rightKey, rightKey)
	b.run("release()")
	b.watches(202, 300)
}

// panOnce drags the large map round a circle, and gives the slowest twentieth and the mean of its frames, in ms.
// Reading a pixel makes the browser finish painting.
const panOnce = `(() => {
	const map = document.getElementById("map-large"), box = map.getBoundingClientRect(), probe = new OffscreenCanvas(1, 1).getContext("2d");
	const at = turn => ({pointerId: 1, clientX: box.x + box.width / 2 + 150 * Math.cos(turn), clientY: box.y + box.height / 2 + 100 * Math.sin(turn)});
	map.dispatchEvent(new PointerEvent("pointerdown", at(0)));
	const times = Array.from({length: 100}, (_, i) => {
		const start = performance.now();
		map.dispatchEvent(new PointerEvent("pointermove", at((i + 1) / 10)));
		for (const canvas of [map, document.getElementById("map-side")]) probe.drawImage(canvas, 0, 0);
		probe.getImageData(0, 0, 1, 1);
		return performance.now() - start;
	}).sort((a, b) => a - b);
	return [times[94], times.reduce((a, b) => a + b) / 100].join(" ");
})()`

// BenchmarkPan pans the largest contest game, at each of some zooms: with so many tiles down the map.
func BenchmarkPan(bench *testing.B) {
	r := runServer(bench, web.Config{})
	b := r.newTab(bench, chromium)
	b.visit(r.address("/#size=1000&moves=1000"))
	b.watches(1, 1000)
	for _, tiles := range []int{10, 14, 100, 900} {
		b.run(fmt.Sprintf(`location.hash = "move=500&above&look=500,500,%d"`, tiles))
		b.watches(500, 1000)
		b.until(fmt.Sprintf(`typeof packedHeights === "object" && viewer.state.look === "500,500,%d"`, tiles))
		var slow, mean float64
		_, err := fmt.Sscan(b.eval(panOnce), &slow, &mean)
		check(bench, err)
		b.until(fmt.Sprintf(`viewer.state.look !== "500,500,%d" && location.hash.endsWith(viewer.state.look)`, tiles))
		bench.ReportMetric(mean, fmt.Sprintf("ms/frame-of-%d", tiles))
		bench.ReportMetric(slow, fmt.Sprintf("ms/slow-frame-of-%d", tiles))
	}
	bench.ReportMetric(0, "ns/op")
}
