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
	holds  []inside // if it is a folder
}

func (u use) has(word string) bool { return slices.Contains(strings.Fields(u.line), word) }

// An inside is an input that lies in the output's folder, under the name of a file that the command writes.
type inside struct {
	word, pattern string
	asWritten     bool // the file can be read as that input; otherwise it gets the input's own text
	kept          bool // the command has no need to replace it, and goes ahead
}

var inReplay = []inside{
	{word: "BOARD", pattern: "board.txt", asWritten: true, kept: true},
	{word: "BOARD", pattern: "board.txt", kept: true},
	{word: "BOARD", pattern: "moves.txt"},
	{word: "BOARD", pattern: "move-0001.html"},
	{word: "MOVES", pattern: "moves.txt", asWritten: true, kept: true},
	{word: "MOVES", pattern: "moves.txt", kept: true},
	{word: "MOVES", pattern: "board.txt"},
	{word: "MOVES", pattern: "review/*-better.txt", asWritten: true},
}

// inNamesake is for a replay that is named after its board, which must therefore stay board.txt.
var inNamesake = []inside{
	{word: "BOARD", pattern: "board.txt", asWritten: true, kept: true},
	{word: "MOVES", pattern: "moves.txt", asWritten: true, kept: true},
	{word: "MOVES", pattern: "move-0001.html"},
}

var inReport = []inside{
	{word: "BOARD", pattern: "boards/1.txt", asWritten: true, kept: true},
	{word: "BOARD", pattern: "boards/1.txt", kept: true},
	{word: "BOARD", pattern: "moves/1-1.txt"},
	{word: "EARLIER", pattern: "run.jsonl"},
	{word: "PROGRAM", pattern: "index.html", asWritten: true},
	{word: "PROGRAM", pattern: "ranking.csv", asWritten: true},
	{word: "PROGRAM", pattern: "report.json", asWritten: true},
}

const judging = "judge BOARD --no-ours --limit 1m --program PROGRAM --against EARLIER "

// uses has a row for every command. One that writes no file has no uses.
var uses = map[string][]use{
	"trolls": {{line: "BOARD MOVES", holds: inNamesake}},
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
		{line: judging + "--report OUT", holds: inReport},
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
			isUsed := func(u use) bool { return u.has("--" + f.Name) }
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

// spares runs a use, checks that an input is as it was, and returns what the command said.
func (tr trial) spares(u use, word, piped string) (said []byte, err error) {
	path := tr.path(tr.paths[word])
	before, err := os.ReadFile(path)
	tr.check(err)
	said, err = tr.run(u, piped)
	after, _ := os.ReadFile(path)
	if !bytes.Equal(after, before) {
		tr.Errorf("%s is lost; the command said: %s", tr.paths[word], said)
	}
	return said, err
}

// isStopped is spares, for a run that must meet a guard and not fail in some other way.
// A command that chose the output's name itself takes another, and any other fails.
func (tr trial) isStopped(u use, word, piped, reason string) {
	said, err := tr.spares(u, word, piped)
	if !bytes.Contains(said, []byte(reason)) {
		tr.Errorf("the command does not say %q, but: %s", reason, said)
	}
	if u.has("OUT") != (err != nil) {
		tr.Errorf("the command ends with %v: %s", err, said)
	}
}

const isAnInput = " is an input of this command"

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
					if u.has(word) && u.has("OUT") {
						t.Run(word, func(t *testing.T) { aimAt(t, u, word) })
					}
				}
				for _, in := range u.holds {
					t.Run(in.word+" is "+in.pattern, func(t *testing.T) { aimInside(t, u, in, first) })
				}
			})
		}
	}
}

// aimAt makes the input the output itself.
func aimAt(t *testing.T, u use, word string) {
	tr := newTrial(t, u)
	name := "in" + u.ending
	tr.place(word, name)
	tr.paths["OUT"] = name
	reason := name + isAnInput
	if u.holds != nil {
		reason = name + " is a file"
	}
	tr.isStopped(u, word, "", reason)
	if word == "BOARD" || word == "MOVES" {
		tr.isStopped(u, word, word, reason)
	}
}

// aimInside makes the input a file in the folder that the first trial wrote.
func aimInside(t *testing.T, u use, in inside, first trial) {
	tr := newTrial(t, u)
	out := tr.paths["OUT"]
	tr.check(os.CopyFS(tr.path(out), os.DirFS(first.path(out))))
	found, _ := fs.Glob(os.DirFS(tr.path(out)), in.pattern)
	if len(found) == 0 {
		t.Fatalf("the folder has no %s", in.pattern)
	}
	path := filepath.Join(out, found[0])
	tr.paths[in.word] = path
	if !in.asWritten {
		tr.place(in.word, path)
	}
	if !in.kept {
		tr.isStopped(u, in.word, "", path+isAnInput)
		return
	}
	said, err := tr.spares(u, in.word, "")
	if err != nil {
		t.Errorf("%v: %s", err, said)
	}
}

// Every command has the same guard, so one command will do for the other names that a file can have.
func TestAnInputIsKnownUnderAnyName(t *testing.T) {
	u := uses["score"][0]
	for how, rename := range map[string]func(tr trial) string{
		"respelled":  func(tr trial) string { return tr.dir + "/./in.csv" },
		"symlink":    func(tr trial) string { return tr.link(os.Symlink, "in.csv", "link.csv") },
		"hard link":  func(tr trial) string { return tr.link(os.Link, "in.csv", "link.csv") },
		"via folder": func(tr trial) string { return tr.link(os.Symlink, ".", "here") + "/in.csv" },
	} {
		t.Run(how, func(t *testing.T) {
			tr := newTrial(t, u)
			tr.place("BOARD", "in.csv")
			tr.paths["OUT"] = rename(tr)
			tr.isStopped(u, "BOARD", "", ".csv"+isAnInput)
		})
	}
}

func (tr trial) link(makeLink func(target, name string) error, target, name string) string {
	err := makeLink(tr.path(target), tr.path(name))
	if err != nil {
		tr.Skip(err) // Windows gives few users the right
	}
	return name
}
