package browsertest

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"trolls/cmd/internal/game"
	"trolls/cmd/internal/onepage"
	"trolls/cmd/internal/web"
	"trolls/draw/lang"
	"trolls/sim"
)

// greedyFiles returns a board, and the moves of a program that always takes the collapse that earns most a move.
func greedyFiles(t *testing.T, recipe sim.Recipe) (board, moves string) {
	start, err := sim.Random(recipe)
	check(t, err)
	g, err := game.Start("", start, nil, nil)
	check(t, err)
	for n := recipe.Size; !g.Over(); {
		var best game.Turn
		for i := range n * n {
			turn := g.Repeat(sim.Move{Action: sim.Take, Tile: sim.Tile{Row: i / n, Col: i % n}}, g.Left())
			if best.Moves == nil || turn.Points*len(best.Moves) > best.Points*len(turn.Moves) {
				best = turn
			}
		}
		g.Play(best.Moves)
	}
	return g.Save().Board, g.Save().Moves
}

func TestAWholeJobInOnePageFromAFile(t *testing.T) {
	board, moves := greedyFiles(t, sim.Recipe{Size: 12, Budget: 60, Kind: "uniform", Low: 1, High: 50, Seed: 1})
	inEachEngine(t, func(t *testing.T, e *engine) {
		r := runOnePage(fileURL(onePageFolder(t)))
		b := r.newTab(t, e)
		if e == chromium {
			b.resize(phone)
		}
		b.visit(r.home)
		b.drop("#drop", "moves.txt", moves, "board.txt", board)
		b.click(".mistakes tbody tr:first-child a.moving")
		b.until(`document.body.className === "astray" && !!window.pause`)
		b.until(`!!window.play && !next.hasAttribute("href")`)
		b.shoot("one-page-better")
		b.click("#try")
		b.until(`/\d/.test(robot.innerText)`) // the first position moves the buttons
		b.click("#hint")
		b.click("#follow")
		b.until(`restart.ariaDisabled === "false"`)
		b.press(rightKey)
		score := b.eval("score.innerText")
		b.openKept("games", score)
		b.shows("#score", score)
		b.until(`!unsaved.offsetWidth && best.innerText !== "…"`)
		b.click("#review")
		b.click(b.inSaveMenu("#show-figure"))
		b.until(element("#figure-preview") + ".naturalWidth > 0")
		if e == webKit {
			return
		}
		if name, file := b.saveBy("#figure-save"); !bytes.HasPrefix(file, []byte("\x89PNG")) {
			t.Errorf("%s starts with %.9q", name, file)
		}
	})
}

func TestOnePageGivesTheSameMovesScoresAndLosses(t *testing.T) {
	onlyInFull(t)
	const mistakes = `[...document.querySelectorAll(".mistakes td")].map(e => e.textContent)`
	board, moves := greedyFiles(t, sim.Recipe{Size: 20, Budget: 200, Kind: "uniform", Low: 1, High: 300, Seed: 2})
	var found [2][]string
	for i, r := range []run{runServer(t, web.Config{}), runOnePage(serve(t, onePageFolder(t), ""))} {
		b := r.open(t, "/")
		b.drop("#drop", "moves.txt", moves, "board.txt", board)
		b.find(".mistakes")
		found[i] = append(found[i], b.eval("outcome.innerText + "+mistakes))
		for _, link := range []string{"kind=hills&size=30&moves=1000&seed=7", "kind=uniform&size=9&moves=40&high=6", "kind=spikes&size=8&moves=300"} {
			b.click("#to-start")
			b.says("h1", "start.level")
			b.post("/url", object{"url": r.address("/#" + link)})
			b.find(".live")
			b.click(b.inSaveMenu("#show-figure"))
			_, solved := b.saveBy(`#figure [download="moves.txt"]`)
			found[i] = append(found[i], b.eval("outcome.textContent")+string(solved))
			b.click("#figure-close")
		}
	}
	for i, native := range found[0] {
		if found[1][i] != native {
			t.Errorf("the page has %.300q, and the program %.300q", found[1][i], native)
		}
	}
}

