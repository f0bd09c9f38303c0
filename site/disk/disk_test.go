package disk

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

var writeNew = writeText("new")

func content(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func TestAFailedWriteLeavesTheOldFileAndNoDraft(t *testing.T) {
	dir, full := t.TempDir(), errors.New("full")
	path := filepath.Join(dir, "a.txt")
	check(os.WriteFile(path, []byte("old"), 0o666))
	err := Write(path, 0o666, func(out io.Writer) error { return errors.Join(writeNew(out), full) })
	if entries, _ := os.ReadDir(dir); !errors.Is(err, full) || content(path) != "old" || len(entries) != 1 {
		t.Errorf("error %v left %q and %v", err, content(path), entries)
	}
}

func TestALinkIsFollowedOnlyToItsOwnKindOfFile(t *testing.T) {
	for target, want := range map[string]string{"a.PNG": "new", "board.txt": "old", "board": "old"} {
		dir := t.TempDir()
		link, target := filepath.Join(dir, "link.png"), filepath.Join(dir, target)
		check(os.WriteFile(target, []byte("old"), 0o666))
		if err := os.Symlink(target, link); err != nil || !exists(link) { // Wine only pretends to make one.
			t.Skip("this system makes no link: ", err)
		}
		err := Write(link, 0o666, writeNew)
		if content(target) != want || err != nil || content(link) != "new" {
			t.Errorf("%s holds %q, with error %v", target, content(target), err)
		}
	}
}

func TestANewFileIsNotTakenForADeletedInput(t *testing.T) {
	dir := t.TempDir()
	old, fresh := filepath.Join(dir, "old.txt"), filepath.Join(dir, "fresh.txt")
	check(os.WriteFile(old, []byte("old"), 0o666))
	info, err := os.Stat(old)
	check(err)
	Protect(old, info)
	check(os.Chtimes(old, time.Unix(1, 0), time.Unix(1, 0)))
	if Check(old) == nil {
		t.Error("an input that has changed may be replaced")
	}
	check(os.Rename(old, fresh)) // as if its number had been used again
	check(Check(fresh))
}

func TestOnlyTheDraftsOfEndedRunsAreCleared(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an ended process can still be found there for a while")
	}
	ended := exec.Command(os.Args[0], "-test.run=^$")
	check(ended.Run())
	dir, dead, live := t.TempDir(), fmt.Sprint(ended.Process.Pid), fmt.Sprint(os.Getpid())
	stays := map[string]bool{dead: false, dead + "-7": false, live: true, live + "-7": true, "lock": true, dead + ".txt": true}
	for name := range stays {
		check(os.WriteFile(filepath.Join(dir, draftPrefix+name), nil, 0o666))
	}
	check(Write(filepath.Join(dir, "a.png"), 0o666, writeNew))
	for name, want := range stays {
		if got := IsFile(filepath.Join(dir, draftPrefix+name)); got != want {
			t.Errorf("%s%s is there: %v", draftPrefix, name, got)
		}
	}
}
