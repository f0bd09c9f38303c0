package browsertest

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"trolls/cmd/internal/web"
	"trolls/sim"
)

// marksLines waits for just these lines of a box to be marked, as in "2,4".
func (b *tab) marksLines(box, want string) {
	b.Helper()
	b.await(fmt.Sprintf(`[...document.querySelectorAll("%s + .paper .wrong")].map(e => e.dataset.number)`, box), want)
}

func (b *tab) marks(want string) {
	b.Helper()
	b.await(`[...document.querySelectorAll("[aria-invalid=true]")].map(e => e.id)`, want)
}

func markMistakes(t *testing.T, r run) {
	b := r.openEditor(t)
	b.fill("#budget", "0")
	b.marks("budget")
	b.reports("#field-messages", sim.Problem{Kind: sim.BadBudget, Found: "0", Expected: strconv.Itoa(sim.MaxBudget)})
	b.click("#show-random")
	b.fill("#random-seed", "abc")
	b.click("#roll")
	b.marks("random-seed,budget")
	b.says("#random-messages", "edit.bad.seed")
	b.inspect("editor-bad-fields")
	b.click("#show-random")

	b.fill("#budget", "9")
	b.fill("#moves", "put 0 0\njump\ntake 1 1\ntake 9 9")
	b.marks("moves")
	b.marksLines("#moves", "2,4")
	b.reports("#moves-messages", sim.Problem{Kind: sim.OffBoard, Line: 4, Found: "take 9 9", Expected: "5"})
	b.inspect("editor-bad-moves")
	b.fill("#moves", "put 0 0")
	b.marks("")
	b.marksLines("#moves", "")

	b.paste("#cell-0-0", "4\n3\nx 2 x\n5 6\n-9 1 8")
	b.marksLines("#pasted", "3,4,5")
	b.await(`[...document.querySelectorAll("mark")].map(e => e.textContent + e.previousSibling.length)`, "x0,x3,-90")
}

func TestAFaultyFileOpensWithItsLineInView(t *testing.T) {
	onlyInFull(t)
	text := "5\n20\n"
	for row := range 20 {
		for col := range 20 {
			text += fmt.Sprint(1+(3*row+col)%9, " ")
		}
		if row == 15 {
			text += "7"
		}
		text += "\n"
	}
	b := runServer(t, web.Config{Name: "bad.txt", Board: []byte(text)}).openEditor(t)
	b.marksLines("#pasted", "18")
	b.reports("#pasted-messages", sim.Problem{Kind: sim.RowLength, Line: 18, Tiles: []sim.Tile{{Row: 15, Col: 0}}, Found: "21", Expected: "20"})
	b.inspect("editor-bad-file")
	b.fill("#pasted", "5 1 7")
	b.click("#use-paste")
	b.holds("#name", "bad.txt")
	b.mentionsNumbers("#facts", 1, 1, 5, 7)
}

func TestABadWordFarAlongItsLineIsBroughtIntoView(t *testing.T) {
	onlyInFull(t)
	sound := strings.Repeat("77\t", 100) + "\n"
	text := "5\n100\n" + strings.Repeat(sound, 40) + sound[:150] + "-7\t" + sound[153:] + strings.Repeat(sound, 59)
	b := runServer(t, web.Config{Name: "bad.txt", Board: []byte(text)}).openEditor(t)
	b.marksLines("#pasted", "43")
	b.until(`((mark, box) => mark.left > box.left && mark.right < box.right)(...["mark", "#pasted"].map(s => document.querySelector(s).getBoundingClientRect()))`)
	b.shoot("editor-bad-word")
	b.click("#use-paste")
	b.await("document.activeElement.id", "pasted")
	b.press("7") // over the selected word
	b.click("#use-paste")
	b.mentionsNumbers("#facts", 100, 100, 5)
}

func dropInEditor(t *testing.T, r run) {
	b := r.openEditor(t)
	b.drop("#moves", "dropped.txt", "take 0 2")
	b.holds("#moves", "take 0 2")
	b.drop("#easel", "dropped.txt", "4 3 1 2 3 5 6 7 9 1 8")
	b.says("#facts", "edit.own.score", 1, 5)
	b.drop("#easel", "dropped.txt", "4\n1\nx")
	b.marksLines("#pasted", "3")
	b.shows("#pasted-name", "dropped.txt")
}

func TestTallHeightsFitTheirCells(t *testing.T) {
	onlyInFull(t)
	b := runServer(t, web.Config{}).openEditor(t)
	for _, size := range []string{"6", "12"} {
		b.fill("#size", size)
		for _, height := range []string{"888", "8888", "88888", "100000"} {
			b.fill("#cell-1-1", height)
			for _, s := range []screen{phone, laptop} {
				b.resize(s)
				b.await(`(e => e.value + (e.scrollWidth <= e.clientWidth))(`+element("#cell-1-1")+`)`, height+"true")
			}
		}
	}
	b.inspect("editor-tall")
}

func TestTheHolesOfPastedCellsAreMarkedInTheGrid(t *testing.T) {
	onlyInFull(t)
	b := runServer(t, web.Config{}).openEditor(t)
	b.click("#show-paste")
	b.fill("#pasted", "4\t\t2\n5\t6\t\n\t1\t8\n")
	b.click("#solve")
	b.await("document.activeElement.id", "cell-0-1")
	b.marks("cell-0-1,cell-1-2,cell-2-0")
	b.reports("#grid-messages", sim.Problem{Kind: sim.EmptyCell, Tiles: []sim.Tile{{Row: 1, Col: 2}}})
	b.holds("#budget", "20")
	b.inspect("editor-holes")

	// Its text keeps the holes too.
	b.click("#show-text")
	b.paste("#cell-0-0", b.eval(element("#text")+".value"))
	b.reports("#pasted-messages", sim.Problem{Kind: sim.EmptyCell, Line: 3, Tiles: []sim.Tile{{Row: 0, Col: 1}}})
}