func TestOnePageOffersTheFileIfItsStorageFails(t *testing.T) {
	onlyInFull(t)
	for name, fault := range map[string]string{
		"refused": `for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
			Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } }); }`,
		"full": `const put = IDBObjectStore.prototype.put;
			IDBObjectStore.prototype.put = function (...all) { const request = put.apply(this, all); this.transaction.abort(); return request; };`,
	} {
		t.Run(name, func(t *testing.T) {
			r := runOnePage(serve(t, onePageFolder(t), ""))
			b := r.newTab(t, chromium)
			b.beforeEachPage(fault)
			b.visit(r.address("/play/three"))
			b.stands("0 2 21")
			b.warnsUntilSaved()
			b.click("#review")
			b.says("#tools", "replay.unkept")
			b.click("#to-board")
			b.editable()
			b.fill("#budget", "7")
			b.says("#keep-messages", "edit.unkept")
			if _, board := b.saveBy("#save"); !bytes.HasPrefix(board, []byte("7\n6\n")) {
				t.Errorf("the board is saved as %q", board)
			}
			b.run("keeper.leaving = true")
		})
	}
}

func TestOnePageSaysSoIfTheBrowserCannotRunIt(t *testing.T) {
	for name, prepare := range map[string]func(*tab){
		"WebAssembly": func(b *tab) { b.beforeEachPage("delete window.WebAssembly") }, "scripts": (*tab).withoutScripts,
	} {
		t.Run(name, func(t *testing.T) {
			b := chromium.newTab(t, fileURL(onePageFolder(t))+onepage.Name)
			prepare(b)
			b.visit(fileURL(onePageFolder(t)) + onepage.Name)
			for _, words := range lang.All() {
				b.mentions("#unable", words.Say("page.unable"))
			}
		})
	}
}

func TestOnePageIsAtMostSevenMegabytes(t *testing.T) {
	info, err := os.Stat(filepath.Join(onePageFolder(t), onepage.Name))
	check(t, err)
	if info.Size() > 7e6 {
		t.Errorf("it has %d bytes", info.Size())
	}
}

// BenchmarkSolve times the start page from a fresh tab, and then move 1 from a press of Solve, by the page's own clock.
func BenchmarkSolve(bench *testing.B) {
	for _, host := range []string{"server", "one page"} {
		for _, size := range []int{30, 1000} {
			bench.Run(fmt.Sprintf("%s/N=%d", host, size), func(bench *testing.B) {
				var start, first, memory float64
				for i := range bench.N {
					r := runOnePage(fileURL(onePageFolder(bench)))
					if host == "server" {
						r = runServer(bench, web.Config{})
					}
					s, f, m := timeSolve(bench, r, size, i+1)
					start, first, memory = start+s, first+f, max(memory, m)
				}
				bench.ReportMetric(0, "ns/op")
				bench.ReportMetric(start/float64(bench.N), "ms/start")
				bench.ReportMetric(first/float64(bench.N), "ms/move-1")
				bench.ReportMetric(memory, "peak-MB")
			})
		}
	}
}

// notePlayer keeps the time at which a page's player first shows a move.
const notePlayer = `new MutationObserver(() => { if (document.querySelector(".live")) { window.liveAt ??= Date.now(); } })
	.observe(document, {subtree: true, attributeFilter: ["class"]})`

