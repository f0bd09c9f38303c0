package browsertest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"testing"

	"trolls/cmd/internal/study"
	"trolls/sim"
	"trolls/site/disk"
	"trolls/site/pages"
	"trolls/solve"
)

var inOneFile = form{engine: chromium, source: player, file: singleFile}

// pictures counts the different pictures that the canvas shows in some time.
func (b *tab) pictures(ms int) float64 {
	return b.number(fmt.Sprintf(`(all => pass(%d, () => all.add(canvas.toDataURL())).then(() => all.size))(new Set())`, ms))
}

func TestTheSummaryStartsThePlayer(t *testing.T) {
	v := forms[0].newView(t, flawedReplay)
	v.visit(v.home + "index.html")
	v.click("#play")
	k := v.pauseBeyond(0)
	v.click("#summary")
	v.click("#moves")
	v.isAt(k)
}

// The table of controls tries the other form in each of these.
func TestEachFormPlaysInEachEngine(t *testing.T) {
	for _, f := range []form{{"one file in Firefox", firefox, player, singleFile}, {"folder in WebKit", webKit, player, ""}} {
		t.Run(f.name, func(t *testing.T) {
			v := f.newView(t, flawedReplay)
			v.openAt(7)
			v.click("#play")
			v.isAt(v.pauseBeyond(7))
		})
	}
}

func TestTheReleasedAddressesStillLeadToTheirViews(t *testing.T) {
	v := inOneFile.newView(t, flawedReplay)
	v.visit(v.home + singleFile + "#move=1&speed=2&collapses")
	v.isAt(1)
	v.await("[speed.value, step.value, slider.type]", "2,collapse,range")
	v.visit(v.home + singleFile + "#move=final")
	v.isAt(v.count + 1)
}

func TestTheReviewLeadsToABetterPlayThatOutlivesAReload(t *testing.T) {
	for _, f := range []form{forms[0], inOneFile} {
		v := f.newView(t, flawedReplay)
		v.openAt(3)
		v.click("#review")
		v.click(".mistakes .moving")
		v.until(`!!window.play && /variation=\d+$/.test(location.hash) && !next.hasAttribute("href")`)
		last := v.eval("title.textContent")
		v.reload()
		v.shows("#title", last)
		v.inspect("variation")
		v.press(escapeKey)
		v.until(`document.body.className === "" && !!window.watch`)
		v.close()
	}
}

func TestAReviewsOwnPagePlaysEachBetterPlay(t *testing.T) {
	review, err := study.Review(t.Context(), flawed(t).Given, study.Options{})
	check(t, err)
	first, second, dir := review.Mistakes[0], review.Mistakes[1], t.TempDir()
	check(t, disk.Write(filepath.Join(dir, "review.html"), 0o666, func(w io.Writer) error {
		return pages.WriteReview(w, review, pages.Options{})
	}))
	b := open(t, fileURL(dir), "review.html")
	b.find(".live")
	b.mentionsNumbers(".result .total", review.Play.Score())
	b.playByHand(fmt.Sprintf("#mistake-%d .moving", first.First))
	b.says("#card", "better.from", first.BetterScore, first.First)
	if n := b.pictures(1500); n < 5 {
		t.Errorf("the better play was %v pictures", n)
	}
	b.pass(30_000)
	b.until(`!!window.play && !next.hasAttribute("href")`)
	b.inspect("review-variation")

	b.reload() // This also brings the real clock back.
	b.find(".live")
	b.click("#onward")
	b.says("#card", "better.from", second.BetterScore, second.First)
	b.press(escapeKey)
	row := element(fmt.Sprint("#mistake-", second.First))
	b.until(`(r => r.height > 0 && r.top > -1 && r.bottom < innerHeight)(` + row + `.getBoundingClientRect())`)
	b.back()
	b.click("#lesson")
	b.until(element("#lesson-"+string(second.Kind)) + ".offsetWidth > 0")
}

func TestEachPlaceOfAComparisonPlaysInBothPlays(t *testing.T) {
	j, dir := flawed(t), t.TempDir()
	best, err := sim.NewReplay(j.Game, solve.Solve(t.Context(), j.Game, solve.Options{}).Moves)
	check(t, err)
	check(t, disk.Write(filepath.Join(dir, "two.html"), 0o666, func(w io.Writer) error {
		return pages.WriteComparison(w, sim.Compare(j.Given, best), [2]string{"old.txt", "new.txt"}, pages.Options{})
	}))
	b := open(t, fileURL(dir), "two.html")
	b.mentionsNumbers("#account tr:last-child", best.Score()-j.Given.Score())
	b.find(".live")
	b.click("#place-2 a")
	b.mentions("#card", "old.txt")
	b.until("!!window.play")
	b.click("#watch")
	b.mentions("#card", "new.txt")
	b.press(escapeKey)
	b.until(`(r => r.height > 0 && r.top > -1 && r.bottom < innerHeight)(document.getElementById("place-2").getBoundingClientRect())`)
}

func TestFullScreenOutlastsAStep(t *testing.T) {
	v := forms[0].newView(t, flawedReplay)
	v.openAt(6)
	v.click("#full")
	v.until("!!document.fullscreenElement")
	v.press(rightKey)
	v.isAt(7)
	v.until("!!document.fullscreenElement")
	v.shoot("full-screen")
}

