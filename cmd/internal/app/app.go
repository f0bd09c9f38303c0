// Package app is the editor, the game and the replays, as functions of typed values.
//
// It knows no HTTP and no files, so that a server or a browser's worker can
// answer the same calls. What it needs of its host is in Host.
// Packages web and onepage are the hosts, and page is what they show.
//
// A call's request is a line of JSON. Its replies are any number of {"report": …}, and then one
// {"answer": …} or {"error": …}. A long call reports its Progress, and ends if the page abandons it.
// To add a call, write a method of App, and give it a row in calls.go and its types
// in page/files/client.js. A test compares the two.
package app

import (
	"context"
	"sync"

	"trolls/cmd/internal/study"
	"trolls/draw/lang"
	"trolls/site/pages"
)

// The addresses of the pages that calls lead to.
const (
	EditorPage  = "/edit/"
	GamePages   = "/play/"
	ReplayPages = "/replays/"
)

// A Host is what the app needs from the program round it.
type Host struct {
	Store Store
	// WriteFolder writes a replay's folder, and returns its path.
	// It is nil if the host has no disk.
	WriteFolder func(ctx context.Context, s *study.Study, o pages.Options) (string, error)
	// Open shows the user a folder that WriteFolder has written.
	Open func(path string) error
	// ReplayParts gives the app's own parts of a replay's pages.
	ReplayParts func(a *App, words lang.Lang, id string) pages.Host

	Lang     lang.Lang // to speak, unless another is remembered
	LangOnly bool      // speak it even so
}

// An App answers one user's pages. It is safe for concurrent use.
type App struct {
	host Host

	// mu guards the store and all that follows. An exported method takes it, and lets it go while
	// it solves or draws a replay. The other methods expect it to be held, unless they say otherwise.
	mu sync.Mutex

	words   lang.Lang
	profile profile

	draft    *Loaded // the one that a new tab starts from, even if the store refused it
	greeting string  // the phrase that says where the first draft came from

	sessions recent[*session]
	replays  recent[*replay]
	folders  map[string]*folder // the last of each replay, by its id
}

// A Caller is the page behind a call.
type Caller struct {
	Context context.Context // ends if the page abandons the call
	Words   lang.Lang
}

// New returns an app that goes on from what its store holds.
func New(host Host) *App {
	a := &App{host: host, words: host.Lang, folders: map[string]*folder{}}
	a.recallProfile()
	if remembered, err := lang.Parse(a.profile.Lang); err == nil && !host.LangOnly {
		a.words = remembered
	}
	return a
}

// unlocked lets other calls in while it does slow work, which must touch nothing that they may change.
func (a *App) unlocked(work func()) {
	a.mu.Unlock()
	defer a.mu.Lock()
	work()
}

// Close waits for any save that has begun, and stops any folder that is being written.
// It keeps the lock, so that nothing is saved after it.
func (a *App) Close() {
	a.mu.Lock()
	for _, f := range a.folders {
		f.stop()
		<-f.done
	}
}
