// Package app is the editor and the game, as functions of typed values.
//
// It knows no HTTP and no files, so that a server or a browser's worker can
// answer the same calls. What it needs of its host is in Host. README.md is the manual.
package app

import (
	"context"

	"trolls/draw/lang"
)

// A Host is what the app needs from the program round it.
type Host struct {
	Drafts, Games Store
	Replays       Publisher
}

// An App answers one user's pages. It is safe for concurrent use.
type App struct {
	host    Host
	editor  editor
	session session
}

// A Caller is the page behind a call.
type Caller struct {
	Context context.Context // ends if the page abandons the call
	Words   lang.Lang
}

// New returns an app whose editor starts from the draft that was kept last, or else from a sample.
func New(host Host) (*App, error) {
	a := &App{host: host}
	return a, a.resumeDraft()
}

// Close waits for any save that has begun. No call that could save is answered after it.
func (a *App) Close() {
	a.editor.mu.Lock()
	a.session.mu.Lock()
}
