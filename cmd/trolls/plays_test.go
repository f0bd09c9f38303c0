package main

import (
	"strings"
	"testing"
)

func TestPlaysAreNamedByWhatTellsThemApart(t *testing.T) {
	for paths, want := range map[string]string{
		"/home/me/old.txt runs/new.txt":                 "old new",
		"/home/me/old/moves.txt /home/me/new/moves.txt": "old/moves new/moves",
		"runs/old/out/moves.txt runs/new/out/moves.txt": "old/moves new/moves",
		"moves.txt old/moves.txt ../moves.txt":          "moves old/moves ../moves",
		"a/x/moves.txt a/y/moves.txt b/y/moves.txt":     "a/x/moves a/y/moves b/y/moves",
		"greedy.txt greedy/":                            "greedy.txt greedy",
		"/runs/moves.txt runs/moves.txt":                "/moves moves",
		"same.txt ./same.txt":                           "same same",
	} {
		if got := strings.Join(shortNames(strings.Fields(paths)), " "); got != want {
			t.Errorf("%s are named %s, not %s", paths, got, want)
		}
	}
}
