//go:build unix && full

package doctest

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var program = regexp.MustCompile("(?s)```go\n(.*?)```")

func TestTheLibrarysRecipeWorksInANewModule(t *testing.T) {
	_, recipe, _ := strings.Cut(read(t, "sim/README.md"), "## From another Go program")
	code, commands := program.FindStringSubmatch(recipe), step.FindStringSubmatch(recipe)
	if code == nil || commands == nil || commands[2] == "" {
		t.Fatal("the recipe lacks its program, its commands or what they print")
	}
	c, home := newClone(t), t.TempDir()
	check(t, os.Symlink(c.dir, filepath.Join(home, "trolls")))
	c.dir = filepath.Join(home, "mine")
	c.env = append(c.env, "GOPROXY=off", "GONOSUMDB=*") // A test must not use the network.
	check(t, os.Mkdir(c.dir, 0o777))
	check(t, os.WriteFile(filepath.Join(c.dir, "main.go"), []byte(code[1]), 0o666))

	c.follow(t, commands[1], commands[2])

	for _, name := range []string{"move-1.png", "replay/index.html"} {
		_, err := os.Stat(filepath.Join(c.dir, name))
		check(t, err)
	}
	record, err := os.ReadFile(filepath.Join(c.dir, "replay", "replay.json"))
	check(t, err)
	if !strings.Contains(string(record), `"optimal": true`) {
		t.Error("the replay does not say that its play is optimal")
	}
}
