package judge

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"trolls/cmd/internal/cli"
	"trolls/cmd/internal/judge/proc"
	"trolls/sim"
)

// keepRound keeps a board named b, on which our program printed something, and counts the warnings.
func keepRound(t *testing.T, dir, board, printed string) (warnings int) {
	k, err := newKeeper(Contest{
		Keep: dir, Boards: []Board{{name: "b.txt"}}, Programs: []Program{{ours: true}}, Warn: func(string) { warnings++ },
	})
	if err == nil {
		err = k.keep(0, transcript{sim.Game{}, []byte(board), []proc.Outcome{{Stdout: []byte(printed)}}, [][]sim.Move{nil}})
	}
	if err != nil {
		t.Fatal(err)
	}
	return warnings
}

func TestKeptFilesAreReplacedOnlyIfNothingIsLost(t *testing.T) {
	const log = "1-b.1-trolls.stdout.log"
	edit := func() error {
		later := time.Now().Add(time.Second)
		return errors.Join(os.WriteFile(log, []byte("mine"), 0o666), os.Chtimes(log, later, later))
	}
	dropDigests := func() error {
		text, err := os.ReadFile(manifestFile)
		return errors.Join(err, os.WriteFile(manifestFile, regexp.MustCompile(` \w+`).ReplaceAll(text, nil), 0o666))
	}
	nothing := func() error { return nil }
	for _, c := range []struct {
		name, board string
		meanwhile   func() error
		beside      bool
	}{
		{"the same board", "old", nothing, false},
		{"an earlier version's", "old", dropDigests, false},
		{"another board", "new", nothing, true},
		{"moves without their board", "new", func() error { return os.Remove("1-b.txt") }, true},
		{"an edited board", "old", func() error { return os.WriteFile("1-b.txt", []byte("title\nold"), 0o666) }, true},
		{"edited", "old", edit, true},
		{"an earlier version's, edited", "old", func() error { return errors.Join(dropDigests(), edit()) }, true},
		{"read-only", "old", func() error { return os.Chmod(log, 0o444) }, true},
		{"an input by another name", "old", func() error { // last, since it stays declared
			defer cli.DeclareInputs("other")
			return os.Link(log, "other")
		}, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			t.Chdir(dir)
			keepRound(t, dir, "old", "first")
			if err := c.meanwhile(); err != nil {
				t.Fatal(err)
			}
			want := map[string]string{log: digest([]byte("third"))}
			if c.beside {
				want = map[string]string{
					log: fileDigest(log), "1-b.txt": fileDigest("1-b.txt"),
					"1-b-2.txt": digest([]byte(c.board)), "1-b-2.1-trolls.stdout.log": digest([]byte("third")),
				}
			}
			for _, printed := range []string{"second", "third"} { // the other names are used again
				if warned := keepRound(t, dir, c.board, printed) > 0; warned != c.beside {
					t.Errorf("warned: %t", warned)
				}
			}
			for name, sum := range want {
				if fileDigest(filepath.Join(dir, name)) != sum {
					t.Errorf("%s has the wrong contents", name)
				}
			}
		})
	}
}
