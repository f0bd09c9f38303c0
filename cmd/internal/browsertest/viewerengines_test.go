package browsertest

import (
	"strconv"
	"testing"

	"trolls/site"
)

func TestReplaysInEachEngine(t *testing.T) {
	home := townReplay.url(t)
	inEachEngine(t, func(t *testing.T, e *engine) {
		b := e.open(t, home, "move-0023.html")
		goTo := func(k int) {
			number := strconv.Itoa(k)
			b.click("#number")
			b.press(number)
			b.holds("#number", number)
			b.press(enterKey)
			b.showsMove(k, 40)
		}
		playAndPause := func() {
			b.click(`[data-speed="5"]`)
			b.click("#play")
			b.until(`slider.value > 12 && ` + painted)
			b.click("#pause")
			b.says("#play", "play")
			b.until(`location.hash === "#move=" + slider.value + "&speed=5"`)
		}
		b.click("#next")
		b.at(paused(24))
		goTo(25) // typed over 24
		b.at(paused(25))
		b.click("#number")
		b.press("1e1" + enterKey)
		b.at(paused(10))
		playAndPause()

		b.visit(home + site.SingleFile)
		b.until(painted)
		b.press(rightKey)
		b.showsMove(1, 40)
		goTo(10)
		playAndPause()
	})
}
