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

// A browser is one running copy of an engine, with its driver. It serves one test at a time.
type browser struct {
	session    endpoint // empty until it has started
	stop       func()
	home       string
	output     *os.File // the driver's, as far as it is unread
	firstTab   string   // stays open, as closing the last tab ends a session
	currentTab string
	journal    *journal // of the test under way
}

func (br *browser) downloads() string { return filepath.Join(br.home, "downloads") }

// answers is false before the browser starts, and after it crashes.
func (br *browser) answers() bool {
	return br.session != "" && br.session.call(http.MethodGet, "/window/handles", nil, nil) == nil
}

func (br *browser) start(t testing.TB, e *engine) {
	t.Helper()
	br.quit() // whatever is left of the last one
	home, err := os.MkdirTemp(scratch, "")
	check(t, err)
	br.home = home
	command, capabilities := e.recipe(t, br.downloads())
	capabilities["timeouts"] = object{"script": commandLimit().Milliseconds()} // 30 s is too little on a busy machine
	check(t, os.Mkdir(br.downloads(), 0o777))
	driver := br.startDriver(t, command)

	var created struct{ SessionID string }
	check(t, driver.post("/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &created))
	br.session = driver + endpoint("/session/"+created.SessionID)
	check(t, br.session.call(http.MethodGet, "/window", nil, &br.firstTab))
}

func (br *browser) startDriver(t testing.TB, command []string) endpoint {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	address := listener.Addr().(*net.TCPAddr)
	check(t, listener.Close()) // it only found a free port

	output, err := os.Create(filepath.Join(br.home, "output.txt"))
	check(t, err)
	defer func() { check(t, output.Close()) }()
	br.output, err = os.Open(output.Name())
	check(t, err)

	cmd := exec.Command(command[0], append(command[1:], fmt.Sprint("--port=", address.Port))...)
	cmd.Stdout, cmd.Stderr = output, output
	// With no bus named, GTK would start one that outlives it.
	cmd.Env = append(os.Environ(), "HOME="+br.home, "TMPDIR="+br.home, "DBUS_SESSION_BUS_ADDRESS=disabled:")
	stop, err := startTethered(cmd)
	check(t, err)
	br.stop = stop
	driver := endpoint("http://" + address.String())
	eventually(t, func() error { return driver.call(http.MethodGet, "/status", nil, nil) })
	return driver
}

func (br *browser) quit() {
	if br.session != "" {
		_ = br.session.call(http.MethodDelete, "", nil, nil) // the driver is stopped next, whatever it says
	}
	if br.stop != nil {
		br.stop()
		_ = br.output.Close() // it was only read
	}
	br.session, br.stop = "", nil
}

func (br *browser) switchTo(t testing.TB, handle string) {
	t.Helper()
	if br.currentTab != handle {
		check(t, br.session.post("/window", object{"handle": handle}, nil))
		br.currentTab = handle
	}
}
