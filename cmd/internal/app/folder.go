package app

import (
	"context"
	"errors"
	"sync"

	"trolls/cmd/internal/study"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site"
)

// A Publisher writes a replay as a new folder of pages, and returns its path.
type Publisher interface {
	Publish(ctx context.Context, order FolderOrder) (string, error)
}

// A FolderOrder is a folder to write.
type FolderOrder struct {
	FileName string      // the board's, fit for any system
	Given    *sim.Replay // the user's own moves, if any
	Study    *study.Study
	Site     site.Options
}

// The folders are written in the background, one at a time, while their replays are being watched.
type folders struct {
	writing sync.Mutex
	running sync.WaitGroup

	mu      sync.Mutex
	jobs    map[string]*folderJob // the last of each replay
	stopped bool
}

type folderJob struct {
	cancel context.CancelFunc
	Progress
	over bool
	path string
	err  error
}

func (f *folders) stop() {
	f.mu.Lock()
	f.stopped = true
	for _, job := range f.jobs {
		job.cancel()
	}
	f.mu.Unlock()
	f.running.Wait()
}

func (f *folders) change(job *folderJob, change func(*folderJob)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change(job)
}

// wantFolder starts a replay's folder as soon as it has a study.
func (a *App) wantFolder(r *replay, words lang.Lang) {
	r.mu.Lock()
	r.folder = &words
	r.mu.Unlock()
	a.startWantedFolder(r)
}

func (a *App) startWantedFolder(r *replay) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.study == nil || r.folder == nil || a.host.Folders == nil {
		return
	}
	order := FolderOrder{fileName(r.Name), r.given, r.study, site.Options{Name: r.Name, Lang: *r.folder}}
	r.folder = nil
	f := &a.folders
	f.mu.Lock()
	defer f.mu.Unlock()
	if earlier := f.jobs[r.id]; f.stopped || earlier != nil && !earlier.over {
		return
	}
	if f.jobs == nil {
		f.jobs = map[string]*folderJob{}
	}
	ctx, cancel := context.WithCancel(context.Background())
	job := &folderJob{cancel: cancel, Progress: Progress{Total: order.Study.Shown.Len() + 1}}
	order.Site.Progress = func(done, total int) { f.change(job, func(j *folderJob) { j.Progress = Progress{done, total} }) }
	f.jobs[r.id] = job
	f.running.Add(1)
	go func() {
		defer f.running.Done()
		f.writing.Lock()
		defer f.writing.Unlock()
		path, err := a.host.Folders.Publish(ctx, order)
		f.change(job, func(j *folderJob) { j.over, j.path, j.err = true, path, err })
	}()
}

// A FolderState says how a replay's folder stands.
type FolderState struct {
	Progress
	State string `json:"state"` // impossible, none, writing, written or failed
	Text  string `json:"text"`
	Path  string `json:"path"`
}

func (a *App) folderState(words lang.Lang, id string) FolderState {
	a.folders.mu.Lock()
	defer a.folders.mu.Unlock()
	switch job := a.folders.jobs[id]; {
	case a.host.Folders == nil:
		return FolderState{State: "impossible", Text: words.Say("needs.program")}
	case job == nil || errors.Is(job.err, context.Canceled):
		return FolderState{State: "none"}
	case !job.over:
		return FolderState{Progress: job.Progress, State: "writing", Text: words.Say("folder.writing", job.Done, job.Total)}
	case job.err != nil:
		return FolderState{State: "failed", Text: words.Say("folder.failed") + ": " + job.err.Error()}
	default:
		return FolderState{State: "written", Text: words.Say("folder.written"), Path: job.path}
	}
}

// A FolderAct asks after a replay's folder, and may "write" or "cancel" it.
type FolderAct struct {
	ReplayID
	Do string `json:"do"`
}

// Folder does an act, and says how the folder stands.
func (a *App) Folder(c Caller, act FolderAct) (FolderState, error) {
	switch act.Do {
	case "write":
		r, _, err := a.studied(c, act.Replay, nil)
		if err != nil {
			return FolderState{}, err
		}
		a.wantFolder(r, c.Words)
	case "cancel":
		a.folders.mu.Lock()
		if job := a.folders.jobs[act.Replay]; job != nil {
			job.cancel()
		}
		a.folders.mu.Unlock()
	}
	return a.folderState(c.Words, act.Replay), nil
}
