package disk

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// These tests also build with Go 1.20, to run under Wine.

var album = Kind{Noun: "test album", Record: "album.json", Names: regexp.MustCompile(`^(\w+/)*\w+\.txt$`)}

// A tree maps each path under a folder to its contents; a subfolder's is "/".
type tree map[string]string

var (
	first  = tree{"a.txt": "first", "img/b.txt": "first", "gone/deep/c.txt": "first"}
	second = tree{"a.txt": "second", "img/b.txt": "second", "added/d.txt": "second"}
	mine   = tree{"notes.doc": "mine", "img/mine.txt": "mine"}
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func read(dir string) tree {
	files := tree{}
	check(fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && d.IsDir() {
			files[name] = "/"
		} else if err == nil {
			data, _ := os.ReadFile(filepath.Join(dir, name)) // Windows lets nobody read the lock
			files[name] = string(data)
		}
		return err
	}))
	return files
}

func (files tree) write(dir string) string {
	for name, text := range files {
		if path := filepath.Join(dir, name); text == "/" {
			check(os.MkdirAll(path, 0o777))
		} else {
			check(os.MkdirAll(filepath.Dir(path), 0o777))
			check(os.WriteFile(path, []byte(text), 0o666))
		}
	}
	return dir
}

// visible leaves out the drafts and the lock.
func (files tree) visible() tree {
	kept := tree{}
	for name, text := range files {
		if !strings.HasPrefix(name, draftPrefix) {
			kept[name] = text
		}
	}
	return kept
}

// publish replaces the album in dir, and calls meanwhile, if any, once the draft is filled.
func (files tree) publish(dir string, meanwhile func()) error {
	folder, err := album.Lock(context.Background(), dir)
	if err != nil {
		return err
	}
	defer folder.Unlock()
	return folder.Replace(func(draft *Draft) error {
		files.save(draft)
		if meanwhile != nil {
			meanwhile()
		}
		return nil
	})
}

func (files tree) save(draft *Draft) {
	for name, text := range files {
		check(draft.Save(name, writeText(text)))
	}
}

func writeText(text string) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	}
}

// published returns a folder that holds an album and the user's files.
func (files tree) published(t *testing.T) string {
	dir := t.TempDir()
	check(files.publish(dir, nil))
	return mine.write(dir)
}

// watch runs work, and calls before ahead of each step on disk. Its error becomes the step's.
func watch(before func() error, work func()) {
	realRename, realRemove := rename, removeAll
	defer func() { rename, removeAll = realRename, realRemove }()
	step := func(act func() error) error {
		if err := before(); err != nil {
			return err
		}
		return act()
	}
	rename = func(from, to string) error { return step(func() error { return realRename(from, to) }) }
	removeAll = func(path string) error { return step(func() error { return realRemove(path) }) }
	work()
}

// kills returns what a kill would leave in dir at each step of work. Steps
// from fail on fail, for as many as span.
func kills(dir string, fail, span int, work func()) (states []tree) {
	watch(func() error {
		states = append(states, read(dir))
		if step := len(states) - 1; fail <= step && step < fail+span {
			return errors.New("held")
		}
		return nil
	}, work)
	return append(states, read(dir))
}

func TestAKillAtAnyStepLeavesOneWholeAlbum(t *testing.T) {
	before, after := read(first.published(t)), read(second.published(t))
	dir := first.published(t)
	states := kills(dir, 0, 0, func() { check(second.publish(dir, nil)) })
	if len(states) < 10 || !reflect.DeepEqual(read(dir), after) {
		t.Fatalf("%d steps left %v", len(states), read(dir))
	}
	// Also kill the undoing of a swap whose very last move failed.
	dir = first.published(t)
	states = append(states, kills(dir, 9, 1, func() { _ = second.publish(dir, nil) })...)
	if !reflect.DeepEqual(read(dir), before) {
		t.Fatalf("the failed swap left %v", read(dir))
	}
	seen := make(map[string]bool) // a killed recovery mostly leaves what a killed swap did
	for step, state := range states {
		// The recovery may be killed in its turn.
		dir := state.write(t.TempDir())
		for _, state := range kills(dir, 0, 0, func() { check(album.Recover(context.Background(), dir)) }) {
			if seen[fmt.Sprint(state)] {
				continue
			}
			seen[fmt.Sprint(state)] = true
			dir := state.write(t.TempDir())
			check(album.Recover(context.Background(), dir))
			if got := read(dir).visible(); !reflect.DeepEqual(got, before) && !reflect.DeepEqual(got, after) {
				t.Fatalf("step %d: recovered as %v", step, got)
			}
		}
		dir = state.write(t.TempDir())
		if err := second.publish(dir, nil); err != nil || !reflect.DeepEqual(read(dir), after) {
			t.Fatalf("step %d: the same run again left %v, with error %v", step, read(dir), err)
		}
	}
}

