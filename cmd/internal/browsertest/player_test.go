package browsertest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"trolls/cmd/internal/publish"
	"trolls/sim"
	"trolls/site"
)

// painted holds once the canvas shows the paper of a frame.
const painted = `(c => !!c && c.getContext("2d").getImageData(c.width - 4, 4, 1, 1).data[0] === 0xf4)(document.getElementById("canvas"))`

// handClock lets a test move the player's time on itself, so that no result depends on the machine's speed.
const handClock = `window.now = 0; performance.now = () => now; window.waiting = []; requestAnimationFrame = f => waiting.push(f);
	window.pass = (ms, seen) => { for (; ms > 0; ms -= 50) { now += 50; waiting.splice(0).forEach(f => f()); seen?.(); } }`

// showsMove waits for the heading and the window's title to name a move.
func (b *tab) showsMove(k, of int) {
	b.Helper()
	b.mentionsNumbers("#title", k, of)
	b.await(`document.title.match(/\d+/g)`, fmt.Sprintf("%d,%d", k, of))
}

func (b *tab) playByHand(control string) {
	b.Helper()
	b.run(handClock)
	b.click(control)
	b.until("waiting.length > 0")
}

// pictures counts the different pictures that the canvas shows in some time.
func (b *tab) pictures(ms int) float64 {
	return b.number(fmt.Sprintf(`(all => (pass(%d, () => all.add(canvas.toDataURL())), all.size))(new Set())`, ms))
}

func TestPlayStaysOnThePageAndTheAddressKeepsTheMove(t *testing.T) {
	home := townReplay.url(t)
	b := open(t, home, "move-0006.html")
	b.click(`[data-speed="2"]`)
	b.click("#play")
	b.until("slider.value >= 8 && " + painted)
	b.click("#pause")
	b.staysPaused()
	k := int(b.number("slider.value"))
	b.at(fmt.Sprintf("%s#move=%d&speed=2", paused(6), k))
	b.showsMove(k, 40)
	b.await("next.href", fmt.Sprintf("%smove-%04d.html", home, k+1))

	b.click("#next-collapse")
	b.click("#next")
	b.click("#first")
	b.at(paused(6) + "#move=0&speed=2")
	b.clickAt("#slider", middle)
	b.showsMove(20, 40)
	b.reload()
	b.at(paused(20) + "#speed=2")

	b.click(`[data-speed="60"]`)
	b.click("#play")
	b.at("#move=final&speed=60")
	b.staysPaused()
	b.reload()
	b.at("final.html#speed=60")

	// The summary's buttons start it at once.
	b.visit(home + "index.html")
	b.click("#play")
	b.until(`/play\/move-0000\.html#move=[1-9]\d*$/.test(location.href) && ` + painted)
	b.click("#summary")
	b.at("index.html")
	b.back()
	b.staysPaused()
}

func TestFullScreenOutlastsAStep(t *testing.T) {
	b := open(t, townReplay.url(t), "move-0006.html")
	b.click("#full")
	b.until("!!document.fullscreenElement && " + painted)
	b.press(rightKey)
	b.showsMove(7, 40)
	b.until("!!document.fullscreenElement")
	b.shoot("full-screen")
}

func TestTowersFallUnlessMotionIsUnwanted(t *testing.T) {
	home := townReplay.url(t)
	b := open(t, home, "move-0010.html")
	b.playByHand("#play")
	if n := b.pictures(2000); n < 25 {
		t.Errorf("a collapse was %v pictures", n)
	}
	b.visit(home + "move-0009.html")
	b.useMedium(reducedMotion)
	b.playByHand("#play")
	if n := b.pictures(2000); n != 3 || b.eval("slider.value") != "11" {
		t.Errorf("with reduced motion, two moves were %v pictures", n)
	}
}

