package browsertest

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// An engine is a browser. It starts when a test first needs it, and then serves every test, one at a time.
type engine struct {
	name string
	// recipe returns the driver's command, less its port, and the capabilities to ask it for.
	recipe func(t testing.TB, downloads string) (command []string, capabilities object)
	// tabKind is the kind of window to ask for. WebKit's second tab takes no input.
	tabKind string

	session    endpoint // empty until it has started
	stop       func()
	home       string
	output     *os.File // the driver's, as far as it is unread
	firstTab   string   // stays open, as closing the last tab ends a session
	currentTab string
	journal    *journal // of the test under way
}

var (
	chromium = &engine{name: "Chromium", recipe: chromiumRecipe, tabKind: "tab"}
	firefox  = &engine{name: "Firefox", recipe: firefoxRecipe, tabKind: "tab"}
	webKit   = &engine{name: "WebKit", recipe: webKitRecipe, tabKind: "window"}
	engines  = []*engine{chromium, firefox, webKit}
)

// inEachEngine runs a subtest for each browser.
func inEachEngine(t *testing.T, test func(t *testing.T, e *engine)) {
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

func webKitRecipe(t testing.TB, _ string) ([]string, object) {
	command := []string{need(t, "xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1920x1200x24", need(t, "WebKitWebDriver")}
	return command, object{}
}

func (e *engine) downloads() string { return filepath.Join(e.home, "downloads") }

// answers is false before the browser starts, and after it crashes.
func (e *engine) answers() bool {
	return e.session != "" && e.session.call(http.MethodGet, "/window/handles", nil, nil) == nil
}

func (e *engine) start(t testing.TB) {
	t.Helper()
	e.quit() // whatever is left of the last one
	e.home = filepath.Join(scratch, e.name)
	command, capabilities := e.recipe(t, e.downloads())
	check(t, os.MkdirAll(e.downloads(), 0o777))
	driver := e.startDriver(t, command)

	var created struct{ SessionID string }
	check(t, driver.post("/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &created))
	e.session = driver + endpoint("/session/"+created.SessionID)
	check(t, e.session.call(http.MethodGet, "/window", nil, &e.firstTab))
}

func (e *engine) startDriver(t testing.TB, command []string) endpoint {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	address := listener.Addr().(*net.TCPAddr)
	check(t, listener.Close()) // it only found a free port

	output, err := os.Create(filepath.Join(e.home, "output.txt"))
	check(t, err)
	defer func() { check(t, output.Close()) }()
	e.output, err = os.Open(output.Name())
	check(t, err)

	cmd := exec.Command(command[0], append(command[1:], fmt.Sprint("--port=", address.Port))...)
	cmd.Stdout, cmd.Stderr = output, output
	// With no bus named, GTK would start one that outlives it.
	cmd.Env = append(os.Environ(), "HOME="+e.home, "TMPDIR="+e.home, "DBUS_SESSION_BUS_ADDRESS=disabled:")
	cmd.Env = append(cmd.Env, "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1") // quicker than on an emulated graphics card
	stop, err := startTethered(cmd)
	check(t, err)
	e.stop = stop
	driver := endpoint("http://" + address.String())
	eventually(t, func() error { return driver.call(http.MethodGet, "/status", nil, nil) })
	return driver
}

func (e *engine) quit() {
	if e.session != "" {
		_ = e.session.call(http.MethodDelete, "", nil, nil) // the driver is stopped next, whatever it says
	}
	if e.stop != nil {
		e.stop()
		_ = e.output.Close() // it was only read
	}
	e.session, e.stop = "", nil
}
