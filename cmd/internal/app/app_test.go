package app

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"trolls/draw/lang"
)

// A memory is a Store.
type memory struct {
	entries  []Entry
	contents map[Key][]byte
	full     bool
}

func (m *memory) List() []Entry { return m.entries }

func (m *memory) Load(k Key) ([]byte, error) {
	if !slices.Contains(m.entries, Entry{Key: k}) {
		return nil, fs.ErrNotExist
	}
	return m.contents[k], nil
}

func (m *memory) Save(content []byte, replaces Key) (Key, error) {
	if m.full {
		return "", errors.New("full")
	}
	k := Key(fmt.Sprint(len(m.contents) + 1))
	m.contents[k] = content
	m.entries = append([]Entry{{Key: k}}, slices.DeleteFunc(m.entries, func(e Entry) bool { return e.Key == replaces })...)
	return k, nil
}

// A rig is an app on a host that keeps everything in memory.
type rig struct {
	*App
	c             Caller
	drafts, games *memory
	orders        []ReplayOrder
}

func (r *rig) Publish(_ Caller, order ReplayOrder, report func(Progress)) (Link, error) {
	r.orders = append(r.orders, order)
	report(Progress{1, 2})
	return Link{"there"}, nil
}

func start(t testing.TB) *rig {
	r := &rig{c: Caller{Context: t.Context()}, drafts: &memory{contents: map[Key][]byte{}}, games: &memory{contents: map[Key][]byte{}}}
	r.restart()
	return r
}

// restart is a new run, on the same stores.
func (r *rig) restart() { r.App = must(New(Host{r.drafts, r.games, r})) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// refusal returns the message of a call that must fail.
func refusal[T any](_ T, err error) Message {
	if err == nil {
		panic("the call did not fail")
	}
	return Describe(lang.English, err)
}

func ignore[T any](T) {}

// grid returns a draft whose cells are parted by commas.
func grid(budget string, rows ...string) Draft {
	d := Draft{Budget: budget, Size: len(rows)}
	for _, row := range rows {
		d.Cells = append(d.Cells, strings.Split(row, ","))
	}
	return d
}

func TestACallRepliesWithItsReportsAndThenAnAnswerOrAnError(t *testing.T) {
	r := start(t)
	replies := func(name, request string) (all []Reply) {
		r.Call(r.c, name, []byte(request), func(reply Reply) { all = append(all, reply) })
		return all
	}
	expect(t, "replay", replies("replay", `{"budget": "1", "cells": [["5"]]}`), []Reply{{Report: Progress{1, 2}}, {Answer: Link{"there"}}})
	expect(t, "read", replies("read", "3 1 5"), []Reply{{Answer: Loaded{Draft: grid("3", "5")}}})
	expect(t, "no JSON", replies("check", "{")[0].Error.Reason, Malformed)
	expect(t, "no board", replies("check", "{}")[0].Error.Reason, Failed)
	expect(t, "no call", replies("Close", "{}")[0].Error.Reason, NotFound)
}

func goTool(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return string(out)
}

func TestItImportsNoNetworkAndNoFiles(t *testing.T) {
	barred := regexp.MustCompile(`^(net|os|syscall|io/fs|io/ioutil|path/filepath|trolls/site)(/|$)`)
	for line := range strings.Lines(goTool(t, "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".")) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if imported == "net/http" || strings.HasPrefix(paths[0], "trolls/cmd/") && barred.MatchString(imported) {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
}

func TestItBuildsForABrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the standard library for WebAssembly")
	}
	goTool(t, "build", ".")
}
