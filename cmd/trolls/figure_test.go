package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEachPrintedCommandWorksAndGivesTheFoldersFrame(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	folder := filepath.Join(dir, "replay")
	read := func(path ...string) []byte {
		data, err := os.ReadFile(filepath.Join(path...))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	trolls := func(dir, input string, args ...string) {
		cmd := exec.Command("trolls", args...)
		cmd.Dir, cmd.Stdin = dir, strings.NewReader(input)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v: %s", args, err, out)
		}
	}
	// The collapse at move 1 takes two low towers, and spoils a richer one.
	if err := os.WriteFile(filepath.Join(dir, "b.txt"), []byte("3 3  1 2 9  5 8 6  20 11 30"), 0o666); err != nil {
		t.Fatal(err)
	}
	trolls(dir, "put 0 0\ntake 2 2\nput 2 2\n", "replay", "b.txt", "-", "-o", folder, "--no-open", "--lang", "bg")
	pages, _ := filepath.Glob(filepath.Join(folder, "*.html"))
	printed, frames := map[string]bool{}, 0
	for _, page := range pages {
		for _, command := range regexp.MustCompile(`trolls (image|chart) [^<]*`).FindAll(read(page), -1) {
			printed[string(command)] = true
		}
	}
	regrets := false
	for command := range printed {
		args := strings.Fields(command)[1:]
		trolls(folder, "", args...)
		output := args[len(args)-1]
		if !strings.HasPrefix(output, "move-") && output != "final.png" {
			continue
		}
		frames++
		regrets = regrets || strings.Contains(command, "--regret")
		if !bytes.Equal(read(folder, output), read(folder, "img", output)) {
			t.Errorf("%s does not give the folder's picture", command)
		}
	}
	if frames != 5 || !regrets {
		t.Errorf("%d of 5 frames have a command, and that one is at a mistake is %v: %v", frames, regrets, printed)
	}
}
