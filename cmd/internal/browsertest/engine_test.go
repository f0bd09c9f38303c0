package browsertest

import (
	"os"
	"strings"
	"sync"
	"testing"
)

// An engine is a kind of browser. It lends its browsers to the tests, which overlap while they wait.
type engine struct {
	name string
	// recipe returns the driver's command, less its port, and the capabilities to ask it for.
	recipe func(t testing.TB, downloads string) (command []string, capabilities object)
	// tabKind is the kind of window to ask for. WebKit's second tab takes no input.
	tabKind string

	free chan *browser
	lent sync.Map // from a test's name to its *browser
}

// Each browser takes hundreds of megabytes, and Firefox and WebKit are slow to start.
var (
	chromium = &engine{name: "Chromium", recipe: chromiumRecipe, tabKind: "tab", free: browsers(2)}
	firefox  = &engine{name: "Firefox", recipe: firefoxRecipe, tabKind: "tab", free: browsers(1)}
	webKit   = &engine{name: "WebKit", recipe: webKitRecipe, tabKind: "window", free: browsers(1)}
	engines  = []*engine{chromium, firefox, webKit}
)

// browsers returns a pool. Each starts when a test first needs it.
func browsers(count int) chan *browser {
	pool := make(chan *browser, count)
	for range count {
		pool <- new(browser)
	}
	return pool
}

// lentTo returns the browser that a test or one of its parents has borrowed, or nil.
func (e *engine) lentTo(t testing.TB) *browser {
	name := t.Name()
	for {
		lent, found := e.lent.Load(name)
		if found {
			return lent.(*browser)
		}
		slash := strings.LastIndex(name, "/")
		if slash < 0 {
			return nil
		}
		name = name[:slash]
	}
}

// lend gives a test a browser until it ends. It makes the test parallel, so a test must not do that itself.
func (e *engine) lend(t testing.TB) *browser {
	t.Helper()
	if e != chromium {
		onlyInFull(t)
	}
	test, isTest := t.(*testing.T)
	if isTest {
		test.Parallel()
	}
	br := <-e.free
	e.lent.Store(t.Name(), br)
	t.Cleanup(func() {
		e.lent.Delete(t.Name())
		e.free <- br
	})
	if !br.answers() {
		br.start(t, e)
	}
	if e == chromium {
		new(journal).readChromium(t, br.session) // the last test's tabs may have spoken as they closed
	}
	br.journal = startJournal(t)
	return br
}

// quit stops every browser, once the tests have ended.
func (e *engine) quit() {
	for range cap(e.free) {
		br := <-e.free
		br.quit()
	}
}

// inEachEngine runs a subtest for each browser.
func inEachEngine(t *testing.T, test func(t *testing.T, e *engine)) {
	t.Parallel() // or no other test would run until these had ended
	for _, e := range engines {
		t.Run(e.name, func(t *testing.T) { test(t, e) })
	}
}

func chromiumRecipe(t testing.TB, downloads string) ([]string, object) {
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it will not start as root otherwise
	}
	// The headless shell is the same engine with no window to draw, which makes it quicker.
	binary := need(t, "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
	return []string{need(t, "chromedriver")}, object{
		"goog:loggingPrefs": object{"browser": "SEVERE", "performance": "ALL"},
		"goog:chromeOptions": object{
			"binary": binary, "args": args,
			"perfLoggingPrefs": object{"enablePage": false},
			"prefs":            object{"download.default_directory": downloads},
		},
	}
}

func firefoxRecipe(t testing.TB, downloads string) ([]string, object) {
	return []string{need(t, "geckodriver"), "--host=127.0.0.1", "--websocket-port=0"}, object{"moz:firefoxOptions": object{
		"binary": need(t, "firefox-esr", "firefox"), "args": []string{"-headless"},
		"prefs": object{
			"toolkit.telemetry.enabled": false, "datareporting.policy.dataSubmissionEnabled": false, "app.update.enabled": false,
			"network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false, "network.dns.disabled": true,
			"browser.download.folderList": 2, "browser.download.dir": downloads, "browser.download.alwaysOpenPanel": false,
			"dom.ipc.processPrelaunch.enabled": false,
		},
	}}
}

// webKitComposites reports whether WebKit runs its compositor. That crashes now and then
// in Mesa's software driver, so it runs only for screenshots, which fail without it.
func webKitComposites() bool { return *shots != "" }

func webKitRecipe(t testing.TB, _ string) ([]string, object) {
	command := []string{"env", "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1"} // quicker than on an emulated graphics card
	if !webKitComposites() {
		command = append(command, "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	}
	command = append(command, need(t, "xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1920x1200x24", need(t, "WebKitWebDriver"))
	return command, object{}
}
