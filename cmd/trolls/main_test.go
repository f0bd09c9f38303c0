package main

import (
	"errors"
	"fmt"
	"image"
	"image/gif"
	_ "image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// testsVariable gives the programs that scripts start the tests' process id.
const testsVariable = "TROLLS_TESTS_PID"

func TestMain(m *testing.M) {
	if pid, err := strconv.Atoi(os.Getenv(testsVariable)); err == nil {
		// FindProcess starts a child to probe the system, which must be gone before a short program ends.
		if tests, err := os.FindProcess(pid); err == nil {
			go exitAfter(tests)
		}
	}
	testscript.Main(m, map[string]func(){
		"trolls":         main,
		"trolls-dropped": func() { os.Exit(run(true)) },
		"contestant":     contestant,
	})
}

// exitAfter ends this process once another has gone. Tests that time out or are killed stop nothing themselves.
func exitAfter(tests *os.Process) {
	awaitEnd(tests)
	os.Exit(1)
}

// awaitEnd waits for a process that need not be our child. Only Windows can Wait for such a one.
func awaitEnd(process *os.Process) {
	if runtime.GOOS == "windows" {
		_, _ = process.Wait()
		return
	}
	for !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone) {
		time.Sleep(50 * time.Millisecond)
	}
}

func TestScripts(t *testing.T) {
	samples, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("SAMPLES", samples)
			env.Setenv(testsVariable, strconv.Itoa(os.Getpid()))
			env.Setenv("GORACE", "atexit_sleep_ms=0") // or under -race every command idles for a second
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "measure": measure, "await": await, "gone": gone,
		},
	})
}

// exits CODE COMMAND... runs a command and checks its exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if err, ok := ts.Exec(args[1], args[2:]...).(*exec.ExitError); ok { //nolint:errorlint // Exec does not wrap
		code = err.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// measure FILE decodes a picture, and prints its size and any delays.
func measure(ts *testscript.TestScript, _ bool, args []string) {
	f, err := os.Open(ts.MkAbs(args[0]))
	ts.Check(err)
	defer func() { ts.Check(f.Close()) }()
	if filepath.Ext(args[0]) == ".gif" {
		animation, err := gif.DecodeAll(f)
		ts.Check(err)
		fmt.Fprintln(ts.Stdout(), animation.Delay)
		return
	}
	img, _, err := image.Decode(f)
	ts.Check(err)
	fmt.Fprintln(ts.Stdout(), img.Bounds().Size())
}

// await GLOB waits for a file that a background command writes.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for range 6000 {
		if found, _ := filepath.Glob(ts.MkAbs(args[0])); len(found) > 0 {
			return
		}
		time.Sleep(5 * time.Millisecond)
	}
	ts.Fatalf("%s never appeared", args[0])
}

// gone FILE checks that the process whose id is in the file has ended. Off Linux, the system reaps it in its own time.
func gone(ts *testscript.TestScript, _ bool, args []string) {
	pid, err := strconv.Atoi(ts.ReadFile(args[0]))
	ts.Check(err)
	process, err := os.FindProcess(pid)
	if err != nil {
		return // Windows has no such process
	}
	ended := make(chan struct{})
	go func() {
		awaitEnd(process)
		close(ended)
	}()
	select {
	case <-ended:
	case <-time.After(10 * time.Second): // left alone, it would linger for a minute
		_ = process.Kill()
		ts.Fatalf("the process in %s is still there", args[0])
	}
}
