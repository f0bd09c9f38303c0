package browsertest

import (
	"cmp"
	"context"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"trolls/cmd/internal/onepage"
	"trolls/cmd/internal/web"
)

// An appJob is something that a user can do in the app, be it on the server or in trolls.html.
// Each starts with nothing kept.
type appJob = func(t *testing.T, r run)

var mainJobs = map[string]appJob{
	"the first five minutes":              firstFiveMinutes,
	"files are brought to the start page": bringFiles,
	"a link is a game":                    followLinks,
	"long work can be cancelled":          cancelWork,
	"a replay is saved as one file":       saveOneFile,
	"from typing a board to move 1":       typeBoard,
	"every mistake is marked":             markMistakes,
	"no draft is lost":                    keepDrafts,
	"a game by mouse, and its review":     playByMouse,
	"a game by keys, on any keyboard":     playByKeys,
	"no game is lost":                     keepGames,
	"a game in two tabs":                  playInTwoTabs,
	"moves come first, or are none":       bringMovesFirst,
}

var otherJobs = map[string]appJob{
	"a replay's scenes come as needed":       watchInParts,
	"My games leads to everything":           useLibrary,
	"every way to get a board":               getBoards,
	"a refused paste stays":                  mendPaste,
	"a dropped file is a board or moves":     dropInEditor,
	"Back shows the newest draft":            goBackToDraft,
	"every tower of every puzzle":            seeEveryTower,
	"a game on a phone":                      playOnPhone,
	"the map moves the view of a large game": useMap,
	"a draft in two tabs":                    typeInTwoTabs,
	"the Save menu":                          useSaveMenu,
	"a link that failed can be tried again":  retryLink,
	"a puzzle is lost, by keys":              loseAndLookFromAbove,
	"samples leave no drafts":                lookAtSamples,
}

func TestTheApp(t *testing.T) {
	for _, jobs := range []map[string]appJob{mainJobs, otherJobs} {
		for name, do := range jobs {
			t.Run(name+"/server", func(t *testing.T) {
				if mainJobs[name] == nil {
					onlyInFull(t)
				}
				do(t, runServer(t, web.Config{}))
			})
			t.Run(name+"/one page", func(t *testing.T) {
				onlyInFull(t)
				do(t, runOnePage(serve(t, onePageFolder(t), ""))) // its own port, and so its own storage
			})
		}
	}
}

// A run is the app, ready for a browser.
type run struct {
	home   string // every request must start with it
	prefix string // of a page's path

	*web.Server        // nil for trolls.html
	stop        func() // as Ctrl-C does
}

func runServer(t testing.TB, config web.Config) run {
	t.Helper()
	config.Home, config.State, config.Log = t.TempDir(), cmp.Or(config.State, t.TempDir()), io.Discard
	server, err := web.Listen(config)
	check(t, err)
	ctx, cancel := context.WithCancel(context.Background()) // the test's own would end before its tabs close
	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx) }()
	stop := sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return run{server.URL(), server.URLOf(""), server, stop}
}

var buildOnePage = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "run", "../../release", "-o", filepath.Join(scratch, "web"), "--only", "web").CombinedOutput()
})

// onePageFolder returns a folder that holds trolls.html and nothing else.
func onePageFolder(t testing.TB) string {
	t.Helper()
	if out, err := buildOnePage(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return filepath.Join(scratch, "web")
}

func runOnePage(folder string) run {
	return run{home: folder + onepage.Name, prefix: folder + onepage.Name + "#"}
}

// address returns that of a page, such as /edit/ or /#example.
func (r run) address(path string) string {
	if hash, isStart := strings.CutPrefix(path, "/#"); r.Server == nil && isStart {
		return r.prefix + hash
	}
	return r.prefix + path
}

func (r run) newTab(t testing.TB, e *engine) *tab {
	t.Helper()
	b := e.newTab(t, r.home)
	b.forgive("status of 422") // how the server refuses bad input
	return b
}

func (r run) open(t *testing.T, path string) *tab {
	t.Helper()
	b := r.newTab(t, chromium)
	b.visit(r.address(path))
	return b
}

// speak presses the bar's link to a language.
func (b *tab) speak(code string) {
	b.Helper()
	b.click("#" + code)
	b.await(b.ready()+" && document.documentElement.lang", code)
}

// watches waits for the player to show a move.
func (b *tab) watches(move, of int) {
	b.Helper()
	b.until(`!!document.querySelector('.live[aria-busy="false"]')`)
	b.shows("#title", b.language().Say("move.title", move, of))
}

// openKept opens the one of My games of a kind whose card has a text.
func (b *tab) openKept(kind, text string) {
	b.Helper()
	b.click("#to-games")
	b.await("library.ariaBusy", "false")
	b.run(`[...document.querySelectorAll("#` + kind + ` a")].find(e => e.innerText.includes(` + quote(text) + `)).id = "wanted"`)
	b.click("#wanted")
}

// drop drops files on an element. They come as names and contents in turn.
func (b *tab) drop(selector string, files ...string) {
	b.Helper()
	b.find(selector)
	script := "const dataTransfer = new DataTransfer();"
	for i := 0; i < len(files); i += 2 {
		script += "dataTransfer.items.add(new File([" + quote(files[i+1]) + "], " + quote(files[i]) + "));"
	}
	b.run(script + element(selector) + `.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}))`)
}
