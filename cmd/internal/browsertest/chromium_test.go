// Package browsertest drives the replay's pages and the editor in real browsers: mostly headless Chromium.
package browsertest

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
)

var shots = flag.String("shots", "", "save screenshots in this folder")

var chromium *rod.Browser // nil if there is none

func TestMain(m *testing.M) {
	path, err := exec.LookPath("chromium")
	if err != nil {
		os.Exit(m.Run())
	}
	l := launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update").
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	chromium = rod.New().ControlURL(l.MustLaunch()).NoDefaultDevice().MustConnect()
	code := m.Run()
	chromium.MustClose()
	l.Cleanup()
	os.Exit(code)
}

// A tab fails its test on a console error, or on a request outside its home.
type tab struct {
	*testing.T
	page *rod.Page

	mu       sync.Mutex
	requests []string
	faults   []string
}

// The screens that pages are tried on. A laptop's is 1366×768 less the browser's own bars.
var (
	laptop = [2]int{1366, 650}
	phone  = [2]int{375, 700}
)

func open(t *testing.T, home, page string) *tab {
	t.Helper()
	need(t, "chromium")
	b := &tab{T: t, page: chromium.MustPage().Timeout(5 * time.Minute)}
	b.resize(laptop)
	go b.page.EachEvent(
		func(e *proto.NetworkRequestWillBeSent) { b.note(&b.requests, e.Request.URL) },
		func(e *proto.RuntimeExceptionThrown) { b.note(&b.faults, e.ExceptionDetails.Exception.Description) },
		func(e *proto.LogEntryAdded) {
			// The editor refuses a bad draft with 422, which the browser logs.
			if e.Entry.Level == proto.LogLogEntryLevelError && !strings.Contains(e.Entry.Text, "422") {
				b.note(&b.faults, e.Entry.Text+" "+e.Entry.URL)
			}
		},
	)()
	t.Cleanup(func() {
		_ = b.page.Close()
		for _, url := range b.seen(&b.requests) {
			if !strings.HasPrefix(url, home) && !strings.HasPrefix(url, "data:") && !strings.HasPrefix(url, "blob:") {
				t.Errorf("a request left %s: %s", home, url)
			}
		}
		for _, fault := range b.seen(&b.faults) {
			t.Errorf("console: %s", fault)
		}
	})
	b.visit(home + page)
	return b
}

func (b *tab) note(list *[]string, text string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	*list = append(*list, text)
}

// forgive forgets the console errors that a test expects.
func (b *tab) forgive(expected func(fault string) bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.faults = slices.DeleteFunc(b.faults, expected)
}

func (b *tab) seen(list *[]string) []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return append([]string(nil), *list...)
}

func (b *tab) resize(screen [2]int) { b.page.MustSetViewport(screen[0], screen[1], 1, screen == phone) }

func (b *tab) visit(url string) {
	b.page.MustNavigate(url)
	b.at(url[strings.LastIndex(url, "/"):])
}

// eval returns a JavaScript expression's value as text. It works with the page's own scripts off.
func (b *tab) eval(expression string) string {
	result, err := proto.RuntimeEvaluate{Expression: "String(" + expression + ")", ReturnByValue: true}.Call(b.page)
	if err != nil { // between two pages
		return err.Error()
	} else if result.ExceptionDetails != nil {
		return result.ExceptionDetails.Exception.Description
	}
	return result.Result.Value.Str()
}

// await waits for an expression to hold the text.
func (b *tab) await(expression, want string) {
	b.Helper()
	eventually(b.T, expression+" to hold "+want, func() (string, bool) {
		got := b.eval(expression)
		return got, strings.Contains(got, want)
	})
}

// at waits for a page whose address ends so to have loaded and been painted: until then it ignores input.
func (b *tab) at(end string) {
	b.Helper()
	b.await(`[location.href, document.readyState, performance.getEntriesByType("paint").length > 0]`, end+",complete,true")
}

