package browsertest

import (
	"testing"

	"trolls/cmd/internal/web"
	"trolls/sim"
)

func TestTypingABoardInEachEngine(t *testing.T) {
	onlyInFull(t)
	inEachEngine(t, func(t *testing.T, e *engine) {
		r := runServer(t, web.Config{Board: []byte(smallBoard)})
		b := r.newTab(t, e)
		b.visit(r.address("/edit/"))
		b.editable()
		b.click("#cell-0-1")
		b.press("7") // over the 2
		b.await(cells, "1 7 3 5 6 7 9 1 8")
		b.press(" 12" + enterKey + "4" + rightKey + "x")
		b.await(cells, "1 7 12 4 x 7 9 1 8")
		b.await(element(".grid .bad")+".id", "cell-1-1")
		b.click("#cell-1-1")
		b.press(enterKey + "15")
		b.click("#cell-1-1")
		b.press("6")
		b.mentionsNumbers("#facts", 3, 3, 4, 63)

		b.speak("bg")
		b.mentionsNumbers("#facts", 3, 3, 4, 63)
		b.click("#moves")
		b.press("take 0 2" + enterKey + "jump")
		b.await(element("#moves + .paper .wrong")+".dataset.number", "2")
		b.speak("en")
		b.reports("#moves-messages", sim.Problem{Kind: sim.BadMove, Line: 2, Found: "jump"})
		b.click("#clear-moves")
		b.click("#solve")
		b.watches(1, 4)
		b.back()
		b.await(element("#solve")+".disabled", "false")
	})
}
