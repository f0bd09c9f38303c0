package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// An engine is a browser other than Chromium, and the WebDriver server that drives it.
type engine struct {
	name         string
	needs        []string
	command      func(port int) []string
	capabilities func() string // as JSON
}

var engines = []engine{
	{
		"Firefox", []string{"geckodriver", "firefox-esr"},
		func(port int) []string {
			return []string{"geckodriver", "--host", "127.0.0.1", "--port", fmt.Sprint(port), "--websocket-port", "0"}
		},
		func() string {
			binary, _ := exec.LookPath("firefox-esr")
			return fmt.Sprintf(`{"moz:firefoxOptions": {"binary": %q, "args": ["-headless"], "prefs": {
				"toolkit.telemetry.enabled": false, "datareporting.policy.dataSubmissionEnabled": false, "app.update.enabled": false,
				"network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false, "network.dns.disabled": true}}}`, binary)
		},
	},
	{
		"WebKit", []string{"WebKitWebDriver", "xvfb-run"},
		func(port int) []string {
			return []string{"xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24", "WebKitWebDriver", fmt.Sprint("--port=", port)}
		},
		func() string { return "{}" },
	},
}

// need skips the test without a program, except in CI, where every test must run.
func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
			t.Fatalf("CI must run this test, and %s is not on the PATH", program)
		} else if err != nil {
			t.Skip(program + " is not on the PATH")
		}
	}
}

// A session is a window of such a browser.
type session struct {
	*testing.T
	url string
}

// inEachEngine runs a test in Firefox and in WebKit.
func inEachEngine(t *testing.T, test func(s *session)) {
	for _, e := range engines {
		t.Run(e.name, func(t *testing.T) { test(e.start(t)) })
	}
}

func (e engine) start(t *testing.T) *session {
	need(t, e.needs...)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := listener.Addr().(*net.TCPAddr)
	_ = listener.Close() // it only found a free port
	words := e.command(address.Port)
	server := exec.Command(words[0], words[1:]...)
	server.Env = append(os.Environ(), "HOME="+t.TempDir())
	stop, err := startFamily(server)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	s := &session{t, "http://" + address.String()}
	eventually(t, e.name+"'s driver", func() (string, bool) {
		_, err := s.try(http.MethodGet, "/status", "")
		return fmt.Sprint(err), err == nil
	})
	var created struct{ SessionID string }
	if err := json.Unmarshal(s.post("/session", `{"capabilities": {"alwaysMatch": `+e.capabilities()+`}}`), &created); err != nil {
		t.Fatal(err)
	}
	s.url += "/session/" + created.SessionID
	t.Cleanup(func() { _, _ = s.try(http.MethodDelete, "", "") }) // the server is stopped next, whatever it says
	s.post("/window/rect", `{"width": 1366, "height": 800}`)
	return s
}

// eventually waits for a condition, which also says how things stand.
func eventually(t *testing.T, what string, holds func() (string, bool)) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if state, ok := holds(); ok {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s: %q", what, state)
		}
	}
}

func (s *session) try(method, path, body string) (json.RawMessage, error) {
	request, err := http.NewRequest(method, s.url+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: 2 * time.Minute, Transport: &http.Transport{DisableKeepAlives: true}}).Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	if err = json.NewDecoder(response.Body).Decode(&answer); err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", path, answer.Value)
	}
	return answer.Value, err
}

func (s *session) post(path, body string) json.RawMessage {
	s.Helper()
	value, err := s.try(http.MethodPost, path, body)
	if err != nil {
		s.Fatal(err)
	}
	return value
}

func quote(text string) []byte {
	quoted, _ := json.Marshal(text) // a string always can be
	return quoted
}

func (s *session) visit(url string) {
	s.Helper()
	s.post("/url", fmt.Sprintf(`{"url": %s}`, quote(url)))
}

// eval returns a JavaScript expression's value as text.
func (s *session) eval(expression string) string {
	value, err := s.try(http.MethodPost, "/execute/sync", fmt.Sprintf(`{"script": %s, "args": []}`, quote("return String("+expression+")")))
	var text string
	if err == nil {
		err = json.Unmarshal(value, &text)
	}
	if err != nil {
		return "error: " + string(bytes.ReplaceAll(value, []byte(expression), nil))
	}
	return text
}

// await waits for an expression to hold the text.
func (s *session) await(expression, want string) {
	s.Helper()
	eventually(s.T, expression+" to hold "+want, func() (string, bool) {
		got := s.eval(expression)
		return got, strings.Contains(got, want) && !strings.HasPrefix(got, "error: ")
	})
}

// click clicks the middle of an element with the real mouse.
func (s *session) click(selector string) {
	s.Helper()
	s.await(`document.readyState + document.fonts.status + !!`+element(selector), "completeloadedtrue")
	var x, y int
	if _, err := fmt.Sscan(s.eval(`(e => { e.scrollIntoView({block: "nearest"}); const r = e.getBoundingClientRect();
		return Math.round(r.left + r.width / 3) + " " + Math.round(r.top + r.height / 2); })(`+element(selector)+`)`), &x, &y); err != nil {
		s.Fatalf("there is no %s: %v", selector, err)
	}
	s.post("/actions", fmt.Sprintf(`{"actions": [{"type": "pointer", "id": "mouse", "actions": [
		{"type": "pointerMove", "x": %d, "y": %d}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]}]}`, x, y))
}

// WebDriver's codes for keys that type nothing.
const (
	enterKey = "\ue007"
	rightKey = "\ue014"
)

// typeKeys types into whatever has the focus.
func (s *session) typeKeys(text string) {
	s.Helper()
	var actions []string
	for _, key := range text {
		actions = append(actions, fmt.Sprintf(`{"type": "keyDown", "value": %s}, {"type": "keyUp", "value": %[1]s}`, quote(string(key))))
	}
	s.post("/actions", `{"actions": [{"type": "key", "id": "keyboard", "actions": [`+strings.Join(actions, ",")+`]}]}`)
}
