package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"trolls/cmd/internal/game"
	"trolls/cmd/internal/web"
	"trolls/sim"
)

func (r run) openGame(t *testing.T, id string) *tab {
	t.Helper()
	b := r.open(t, "/play/"+id)
	b.until(`/\d/.test(robot.innerText)`)
	return b
}

// stands waits for the score, the moves left and the gauge.
func (b *tab) stands(want string) {
	b.Helper()
	b.await(`["score", "left", "best"].map(id => document.getElementById(id).textContent).join(" ")`, want)
}

// ended waits until a game that has ended takes clicks again.
func (b *tab) ended() {
	b.Helper()
	b.until(`result.offsetWidth > 0 && !hand.classList.contains("settling")`)
}

func playByMouse(t *testing.T, r run) {
	b := r.openGame(t, "")
	b.says("#lesson", "lesson.three")
	b.stands("0 2 21")
	b.inspect("game")

	b.clickAt("#board", spot{0.63, 0.66}) // the 7
	b.says("#tower", "game.tower", 0, 1, 7)
	b.says("#level-3", "game.cost", 1, 13)
	b.click("#level-3")
	b.stands("13 1 14")
	b.mentionsNumbers("#lost", 7)
	b.click("#undo")
	b.stands("0 2 21")
	b.click("#redo")
	b.stands("13 1 14")
	b.clickAt("#board", spot{0.37, 0.7}) // the foot of the 8, which is cut down while the 7 falls
	b.click("#take")
	b.says("#result", "result.short", 7, 21)
	b.ended()
	b.inspect("game-over")

	b.click("#review")
	b.watches(1, 2)
	b.mentionsNumbers("#card .sum .lost", 7)
	b.click("#back")
	b.says("#result", "result.short", 7, 21)
}

// strike presses the key at a place, which gives a letter.
func (b *tab) strike(place, letter string) {
	b.Helper()
	b.run(fmt.Sprintf(`document.body.dispatchEvent(new KeyboardEvent("keydown", {code: %q, key: %q, bubbles: true}))`, place, letter))
}

func playByKeys(t *testing.T, r run) {
	b := r.openGame(t, "three")
	b.press(downKey, "-")
	for _, keys := range [][4]string{{"KeyZ", "z", "KeyY", "y"}, {"KeyY", "z", "KeyZ", "y"}, {"KeyW", "z", "KeyY", "y"}, {"KeyZ", "ю", "KeyY", "щ"}} {
		b.stands("1 1 21")
		b.strike(keys[0], keys[1])
		b.stands("0 2 21")
		b.strike(keys[2], keys[3])
	}
	b.strike("KeyZ", "w") // on AZERTY it is no undo
	b.press(upKey)
	b.pressWith(shiftKey, rightKey)
	b.says("#result", "result.optimal")
	b.press(tabKey, enterKey)
	b.says("h1", "puzzle.partners")
	b.shows(".puzzles .solved", "1")
	b.stands("0 2 45")
	b.press("h")
	b.inspect("game-hint")
	b.click("#follow")
	b.await("[left.innerText, best.innerText]", "1,45")
	b.click("#gauged")
	b.until("best.offsetWidth === 0")
	b.click("#to-start")
	b.says("#go-on", "puzzles.resume", 2)
	b.shows("#puzzles .solved", "1")
}

func seeEveryTower(t *testing.T, r run) {
	b := r.openGame(t, "rubble")
	b.press(downKey, rightKey) // Nothing is cut down for the tower in front.
	b.says("#hidden", "game.hidden", 2)
	b.click("#hidden")
	b.beforeEachPage(noteHeights)
	b.reload()
	for i, puzzle := range game.Puzzles {
		b.click(fmt.Sprintf(".puzzles a:nth-child(%d)", i+1))
		b.says("h1", "puzzle."+puzzle.Puzzle)
		start, _, err := sim.ReadGame(strings.NewReader(puzzle.Board))
		check(t, err)
		size := start.Board.Size()
		for _, s := range []screen{{320, 600, 1, true}, laptop} {
			b.resize(s)
			b.mapShows(size, start.Board.Height)
		}
		for j := range size * size {
			if r.Server == nil && j > 0 { // it is the same script
				break
			}
			tile := sim.Tile{Row: j / size, Col: j % size}
			b.clickAt("#map-large", b.spotOfTile(tile))
			b.says("#tower", "game.tower", tile.Row, tile.Col, start.Board.Height(tile))
		}
	}

	// The last puzzle leads on.
	for b.eval("result.innerText") == "" {
		left := b.eval("left.innerText")
		b.press("h")
		b.click("#follow")
		b.until("left.innerText !== " + quote(left))
	}
	b.ended()
	b.click("#next-puzzle")
	b.shows(".total", "157")
}

