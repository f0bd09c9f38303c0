package browsertest

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"trolls/cmd/internal/app"
	"trolls/cmd/internal/web"
	"trolls/sim"
)

const picturesShown = `[...document.images].every(e => !e.dataset.later && e.naturalWidth > 0 || !e.offsetWidth)`

// beatTheExample goes by mouse from the start page to the end of a game that beats the example's greedy play.
func (b *tab) beatTheExample() {
	b.Helper()
	b.click("#example")
	b.shows(".total", "157")
	b.click(".mistakes tbody tr:first-child [data-try]")
	b.stands("113 4 172")
	b.shows("#toBeat", "157")
	b.click(".views [for=above]")
	b.clickAt("#map-large", b.spotOfTile(sim.Tile{Row: 2}))
	b.says("#level-1", "game.cost", 2, 40)
	b.click("#level-1")
	b.stands("153 2 172")
	b.click("#finish")
	b.says("#result", "result.beaten", 172, 157, 15)
	b.ended()
}

func firstFiveMinutes(t *testing.T, r run) {
	b := r.open(t, "/")
	b.until(picturesShown + " && document.images.length === 6")
	b.until("motion.width > 300 && (window.first ??= motion.toDataURL()) !== motion.toDataURL()")
	b.inspect("start")
	b.speak("bg")
	b.beatTheExample()
	b.inspect("game-beaten")

	b.click("#review")
	b.watches(1, 8)
	b.click("#worst")
	b.watches(3, 8)
	b.click(b.inSaveMenu("#show-figure"))
	b.await("figure.ariaBusy", "false")
	b.until(element("#figure-preview") + ".naturalWidth > 0")
	b.choose("#figure-format", "pdf")
	b.choose("#figure-width", "84mm")
	b.shows("#figure-command", "trolls image board.txt moves.txt --view mistake --move 3 --width 84mm --lang bg -o mistake.pdf")
	b.inspect("figure")
	if name, file := b.saveBy("#figure-save"); name != "mistake.pdf" || !bytes.HasPrefix(file, []byte("%PDF")) {
		t.Errorf("%s starts with %.9q", name, file)
	}
	b.click("#figure-close")
	b.click("#back")
	b.says("#result", "result.beaten", 172, 157, 15)

	again := r.open(t, "/")
	again.await("document.documentElement.lang", "bg")
}

func TestEachFiguresCommandMakesTheSameFile(t *testing.T) {
	onlyInFull(t)
	dir := t.TempDir()
	if out, err := exec.Command("go", "build", "-o", dir, "../../trolls").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	b := runServer(t, web.Config{}).open(t, "/#example")
	b.click(b.inSaveMenu("#show-figure"))
	for _, name := range []string{"board.txt", "moves.txt"} {
		_, text := b.saveBy(`#figure [download="` + name + `"]`)
		check(t, os.WriteFile(filepath.Join(dir, name), text, 0o666))
	}
	choices := [][3]string{{"towers", "gif"}}
	for i, view := range strings.Split(b.eval(`[...document.getElementById("figure-view").options].map(e => e.value)`), ",") {
		choices = append(choices, [3]string{view, []string{"png", "svg", "pdf"}[i%3], []string{"84mm", ""}[i%2]})
	}
	for _, choice := range choices {
		b.choose("#figure-view", choice[0])
		b.choose("#figure-format", choice[1])
		if choice[1] != "gif" {
			b.choose("#figure-width", choice[2])
		}
		b.await("figure.ariaBusy", "false")
		words := strings.Fields(b.eval(textOf("#figure-command")))
		name, saved := b.saveBy("#figure-save")
		command := exec.Command(filepath.Join(dir, words[0]), words[1:]...)
		command.Dir = dir
		out, err := command.CombinedOutput()
		if made, _ := os.ReadFile(filepath.Join(dir, name)); err != nil || !bytes.Equal(made, saved) {
			t.Errorf("%v makes %d bytes, and the page %d: %v %s", words, len(made), len(saved), err, out)
		}
	}
}

const smallBoard = "4\n3\n1 2 3\n5 6 7\n9 1 8\n"

