package web

import (
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"trolls/cmd/internal/app"
	"trolls/draw/lang"
)

const smallDraft = `{"name": "../<b>.txt", "budget": "2", "cells": [["1", "2"], ["4", "6"]]}`

type client struct {
	*testing.T
	*Server
	stop func()
}

func start(t *testing.T) client {
	t.Helper()
	server, err := Listen(Config{Home: t.TempDir(), State: t.TempDir(), Log: io.Discard})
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
	c.expect(c.open("GET", "", nil, "Host", "rebound.example"), 403, c.URL())
	c.expect(c.post("api/replay", smallDraft, "Host", "127.0.0.1:1"), 403, c.URL())
	for _, origin := range []string{"http://other.example", "null", "http://127.0.0.1:1"} {
		c.expect(c.post("api/replay", smallDraft, "Origin", origin), 403, "")
	}
	c.expect(c.post("api/replay", smallDraft, "Content-Type", "text/plain"), 415, "")
	c.expect(c.open("GET", "api/replay", nil), 405, "")
	c.expect(c.post("api/replay", "{"), 400, `{"error":`)
	c.expect(c.post("api/other", "{}"), 404, `{"error":`)
	c.expect(c.post("api/replay", `{"budget": "1", "cells": [["1", "2"]]}`), 422, `{"error":`)
	endless := io.MultiReader(strings.NewReader(strings.Repeat(" ", app.MostRequestMB<<20+1))) // of unknown length
	c.expect(c.open("POST", "api/read", endless), 413, app.OverLimit(lang.English).Error())
	c.replays.writing.Lock()
	c.expect(c.post("api/replay", smallDraft), 409, `{"error":`)
	c.replays.writing.Unlock()
	c.expectFolders(0)
	if s := c.httpServer(); s.ReadHeaderTimeout == 0 || s.ReadTimeout == 0 || s.WriteTimeout == 0 || s.IdleTimeout == 0 {
		t.Error("a request may last for ever")
	}
}

func TestServesAndWritesOnlyItsOwnReplays(t *testing.T) {
	c := start(t)
	secret := filepath.Join(c.Home, "secret.txt")
	if err := os.WriteFile(secret, []byte("secret"), 0o666); err != nil {
		t.Fatal(err)
	}
	c.expect(c.post("api/replay", smallDraft, "Origin", strings.TrimSuffix(c.URL(), "/")), 200, `"/replays/1/move-0001.html"`)
	c.expect(c.post("api/replay", smallDraft), 200, `"/replays/2/move-0001.html"`)
	c.expect(c.open("GET", "replays/2/move-0001.html", nil), 200, filepath.Join(c.Home, "b-2-replay"))
	c.expect(c.open("GET", "replays/1/board.txt", nil), 200, "2\n2\n1 2\n4 6\n")
	c.expectFolders(3)

	_ = os.Symlink(secret, filepath.Join(c.Home, "b-replay", "link.txt")) // where links cannot be made, it is just missing
	for _, path := range []string{
		"secret.txt", "replays/1/link.txt", "replays/1/../secret.txt", "replays/1/..%2fsecret.txt",
		"replays/1/..%5csecret.txt", "replays/0/index.html", "replays/3/index.html", "replays/1/img/",
	} {
		if response := c.open("GET", path, nil); response.StatusCode < 300 {
			t.Errorf("%s is served", path)
		}
	}
}

func TestStoppingLeavesNoHalfReplay(t *testing.T) {
	c := start(t)
	c.post("api/replay", `{"budget": "5000", "cells": [["9000"]]}`) // it returns at the first line of progress
	c.stop()
	c.expectFolders(0)
}

func TestPagesShowNamesAsTextAndLinkToEveryLanguage(t *testing.T) {
	c := start(t)
	c.expect(c.post("api/newGame", smallDraft), 200, `{"answer":{}}`)
	c.expect(c.open("GET", "play/", nil), 200, "<h1>../&lt;b&gt;.txt</h1>")
	for _, words := range lang.All() {
		for _, page := range []string{"", "plain", "play/"} {
			c.expect(c.open("GET", page, nil), 200, `lang="`+words.String()+`">`+words.Name())
		}
		c.expect(c.post("api/recall?lang="+words.String(), `{"key": "gone"}`), 404, words.Say("edit.drafts.gone"))
	}
}
