package judge

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"trolls/cmd/internal/judge/proc"
	"trolls/sim/list"
)

// put writes a file that may be run, and its folders.
func put(t *testing.T, path, content string) {
	t.Helper()
	err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o777))
	if err != nil {
		t.Fatal(err)
	}
}

func TestEntriesAreNamedAfterTheirStarsAndStayText(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"s10", "s2", "A b", "x;$(y)", ".git", "__MACOSX"} {
		put(t, "c[1]/"+name+"/main.py", "")
	}
	commands, err := new(Contest).entries("run c[1]/*/main.py c[1]/*/book", true)
	names := list.Map(commands, func(c Command) string { return c.Name })
	if !slices.Equal(names, []string{"A b", "s2", "s10", "x;$(y)"}) {
		t.Fatalf("got %q, %v", names, err)
	}
	want := "run " + proc.Quote("c[1]/x;$(y)/main.py") + " " + proc.Quote("c[1]/x;$(y)/book")
	if commands[3].Line != want {
		t.Errorf("got %s", commands[3].Line)
	}
}

func TestAClassAsItArrives(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux takes any bytes for a name")
	}
	t.Chdir(t.TempDir())
	const class = "\xea\xeb\xe0\xf1/" // in Windows-1251, as Иван is below
	for _, path := range []string{
		"hw_Ann_file/main.sh", "hw_Ann_file/._main.sh", "hw_Bob_file/notes", "hw_\xc8\xe2\xe0\xed_file/a.sh",
		"old/report.json",
	} {
		put(t, class+path, "#!/bin/sh\n")
	}
	var c Contest
	if err := c.Enter(Entrants{Commands: []Command{{Line: class + "*/*.sh", Pattern: true}}}, io.Discard); err != nil {
		t.Fatal(err)
	}
	broken := list.Map(c.Programs, func(p Program) string { return p.broken })
	if !slices.Equal(c.names(), []string{"Ann", "Bob", "Иван"}) ||
		!slices.Equal(broken, []string{"", "its folder has no *.sh", ""}) {
		t.Errorf("got %q, of which %q", c.names(), broken)
	}
}

func TestASecondUploadIsNamedIfItIsPassedOver(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"7_main.py", "7_main-1.py", "8_main (2).py", "8_main_utils.py"} {
		put(t, name, "")
	}
	for pattern, want := range map[string]int{"run *_main.py": 2, "run *.py": 0} {
		var c Contest
		if _, err := c.entries(pattern, false); err != nil || len(c.Remarks) != want {
			t.Errorf("%s: got %q, %v", pattern, c.Remarks, err)
		}
	}
}

func TestNamesLoseOnlyTheWholeWordsThatAllShare(t *testing.T) {
	for ids, want := range map[string]string{
		"81234|81235": "81234|81235", "hw1_81234.py|hw1_81235.py": "81234|81235",
		"a|a_b": "a|a_b", "x_a|x_a_b": "a|a_b",
		"Ann_file": "Ann_file", "a b|a c|d c": "a b|a c|d c",
	} {
		entry := func(id string) Program { return Program{ID: id, Entry: true} }
		run := Run{Head: Head{Programs: list.Map(strings.Split(ids, "|"), entry)}}
		if got := strings.Join(run.names(), "|"); got != want {
			t.Errorf("%s are named %s", ids, got)
		}
	}
}

func TestPatternsIgnoreCaseWhereTheSystemDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "in/IN1.TXT", "")
	defer func(was bool) { ignoresCase = was }(ignoresCase)
	for _, ignoresCase = range []bool{false, true} {
		if got := glob("in/*.txt"); (len(got) == 1) != ignoresCase {
			t.Errorf("ignoring case: %t, it matches %q", ignoresCase, got)
		}
	}
}

func TestAPatternMayNameAHiddenFolderOrEndInASlash(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "subs/ann/.build/main", "")
	for pattern, want := range map[string]int{"subs/*/.build/main": 1, "subs/*/*/main": 0, "subs/*/": 1, "subs/*/x": 0} {
		if got := glob(pattern); len(got) != want {
			t.Errorf("%s matches %q", pattern, got)
		}
	}
}

func TestAnEntrysNotesHoldNoPath(t *testing.T) {
	p := Program{Entry: true, given: Command{path: filepath.FromSlash("subs/Ann Lee/main.py")}}
	for said, want := range map[string]string{
		`File "/home/t/My Class/subs/Ann Lee/main.py", line 3`: `File "main.py", line 3`,
		`File "C:\Users\t\lib\util.py", line 3`:                `File "util.py", line 3`,
		`at f (/home/t/a.js:3:1)`:                              `at f (a.js:3:1)`,
		p.given.path + ": line 2":                              "main.py: line 2",
		"x = a / b + c // d - e/f/g":                           "x = a / b + c // d - e/f/g",
	} {
		if got := p.withoutPaths(said); got != want {
			t.Errorf("%s becomes %s", said, got)
		}
	}
}