func bringFiles(t *testing.T, r run) {
	b := r.open(t, "/")
	b.drop("#drop", "<b>.out", "take 0 2")
	b.mentions("#wanted", "<b>.out")
	b.paste("#paste", smallBoard)
	b.shows(".total", "5")

	b.click("#to-start")
	b.drop("#drop", "a.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")
	b.until(`fault.innerText.startsWith("a.png: ")`)
	b.drop("#drop", "moves.txt", "take 0 2\njump", "board.txt", smallBoard)
	b.reports("#moves-messages", sim.Problem{Kind: sim.BadMove, Line: 2, Found: "jump"})
	b.holds("#name", "board.txt")

	b.click("#to-start")
	file, _ := filepath.Abs("../../../testdata/example-1.txt")
	b.upload("#start ~ #board-file", file)
	b.watches(1, 2)
	b.says("#outcome", "outcome.best", 36)
}

func followLinks(t *testing.T, r run) {
	b := r.open(t, "/#board=4,3,1,2,3,5,6,7,9,1,8&play=t0.2,p1.0&name=%3Cimg%20src=x%3E")
	b.watches(1, 2)
	b.shows(".bar .name", "<img src=x>")
	if r.Server == nil {
		b.says(b.inSaveMenu("#no-folder"), "needs.program")
	}
	b.click("#to-start")
	b.click("#town")
	b.watches(1, 30)
	b.back()
	b.says("h1", "start.level")
	b.post("/url", object{"url": r.address("/#size=4000&moves=9")})
	b.says("#fault", "edit.too.large", app.MostRequestMB)
}

func cancelWork(t *testing.T, r run) {
	b := r.open(t, "/")
	game, _ := sim.Random(sim.Recipe{Size: 60, Budget: sim.MaxBudget, Kind: "uniform", Low: 1, High: 1000})
	var board, moves strings.Builder
	check(t, sim.WriteGame(&board, game))
	for i := range game.Budget {
		fmt.Fprintf(&moves, "take %d %d\n", i*7%60, i*i%59)
	}
	b.drop("#drop", "board.txt", board.String(), "moves.txt", moves.String())
	b.until(`!!window.wait && ` + element("#work-done") + ".position >= 0")
	b.shoot("wait")
	b.click("#cancel")
	b.click("#start #go-on")
	b.stands("0 2 21")
}

func watchInParts(t *testing.T, r run) {
	b := r.open(t, "/#kind=hills&size=30&moves=100&seed=7")
	b.watches(1, 100)
	b.choose("#speed", "60")
	b.click("#play")
	b.says("#title", "final.title")
	b.press(homeKey)
	b.says("#title", "start.title")
	b.click("#number")
	b.press("60", enterKey)
	b.watches(60, 100)
	b.press(rightKey)
	b.watches(61, 100)
	b.at("move=61&speed=60")
	b.click("#summary")
	b.until("!!document.querySelector('.total') && " + picturesShown)
	b.inspect("app-summary")
	b.click("#moves")
	b.watches(61, 100)
	b.reload()
	b.watches(61, 100)
	b.speak("bg")
	b.watches(61, 100)
	b.inspect("app-viewer")
	b.click("#try")
	b.shows("#left", "39")
}

func saveOneFile(t *testing.T, r run) {
	b := r.open(t, "/#example")
	name, page := b.saveBy(b.inSaveMenu("#one-file"))
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, name), page, 0o666))
	sent := open(t, fileURL(dir), name+"#move=5")
	sent.watches(5, 8)
	sent.until(`!!window.watch && !window.tools`)
}

func useLibrary(t *testing.T, r run) {
	b := r.open(t, "/#example")
	b.click("#try")
	b.stands("113 4 172")
	b.click("#to-board")
	b.editable()
	b.fill("#name", "<i>mine")
	b.kept()
	b.openKept("games", "113")
	b.stands("113 4 172")
	b.openKept("replays", "157")
	b.watches(1, 8)
	b.openKept("drafts", "<i>mine")
	b.holds("#name", "<i>mine")

	b.click("#to-games")
	b.until(`library.ariaBusy === "false" && document.images.length === 3 && ` + picturesShown)
	b.inspect("library")
	b.run("window.confirm = () => false")
	b.click("#drafts button")
	b.run("window.confirm = () => true")
	b.click("#games button")
	b.until(`!document.querySelector("#games li")`)
	b.reload()
	b.await(`[...document.querySelectorAll(".kept li")].map(e => e.dataset.kind)`, "replays,drafts")
}

