package browsertest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"trolls/cmd/internal/publish"
	"trolls/sim"
	"trolls/site"
)

// painted holds once the canvas shows the paper of a frame.
const painted = `(c => !!c && c.getContext("2d").getImageData(c.width - 4, 4, 1, 1).data[0] === 0xf4)(document.getElementById("canvas"))`

// handClock lets a test move the player's time on itself, so that no result depends on the machine's speed.
const handClock = `window.now = 0; performance.now = () => now; window.waiting = []; requestAnimationFrame = f => waiting.push(f);
	window.pass = (ms, seen) => { for (; ms > 0; ms -= 50) { now += 50; waiting.splice(0).forEach(f => f()); seen?.(); } }`

func (b *tab) playByHand(control string) {
	b.Helper()
	b.eval("(() => {" + handClock + "})()")
	b.click(control)
	b.await("waiting.length > 0", "true")
}

// pictures counts the different pictures that the canvas shows in some time.
func (b *tab) pictures(ms int) (count int) {
	_, _ = fmt.Sscan(b.eval(fmt.Sprintf(`(all => (pass(%d, () => all.add(canvas.toDataURL())), all.size))(new Set())`, ms)), &count)
	return count
}

func TestPlayStaysOnThePageAndTheAddressKeepsTheMove(t *testing.T) {
	home := folder(t, town(t))
	b := open(t, home, "move-0006.html")
	b.click(`[data-speed="2"]`)
	b.click("#play")
	b.await("slider.value >= 8 && "+painted, "true")
	b.click("#pause")
	b.staysPaused()
	k := b.eval("slider.value")
	b.at(paused(6) + "#move=" + k + "&speed=2")
	b.await(`document.title + "|" + side.querySelector("h1").innerText + "|" + next.href`, fmt.Sprintf("Move %s of 40 · town.txt|Move %[1]s of 40|%smove-00", k, home))

	b.click("#next-collapse")
	b.click("#next")
	b.click("#first")
	b.at(paused(6) + "#move=0&speed=2")
	b.clickAt("#slider", 0.5)
	b.shows("#side", "Move 20 of 40")
	b.page.MustReload()
	b.at(paused(20) + "#speed=2")

	b.click(`[data-speed="60"]`)
	b.click("#play")
	b.at("#move=final&speed=60")
	b.staysPaused()
	b.page.MustReload()
	b.at("final.html#speed=60")

	// The summary's buttons start it at once.
	b.visit(home + "index.html")
	b.click("#play")
	b.await("location.href + "+painted, "play/move-0000.html#move=1true")
	b.click("#summary")
	b.at("index.html")
	b.eval("history.back()")
	b.staysPaused()
}

func TestFullScreenOutlastsAStep(t *testing.T) {
	b := open(t, folder(t, town(t)), "move-0006.html")
	b.click("#full")
	b.await("!!document.fullscreenElement && "+painted, "true")
	b.press(input.ArrowRight)
	b.await("!!document.fullscreenElement + document.title", "trueMove 7")
	b.shoot("full-screen")
}

func TestTowersFallUnlessMotionIsUnwanted(t *testing.T) {
	home := folder(t, town(t))
	b := open(t, home, "move-0010.html")
	b.playByHand("#play")
	if n := b.pictures(2000); n < 25 {
		t.Errorf("a collapse was %d pictures", n)
	}
	b.visit(home + "move-0009.html")
	calm := proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}}
	if err := calm.Call(b.page); err != nil {
		t.Fatal(err)
	}
	b.playByHand("#play")
	if n := b.pictures(2000); n != 3 || b.eval("slider.value") != "11" {
		t.Errorf("with reduced motion, two moves were %d pictures", n)
	}
}

