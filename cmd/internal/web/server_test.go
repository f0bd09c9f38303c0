package web

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"trolls/cmd/internal/app"
	"trolls/draw/lang"
)

const smallDraft = `{"draft": {"name": "../<b>.txt", "budget": "2", "cells": [["1", "2"], ["4", "6"]]}}`

type client struct {
	*testing.T
	*Server
	stop func()
}

func start(t *testing.T) client { return startIn(t, t.TempDir()) }

func startIn(t *testing.T, home string) client {
	t.Helper()
	server, err := Listen(Config{Home: home, State: t.TempDir(), Log: io.Discard})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		if err := server.Serve(ctx); err != nil {
			t.Error(err)
		}
	}()
	stop := func() { cancel(); <-stopped }
	t.Cleanup(stop)
	return client{t, server, stop}
}

func (c client) open(method, path string, body io.Reader, headers ...string) *http.Response {
	c.Helper()
	r, err := http.NewRequest(method, c.URL()+path, body)
	if err != nil {
		c.Fatal(err)
	}
	r.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	if host := r.Header.Get("Host"); host != "" {
		r.Host = host
	}
	response, err := http.DefaultTransport.RoundTrip(r)
	if err != nil {
		c.Fatal(err)
	}
	c.Cleanup(func() { _ = response.Body.Close() })
	return response
}

func (c client) expect(response *http.Response, status int, want string) {
	c.Helper()
	text, _ := io.ReadAll(response.Body)
	if response.StatusCode != status || !strings.Contains(string(text), want) {
		c.Errorf("%s: %d %.300s; want %d with %s", response.Request.URL, response.StatusCode, text, status, want)
	}
}

func (c client) post(path, body string, headers ...string) *http.Response {
	return c.open("POST", path, strings.NewReader(body), headers...)
}

func (c client) expectFolders(want int) {
	c.Helper()
	if entries, _ := os.ReadDir(c.Home); len(entries) != want {
		c.Errorf("the home folder holds %v, want %d entries", entries, want)
	}
}

func TestRefusals(t *testing.T) {
	c := start(t)
	if !strings.HasPrefix(c.URL(), "http://127.0.0.1:") {
		t.Errorf("it listens at %s", c.URL())
	}
	for _, host := range []string{"rebound.example", "127.0.0.1.example:1", "localhost.example", "192.0.2.1:1", "0.0.0.0:1"} {
		c.expect(c.open("GET", "", nil, "Host", host), 403, c.URL())
	}
	for _, origin := range []string{"http://other.example", "null", "http://127.0.0.1:1"} {
		c.expect(c.post("api/watch", smallDraft, "Origin", origin), 403, "")
	}
	c.expect(c.post("api/watch", smallDraft, "Content-Type", "text/plain"), 415, "")
	c.expect(c.open("GET", "api/watch", nil), 405, "")
	c.expect(c.post("api/watch", "{"), 400, `{"error":`)
	c.expect(c.post("api/other", "{}"), 404, `{"error":`)
	c.expect(c.post("api/watch", `{"draft": {"budget": "1", "cells": [["1", "2"]]}}`), 422, `{"error":`)
	endless := io.MultiReader(strings.NewReader(strings.Repeat(" ", app.MostRequestMB<<20+1))) // of unknown length
	c.expect(c.open("POST", "api/read", endless), 413, app.OverLimit(lang.English).Error())
	c.expectFolders(0)
	if s := c.httpServer(); s.ReadHeaderTimeout == 0 || s.ReadTimeout == 0 || s.WriteTimeout == 0 || s.IdleTimeout == 0 {
		t.Error("a request may last for ever")
	}
}

func TestAForwardedPortIsAnswered(t *testing.T) {
	c := start(t)
	for _, host := range []string{"127.0.0.1:9000", "localhost:9000", "[::1]:9000", "localhost"} {
		c.expect(c.post("api/play", smallDraft, "Host", host, "Origin", "http://"+host), 200, app.GamePages)
		c.expect(c.post("api/play", smallDraft, "Host", host, "Origin", "http://localhost:9001"), 403, "")
	}
}

func TestAChosenPortIsTakenOrRefused(t *testing.T) {
	c := start(t)
	config := c.Config
	config.Port = c.listener.Addr().(*net.TCPAddr).Port
	if _, err := Listen(config); err == nil || !strings.Contains(err.Error(), "--port") {
		t.Errorf("a port that is in use gives %v", err)
	}
	c.stop()
	again, err := Listen(config)
	if err != nil || again.URL() != c.URL() {
		t.Fatalf("the port, once free, gives %v", err)
	}
	_ = again.listener.Close()
}