func TestAKillAtAnyStepOfTheFirstRunBlocksNoOther(t *testing.T) {
	dir := t.TempDir()
	for step, state := range kills(dir, 0, 0, func() { check(first.publish(dir, nil)) }) {
		again := state.write(t.TempDir())
		if err := first.publish(again, nil); err != nil || !reflect.DeepEqual(read(again), read(dir)) {
			t.Errorf("step %d: left %v, with error %v", step, read(again), err)
		}
	}
}

func TestAFailureAtAnyStepLosesNothing(t *testing.T) {
	before, after := read(first.published(t)), read(second.published(t))
	for fail := 0; fail < 10; fail++ {
		dir := first.published(t)
		var err error
		kills(dir, fail, 1, func() { err = second.publish(dir, nil) })
		if err == nil || !reflect.DeepEqual(read(dir), before) {
			t.Errorf("step %d: error %v left %v", fail, err, read(dir))
		}
		// If the undoing fails too, it falls to the next run.
		kills(dir, fail, 100, func() { err = second.publish(dir, nil) })
		check(album.Recover(context.Background(), dir))
		if got := read(dir).visible(); err == nil || !reflect.DeepEqual(got, before) && !reflect.DeepEqual(got, after) {
			t.Errorf("steps from %d: error %v, and recovered as %v", fail, err, got)
		}
	}
}

func TestRecoveryReplacesNoFileMadeSinceTheKill(t *testing.T) {
	dir := first.published(t)
	halfway := kills(dir, 0, 0, func() { check(second.publish(dir, nil)) })[4]
	if halfway["a.txt"] != "" {
		t.Fatal("the old file is still in its place")
	}
	dir = tree{"a.txt": "mine"}.write(halfway.write(t.TempDir()))
	err := album.Recover(context.Background(), dir)
	if !errors.Is(err, errInTheWay) || read(dir)["a.txt"] != "mine" {
		t.Errorf("error %v left %v", err, read(dir))
	}
}

// A file may be edited at any time between the kill and the next run, whichever album it then belongs to.
func TestRecoveryKeepsAnEditMadeSinceTheKill(t *testing.T) {
	dir := first.published(t)
	for step, state := range kills(dir, 0, 0, func() { check(second.publish(dir, nil)) }) {
		for _, name := range []string{"a.txt", "img/b.txt", "gone/deep/c.txt", "added/d.txt"} {
			if state[name] == "" {
				continue
			}
			again := tree{name: "edited"}.write(state.write(t.TempDir()))
			check(album.Recover(context.Background(), again))
			if got := read(again); got[name] != "edited" {
				t.Errorf("step %d: the edit of %s is lost from %v", step, name, got)
			}
		}
	}
}

func TestAJournalCannotClaimOtherFiles(t *testing.T) {
	const journal = `{"record": "album.json", "old": [%q], "new": ["a.txt"]}`
	for _, name := range []string{"notes.doc", "../beside.txt"} {
		root := tree{
			"beside.txt": "mine", "out/notes.doc": "mine", "out/" + draftPrefix + "1/new/album.json": "[]",
			"out/" + draftPrefix + "1/" + journalFile: fmt.Sprintf(journal, name),
		}.write(t.TempDir())
		before := read(root)
		if err := album.Recover(context.Background(), filepath.Join(root, "out")); err == nil || !reflect.DeepEqual(read(root), before) {
			t.Errorf("%s: error %v left %v", name, err, read(root))
		}
	}
}

