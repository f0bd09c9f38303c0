package main

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

// A use is one way to run a command. Its line names the output OUT, and each input by a key of inputs.
type use struct {
	line   string
	ending string   // of the output's name, if it is a file
	holds  []string // if it is a folder, patterns for each kind of file that the command replaces there
}

var inReplay = []string{"board.txt", "moves.txt", "replay.json", "move-0001.html", "review/*-better.txt"}

const judging = "judge BOARD --no-ours --limit 1m --program PROGRAM --against EARLIER "

// uses has a row for every command. One that writes no file has no uses.
var uses = map[string][]use{
	"trolls": {{line: "BOARD MOVES", holds: inReplay}},
	"replay": {
		{line: "replay BOARD MOVES --output OUT", holds: inReplay},
		{line: "replay BOARD MOVES --single-file --output OUT", ending: ".html"},
	},
	"image":   {{line: "image BOARD MOVES --move 1 --output OUT", ending: ".png"}},
	"chart":   {{line: "chart BOARD MOVES OTHER --output OUT", ending: ".svg"}},
	"gif":     {{line: "gif BOARD MOVES --scale 0.25 --output OUT", ending: ".gif"}},
	"review":  {{line: "review BOARD MOVES --output OUT", ending: ".html"}, {line: "review BOARD MOVES --output OUT", ending: ".md"}},
	"score":   {{line: "score BOARD MOVES --output OUT", ending: ".csv"}},
	"compare": {{line: "compare BOARD MOVES OTHER --output OUT", ending: ".html"}},
	"judge": {
		{line: judging + "--output OUT", ending: ".csv"},
		{line: judging + "--keep OUT", holds: []string{"1-board.txt", "*.moves.txt", ".trolls-judge"}},
		{line: judging + "--report OUT", holds: []string{"index.html", "moves/1-1.txt", "report.json", "run.jsonl", "ranking.csv", "boards/1.txt"}},
	},
	"gen": nil, "solve": nil,
	"app": nil, "edit": nil, "play": nil, // they write only in the store, and replays as "trolls" does
}

// notPaths are the flags that take free text, but no file.
var notPaths = []string{"kind", "name", "title"}

// inScripts are the flags whose inputs are folders or patterns, which judge-runs.txtar aims at.
var inScripts = []string{"reuse", "entries"}

func TestEveryCommandAndOutputHasARow(t *testing.T) {
	root := newRoot(launch{})
	for _, cmd := range append(root.Commands(), root) {
		rows, listed := uses[cmd.Name()]
		if !listed {
			t.Errorf("%s has no row in uses", cmd.Name())
		}
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			isUsed := func(u use) bool { return slices.Contains(strings.Fields(u.line), "--"+f.Name) }
			if strings.HasPrefix(f.Value.Type(), "string") && !slices.Contains(slices.Concat(notPaths, inScripts), f.Name) && !slices.ContainsFunc(rows, isUsed) {
				t.Errorf("no row of %s has --%s", cmd.Name(), f.Name)
			}
		})
	}
}

// inputs has the usual name and the contents of each input. The moves have a mistake, and the text is not as we would write it.
var inputs = map[string]struct{ name, text string }{
	"BOARD":   {"board.txt", "2 \n3\n1 3 5\n7 9 2\n4 8 6"},
	"MOVES":   {"moves.txt", "# mine\ntake 1 1\ntake 0 0\n# \xea\xf0\xe0\xe9\n"},
	"OTHER":   {"other.txt", "put 2 1\n"},
	"PROGRAM": {"book.txt", "take 1 1\n"},
	"EARLIER": {"earlier.json", `{"programs": [{"name": "old", "results": [{}]}], "boards": [{"name": "b"}]}`},
}

// A trial is a folder of inputs in which a use is run.
type trial struct {
	*testing.T
	dir   string
	paths map[string]string // by the word of the line
}

func newTrial(t *testing.T, u use) trial {
	tr := trial{t, t.TempDir(), map[string]string{"OUT": "board-replay" + u.ending}}
	for word, in := range inputs {
		tr.place(word, in.name)
	}
	return tr
}

func (tr trial) check(err error) {
	if tr.Helper(); err != nil {
		tr.Fatal(err)
	}
}

func (tr trial) path(name string) string { return filepath.Join(tr.dir, name) }

// place puts an input at a path, over anything that is there.
func (tr trial) place(word, path string) {
	tr.paths[word] = path
	tr.check(os.WriteFile(tr.path(path), []byte(inputs[word].text), 0o666))
}