// link makes a call, and returns the path that it leads to.
func (c client) link(call, request string) string {
	c.Helper()
	var reply struct{ Answer string }
	if err := json.NewDecoder(c.post("api/"+call, request).Body).Decode(&reply); err != nil || reply.Answer == "" {
		c.Fatalf("%s gives no link: %v", call, err)
	}
	return reply.Answer[1:]
}

// awaitFolder waits for a replay's page to say that it was saved in a folder. It does not ask for one.
func (c client) awaitFolder(replay, folder string) {
	c.Helper()
	for page := []byte(nil); !strings.Contains(string(page), `id="folder-work" hidden`); time.Sleep(time.Millisecond) {
		page, _ = io.ReadAll(c.open("GET", path.Join(replay, "move-0001.html"), nil).Body)
	}
	c.expect(c.open("GET", path.Join(replay, "move-0001.html"), nil), 200, filepath.Join(c.Home, folder)+"<")
}

// solve presses Solve on a draft, in the app's language, and waits for a folder.
func (c client) solve(draft, folder string) (replay string) {
	c.Helper()
	replay = c.link("watch", draft)
	c.expect(c.post("api/study", strconv.Quote(path.Base(replay))), 200, `"answer"`)
	c.awaitFolder(replay, folder)
	return replay
}

func TestOnlyAnotherReplayGetsAnotherFolder(t *testing.T) {
	c := start(t)
	c.solve(smallDraft, "b-replay")
	c.solve(smallDraft, "b-replay")
	c.expectFolders(1)
	otherBoard := strings.Replace(smallDraft, `"6"`, `"7"`, 1)
	c.solve(otherBoard, "b-2-replay")
	c.solve(strings.Replace(smallDraft, `"budget"`, `"moves": "put 1 1", "budget"`, 1), "b-3-replay")
	c.solve(strings.Replace(smallDraft, "<b>", "b", 1), "b-replay")
	c.app.Speak(lang.Bulgarian)
	c.solve(smallDraft, "b-replay")

	// A later run finds a folder too, and writes again one that has gone.
	later := startIn(t, c.Home)
	later.solve(otherBoard, "b-2-replay")
	if err := os.RemoveAll(filepath.Join(c.Home, "b-replay")); err != nil {
		t.Fatal(err)
	}
	later.solve(smallDraft, "b-replay")
	c.expectFolders(3)
}

func TestNoFileIsServed(t *testing.T) {
	c := start(t)
	if err := os.WriteFile(filepath.Join(c.Home, "secret.txt"), []byte("secret"), 0o666); err != nil {
		t.Fatal(err)
	}
	replay := c.solve(smallDraft, "b-replay")
	c.expect(c.open("GET", replay+"board.txt", nil), 200, "2\n2\n1 2\n4 6\n")
	for _, name := range []string{
		"secret.txt", replay + "..%2fsecret.txt", replay + "..%5csecret.txt", replay + "move-0003.html", replay + "img/", replay + "assets/..%2fx.js",
		"replays/0/index.html", "play/none", "play/three/other.txt", "page/", "page/..%2fpage.go", "pictures/en-other.png", "pictures/xx-town.png",
	} {
		if response := c.open("GET", name, nil); response.StatusCode < 300 || response.StatusCode >= 500 {
			t.Errorf("%s gives %d", name, response.StatusCode)
		}
	}
}

func TestStoppingLeavesNoHalfReplay(t *testing.T) {
	c := start(t)
	replay := c.link("watch", `{"draft": {"budget": "5000", "cells": [["9000"]]}}`)
	c.expect(c.open("GET", replay+"moves.txt", nil), 200, "take 0 0")
	for entries := []os.DirEntry(nil); len(entries) == 0; time.Sleep(time.Millisecond) {
		entries, _ = os.ReadDir(c.Home)
	}
	c.stop()
	c.expectFolders(0)
}

func TestPagesShowNamesAsTextInTheLanguageThatWasChosen(t *testing.T) {
	c := start(t)
	game, replay := c.link("play", smallDraft), c.link("watch", smallDraft)
	for _, page := range []string{game, replay} {
		c.expect(c.open("GET", page, nil), 200, "<h1>../&lt;b&gt;.txt</h1>")
	}
	c.expect(c.post("api/study", strconv.Quote(path.Base(replay))), 200, `"answer"`)
	for _, words := range lang.All() {
		if to := c.open("GET", game+"?lang="+words.String(), nil).Header.Get("Location"); to != "/"+game {
			t.Errorf("a change of language leads to %q", to)
		}
		for _, page := range []string{"", "edit/", "plain", "games/", game, replay + "move-0001.html", replay + "index.html"} {
			c.expect(c.open("GET", page, nil), 200, `<html lang="`+words.String()+`">`)
		}
		c.expect(c.post("api/recall", `"gone"`), 404, words.Say("edit.drafts.gone"))
	}
}
