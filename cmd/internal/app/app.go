// Package app is the editor, the game and the replays, as functions of typed values.
//
// It knows no HTTP and no files, so that a server or a browser's worker can
// answer the same calls. What it needs of its host is in Host.
// Packages web and onepage are the hosts, and page is what they show.
//
// A call's request is JSON. Its replies are any number of {"report": …}, and then one
// {"answer": …} or {"error": …}. To add a call, write a method of App, and give it a row
// in calls.go and its types in page/files/client.js. A test compares the two.
package app

import (
	"context"
	"sync"

	"trolls/cmd/internal/game"
	"trolls/draw/lang"
	"trolls/site"
)

// mostKept bounds the drafts and the replays, which pile up unasked. No game is dropped.
const mostKept = 50

// The addresses of the pages that calls lead to.
const (
	EditorPage  = "/edit/"
	GamePages   = "/play/"
	ReplayPages = "/replays/"
)

// A Host is what the app needs from the program round it.
type Host struct {
	Store   Store
	Folders Publisher // nil if it cannot write them
	// ReplayParts gives the app's own parts of a replay's pages.
	ReplayParts func(a *App, words lang.Lang, id string) site.Host

	Lang     lang.Lang // to speak, unless another is remembered
	LangOnly bool      // speak it even so
}

// An App answers one user's pages. It is safe for concurrent use.
type App struct {
	host   Host
	saving sync.Mutex

	drafts   shelf[Draft]
	games    shelf[game.Saved]
	orders   shelf[order]
	profiles shelf[profile]

	user     user
	editor   editor
	sessions recent[*session]
	replays  recent[*replay]
	folders  folders
}

// A Caller is the page behind a call.
type Caller struct {
	Context context.Context // ends if the page abandons the call
	Words   lang.Lang
}

// New returns an app that goes on from what its store holds.
func New(host Host) *App {
	a := &App{host: host}
	a.drafts = shelf[Draft]{host.Store, DraftKind, mostKept, &a.saving}
	a.games = shelf[game.Saved]{host.Store, GameKind, 0, &a.saving}
	a.orders = shelf[order]{host.Store, ReplayKind, mostKept, &a.saving}
	a.profiles = shelf[profile]{host.Store, "profile", 1, &a.saving}
	a.recallUser()
	return a
}

// Close stops any folder that is being written, and waits for any save that has begun. Nothing is saved after it.
func (a *App) Close() {
	a.folders.stop()
	a.saving.Lock()
}