// run runs a use, with one input on standard input unless piped is "".
func (tr trial) run(u use, piped string) ([]byte, error) {
	cmd := exec.Command("trolls")
	cmd.Dir, cmd.Env = tr.dir, append(os.Environ(), "BROWSER=none", "GORACE=atexit_sleep_ms=0")
	for _, word := range strings.Fields(u.line) {
		switch path := tr.paths[word]; {
		case word == piped:
			f, err := os.Open(tr.path(path))
			tr.check(err)
			defer func() { tr.check(f.Close()) }()
			word, cmd.Stdin = "-", f
		case word == "PROGRAM":
			word = "contestant lazy --book=" + path
		case path != "":
			word = path
		}
		cmd.Args = append(cmd.Args, word)
	}
	return cmd.CombinedOutput()
}

// spares runs a use, and checks that an input is as it was, and that a refusal is a failure that names a file.
func (tr trial) spares(u use, word, piped string) {
	before, err := os.ReadFile(tr.path(tr.paths[word]))
	tr.check(err)
	said, err := tr.run(u, piped)
	if after, _ := os.ReadFile(tr.path(tr.paths[word])); !bytes.Equal(after, before) {
		tr.Errorf("%s is lost; the command said: %s", tr.paths[word], said)
	}
	if err != nil && !bytes.Contains(said, []byte(filepath.Base(tr.paths["OUT"]))) {
		tr.Errorf("the refusal names no file: %s", said)
	}
}

// aims are the ways to give an output the identity of an input, which is at "in" and has the output's ending.
var aims = map[string]func(tr trial, in, ending string) (out string){
	"by name":    func(_ trial, in, _ string) string { return in },
	"respelled":  func(tr trial, in, _ string) string { return tr.dir + "/./" + in },
	"symlink":    func(tr trial, in, end string) string { return tr.link(os.Symlink, in, "link"+end) },
	"hard link":  func(tr trial, in, end string) string { return tr.link(os.Link, in, "link"+end) },
	"via folder": func(tr trial, in, _ string) string { return tr.link(os.Symlink, ".", "here") + "/" + in },
}

func (tr trial) link(makeLink func(target, name string) error, target, name string) string {
	if err := makeLink(tr.path(target), tr.path(name)); err != nil {
		tr.Skip(err) // Windows gives few users the right
	}
	return name
}

func TestNoOutputReplacesAnInput(t *testing.T) {
	for _, rows := range uses {
		for _, u := range rows {
			t.Run(u.line, func(t *testing.T) {
				t.Parallel()
				first := newTrial(t, u)
				if said, err := first.run(u, ""); err != nil {
					t.Fatalf("the row fails even with a new output: %s", said)
				}
				for word := range inputs {
					if slices.Contains(strings.Fields(u.line), word) {
						aimAt(t, u, word)
						aimInside(t, u, word, first)
					}
				}
			})
		}
	}
}

// aimAt makes the input the output itself.
func aimAt(t *testing.T, u use, word string) {
	if !strings.Contains(u.line, "OUT") {
		return
	}
	for name, aim := range aims {
		t.Run(word+" "+name, func(t *testing.T) {
			tr := newTrial(t, u)
			tr.place(word, "in"+u.ending)
			tr.paths["OUT"] = aim(tr, "in"+u.ending, u.ending)
			tr.spares(u, word, "")
			if word == "BOARD" || word == "MOVES" {
				tr.spares(u, word, word)
			}
		})
	}
}

// aimInside makes the input a file in the folder that the first trial wrote: as it was written, and with the input's own text.
func aimInside(t *testing.T, u use, word string, first trial) {
	for _, pattern := range u.holds {
		found, _ := fs.Glob(os.DirFS(first.path(first.paths["OUT"])), pattern)
		if len(found) == 0 {
			t.Fatalf("the folder has no %s", pattern)
		}
		name := found[0]
		for _, how := range []string{"as written", "overwritten"} {
			t.Run(word+" is "+name+" "+how, func(t *testing.T) {
				tr := newTrial(t, u)
				out := tr.paths["OUT"]
				tr.check(os.CopyFS(tr.path(out), os.DirFS(first.path(out))))
				tr.paths[word] = filepath.Join(out, name)
				if how == "overwritten" {
					tr.place(word, tr.paths[word])
				}
				tr.spares(u, word, "")
			})
		}
	}
}