func TestTheFolderIsWrittenBehindTheViewer(t *testing.T) {
	r := runServer(t, web.Config{Name: "long.txt", Board: []byte("9000 1 90000")})
	b := r.openEditor(t)
	b.click("#solve")
	b.watches(1, 9000)
	b.until(element("#folder-done") + ".position > 0")
	b.shoot("folder-writing")
	b.click("#folder-cancel")
	b.until(element("#folder-work") + ".hidden")
	if left, _ := os.ReadDir(r.Home); len(left) > 0 {
		t.Errorf("Cancel left %v", left)
	}
	b.click("#to-start")
	b.click("#example")
	b.click(b.inSaveMenu("#folder-write"))
	b.shows("#folder-path", filepath.Join(r.Home, "A-greedy-program-replay"))
}

func TestTheFolderIsFinishedOnAnotherPage(t *testing.T) {
	onlyInFull(t)
	r := runServer(t, web.Config{Name: "long.txt", Board: []byte("600 1 90000")})
	b := r.openEditor(t)
	b.click("#solve")
	b.watches(1, 600)
	b.click("#to-board")
	dir := filepath.Join(r.Home, "long-replay")
	eventually(t, func() error {
		_, err := os.Stat(filepath.Join(dir, "move-0600.html"))
		return err
	})
	b.editable()
	b.click("#solve")
	b.shows("#folder-path", dir)
}

func TestTheAppsPagesAreValidAndAccessible(t *testing.T) {
	onlyInFull(t)
	r := runServer(t, web.Config{})
	b := r.open(t, "/")
	var pages []string
	audit := func(name string) {
		t.Helper()
		pages = append(pages, fetched(t, b.eval("location.href")))
		b.passesAxe()
		b.useMedium(dark)
		b.inspect(name + "-dark")
		b.useMedium(medium{})
	}
	audit("start")
	b.click("#example")
	b.shows(".total", "157")
	audit("app-review")
	b.click("#moves")
	b.watches(1, 8)
	audit("app-viewer")
	b.click(b.inSaveMenu("#show-figure"))
	b.await("figure.ariaBusy", "false")
	audit("figure")
	b.press(escapeKey)
	b.click("#try")
	b.until(`/\d/.test(robot.innerText)`) // the first position moves the buttons
	b.click("#hint")
	b.click(".views [for=above]")
	b.until("follow.offsetWidth > 0")
	audit("game")
	b.click("#to-board")
	b.editable()
	b.fill("#cell-0-0", "x")
	b.fill("#moves", "jump")
	b.click("#show-text")
	b.marks("cell-0-0,moves")
	b.passesAxe()
	b.paste("#cell-0-0", shortBoard)
	b.marks("pasted,cell-0-0")
	audit("editor")
	b.click("#show-random")
	b.passesAxe()
	b.kept()
	b.click("#to-games")
	b.await("library.ariaBusy", "false")
	audit("library")
	b.visit(r.URL() + "plain")
	b.reports("#board-messages", shortRow)
	audit("plain")
	b.forgive("status of 404")
	b.visit(r.URL() + "play/none")
	b.says("h1", "game.gone")
	audit("missing")
	validate(t, pages...)
}

// Firefox can stop a script halfway at Back. An exception stands in for that.
func TestASceneIsWholeAfterItsUnpackingWasStopped(t *testing.T) {
	onlyInFull(t)
	b := runServer(t, web.Config{}).open(t, "/")
	b.run(`const open = () => openReel(fromBase64(startScenes)), places = reel => reel.scene(1).items.map(item => item.y).join();
		const stopped = open(), push = Array.prototype.push;
		Array.prototype.push = () => { throw "stopped"; };
		try { stopped.scene(1); } catch { window.wasStopped = true; }
		Array.prototype.push = push;
		window.same = places(stopped) === places(open())`)
	if got := b.eval("[wasStopped, same]"); got != "true,true" {
		t.Errorf("stopped and the same: %s", got)
	}
}