func TestASecondRunWaitsAndIsThenRefused(t *testing.T) {
	ctx, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
	defer cancel()
	dir := t.TempDir()
	var err error
	check(first.publish(dir, func() { _, err = album.Lock(ctx, dir) }))
	if !errors.Is(err, errLocked) || !reflect.DeepEqual(read(mine.write(dir)), read(first.published(t))) {
		t.Errorf("error %v left %v", err, read(dir))
	}
}

func TestRunsAtOnceTakeTurns(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "out")
	var runs sync.WaitGroup
	var last tree // written under the folder's lock, which the race detector cannot see
	var mu sync.Mutex
	for _, files := range []tree{first, second, first, second, first, second} {
		runs.Add(1)
		go func(files tree) {
			defer runs.Done()
			err := files.publish(dir, func() {
				mu.Lock()
				defer mu.Unlock()
				if last = files; len(swapsIn(dir)) != 1 {
					t.Errorf("drafts at once: %v", swapsIn(dir))
				}
			})
			if err != nil {
				t.Error(err)
			}
		}(files)
	}
	runs.Wait()
	if got := read(mine.write(dir)); !reflect.DeepEqual(got, read(last.published(t))) {
		t.Errorf("the folder holds %v", got)
	}
}

// Only Windows refuses to move a file that is open.
func TestAFileHeldForAMomentIsWaitedFor(t *testing.T) {
	dir := first.published(t)
	held, err := os.Open(filepath.Join(dir, "img/b.txt"))
	check(err)
	err = second.publish(dir, func() { time.AfterFunc(300*time.Millisecond, func() { _ = held.Close() }) })
	if err != nil || !reflect.DeepEqual(read(dir), read(second.published(t))) {
		t.Errorf("error %v left %v", err, read(dir))
	}
}

func TestAHeldFolderIsReplacedTwiceAndKeepsUnfinishedWork(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "out")
	folder, err := album.Lock(context.Background(), dir)
	check(err)
	replace := func(files tree) {
		check(folder.Replace(func(draft *Draft) error {
			files.save(draft)
			return nil
		}))
	}
	replace(first)
	tree{"work/done/1.txt": "ours", "work/noted/2.txt": "ours", "work/noted/why.doc": "mine"}.write(dir)
	replace(second)
	if read(dir)["work/done/1.txt"] != "ours" {
		t.Errorf("the swap took the unfinished work from %v", read(dir))
	}
	folder.Remove("work/done/1.txt", "work/noted/2.txt")
	folder.Unlock()
	want := read(tree{"work/noted/why.doc": "mine"}.write(second.published(t)))
	if got := read(mine.write(dir)); !reflect.DeepEqual(got, want) {
		t.Errorf("the folder holds %v", got)
	}
}

func TestAnEditMadeDuringTheRunIsKept(t *testing.T) {
	dir := first.published(t)
	err := second.publish(dir, func() { tree{"gone/deep/c.txt": "edited"}.write(dir) })
	want := read(tree{"gone/deep/c.txt": "edited"}.write(first.published(t)))
	if !errors.As(err, new(Refusal)) || !reflect.DeepEqual(read(dir), want) {
		t.Errorf("error %v left %v", err, read(dir))
	}
}

func TestADraftThatLostAFileReplacesNothing(t *testing.T) {
	dir := first.published(t)
	err := second.publish(dir, func() { check(os.Remove(swapsIn(dir)[0].drafted("a.txt"))) })
	if err == nil || !reflect.DeepEqual(read(dir), read(first.published(t))) {
		t.Errorf("error %v left %v", err, read(dir))
	}
}

// A run that writes nothing removes the folders that it made, just as another may be making them.
func TestRunsThatWriteNothingDoNotStopEachOther(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a", "b", "c", "out")
	var runs sync.WaitGroup
	for i := 0; i < 4; i++ {
		runs.Add(1)
		go func() {
			defer runs.Done()
			for turn := 0; turn < 300; turn++ {
				folder, err := album.Lock(context.Background(), dir)
				if err != nil {
					t.Error(err)
					return
				}
				folder.Unlock()
			}
		}()
	}
	runs.Wait()
}
