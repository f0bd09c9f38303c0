package editor

import (
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const smallDraft = `{"name": "../<b>.txt", "budget": "2", "cells": [["1", "2"], ["4", "6"]]}`

type client struct {
	*testing.T
	*Server
	stop func()
}

func start(t *testing.T) client {
	t.Helper()
	return startWith(t, Config{State: t.TempDir()})
}

func startWith(t *testing.T, config Config) client {
	t.Helper()
	config.Home, config.Log = t.TempDir(), io.Discard
	server, err := Listen(config)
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
	c.expect(c.open("GET", "", nil, "Host", "rebound.example"), 403, "answers only at")
	c.expect(c.post("api/replay", smallDraft, "Host", "127.0.0.1:1"), 403, "answers only at")
	for _, origin := range []string{"http://other.example", "null", "http://127.0.0.1:1"} {
		c.expect(c.post("api/replay", smallDraft, "Origin", origin), 403, "other sites")
	}
	c.expect(c.post("api/replay", smallDraft, "Content-Type", "text/plain"), 415, "")
	c.expect(c.open("GET", "api/replay", nil), 405, "")
	c.expect(c.post("api/replay", "{"), 400, "")
	c.expect(c.post("api/replay", `{"budget": "1", "cells": [["1", "2"]]}`), 422, "not square")
	endless := io.MultiReader(strings.NewReader(strings.Repeat(" ", mostRequestMB<<20+1))) // of unknown length
	c.expect(c.open("POST", "api/read", endless), 413, "limit of 32 MB")
	c.writing.Lock()
	c.expect(c.post("api/replay", smallDraft), 409, "Another replay")
	c.writing.Unlock()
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

func TestDraftsAreJudgedInTheCommandLinesWords(t *testing.T) {
	c := start(t)
	faulty := `{"budget": "2", "cells": [["1", "x"], ["1", "6"]], "moves": "put 0 0\njump"}`
	for _, want := range []string{
		`"bad":[{"row":0,"col":1,"text":"row 0, column 1: found \"x\", expected a height`,
		`"level":[{"row":0,"col":0,"text":"equal neighbours: row 0, column 0 and row 1, column 0`,
		`or \"take ROW COLUMN\"","error":true,"field":"moves","line":2}`,
	} {
		c.expect(c.post("api/check", faulty), 200, want)
	}
	c.expect(c.post("api/replay?lang=bg", faulty), 422, "ред 0, колонка 1: намерено е „x“")
	c.expect(c.post("api/text", `{"budget": "0", "cells": [["1"]]}`), 422, "expected C")
	c.expect(c.post("api/text", `{"budget": "7", "text": "1 1 5"}`), 200, `"7\n1\n5\n"`)
	c.expect(c.post("api/read", "1\t2\t3\r\n4\t5\t6\r\n7\t8\t9\r\n"), 200, `"budget":"","size":3,"cells":[["1","2","3"]`)
	c.expect(c.post("api/read", "1\t2\t3\n4\t-5\t6\n7\t8\t9\n"), 422, "line 2: row 1, column 1")
	c.expect(c.post("api/random", `{"size": "21", "low": "1", "high": "9", "seed": "1", "kind": "hills"}`), 200, `"size":21,"text"`)
	for _, sample := range samples {
		c.expect(c.post("api/sample", `{"name": "`+sample.Name+`"}`), 200, `"name":"`+sample.Name)
	}
}

func TestEachMistakeHasItsPlace(t *testing.T) {
	c := start(t)
	c.expect(c.post("api/check", `{"budget": "0", "cells": [["1"]]}`), 200, `"field":"budget"`)
	for _, line := range []string{"1", "3", "4"} {
		c.expect(c.post("api/check", `{"budget": "9", "cells": [["5"]], "moves": "jump\ntake 0 0\nput 0 7\nput"}`), 200, `"error":true,"field":"moves","line":`+line)
	}
	c.expect(c.post("api/replay", `{"budget": "1", "cells": [["1"]], "pasted": "1\n2\n1 2\n3"}`), 422, `"field":"pasted","line":4`)
	c.expectFolders(0)
	for field, bad := range map[string]string{"size": "0", "low": "1.5", "high": "1", "seed": "abc"} {
		recipe := `{"size": "2", "low": "1", "high": "9", "seed": "1", "kind": "hills", "` + field + `": "` + bad + `"}`
		c.expect(c.post("api/random", recipe), 422, `"field":"random-`+field)
	}
}

func TestABareGridKeepsItsHolesAndTakesUTF16(t *testing.T) {
	c := start(t)
	c.expect(c.post("api/read", "4\t\t2\n5\t6\t\n\t1\t8\n"), 200, `"budget":"","size":3,"cells":[["4","","2"],["5","6",""],["","1","8"]]`)
	utf16 := "\xff\xfe" + strings.Join(strings.Split("1\t2\t3\n4\t5\t6\n7\t8\t9\n", ""), "\x00") + "\x00"
	c.expect(c.post("api/read", utf16), 200, `"cells":[["1","2","3"],["4","5","6"],["7","8","9"]]`)
	for _, line := range []string{"2", "3"} {
		c.expect(c.post("api/check", `{"budget": "1", "cells": [["1"]], "pasted": "1,2,3\n4,,6\n7,x,9"}`), 200, `"field":"pasted","line":`+line)
	}
}
