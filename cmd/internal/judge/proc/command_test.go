//go:build unix

package proc

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// programs moves to a new folder of scripts that print their own path and their arguments, each in brackets.
func programs(t *testing.T, paths ...string) {
	t.Chdir(t.TempDir())
	for _, path := range paths {
		err := os.MkdirAll(filepath.Dir(path), 0o777)
		if err := errors.Join(err, os.WriteFile(path, []byte("#!/bin/sh\nprintf '[%s]' \"$0\" \"$@\"\n"), 0o777)); err != nil {
			t.Fatal(err)
		}
	}
}

// quotedPart returns the part of a line that an error says is meant for a shell.
func quotedPart(err error) string {
	said, _, isSyntax := strings.Cut(err.Error(), "): add --shell")
	if !isSyntax {
		return ""
	}
	_, part, _ := strings.Cut(said, "(")
	return part
}

// Each of these started in version 1.0, with just these arguments.
func TestCommandsOfTheFirstReleaseStillRun(t *testing.T) {
	programs(t, "a", "n=5/a", "x&y/a", "$v/a", "a b")
	if err := os.WriteFile("a notes", nil, 0o666); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ line, printed, warned string }{
		{`./a --sep=|`, `[./a][--sep=|]`, `|`},
		{`./a --price=$5`, `[./a][--price=$5]`, `$5`},
		{`./a 2>log < in`, `[./a][2>log][<][in]`, `2>log`},
		{`./a 'two words'`, `[./a]['two][words']`, `'two words'`},
		{`./a && ./a ; x &`, `[./a][&&][./a][;][x][&]`, `&&`},
		{"./a `x` $(y) ~/z %T%", "[./a][`x`][$(y)][~/z][%T%]", "`x`"},
		{`./a a"|"b "$5" "" c\`, `[./a][a|b][$5][][c\]`, ``},
		{"\t./a\n*.txt ", `[./a][*.txt]`, ``},
		{`n=5/a x`, `[n=5/a][x]`, `n=5/a`},
		{`$v/a x`, `[$v/a][x]`, `$v/a`},
		{`x&y/a x`, `[x&y/a][x]`, ``},
		{`./a notes`, `[./a][notes]`, ``}, // a file has the name of the whole line, but is no program
		{`./a b |`, `[./a][b][|]`, `|`},   // a program has the name of its start
	} {
		command, syntax, err := Parse(c.line, Options{})
		if err != nil {
			t.Errorf("%s: %v", c.line, err)
			continue
		}
		warned := ""
		if syntax != nil {
			warned = quotedPart(syntax)
		}
		if printed := string(run(t, command, time.Minute).Stdout); printed != c.printed || warned != c.warned {
			t.Errorf("%s printed %s and warned of %q, want %s and %q", c.line, printed, warned, c.printed, c.warned)
		}
	}
}

func TestWhatCannotStartWithoutAShellIsRefused(t *testing.T) {
	programs(t, "a")
	for _, line := range []string{`FAST=1 ./a`, `no-such-builtin x && ./a`, `~/a`, `'./a'`, `$SOLVER`} {
		if _, _, err := Parse(line, Options{}); err == nil || quotedPart(err) == "" || !strings.Contains(line, quotedPart(err)) {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

func TestFiles(t *testing.T) {
	programs(t, "a", "in", "my book", "sub/b", "sub/data")
	want := []string{"a", "in", "my book"}
	for _, c := range []Command{
		{Path: "./a", Args: []string{"-v", "in", "sub", "--book=my book"}},
		{Line: `./a <in|tee 'my book' out`},
	} {
		if got := c.Files(); !slices.Equal(got, want) {
			t.Errorf("%+v names %q", c, got)
		}
	}
	if got := (Command{Path: "./b", Args: []string{"data", "in"}, Dir: "sub"}).Files(); !slices.Equal(got, []string{"sub/b", "sub/data"}) {
		t.Errorf("in its own folder it names %q", got)
	}
}
