package browsertest

import (
	"testing"

	"github.com/go-rod/rod/lib/input"

	"trolls/cmd/internal/game"
	editor "trolls/cmd/internal/web"
	"trolls/sim"
)

func (r run) openGame(t *testing.T, code string) *tab {
	t.Helper()
	b := open(t, r.URL(), "play/?lang="+code)
	b.await(`/\d/.test(robot.innerText)`, "true")
	return b
}

// stands waits for the score, the moves left and the gauge.
func (b *tab) stands(want string) {
	b.Helper()
	b.await(`"<" + ["score", "left", "best"].map(id => document.getElementById(id).textContent).join(" ") + ">"`, "<"+want+">")
}

func TestAWholeGameByMouseAndItsReview(t *testing.T) {
	b := runEditor(t, editor.Config{}).openGame(t, "en")
	b.shows("#lesson", "Can two moves fell three?")
	b.stands("0 2 21")
	b.inspect("game")
	b.passesAxe()

	b.clickWithin("#board", 0.66, 0.5) // the 7
	b.shows("#tower", "Row 0, column 1: height 7")
	b.shows("#level-3", "1 move, 13 points")
	b.click("#level-3")
	b.stands("13 1 14")
	b.shows("#lost", "7 points")
	b.click("#undo")
	b.stands("0 2 21")
	b.click("#redo")
	b.stands("13 1 14")
	b.clickWithin("#board", 0.34, 0.5)
	b.click("#take")
	b.shows("#result", "14, which is 7 short of the proven best, 21")
	b.inspect("game-over")

	b.click("#review")
	b.at("move-0001.html")
	b.shows("#mistake", "7 points")
	b.click(".banner a")
	b.shows("#result", "7 short")
}

func TestAGameByKeysAloneOutlivesItsServer(t *testing.T) {
	state := t.TempDir()
	first := runEditor(t, editor.Config{State: state})
	b := first.openGame(t, "bg")
	b.press(input.ArrowDown, input.Minus)
	b.stands("1 1 21")
	first.stop()
	b.press(input.Minus)
	b.shows("#fault", "trolls play")
	b.forgive(func(string) bool { return true }) // the refused connection

	b = runEditor(t, editor.Config{State: state}).openGame(t, "bg")
	b.stands("1 1 21")
	b.press(input.ArrowUp)
	b.page.KeyActions().Press(input.ShiftLeft).Type(input.ArrowRight).MustDo()
	b.shows("#result", "доказано най-доброто")
	b.press(input.Tab, input.Enter)
	b.shows("h1", "Разпределете ги")
	b.stands("0 2 45")
	b.press(input.KeyH)
	b.shows("#advice", "Започнете с")
	b.inspect("game-hint-bg")
	b.click("#follow")
	b.await(`left.innerText + best.innerText`, "145")
	b.click("#gauged")
	b.await("best.offsetWidth === 0", "true")
}

func TestTheMapMovesTheViewAndTheGaugeIsNeverStale(t *testing.T) {
	start, _ := sim.Random(sim.Recipe{Size: 200, Budget: 300, Kind: "uniform", Low: 1, High: 1000})
	g, _ := game.New("large", start, nil, 0)
	r := runEditor(t, editor.Config{Game: g})
	b := r.openGame(t, "en")
	b.await(`best.innerText === robot.innerText`, "true")
	b.clickWithin("#map", 0.9, 0.2)
	b.await(`/^Row (39|40), column (179|180):/.test(tower.innerText)`, "true")
	b.eval(`new MutationObserver(() => window.shown = best.innerText).observe(left, {childList: true})`)
	b.click("#put")
	b.await("window.shown", "…")
	b.shows("#lost", "Lost so far")
	b.inspect("game-large")
}

func TestTheEditorOpensAGame(t *testing.T) {
	b := runEditor(t, editor.Config{Name: "mine.txt", Board: []byte("3 2 1 2 4 6")}).open(t)
	b.click("#play-it")
	b.shows("h1", "mine.txt")
	b.shows("#left", "3")
}

func TestAGameInFirefoxAndWebKit(t *testing.T) {
	inEachEngine(t, func(s *session) {
		s.visit(runEditor(s.T, editor.Config{}).PlayURL())
		s.await("robot.innerText", "21")
		s.click("#hint")
		s.await("follow.offsetWidth > 0", "true")
		s.click("#follow")
		s.await("left.innerText + result.innerText", "0You scored 21")
	})
}