func timeSolve(t testing.TB, r run, size, seed int) (start, first, memory float64) {
	game, _ := sim.Random(sim.Recipe{Size: size, Budget: 1000, Kind: "uniform", Low: 1, High: 1000, Seed: int64(seed)})
	var board bytes.Buffer
	check(t, sim.WriteGame(&board, game))
	file := filepath.Join(t.TempDir(), "board.txt")
	check(t, os.WriteFile(file, board.Bytes(), 0o666))
	b := r.newTab(t, chromium)
	defer b.close()
	b.beforeEachPage(notePlayer)
	peak := watchMemory()
	b.post("/url", object{"url": r.home})
	time.Sleep(time.Second) // looking would slow it
	b.until(b.ready())
	start = b.number(`performance.getEntriesByName("first-contentful-paint")[0].startTime`)
	b.click("#draw")
	b.editable()
	b.upload("#board-file", file)
	b.mentionsNumbers("#facts", size, size)
	b.kept()
	pressed := b.number("(solve.click(), Date.now())")
	time.Sleep(3 * time.Second)
	b.watches(1, 1000)
	first = b.number("liveAt") - pressed
	b.choose("#speed", "60")
	b.click("#play")
	b.until(moveShown + " > 300")
	b.click("#summary")
	b.until("!!document.querySelector('.total') && " + picturesShown)
	return start, first, peak()
}

var privateMemory = regexp.MustCompile(`RssAnon:\s*(\d+)`)

// watchMemory samples the private memory of Chromium's largest page, on Linux. It returns the way to stop, and learn the peak in MB.
func watchMemory() (peak func() float64) {
	stop, most := make(chan struct{}), make(chan float64)
	go func() {
		for kB := 0; ; {
			processes, _ := filepath.Glob("/proc/[0-9]*")
			for _, dir := range processes {
				command, _ := os.ReadFile(dir + "/cmdline") // a process may have ended
				output, _ := os.Readlink(dir + "/fd/1")
				if !strings.Contains(string(command), "--type=renderer") || !strings.HasPrefix(output, scratch) {
					continue
				}
				status, _ := os.ReadFile(dir + "/status")
				if found := privateMemory.FindSubmatch(status); found != nil {
					n, _ := strconv.Atoi(string(found[1]))
					kB = max(kB, n)
				}
			}
			select {
			case <-stop:
				most <- float64(kB) * 1024 / 1e6
				return
			case <-time.After(100 * time.Millisecond):
			}
		}
	}()
	return func() float64 { close(stop); return <-most }
}

func TestOnePageGoesOnIfAPageLeavesWithCallsUnsent(t *testing.T) {
	onlyInFull(t)
	r := runOnePage(fileURL(onePageFolder(t)))
	b := r.newTab(t, chromium)
	b.visit(r.home + "#/edit/")
	b.editable()
	b.fill("#budget", "7")
	b.run(`for (let i = 0; i < 500; i++) lentTransport("none", new Blob(["{}"]), () => {}); trolls.place.go("/")`)
	b.click("#draw")
	b.mentionsNumbers("#facts", 6, 6, 7)
}

// holdReads keeps back what a page reads from a stream or a file, until the test calls Response.release.
const holdReads = `for (const [reader, method] of [[Response.prototype, "text"], [File.prototype, "arrayBuffer"]]) {
	const read = reader[method];
	reader[method] = function () { return read.call(this).finally(() => new Promise(resolve => { Response.release = resolve; })); };
}`

func TestAPageThatWasLeftDoesNothingMore(t *testing.T) {
	onlyInFull(t)
	for name, begin := range map[string]func(*tab){
		"its player was starting": func(b *tab) { b.run(`trolls.place.go("#kind=hills&size=30&moves=100")`) },
		"it was reading a file":   func(b *tab) { b.drop("#drop", "board.txt", "1 2 1 2 3 4") },
	} {
		t.Run(name, func(t *testing.T) {
			r := runOnePage(serve(t, onePageFolder(t), ""))
			b := r.newTab(t, chromium)
			b.beforeEachPage(holdReads)
			b.visit(r.home)
			begin(b)
			b.until("!!Response.release")
			// The last page stays in sight for a while, where a pointer can have its map ask for the heights.
			b.run(`trolls.place.go("/play/three"); trolls.place.load("assets/heights.js", () => {})`)
			b.stands("0 2 21")
			b.run("Response.release()")
			b.click("#hint")
			b.until("!advice.hidden")
			b.await("[trolls.capable, location.hash].join()", "true,#/play/three")
		})
	}
}
