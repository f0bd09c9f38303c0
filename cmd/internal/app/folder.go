package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"trolls/draw/lang"
)

// A folder is a replay's, which is being written or has been.
// No call owns the writing, so that it is finished even if the user goes to another page.
type folder struct {
	stop     func()
	progress chan Progress // for any call that is waiting
	done     chan struct{} // is closed once path and err are set
	path     string
	err      error
}

func (f *folder) isBeingWritten() bool {
	if f == nil {
		return false
	}
	select {
	case <-f.done:
		return false
	default:
		return true
	}
}

// beginFolder starts to write the folder of a replay that has its study, unless that is under way.
func (a *App) beginFolder(words lang.Lang, r *replay) {
	if a.host.WriteFolder == nil || a.folders[r.id].isBeingWritten() {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	f := &folder{stop: stop, progress: make(chan Progress), done: make(chan struct{})}
	a.folders[r.id] = f
	options := r.options(words)
	options.Progress = func(done, total int) {
		select {
		case f.progress <- Progress{done, total}:
		default:
		}
	}
	go func() {
		defer close(f.done)
		f.path, f.err = a.host.WriteFolder(ctx, r.study, options)
	}()
}

// A FolderNote says where a replay's folder is, or why there is none. It is empty if there is nothing to say yet.
type FolderNote struct {
	Text string `json:"text"`
	Path string `json:"path"`
}

func (f *folder) note(words lang.Lang) FolderNote {
	switch {
	case f == nil || f.isBeingWritten() || errors.Is(f.err, context.Canceled):
		return FolderNote{}
	case f.err != nil:
		return FolderNote{Text: words.Say("folder.failed") + ": " + f.err.Error()}
	}
	return FolderNote{words.Say("folder.written"), f.path}
}

// A FolderAct asks for a replay's folder to be written, or to be stopped.
type FolderAct struct {
	Replay string `json:"replay"`
	Stop   bool   `json:"stop"`
}

// Folder does an act, and answers once the writing is over. Abandoning this call does not stop the writing.
func (a *App) Folder(c Caller, act FolderAct, report func(Progress)) (FolderNote, error) {
	r, err := a.studied(c, act.Replay, nil)
	if err != nil {
		return FolderNote{}, err
	}
	a.mu.Lock()
	if !act.Stop {
		a.beginFolder(c.Words, r)
	}
	f := a.folders[r.id]
	a.mu.Unlock()
	for f.isBeingWritten() {
		if act.Stop {
			f.stop()
		}
		select {
		case progress := <-f.progress:
			report(progress)
		case <-f.done:
		case <-c.Context.Done():
			return FolderNote{}, c.Context.Err()
		}
	}
	return f.note(c.Words), nil
}

// OpenFolder shows the folder that was written of a replay. A page names the replay, and never a path.
func (a *App) OpenFolder(c Caller, replay string) (Nothing, error) {
	a.mu.Lock()
	path := a.folders[replay].note(c.Words).Path
	a.mu.Unlock()
	err := fs.ErrNotExist
	if path != "" {
		err = a.host.Open(path)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", c.Words.Say("folder.unopened"), err)
	}
	return Nothing{}, err
}
