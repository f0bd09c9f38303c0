package browsertest

import (
	"testing"

	"trolls/cmd/internal/game"
	"trolls/cmd/internal/web"
	"trolls/sim"
)

func (r run) openGame(t *testing.T, code string) *tab {
	t.Helper()
	b := open(t, r.URL(), "play/?lang="+code)
	b.await("document.documentElement.lang", code)
	b.until(`/\d/.test(robot.innerText)`)
	return b
}

// stands waits for the score, the moves left and the gauge.
func (b *tab) stands(want string) {
	b.Helper()
	b.await(`["score", "left", "best"].map(id => document.getElementById(id).textContent).join(" ")`, want)
}

func TestAWholeGameByMouseAndItsReview(t *testing.T) {
	b := runEditor(t, web.Config{}).openGame(t, "en")
	b.says("#lesson", "lesson.three")
	b.stands("0 2 21")
	b.inspect("game")
	b.passesAxe()

	b.clickAt("#board", spot{0.66, 0.5}) // the 7
	b.says("#tower", "game.tower", 0, 1, 7)
	b.says("#level-3", "game.cost", 1, 13)
	b.click("#level-3")
	b.stands("13 1 14")
	b.mentionsNumbers("#lost", 7)
	b.click("#undo")
	b.stands("0 2 21")
	b.click("#redo")
	b.stands("13 1 14")
	b.clickAt("#board", spot{0.34, 0.5})
	b.click("#take")
	b.says("#result", "result.short", 14, 7, 21)
	b.inspect("game-over")

	b.click("#review")
	b.at("move-0001.html")
	b.mentionsNumbers("#sum .lost", 7)
	b.click("#back")
	b.says("#result", "result.short", 14, 7, 21)
}

func TestAGameByKeysAloneOutlivesItsServer(t *testing.T) {
	state := t.TempDir()
	first := runEditor(t, web.Config{State: state})
	b := first.openGame(t, "bg")
	b.press(downKey, "-")
	b.stands("1 1 21")
	first.stop()
	b.press("-")
	b.says("#fault", "game.offline")
	b.forgive("net::ERR_")

	b = runEditor(t, web.Config{State: state}).openGame(t, "bg")
	b.stands("1 1 21")
	b.press(upKey)
	b.pressWith(shiftKey, rightKey)
	b.says("#result", "result.optimal", 21)
	b.press(tabKey, enterKey)
	b.says("h1", "puzzle.partners")
	b.stands("0 2 45")
	b.press("h")
	b.says("#advice", "hint.first")
	b.inspect("game-hint-bg")
	b.click("#follow")
	b.await("[left.innerText, best.innerText]", "1,45")
	b.click("#gauged")
	b.until("best.offsetWidth === 0")
}

func TestTheMapMovesTheViewAndTheGaugeIsNeverStale(t *testing.T) {
	start, _ := sim.Random(sim.Recipe{Size: 200, Budget: 300, Kind: "uniform", Low: 1, High: 1000})
	g, _ := game.New("large", start, nil, 0)
	r := runEditor(t, web.Config{Game: g})
	b := r.openGame(t, "en")
	b.until(`best.innerText === robot.innerText`)
	b.clickAt("#map", spot{0.9, 0.2})
	b.until(`/^(39|40),(179|180),/.test(tower.innerText.match(/\d+/g))`)
	b.run(`new MutationObserver(() => window.shown = best.innerText).observe(left, {childList: true})`)
	b.click("#put")
	b.await("window.shown", "…")
	b.until(`/\d/.test(best.innerText) && /\d/.test(lost.innerText)`)
	b.inspect("game-large")
}

func TestTheEditorOpensAGame(t *testing.T) {
	b := runEditor(t, web.Config{Name: "mine.txt", Board: []byte("3 2 1 2 4 6")}).open(t)
	b.click("#play-it")
	b.shows("h1", "mine.txt")
	b.shows("#left", "3")
}

func TestAGameInEachEngine(t *testing.T) {
	inEachEngine(t, func(t *testing.T, e *engine) {
		r := runEditor(t, web.Config{})
		b := e.newTab(t, r.URL())
		b.visit(r.URLOf("/play/"))
		b.await("robot.innerText", "21")
		b.click("#hint")
		b.until("follow.offsetWidth > 0")
		b.click("#follow")
		b.stands("21 0 21")
		b.says("#result", "result.optimal", 21)
	})
}
