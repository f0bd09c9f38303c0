package browsertest

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// These tests try the harness itself, since a fault in it could let every other test pass.

const testCard = `<!DOCTYPE html><meta name="viewport" content="width=device-width"><title>Card</title>
<p id="text">Move 10 of 1,200, not -3.</p>
<a id="link" href="#linked">a link</a> <input id="field"> <input id="range" type="range" value="0" style="width: 300px">
<a id="save" download="saved.txt" href="data:text/plain,words">save</a>
<button id="throw" onclick="missing()">throw</button>
<p><iframe id="frame" style="margin-left: 60px" srcdoc="<button onclick='this.innerText = 2'>1</button>"></iframe></p>
<script>for (const kind of ["pointerdown", "pointermove", "keydown"]) addEventListener(kind, event => { window[kind] = event; })</script>`

func openTestCard(t *testing.T, e *engine) *tab {
	t.Helper()
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "card.html"), []byte(testCard), 0o666))
	return e.open(t, fileURL(dir), "card.html")
}

func TestHarnessActsAsAUserDoes(t *testing.T) {
	inEachEngine(t, func(t *testing.T, e *engine) {
		b := openTestCard(t, e)
		b.mentionsNumbers("#text", 10, 1200, 3)
		b.click("#field")
		b.press("13", leftKey, "2", endKey, "45", backspaceKey)
		b.holds("#field", "1234")
		for key, name := range map[string]string{shiftKey: "shiftKey", controlKey: "ctrlKey", altKey: "altKey"} {
			b.pressWith(key, upKey)
			b.await("[keydown.key, keydown."+name+"]", "ArrowUp,true")
		}
		for key, name := range map[string]string{escapeKey: "Escape", pageUpKey: "PageUp", pageDownKey: "PageDown", enterKey: "Enter"} {
			b.press(key)
			b.await("keydown.key", name)
		}
		b.drag("#range", spot{0.02, 0.5}, middle, 5)
		b.until("Math.abs(range.value - 50) < 2")
		b.hover("#text", middle)
		b.await("pointermove.target.id", "text")

		b.click("#link")
		b.at("#linked")
		b.back()
		b.at("card.html")
		b.forward()
		b.at("#linked")
		b.enterFrame("#frame")
		b.click("button")
		b.shows("button", "2")
		b.leaveFrame()
		b.reload()
		b.await("window.keydown", "undefined")

		b.resize(screen{800, 500, 1, false})
		if e != webKit || webKitComposites() {
			size, err := png.DecodeConfig(bytes.NewReader(b.screenshot()))
			if err != nil || size.Width != 800 || size.Height != 500 {
				t.Errorf("the screenshot is %d×%d, %v", size.Width, size.Height, err)
			}
		}
		if e != webKit {
			if name, data := b.saveBy("#save"); name != "saved.txt" || string(data) != "words" {
				t.Errorf("%s holds %q", name, data)
			}
		}
	})
}

func TestHarnessNoticesAScriptError(t *testing.T) {
	inEachEngine(t, func(t *testing.T, e *engine) {
		b := openTestCard(t, e)
		b.click("#throw")
		b.visit(strings.Replace(b.eval("location.href"), ".html", ".html?another", 1))
		b.close()
		if faults := b.browser().journal.faults(); len(faults) != 1 {
			t.Errorf("the faults are %q", faults)
		}
		b.forgive("missing", "Script error") // WebKit gives no details of a file on disk
	})
}

func TestHarnessNoticesARequestThatLeavesHome(t *testing.T) {
	b := openTestCard(t, chromium)
	elsewhere := serve(t, t.TempDir(), "")
	b.run("return fetch(" + quote(elsewhere+"favicon.ico") + `, {mode: "no-cors"}).then(() => null)`)
	b.close()
	if faults := b.browser().journal.faults(); len(faults) != 1 || !strings.Contains(faults[0], elsewhere) {
		t.Errorf("the faults are %q", faults)
	}
	j := b.browser().journal
	j.homes = append(j.homes, elsewhere)
}

// Some drivers lift this limit, and so hide a page that passes it.
func TestHarnessLetsChromiumRationHistory(t *testing.T) {
	b := openTestCard(t, chromium)
	b.run(`for (let i = 1; i <= 300; i++) history.replaceState(null, "", "#" + i)`)
	b.await("location.hash", "#200")
}

func TestHarnessEmulatesAPhoneAndMedia(t *testing.T) {
	b := openTestCard(t, chromium)
	b.resize(screen{320, 600, 3, true})
	b.tap("#text", middle)
	b.await("[screen.width, devicePixelRatio, pointerdown.pointerType, pointerdown.target.id]", "320,3,touch,text")
	for query, m := range map[string]medium{"print": printed, "(prefers-color-scheme: dark)": dark, "screen and (prefers-color-scheme: light)": {}} {
		b.useMedium(m)
		b.until("matchMedia(" + quote(query) + ").matches")
	}
}