func TestHighlightsTakeAboutAMinuteAndSpeedsAreTrue(t *testing.T) {
	game, _ := sim.Random(sim.Recipe{Size: 30, Budget: 300, Kind: "uniform", Low: 1, High: 1000})
	b := open(t, fileURL(write(t, publish.Job{Game: game, Single: true})), "game.html")
	b.resize(screen{700, 500, 1, false})
	b.until(painted)
	b.playByHand("#highlights")
	b.run("pass(45000)")
	b.find("#pause")
	b.run("pass(25000)")
	b.says("#title", "final.title")
	b.click(`[data-speed="60"]`)
	b.click("#play")
	b.until("waiting.length > 0")
	b.run("pass(2000)")
	b.until("Math.abs(slider.value - 118) < 5")
}

func TestDraggingAndClickingLeadToMoves(t *testing.T) {
	b := open(t, townReplay.url(t), "move-0003.html")
	drag := func(k int) { b.run(fmt.Sprintf(`slider.value = %d, slider.dispatchEvent(new Event("input"))`, k)) }
	drag(17)
	b.await(`picture.src.split("/").pop()`, "move-0017.png")
	b.clickAt("#picture", spot{1144.0 / 1280, 300.0 / 800}) // the middle of the curve
	b.showsMove(20, 40)
	b.until(painted)
	drag(31)
	b.showsMove(31, 40)

	rows := make([][]int, 42) // six pixels of the map to a tile
	for i := range rows {
		rows[i] = make([]int, len(rows))
	}
	rows[3][3], rows[3][4], rows[30][20], rows[30][21] = 5, 6, 5, 6
	board, _ := sim.NewBoard(rows)
	job := publish.Job{Game: sim.Game{Board: board, Budget: 2}}
	job.Given, _ = sim.NewReplay(job.Game, []sim.Move{{Tile: sim.Tile{Row: 3, Col: 4}}, {Tile: sim.Tile{Row: 30, Col: 21}}})
	b = open(t, fileURL(write(t, job)), "move-0001.html")
	b.clickAt("#picture", spot{(1004 + 21.5*6) / 1280, (156 + 30.5*6) / 800})
	b.showsMove(2, 2)
}

// The player is checked against the Go painter, through the picture that it saves.
func TestTheCanvasAtRestShowsThePNG(t *testing.T) {
	large, _ := sim.Random(sim.Recipe{Size: 200, Budget: 90, Kind: "hills", Low: 1, High: 1000})
	for _, dir := range []string{townReplay.dir(t), write(t, publish.Job{Game: large})} {
		b := open(t, fileURL(dir), site.SingleFile)
		b.until(painted)
		for _, stem := range []string{"move-0039", "move-0000", "move-0011", "move-0040", "move-0023", "final"} {
			name := stem + ".png"
			b.run(fmt.Sprintf(`trolls.driver.scrub(trolls.positionOf("%s.html"))`, stem))
			_, saved := b.save()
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

func TestOneFileWorksAloneInAFrameAndWithoutScripts(t *testing.T) {
	job := flawed(t)
	job.Single = true
	dir := write(t, job)
	home := serve(t, dir, "")
	b := open(t, home, "game.html#move=10")
	b.showsMove(10, 12)
	b.inspect("single")
	b.press("p")
	b.says("#mistake .tag", "loss.proven")
	b.click(".ledger tbody tr:first-child a")
	b.showsMove(1, 12)
	b.await("scrollY", "0")
	b.back()
	b.until("scrollY > 1000")

	if err := os.WriteFile(filepath.Join(dir, "report.html"), []byte(`<p>A report<iframe src="game.html#move=3" width="900" height="600"></iframe>`), 0o666); err != nil {
		t.Fatal(err)
	}
	b.visit(home + "report.html")
	b.enterFrame("iframe")
	b.showsMove(3, 12)

	b.withoutScripts()
	b.visit(home + "game.html")
	b.await(`[viewer.offsetWidth, ...[...document.querySelectorAll(".plate img")].map(e => e.naturalWidth)]`, "0,1280,1280")
	b.shoot("single-no-scripts")
}