func TestHighlightsTakeAboutAMinuteAndSpeedsAreTrue(t *testing.T) {
	game, _ := sim.Random(sim.Recipe{Size: 30, Budget: 300, Kind: "uniform", Low: 1, High: 1000})
	path := filepath.Join(t.TempDir(), "game.html")
	if _, err := (publish.Job{Game: game, Dir: path, Single: true}).Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	b := open(t, "file://"+filepath.Dir(path)+"/", "game.html")
	b.resize([2]int{700, 500})
	b.await(painted, "true")
	b.playByHand("#highlights")
	b.await(`(pass(45000), !!document.getElementById("pause")) + " " + (pass(25000), document.title)`, "true Final position")
	b.click(`[data-speed="60"]`)
	b.click("#play")
	b.await(`(pass(2000), Math.abs(slider.value - 118) < 5)`, "true")
}

func TestDraggingAndClickingLeadToMoves(t *testing.T) {
	b := open(t, folder(t, town(t)), "move-0003.html")
	drag := func(k int) { b.eval(fmt.Sprintf(`slider.value = %d, slider.dispatchEvent(new Event("input"))`, k)) }
	drag(17)
	b.await("picture.src", "move-0017.png")
	b.clickWithin("#picture", 1144.0/1280, 300.0/800) // the middle of the curve
	b.await("document.title + "+painted, "Move 20 of 40 · town.txttrue")
	drag(31)
	b.shows("#side", "Move 31 of 40")

	rows := make([][]int, 42) // six pixels of the map to a tile
	for i := range rows {
		rows[i] = make([]int, len(rows))
	}
	rows[3][3], rows[3][4], rows[30][20], rows[30][21] = 5, 6, 5, 6
	board, _ := sim.NewBoard(rows)
	job := publish.Job{Game: sim.Game{Board: board, Budget: 2}}
	job.Given, _ = sim.NewReplay(job.Game, []sim.Move{{Tile: sim.Tile{Row: 3, Col: 4}}, {Tile: sim.Tile{Row: 30, Col: 21}}})
	b = open(t, folder(t, job), "move-0001.html")
	b.clickWithin("#picture", (1004+21.5*6)/1280, (156+30.5*6)/800)
	b.await("document.title", "Move 2 of 2")
}

// The player is checked against the Go painter, through the picture that it saves.
func TestTheCanvasAtRestShowsThePNG(t *testing.T) {
	large, _ := sim.Random(sim.Recipe{Size: 200, Budget: 90, Kind: "hills", Low: 1, High: 1000})
	for _, job := range []publish.Job{town(t), {Game: large}} {
		home := folder(t, job)
		dir, _ := url.PathUnescape(strings.TrimPrefix(home, "file://"))
		b := open(t, home, site.SingleFile)
		b.await(painted, "true")
		for _, stem := range []string{"move-0039", "move-0000", "move-0011", "move-0040", "move-0023", "final"} {
			name := stem + ".png"
			b.eval(fmt.Sprintf(`trolls.driver.scrub(trolls.positionOf("%s.html"))`, stem))
			saved := chromium.MustWaitDownload()
			b.click("#save")
			want, err := os.ReadFile(dir + "img/" + name)
			if err != nil {
				t.Fatal(err)
			}
			if n := plainDifferences(t, saved(), want); n > 1280*800/400 {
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
	job.Dir, job.Single = filepath.Join(t.TempDir(), "game.html"), true
	if _, err := job.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	home := serve(t, filepath.Dir(job.Dir), "")
	b := open(t, home, "game.html#move=10")
	b.shows("#side", "Move 10 of 12")
	b.inspect("single")
	b.press(input.KeyP)
	b.shows("#mistake", "proven")
	b.click(".ledger tbody tr:first-child a")
	b.await(`document.title.slice(0, 7) + " " + scrollY`, "Move 1  0")
	b.eval("history.back()")
	b.await("scrollY > 1000", "true")

	if err := os.WriteFile(filepath.Join(filepath.Dir(job.Dir), "report.html"), []byte(`<p>A report<iframe src="game.html#move=3" width="900" height="600"></iframe>`), 0o666); err != nil {
		t.Fatal(err)
	}
	b.visit(home + "report.html")
	b.await("frames[0].document.title", "Move 3 of 12")

	b.withoutScripts()
	b.visit(home + "game.html")
	b.await(`[viewer.offsetWidth, ...[...document.querySelectorAll(".plate img")].map(e => e.naturalWidth)]`, "0,1280,1280")
	b.shoot("single-no-scripts")
}
