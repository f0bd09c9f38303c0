package browsertest

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A tab belongs to one test, and closes with it.
type tab struct {
	testing.TB
	engine *engine
	handle string // empty once it is closed
}

// A screen is the size of a page's viewport.
type screen struct {
	width, height int
	density       int // pixels to the point, in Chromium
	touch         bool
}

var (
	laptop = screen{1366, 650, 1, false} // 1366×768 less the browser's own bars
	phone  = screen{375, 700, 1, true}
)

// open shows a page in a new tab of Chromium.
func open(t testing.TB, home, page string) *tab {
	t.Helper()
	return chromium.open(t, home, page)
}

// open shows a page in a new tab. It may ask only for addresses that begin with home.
func (e *engine) open(t testing.TB, home, page string) *tab {
	t.Helper()
	b := e.newTab(t, home)
	b.visit(home + page)
	return b
}

// newTab opens an empty tab, of a laptop's size.
func (e *engine) newTab(t testing.TB, home string) *tab {
	t.Helper()
	br := e.lentTo(t)
	if br == nil {
		br = e.lend(t)
	}
	br.journal.homes = append(br.journal.homes, home)
	var created struct{ Handle string }
	check(t, br.session.post("/window/new", object{"type": e.tabKind}, &created))
	b := &tab{TB: t, engine: e, handle: created.Handle}
	t.Cleanup(b.close)
	b.resize(laptop)
	return b
}

func (b *tab) browser() *browser { return b.engine.lentTo(b.TB) }

// session brings the tab to the front, where commands go.
func (b *tab) session() endpoint {
	b.Helper()
	br := b.browser()
	br.switchTo(b.TB, b.handle)
	return br.session
}

func (b *tab) post(path string, parameters object) {
	b.Helper()
	check(b.TB, b.session().post(path, parameters, nil))
}

func (b *tab) close() {
	b.Helper()
	if b.handle == "" {
		return
	}
	session := b.session()
	b.readLogs()
	b.handle = ""
	check(b.TB, session.call(http.MethodDelete, "/window", nil, nil))
	br := b.browser()
	br.switchTo(b.TB, br.firstTab)
}

// visit loads an address. The page may then lead elsewhere.
func (b *tab) visit(url string) {
	b.Helper()
	b.post("/url", object{"url": url})
	b.until(b.ready())
}

func (b *tab) back() {
	b.Helper()
	b.post("/back", object{})
}

func (b *tab) forward() {
	b.Helper()
	b.post("/forward", object{})
}

func (b *tab) reload() {
	b.Helper()
	b.post("/refresh", object{})
	b.until(b.ready())
}

// ready is true of a page that takes input. Until its typeface is there things move, and until it has painted it Chromium ignores input.
func (b *tab) ready() string {
	const loaded = `document.readyState === "complete" && document.fonts.status === "loaded"`
	if b.engine == chromium {
		return loaded + ` && performance.getEntriesByType("paint").length > 0`
	}
	return loaded
}

// at waits for a page that takes input, and whose address ends so, before any link to its game.
func (b *tab) at(end string) {
	b.Helper()
	b.awaitThat(b.ready()+` && location.href.split("&sum=")[0]`, "an address that ends in "+end, func(got string) bool { return strings.HasSuffix(got, end) })
}

// enterFrame sends what follows to an iframe, until leaveFrame or the next visit.
func (b *tab) enterFrame(selector string) {
	b.Helper()
	b.post("/frame", object{"id": b.find(selector)})
}

func (b *tab) leaveFrame() {
	b.Helper()
	b.post("/frame/parent", object{})
}

// resize sets the viewport. Only Chromium can be a phone.
func (b *tab) resize(s screen) {
	b.Helper()
	if b.engine == chromium || s.touch {
		b.emulate(s)
		return
	}
	if b.eval("[innerWidth, innerHeight]") == fmt.Sprintf("%d,%d", s.width, s.height) {
		return
	}
	var window struct{ Width, Height int }
	check(b.TB, b.session().call(http.MethodGet, "/window/rect", nil, &window))
	b.post("/window/rect", object{
		"width":  s.width + window.Width - int(b.number("innerWidth")),
		"height": s.height + window.Height - int(b.number("innerHeight")),
	})
	b.await("[innerWidth, innerHeight]", fmt.Sprintf("%d,%d", s.width, s.height))
}

// screenshot returns the viewport as a PNG.
func (b *tab) screenshot() (png []byte) {
	b.Helper()
	check(b.TB, b.session().call(http.MethodGet, "/screenshot", nil, &png))
	return png
}

// shoot saves a picture of the page, if -shots names a folder.
func (b *tab) shoot(name string) {
	b.Helper()
	if *shots == "" {
		return
	}
	take := b.wholePage
	if b.engine != chromium {
		take, name = b.screenshot, name+"-"+b.engine.name
	}
	check(b.TB, os.MkdirAll(*shots, 0o777))
	check(b.TB, os.WriteFile(filepath.Join(*shots, name+".png"), take(), 0o666))
}

// inSaveMenu opens that menu, and returns the selector of one of its items.
func (b *tab) inSaveMenu(item string) string {
	b.Helper()
	b.click("#save-open")
	return item
}

// saveBy clicks something, and returns the file that this saves. WebKit would ask where to put it.
func (b *tab) saveBy(selector string) (name string, data []byte) {
	b.Helper()
	if b.engine == webKit {
		b.Skip("WebKit cannot save a file unasked")
	}
	b.click(selector)
	dir := b.browser().downloads()
	eventually(b.TB, func() error {
		files, err := os.ReadDir(dir)
		check(b.TB, err)
		if len(files) != 1 {
			return fmt.Errorf("the downloads are %v", files)
		}
		name = files[0].Name()
		data, err = os.ReadFile(filepath.Join(dir, name))
		if ext := filepath.Ext(name); len(data) == 0 || name[0] == '.' || ext == ".crdownload" || ext == ".part" {
			return fmt.Errorf("%s is unfinished", name)
		}
		return err
	})
	check(b.TB, os.Remove(filepath.Join(dir, name)))
	return name, data
}