func playOnPhone(t *testing.T, r run) {
	b := r.openGame(t, "three")
	b.resize(screen{375, 600, 1, true})
	b.tap("#hint", middle)
	b.until(`(box => box.height > 0 && box.top >= -1 && box.bottom <= innerHeight + 1)(advice.getBoundingClientRect())`)
	b.tap("#follow", middle)
	b.says("#result", "result.optimal")
	b.tap("#undo", middle) // at once, as the second of two taps may land anywhere
	b.run(`window.missed = hand.classList.contains("settling")`)
	if b.eval("missed") == "true" { // a busy machine may take longer than a finger
		b.ended()
		b.shows("#left", "0")
	}
	b.until(`(box => box.top >= 0 && box.bottom <= innerHeight)(result.getBoundingClientRect())`)
}

func keepGames(t *testing.T, r run) {
	first := r.openGame(t, "middle")
	first.press("-")
	first.shows("#left", "3")
	first.press("-")
	first.shows("#left", "2")

	second := r.openGame(t, "way")
	second.press("+")
	second.shows("#left", "4")
	first.press("-")
	first.await(`document.title.split(" · ")[0] + left.innerText`, first.language().Say("puzzle.middle")+"1")
	first.click(`.puzzles [aria-current="true"]`)
	first.shows("#left", "1")
	first.click(".puzzles a:nth-child(4)")
	first.says("h1", "puzzle.way")
	first.click(".puzzles a:nth-child(3)")
	first.shows("#left", "1")
	first.click("#restart")
	first.shows("#left", "4")
	first.press(rightKey) // an act waits for the save before it
	first.says("#tower", "game.tower", 1, 2, 2)
	first.reload()
	first.shows("#left", "4")
	first.click("#undo")
	first.shows("#left", "1")
	first.click("#undo")
	first.shows("#left", "2")
}

func useMap(t *testing.T, r run) {
	b := r.open(t, "/#size=200&moves=300")
	b.watches(1, 300)
	b.click("#try")
	b.until(`/\d/.test(best.innerText) && best.innerText === robot.innerText`)
	b.click(`[for="above"]`)
	b.click("#map-fit")
	b.clickAt("#map-large", b.spotOfTile(sim.Tile{Row: 40, Col: 180}))
	b.until(`/^(39|4[01]),(179|18[01]),/.test(tower.innerText.match(/\d+/g))`)
	b.run(`new MutationObserver(() => window.shown = best.innerText).observe(left, {childList: true})`)
	b.click("#put")
	b.await("window.shown", "…") // the gauge is never stale
	b.until(`/\d/.test(best.innerText) && /\d/.test(lost.innerText)`)
	b.inspect("game-large")
}

func TestAGameThatIsTakenOverOutlivesItsServer(t *testing.T) {
	onlyInFull(t)
	start, _, _ := sim.ReadGame(strings.NewReader(smallBoard))
	play, _ := sim.NewReplay(start, []sim.Move{{Action: sim.Take, Tile: sim.Tile{Col: 2}}, {}})
	takenAt := 1
	g, _ := game.Start("mine", start, play, &takenAt)
	first := runServer(t, web.Config{Game: g})
	b := first.openGame(t, "")
	first.stop()
	b.press("-")
	b.says("#fault", "game.offline")
	b.forgive("net::ERR_")

	b = runServer(t, web.Config{State: first.State}).openGame(t, "")
	b.await("[score.innerText, left.innerText, toBeat.innerText]", fmt.Sprint("5,3,", play.Score()))
}

// warnsUntilSaved makes a move that cannot be saved.
func (b *tab) warnsUntilSaved() {
	b.Helper()
	b.press("-")
	b.says("#unsaved", "game.unsaved")
	b.press(rightKey)
	b.says("#tower", "game.tower", 0, 1, 7)
	b.says("#unsaved", "game.unsaved")
	b.inspect("game-unsaved")
	if _, moves := b.saveBy(`[download="moves.txt"]`); string(moves) != "take 0 0\n" {
		b.Errorf("the moves are saved as %q", moves)
	}
}

func TestAGameThatTheDiskRefusesSaysSo(t *testing.T) {
	onlyInFull(t)
	file := filepath.Join(t.TempDir(), "a file")
	check(t, os.WriteFile(file, nil, 0o666))
	r := runServer(t, web.Config{State: file})
	b := r.openGame(t, "three")
	b.warnsUntilSaved()
	r.stop()
	b.press("-")
	b.says("#fault", "game.offline.unsaved")
	b.forgive("net::ERR_")
}

func TestTheExampleIsBeatenInEachEngine(t *testing.T) {
	for _, e := range []*engine{firefox, webKit} {
		t.Run(e.name, func(t *testing.T) {
			r := runServer(t, web.Config{})
			b := r.newTab(t, e)
			b.visit(r.address("/"))
			b.beatTheExample()
		})
	}
}