func element(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

func (b *tab) shows(selector, want string) {
	b.Helper()
	b.await(element(selector)+".innerText", want)
}

func (b *tab) clickAt(selector string, across float64) {
	b.Helper()
	b.clickWithin(selector, across, 0.5)
}

// clickWithin clicks with the real mouse, a fraction of the way across and down an element.
func (b *tab) clickWithin(selector string, across, down float64) {
	b.Helper()
	place := fmt.Sprintf(`(e => { e.scrollIntoView({block: "nearest"}); const r = e.getBoundingClientRect();
		return (r.left + r.width * %v) + " " + (r.top + r.height * %v) + " found"; })(%s)`, across, down, element(selector))
	var p proto.Point
	eventually(b.T, selector+" to click", func() (string, bool) {
		// Until a page is painted it ignores input, and until its typeface is there things move.
		found := b.eval(`document.readyState === "complete" && document.fonts.status === "loaded" && performance.getEntriesByType("paint").length > 0 && ` + place)
		_, err := fmt.Sscanf(found, "%g %g found", &p.X, &p.Y)
		return found, err == nil
	})
	b.page.Mouse.MustMoveTo(p.X, p.Y).MustClick(proto.InputMouseButtonLeft)
}

func (b *tab) click(selector string) {
	b.Helper()
	b.clickAt(selector, 0.5)
}

func (b *tab) press(keys ...input.Key) { b.page.Keyboard.MustType(keys...) }

// fill replaces a field's text by typing.
func (b *tab) fill(selector, text string) {
	b.Helper()
	b.click(selector)
	b.eval("document.activeElement.select()")
	b.page.MustInsertText(text)
}

func (b *tab) shoot(name string) {
	if *shots != "" {
		b.page.MustScreenshotFullPage(filepath.Join(*shots, name+".png"))
	}
}

// lowContrast lists the text whose contrast is below WCAG AA.
const lowContrast = `(() => {
	const light = css => css.match(/[\d.]+/g).slice(0, 3).map(v => v / 255)
		.map(v => v <= 0.03928 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4)
		.reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
	const behind = e => (c => c === "rgba(0, 0, 0, 0)" ? behind(e.parentElement) : c)(getComputedStyle(e).backgroundColor);
	const hasText = e => e.value || [...e.childNodes].some(n => n.nodeType === 3 && n.data.trim());
	return [...document.body.querySelectorAll("*")].filter(e => e.offsetWidth > 1 && hasText(e) && e.type !== "range" && e.type !== "checkbox").filter(e => {
		const ratio = light(getComputedStyle(e).color) / light(behind(e));
		return Math.max(ratio, 1 / ratio) < 4.5;
	}).map(e => e.outerHTML.slice(0, 80));
})()`

// inspect checks the page on both screens, and leaves it on the laptop's.
func (b *tab) inspect(name string) {
	b.Helper()
	for _, screen := range [][2]int{phone, laptop} {
		b.resize(screen)
		b.await(fmt.Sprintf("document.documentElement.scrollWidth <= %d", screen[0]), "true")
		if low := b.eval(lowContrast); low != "" {
			b.Errorf("%s: too little contrast: %s", name, low)
		}
		b.shoot(fmt.Sprintf("%s-%d", name, screen[0]))
	}
}

// reachesAllByKeyboard presses Tab until every link and control has had the focus.
func (b *tab) reachesAllByKeyboard() {
	b.Helper()
	b.eval(`window.unseen = new Set([...document.querySelectorAll("a[href], button, input, select, textarea, summary")].filter(e => e.offsetWidth && e.checkVisibility()))`)
	for range 200 {
		b.press(input.Tab)
		if b.eval("(unseen.delete(document.activeElement), unseen.size)") == "0" {
			return
		}
	}
	b.Errorf("Tab never reaches %s", b.eval("[...unseen].map(e => e.outerHTML)"))
}
