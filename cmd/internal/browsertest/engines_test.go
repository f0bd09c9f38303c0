package browsertest

import (
	"testing"

	"trolls/site"
)

func TestReplaysInFirefoxAndWebKit(t *testing.T) {
	home := folder(t, town(t))
	inEachEngine(t, func(s *session) {
		goTo := func(number string) {
			s.click("#number")
			s.typeKeys(number)
			s.await(`"[" + number.value + "]"`, "["+number+"]")
			s.typeKeys(enterKey)
			s.await("document.title", "Move "+number+" of 40")
		}
		playAndPause := func() {
			s.click(`[data-speed="5"]`)
			s.click("#play")
			s.await(`slider.value > 12 && `+painted, "true")
			s.click("#pause")
			s.await(`document.getElementById("play").innerText + (location.hash === "#move=" + slider.value + "&speed=5")`, "Playtrue")
		}
		s.visit(home + "move-0023.html")
		s.click("#next")
		s.await("document.readyState + location.href", "complete"+home+"move-0024.html")
		goTo("25") // typed over 24
		s.await("document.readyState + location.href", "complete"+home+"move-0025.html")
		s.click("#number")
		s.typeKeys("1e1" + enterKey)
		s.await("document.readyState + location.href", "complete"+home+"move-0010.html")
		playAndPause()

		s.visit(home + site.SingleFile)
		s.await(painted, "true")
		s.typeKeys(rightKey)
		s.await("document.title", "Move 1 of 40")
		goTo("10")
		playAndPause()
	})
}
