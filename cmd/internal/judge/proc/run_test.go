package proc

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"trolls/site/disk"
)

// TestMain lets the test binary stand in for a program: "act" and a part to play.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "act" {
		act(os.Args[2])
		return
	}
	m.Run()
}

func act(part string) {
	switch part {
	case "echo":
		_, _ = io.Copy(os.Stdout, os.Stdin)
	case "size":
		info, _ := os.Stdin.Stat()
		fmt.Print(info.Size())
	case "reopen":
		text, _ := os.ReadFile("/dev/stdin")
		fmt.Print(len(text))
	case "crash":
		os.Exit(3)
	case "flood":
		for {
			fmt.Print(strings.Repeat("x", 1<<16))
		}
	case "log":
		fmt.Fprint(os.Stderr, "first", strings.Repeat("-", 3*MostOutput), "last")
	case "sleep":
		time.Sleep(time.Minute)
	case "leave", "leave and sleep":
		child := exec.Command(os.Args[0], "act", "sleep")
		child.Stdout = os.Stdout
		_ = child.Start()
		_ = os.WriteFile("pid.tmp", []byte(strconv.Itoa(child.Process.Pid)), 0o666)
		_ = os.Rename("pid.tmp", "pid")
		if part != "leave" {
			act("sleep")
		}
	}
}

func actor(t *testing.T, part string) Command {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return Command{Path: self, Args: []string{"act", part}, Dir: t.TempDir()}
}

// largeInput is more than a pipe holds.
var largeInput = bytes.Repeat([]byte("1 2 3\n"), 50_000)

func run(t *testing.T, c Command, limit time.Duration) Outcome {
	o, err := c.Run(t.Context(), largeInput, limit)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestAProgramGetsItsInput(t *testing.T) {
	o := run(t, actor(t, "echo"), time.Minute)
	if !bytes.Equal(o.Stdout, largeInput) || o.CutShort() || o.Unread || o.LeftChildren || o.Elapsed <= 0 {
		t.Errorf("got %d bytes in %v, and the failure %v", len(o.Stdout), o.Elapsed, o.Failure)
	}
}

func TestTheInputIsAFile(t *testing.T) {
	want := strconv.Itoa(len(largeInput))
	if o := run(t, actor(t, "size"), time.Minute); string(o.Stdout) != want {
		t.Errorf("its size is %s", o.Stdout)
	}
	if runtime.GOOS == "windows" {
		return
	}
	if o := run(t, actor(t, "reopen"), time.Minute); string(o.Stdout) != want || o.Unread {
		t.Errorf("through /dev/stdin it read %s bytes, and is blamed: %t", o.Stdout, o.Unread)
	}
}

func TestAFailureIsTheProgramsOwn(t *testing.T) {
	var exit *exec.ExitError
	if o := run(t, actor(t, "crash"), time.Minute); !errors.As(o.Failure, &exit) || exit.ExitCode() != 3 || !o.Unread {
		t.Errorf("got %+v", o)
	}
	if o := run(t, Command{Path: filepath.Join(t.TempDir(), "gone")}, time.Minute); o.Failure == nil {
		t.Error("a program that is not there did not fail")
	}
}

func TestAProgramIsStoppedAtTheLimit(t *testing.T) {
	const limit = 50 * time.Millisecond
	if o := run(t, actor(t, "sleep"), limit); !o.TimedOut || o.Failure != nil || o.Elapsed < limit {
		t.Errorf("got %+v", o)
	}
}

func TestAFloodIsStopped(t *testing.T) {
	if o := run(t, actor(t, "flood"), time.Minute); !o.Flooded || o.TimedOut || len(o.Stdout) < MostOutput || len(o.Stdout) > 2*MostOutput {
		t.Errorf("got %d bytes, flooded %t, timed out %t", len(o.Stdout), o.Flooded, o.TimedOut)
	}
}

func TestBothEndsOfALongLogAreKept(t *testing.T) {
	o := run(t, actor(t, "log"), time.Minute)
	if o.CutShort() || !bytes.HasPrefix(o.Stderr, []byte("first")) || !bytes.HasSuffix(o.Stderr, []byte("last")) || len(o.Stderr) > MostOutput+50 {
		t.Errorf("got %d bytes, cut short %t", len(o.Stderr), o.CutShort())
	}
}

func TestChildrenAreKilledWhenTheProgramEnds(t *testing.T) {
	c := actor(t, "leave")
	if o := run(t, c, time.Minute); !o.LeftChildren || o.CutShort() {
		t.Errorf("got %+v", o)
	}
	checkChildGone(t, c.Dir)
}

func TestChildrenAreKilledWhenTheContextEnds(t *testing.T) {
	c := actor(t, "leave and sleep")
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		for ctx.Err() == nil && !disk.IsFile(filepath.Join(c.Dir, "pid")) {
			time.Sleep(5 * time.Millisecond)
		}
	}()
	if o, err := c.Run(ctx, nil, time.Minute); !errors.Is(err, context.Canceled) || o.TimedOut {
		t.Errorf("got %+v, %v", o, err)
	}
	checkChildGone(t, c.Dir)
}

// checkChildGone allows some time, since off Linux it is the system that reaps the child.
// Left alone, the child would sleep for a minute.
func checkChildGone(t *testing.T, dir string) {
	text, err := os.ReadFile(filepath.Join(dir, "pid"))
	if err != nil {
		t.Fatal(err)
	}
	pid, err := strconv.Atoi(string(text))
	if err != nil {
		t.Fatal(err)
	}
	child, err := os.FindProcess(pid)
	if err != nil {
		return // Windows has no such process
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		if runtime.GOOS == "windows" {
			_, _ = child.Wait() // only there can one wait for another's child
			return
		}
		for child.Signal(syscall.Signal(0)) == nil {
			time.Sleep(5 * time.Millisecond)
		}
	}()
	select {
	case <-ended:
	case <-time.After(10 * time.Second):
		_ = child.Kill()
		t.Errorf("process %d is still there", pid)
	}
}