func TestTowersFallUnlessMotionIsUnwanted(t *testing.T) {
	v := inOneFile.newView(t, flawedReplay)
	v.openAt(10)
	v.playByHand("#play")
	if n := v.pictures(1300); n < 15 {
		t.Errorf("a collapse was %v pictures", n)
	}
	v.useMedium(reducedMotion)
	v.openAt(10)
	v.playByHand("#play")
	if n := v.pictures(1200); n != 2 {
		t.Errorf("with reduced motion, two moves were %v pictures", n)
	}
}

func TestThePictureFollowsTheDarkSetting(t *testing.T) {
	const isDark = `canvas.getContext("2d").getImageData(4, 4, 1, 1).data[1] < 100`
	v := inOneFile.newView(t, flawedReplay)
	v.openAt(10)
	v.await(isDark, "false")
	v.useMedium(dark)
	v.until(isDark)
	v.click("#summary")
	v.until(`[...document.querySelectorAll("picture img")].filter(e => e.offsetWidth).every(e => e.currentSrc !== e.src && e.naturalWidth > 0)`)
	v.shoot("one-file-dark")
}

func TestHighlightsTakeAboutAMinute(t *testing.T) {
	onlyInFull(t)
	game, err := sim.Random(sim.Recipe{Size: 30, Budget: 300, Kind: "uniform", Low: 1, High: 1000})
	check(t, err)
	b := open(t, fileURL(write(t, job{Game: game, Single: true})), "game.html")
	b.find(".live")
	b.playByHand("#highlights")
	b.pass(45_000)
	b.find("#pause")
	b.pass(25_000)
	b.says("#title", "final.title")
}

// iOS gives a page about 200 MB of canvases, and counts a dropped one until its size is 0.
func TestCanvasesStaySmallOnAPhone(t *testing.T) {
	onlyInFull(t)
	for _, replay := range []*fixture{flawedReplay, wideReplay} {
		v := inOneFile.newView(t, replay)
		v.resize(screen{430, 932, 3, true})
		v.beforeEachPage(`window.canvases = []; const make = document.createElement.bind(document);
			document.createElement = tag => { const e = make(tag); if (tag === "canvas") canvases.push(e); return e; }`)
		v.openAt(0)
		most := v.number(`Math.max(...Array.from({length: +slider.max + 1}, (_, k) => {
			slider.value = k; slider.dispatchEvent(new Event("input"));
			return canvases.reduce((sum, c) => sum + 4 * c.width * c.height, 0) / 2 ** 20;
		}))`)
		if most < 5 || most > 100 {
			t.Errorf("the canvases took %.0f MiB", most)
		}
		v.tap("#canvas", spot{0.5, 0.6})
		v.until("!tip.hidden")
		v.close()
	}
}

func TestAClickOnTheMapLeadsToItsCollapse(t *testing.T) {
	rows := make([][]int, 42) // six pixels of the map to a tile
	for i := range rows {
		rows[i] = make([]int, len(rows))
	}
	rows[3][3], rows[3][4], rows[30][20], rows[30][21] = 5, 6, 5, 6
	board, _ := sim.NewBoard(rows)
	j := job{Game: sim.Game{Board: board, Budget: 2}}
	j.Given, _ = sim.NewReplay(j.Game, []sim.Move{{Tile: sim.Tile{Row: 3, Col: 4}}, {Tile: sim.Tile{Row: 30, Col: 21}}})
	b := open(t, fileURL(write(t, j)), "move-0001.html")
	b.find(".live")
	b.clickAt("#map-side", spot{21.5 / 42, 30.5 / 42})
	b.mentionsNumbers("#title", 2, 2)
}

// The player is checked against the Go painter, through the picture that it saves.
func TestTheCanvasAtRestShowsThePNG(t *testing.T) {
	onlyInFull(t)
	large, _ := sim.Random(sim.Recipe{Size: 200, Budget: 41, Kind: "hills", Low: 1, High: 1000})
	for _, dir := range []string{flawedReplay.dir(t), write(t, job{Game: large})} {
		b := open(t, fileURL(dir), singleFile)
		b.find(".live")
		for _, stem := range []string{"move-0039", "move-0000", "move-0011", "move-0040", "move-0023", "final"} {
			name := stem + ".png"
			b.run(fmt.Sprintf(`viewer.go(address.positionOf("%s.html", viewer.count))`, stem))
			_, saved := b.saveBy(b.inSaveMenu("#save"))
			want, err := os.ReadFile(filepath.Join(dir, "img", name))
			if err != nil {
				t.Fatal(err)
			}
			if n := plainDifferences(t, saved, want); n > 1280*800/400 {
				t.Errorf("%s: %d pixels differ plainly", name, n)
			}
		}
	}
}

// plainDifferences counts the pixels that are further apart than a palette and two kinds of smoothing explain.
func plainDifferences(t *testing.T, files ...[]byte) (count int) {
	var pictures [2]image.Image
	for i, file := range files {
		var err error
		if pictures[i], err = png.Decode(bytes.NewReader(file)); err != nil {
			t.Fatal(err)
		}
	}
	if pictures[0].Bounds() != pictures[1].Bounds() {
		t.Fatalf("the sizes are %v and %v", pictures[0].Bounds(), pictures[1].Bounds())
	}
	for y := range pictures[0].Bounds().Dy() {
		for x := range pictures[0].Bounds().Dx() {
			ar, ag, ab, _ := pictures[0].At(x, y).RGBA()
			br, bg, bb, _ := pictures[1].At(x, y).RGBA()
			if max(max(ar, br)-min(ar, br), max(ag, bg)-min(ag, bg), max(ab, bb)-min(ab, bb)) > 48<<8 {
				count++
			}
		}
	}
	return count
}
