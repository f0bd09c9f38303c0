package browsertest

import (
	"testing"

	editor "trolls/cmd/internal/web"
)

func TestTypingABoardInFirefoxAndWebKit(t *testing.T) {
	inEachEngine(t, func(s *session) {
		facts := element("#facts") + ".innerText"
		s.visit(runEditor(s.T, editor.Config{Board: []byte("4 3 1 2 3 5 6 7 9 1 8")}).URL())
		s.click("#cell-0-1")
		s.typeKeys("7") // over the 2
		s.await(cells, "1 7 3 5")
		s.typeKeys(" 12" + enterKey + "4" + rightKey + "x")
		s.await(cells, "1 7 12 4 x 7 9 1 8")
		s.await(element(".grid .bad")+".id", "cell-1-1")
		s.click("#cell-1-1")
		s.typeKeys(enterKey + "15")
		s.click("#cell-1-1")
		s.typeKeys("6")
		s.await(facts, "63 cubes")

		s.click("#bg")
		s.await(facts, "63 кубчета")
		s.click("#moves")
		s.typeKeys("take 0 2" + enterKey + "jump")
		s.await(element("#moves + .paper .wrong")+".dataset.number", "2")
		s.post("/back", "{}")
		s.await(element("#moves-messages")+".innerText", `line 2: found "jump"`)
		s.click("#clear-moves")
		s.click("#solve")
		s.await("location.pathname", "/replays/1/move-0001.html")
		s.post("/back", "{}")
		s.await(element("#replays")+".innerText + "+element("#solve")+".disabled", "board-replayfalse")
	})
}
