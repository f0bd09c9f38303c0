// Package browsertest tries the replay's pages and the app in real browsers, through WebDriver.
package browsertest

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

var shots = flag.String("shots", "", "save screenshots in this folder")

// scratch holds what the tests share: the browsers' profiles and the replays.
var scratch string

func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		fmt.Println("-short skips the browser tests")
		return
	}
	var err error
	if scratch, err = os.MkdirTemp("", "trolls-"); err != nil {
		log.Fatal(err)
	}
	m.Run()
	for _, e := range engines {
		e.quit()
	}
	_ = os.RemoveAll(scratch) // the system clears what is left
}

// full is set by the build tag of that name. Without it, only the main jobs are tried, and only in Chromium.
var full bool

// onlyInFull skips a test that is too slow to run after every edit.
func onlyInFull(t testing.TB) {
	t.Helper()
	if !full {
		t.Skip("this test needs -tags full")
	}
}

// lacks skips a test for want of a tool, except in CI, where every test must run.
func lacks(t testing.TB, tool string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI must run this test, which needs %s", tool)
	}
	t.Skipf("this test needs %s", tool)
}

// need returns the path of a program that goes by one of some names.
func need(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	lacks(t, strings.Join(names, " or ")+" on the PATH")
	return ""
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// patience is long, as it runs out only when a test fails or the machine is very busy.
var patience = flag.Duration("patience", time.Minute, "how long to wait for a page")

// eventually waits until try returns no error.
func eventually(t testing.TB, try func() error) {
	t.Helper()
	start := time.Now()
	for err := try(); err != nil; err = try() {
		waited := time.Since(start)
		if waited > *patience {
			t.Fatalf("after %v: %v", *patience, err)
		}
		time.Sleep(min(10*time.Millisecond+waited/10, 100*time.Millisecond))
	}
}
