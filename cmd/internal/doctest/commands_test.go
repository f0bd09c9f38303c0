//go:build unix && full

package doctest

import (
	"bufio"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// A step is a block of the README's commands, and then any block of lines that they print.
var step = regexp.MustCompile("(?s)```sh\n(.*?)\n```\n(?:\n```text\n(.*?)\n```)?")

// A clone is a copy of the source, with a bin folder of its own.
type clone struct {
	dir, bin string
	env      []string
}

func newClone(t *testing.T) clone {
	c := clone{dir: t.TempDir(), bin: t.TempDir()}
	for _, folder := range folders {
		tree, err := fs.Sub(source, folder)
		check(t, err)
		check(t, os.CopyFS(filepath.Join(c.dir, folder), tree))
	}
	for _, name := range []string{".gitattributes", ".gitignore", ".golangci.yml", "README.md", "go.mod", "go.sum"} {
		check(t, os.WriteFile(filepath.Join(c.dir, name), []byte(read(t, name)), 0o666))
	}
	// The app must not find the user's games, while go must still find its settings and caches.
	settings, err := exec.Command("go", "env", "GOENV", "GOCACHE", "GOPATH").Output()
	check(t, err)
	own, home := strings.Split(string(settings), "\n"), t.TempDir()
	c.env = append(os.Environ(), "GOENV="+own[0], "GOCACHE="+own[1], "GOPATH="+own[2], "HOME="+home, "XDG_CONFIG_HOME="+home,
		"GOBIN="+c.bin, "PATH="+c.bin+":"+os.Getenv("PATH"), "BROWSER=true")
	return c
}

func (c clone) command(line string) *exec.Cmd {
	cmd := exec.Command("bash", "-o", "pipefail", "-c", line)
	cmd.Dir, cmd.Env = c.dir, c.env
	return cmd
}

// run returns what a line of the README prints.
func (c clone) run(t *testing.T, line string) string {
	t.Helper()
	switch {
	case strings.HasSuffix(line, " app"):
		c.serve(t, line)
	case strings.HasPrefix(line, "go install golang.org/dl/"):
		c.lendGo120(t)
	default:
		out, err := c.command(line).CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", line, err, out)
		}
		return string(out)
	}
	return ""
}

// follow runs a block of commands, which must print each of the lines shown.
func (c clone) follow(t *testing.T, commands, shown string) {
	t.Helper()
	printed := ""
	for _, line := range strings.Split(commands, "\n") {
		printed += c.run(t, line)
	}
	for _, line := range strings.Split(shown, "\n") {
		if !strings.Contains(printed, line) {
			t.Errorf("%s\ndoes not print %q, but:\n%s", commands, line, printed)
		}
	}
}

// serve starts the app, asks for its start page, and presses Ctrl-C.
func (c clone) serve(t *testing.T, line string) {
	cmd := c.command(line)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	out, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	defer func() {
		check(t, syscall.Kill(-cmd.Process.Pid, syscall.SIGINT))
		_ = cmd.Wait() // go run reports the signal
	}()
	address, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	response, err := http.Get(strings.TrimSpace(address))
	check(t, err)
	check(t, response.Body.Close())
	if response.StatusCode != http.StatusOK {
		t.Errorf("%s answers %s", address, response.Status)
	}
}

// lendGo120 stands in for the download, since a test must not use the network.
func (c clone) lendGo120(t *testing.T) {
	old := os.Getenv("GO120")
	if old == "" && os.Getenv("CI") == "" {
		t.Skip("the contest entry needs $GO120 to name a Go 1.20")
	}
	check(t, os.Symlink(old, filepath.Join(c.bin, "go1.20.14")))
}

func TestTheREADMEsCommandsPrintWhatItShows(t *testing.T) {
	c, steps := newClone(t), step.FindAllStringSubmatch(read(t, "README.md"), -1)
	if len(steps) < 5 {
		t.Fatalf("only %d blocks of commands were found", len(steps))
	}
	for _, s := range steps {
		t.Run("", func(t *testing.T) { c.follow(t, s[1], s[2]) })
	}
}
