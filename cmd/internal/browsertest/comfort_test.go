package browsertest

import (
	"fmt"
	"testing"

	"trolls/cmd/internal/web"
)

var (
	smallPhone = screen{320, 600, 1, true}
	onItsSide  = screen{568, 320, 1, true}
)

const saveMenuIsOpen = `document.getElementById("save-menu").open`

// offers opens the Save menu by keys on a small phone, checks its items, and closes it.
func (b *tab) offers(items string) {
	b.Helper()
	b.resize(smallPhone)
	b.run(element("#save-open") + ".focus()")
	b.press(enterKey)
	b.await(`[...document.querySelectorAll(".menu .item")].filter(e => e.checkVisibility()).map(e => e.id || "commands")`, items)
	b.until(`(box => box.left >= 0 && box.right <= innerWidth)(` + element(".menu") + `.getBoundingClientRect())`)
	b.press(tabKey)
	b.until(`document.activeElement.matches(".item")`)
	b.press(escapeKey)
	b.await("["+saveMenuIsOpen+", document.activeElement.id]", "false,save-open")
	b.click("#save-open")
	b.clickAt(".bar", spot{0.01, 0.1})
	b.await(saveMenuIsOpen, "false")
}

func TestTheSaveMenuOffersWhatAFolderAndOneFileCanGive(t *testing.T) {
	onlyInFull(t)
	b := chromium.newTab(t, flawedReplay.url(t))
	for _, c := range [][2]string{
		{"move-0003.html", "save,commands,send"},
		{"index.html", "commands,send"},
		{"mistakes.html", "commands,send"},
		{singleFile + "#move=3", "save,commands"},
		{singleFile + "#summary-page", "commands"},
	} {
		b.visit(flawedReplay.url(t) + c[0])
		b.offers(c[1])
	}
}

func useSaveMenu(t *testing.T, r run) {
	b := r.open(t, "/#size=4&moves=3")
	b.watches(1, 3)
	if r.Server == nil {
		b.offers("save,show-figure,one-file,share")
	} else {
		b.offers("save,show-figure,one-file,folder-write")
	}
}

func retryLink(t *testing.T, r run) {
	b := r.open(t, "/")
	b.run(`example.hash = "size=0"`)
	b.click("#example")
	b.until("fault.offsetWidth > 0")
	b.click(".ways h2")
	b.until("fault.offsetWidth === 0")
	b.click("#example")
	b.until("fault.offsetWidth > 0")
}

func loseAndLookFromAbove(t *testing.T, r run) {
	b := r.openGame(t, "three")
	b.press("v")
	b.await("above.checked", "true")
	b.run("above.focus()")
	b.press(leftKey)
	b.await("towers.checked", "true")
	b.click(".views [for=above]") // After a click, the arrows choose towers.
	b.until(`document.activeElement !== above`)
	b.press(downKey)
	b.says("#tower", "game.tower", 1, 0, 8)

	b.press("+", "+")
	b.ended()
	b.press(tabKey)
	b.await(`[document.activeElement.id, [...document.querySelectorAll(".primary")].filter(e => e.offsetWidth).map(e => e.id)]`, "again,again")
	b.press(enterKey)
	b.stands("0 2 21")
}

func TestAResizeInTheMiddleOfAMoveLeavesATruePicture(t *testing.T) {
	onlyInFull(t)
	b := runServer(t, web.Config{}).openGame(t, "town")
	b.run(handClock)
	b.press("-")
	b.shows("#left", "9")
	b.pass(100)
	b.resize(phone)
	b.until("board.width < 400")
	b.run("window.resized = board.toDataURL()")
	b.pass(100)
	b.run("return new Promise(done => setTimeout(done))")
	b.await("board.toDataURL() === resized", "true")
}

// inTheWay lists what lies over the picture and is no part of its heading.
const inTheWay = `[...document.querySelectorAll(".ribbon, .hidden-towers")].filter(e => {
	const a = e.getBoundingClientRect(), b = document.querySelector(".stage").getBoundingClientRect();
	return a.top < b.bottom - 1 && a.bottom > b.top && a.left < b.right - 1 && a.right > b.left;
}).map(e => e.className)`

func TestThePictureFitsEveryScreenAndIsNotCovered(t *testing.T) {
	onlyInFull(t)
	r := runServer(t, web.Config{})
	b := r.open(t, "/#example")
	b.speak("bg")
	fits := func() {
		t.Helper()
		for _, s := range []screen{smallPhone, onItsSide, {844, 340, 1, true}, {1000, 520, 1, false}, laptop} {
			b.resize(s)
			b.await(inTheWay, "")
			b.until(fmt.Sprintf("%s.offsetHeight < %d && document.documentElement.scrollWidth <= %d", element(".stage"), s.height-40, s.width))
		}
	}
	b.click("#summary")
	b.resize(smallPhone)
	b.until(`(e => e.scrollWidth <= e.clientWidth)(` + element(".ledger") + ".parentNode)")
	b.resize(laptop)
	b.click("#review")
	b.click(".mistakes a.moving")
	b.find(".ribbon")
	fits()
	b.visit(r.address("/play/rubble"))
	b.shows("#left", "5")
	b.press(downKey, rightKey)
	b.says("#hidden", "game.hidden", 2)
	fits()
}

func TestStatesCanBeToldInForcedColours(t *testing.T) {
	onlyInFull(t)
	b := runServer(t, web.Config{}).openGame(t, "three")
	b.find(".puzzles a")
	b.devTools("Emulation.setEmulatedMedia", object{"features": []object{{"name": "forced-colors", "value": "active"}}}, nil)
	for _, pair := range [][2]string{{".views [for=towers]", ".views [for=above]"}, {"#undo", "#hint"}, {".puzzles a", ".puzzles a + a"}} {
		b.until(fmt.Sprintf(`new Set([%s, %s].map(e => getComputedStyle(e)).map(s => s.color + s.borderColor)).size === 2`,
			element(pair[0]), element(pair[1])))
	}
}
