package app

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"trolls/cmd/internal/study"
	"trolls/draw/lang"
	"trolls/site/pages"
)

// A memory is a Store.
type memory struct {
	sync.Mutex
	contents map[[2]string][]byte
	full     bool
}

func (m *memory) Keys(shelf string) (keys []string) {
	m.Lock()
	defer m.Unlock()
	for name := range m.contents {
		if name[0] == shelf {
			keys = append(keys, name[1])
		}
	}
	return keys
}

func (m *memory) Load(shelf, key string) ([]byte, error) {
	m.Lock()
	defer m.Unlock()
	return m.contents[[2]string{shelf, key}], nil
}

func (m *memory) Save(shelf, key string, content []byte) error {
	m.Lock()
	defer m.Unlock()
	if m.full {
		return errors.New("full")
	}
	m.contents[[2]string{shelf, key}] = content
	return nil
}

func (m *memory) Delete(shelf, key string) {
	m.Lock()
	defer m.Unlock()
	delete(m.contents, [2]string{shelf, key})
}

// A rig is an app on a host that keeps everything in memory.
type rig struct {
	*App
	c       Caller
	store   *memory
	game    string            // the id of the one that acts are for
	folders chan *study.Study // a folder is being written, and reports its progress, until its study is taken
}

func (r *rig) writeFolder(ctx context.Context, s *study.Study, o pages.Options) (string, error) {
	for {
		select {
		case r.folders <- s:
			return "there/" + o.Name, nil
		case <-ctx.Done():
			return "", ctx.Err()
		case <-time.After(time.Millisecond):
			o.Progress(1, 2)
		}
	}
}

func start(t testing.TB) *rig {
	r := &rig{c: Caller{Context: t.Context()}, store: &memory{contents: map[[2]string][]byte{}}, game: "three"}
	r.folders = make(chan *study.Study)
	r.restart()
	t.Cleanup(func() { r.Close() })
	return r
}

// restart is a new run, on the same store.
func (r *rig) restart() {
	r.App = New(Host{Store: r.store, WriteFolder: r.writeFolder, ReplayParts: func(*App, lang.Lang, string) pages.Host { return nil }})
}

// idIn returns the game or the replay that an address leads to.
func idIn(url string) string { return strings.Split(url, "/")[2] }

func (r *rig) newGame(d Draft) (id string) { return idIn(must(r.Play(r.c, Source{Draft: &d}))) }

func (r *rig) solve(d Draft) (id string) { return idIn(must(r.Watch(r.c, Source{Draft: &d}))) }

func (r *rig) follow(link string) (id string) { return idIn(must(r.Watch(r.c, Source{Link: link}))) }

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
	acted := replies("act", `{"game": "three"}`)
	expect(t, "act", []any{acted[0].Report.(Position).Left, acted[1]}, []any{"2", Reply{Answer: ""}})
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
	barred := regexp.MustCompile(`^(net|os|os/.*|syscall|io/ioutil|path/filepath|trolls/site/disk)$`)
	for line := range strings.Lines(goTool(t, "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".", "../page")) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			// Package study can write a replay, but only a host asks it to.
			isApp := strings.HasPrefix(paths[0], "trolls/cmd/") && paths[0] != "trolls/cmd/internal/study"
			if imported == "net/http" || isApp && barred.MatchString(imported) {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
}
