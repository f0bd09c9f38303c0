package browsertest

import (
	"fmt"
	"strings"
)

// WebDriver's codes for the keys that type nothing.
const (
	backspaceKey = "\ue003"
	tabKey       = "\ue004"
	enterKey     = "\ue006"
	shiftKey     = "\ue008"
	controlKey   = "\ue009"
	altKey       = "\ue00a"
	escapeKey    = "\ue00c"
	pageUpKey    = "\ue00e"
	pageDownKey  = "\ue00f"
	endKey       = "\ue010"
	homeKey      = "\ue011"
	leftKey      = "\ue012"
	upKey        = "\ue013"
	rightKey     = "\ue014"
	downKey      = "\ue015"
)

func keystrokes(keys string) (actions []object) {
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return actions
}

func (b *tab) useKeyboard(actions []object) {
	b.Helper()
	b.post("/actions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
}

// press presses real keys in turn, wherever the focus is: press("12", enterKey).
func (b *tab) press(keys ...string) {
	b.Helper()
	b.useKeyboard(keystrokes(strings.Join(keys, "")))
}

// pressWith presses keys while a modifier is held.
func (b *tab) pressWith(modifier, keys string) {
	b.Helper()
	actions := append([]object{{"type": "keyDown", "value": modifier}}, keystrokes(keys)...)
	b.useKeyboard(append(actions, object{"type": "keyUp", "value": modifier}))
}

// fill clicks a field and replaces its text at one stroke.
func (b *tab) fill(selector, text string) {
	b.Helper()
	b.click(selector)
	b.run(`document.activeElement.select(); document.execCommand("insertText", false, ` + quote(text) + ")")
}

// choose picks the option of a select that has this value.
func (b *tab) choose(selector, value string) {
	b.Helper()
	b.post("/element/"+b.find(selector+" option[value="+quote(value)+"]").ID+"/click", object{})
}

// upload gives a file input the file at an absolute path.
func (b *tab) upload(selector, path string) {
	b.Helper()
	b.post("/element/"+b.find(selector).ID+"/value", object{"text": path})
}

// A spot is a place in an element, as fractions of the way across and down it.
type spot struct{ across, down float64 }

var middle = spot{0.5, 0.5}

// locate scrolls an element into view. It gives a spot as WebDriver wants it, from the middle of the element's visible part.
const locate = `
	if (!(%s)) throw Error("the page is not ready");
	const e = %s;
	if (!e?.getClientRects().length) throw Error("it is not shown");
	e.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
	const r = e.getClientRects()[0], x = r.left + r.width * %v, y = r.top + r.height * %v;
	const from = (to, low, high, most) => Math.round(to - Math.floor((Math.max(low, 0) + Math.min(high, most)) / 2));
	return {origin: e, x: from(x, r.left, r.right, innerWidth), y: from(y, r.top, r.bottom, innerHeight)};`

// moveTo waits for an element to be shown, and returns the action that moves a pointer to a spot in it.
func (b *tab) moveTo(selector string, s spot) object {
	b.Helper()
	var place struct {
		Origin elementID
		X, Y   int
	}
	eventually(b.TB, func() error {
		if err := b.execute(fmt.Sprintf(locate, arrived+", "+b.ready(), element(selector), s.across, s.down), &place); err != nil {
			return fmt.Errorf("%s: %w", selector, err)
		} else if place.Origin.ID == "" {
			return fmt.Errorf("%s: the page was left", selector) // Firefox then answers null
		}
		return nil
	})
	return object{"type": "pointerMove", "duration": 0, "origin": place.Origin, "x": place.X, "y": place.Y}
}

var (
	buttonDown = object{"type": "pointerDown", "button": 0}
	buttonUp   = object{"type": "pointerUp", "button": 0}
)

func (b *tab) usePointer(kind string, actions ...object) {
	b.Helper()
	b.post("/actions", pointer(kind, actions...))
}

func pointer(kind string, actions ...object) object {
	return object{"actions": []object{{"type": "pointer", "id": kind, "parameters": object{"pointerType": kind}, "actions": actions}}}
}

// click clicks the middle of an element with the real mouse.
func (b *tab) click(selector string) {
	b.Helper()
	b.clickAt(selector, middle)
}

func (b *tab) clickAt(selector string, s spot) {
	b.Helper()
	eventually(b.TB, func() error { // the page may replace the element before the mouse gets there
		return b.session().post("/actions", pointer("mouse", b.moveTo(selector, s), buttonDown, buttonUp), nil)
	})
}

func (b *tab) hover(selector string, s spot) {
	b.Helper()
	b.usePointer("mouse", b.moveTo(selector, s))
}

// tap touches an element, on a screen that has touch.
func (b *tab) tap(selector string, s spot) {
	b.Helper()
	b.needsChromium()
	b.usePointer("touch", b.moveTo(selector, s), buttonDown, buttonUp)
}

// drag holds the mouse's button from one spot to another, and gets there in so many steps.
func (b *tab) drag(selector string, from, to spot, steps int) {
	b.Helper()
	start, end := b.moveTo(selector, from), b.moveTo(selector, to)
	actions := []object{start, buttonDown}
	for i := range steps {
		by := func(axis string) int {
			whole := end[axis].(int) - start[axis].(int)
			return whole*(i+1)/steps - whole*i/steps
		}
		actions = append(actions, object{"type": "pointerMove", "duration": 0, "origin": "pointer", "x": by("x"), "y": by("y")})
	}
	b.usePointer("mouse", append(actions, buttonUp)...)
}
