package list

import (
	"fmt"
	"strings"
	"testing"
)

func TestLists(t *testing.T) {
	words := strings.Fields("take put a take on")
	length := func(word string) int { return len(word) }
	short := func(word string) bool { return len(word) < 3 }
	for want, got := range map[string]any{
		"[take put a]":                 Clone(words[:3]),
		"[take a take on]":             Concat(words[:1], nil, words[2:]),
		"[4 3 1 4 2]":                  Map(words, length),
		"[a on]":                       Filter(words, short),
		"[[take take] [put] [a] [on]]": GroupBy(words, length),
		"[take put a on]":              Unique(words),
		"[take put take a on]":         SortedBy(words, func(word string) int { return -min(len(word), 3) / 3 }),
		"[take put]":                   First(words, 2),
		"[take put a take on]":         First(words, 9), // Nothing has changed it.
		"2":                            Index(words, short),
		"-1":                           Index(words[:2], short),
		"true":                         Contains(words, "take"),
		"false":                        Contains(words, "tak"),
		"14":                           Sum(words, length),
	} {
		if fmt.Sprint(got) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
	if Map(nil, length) == nil {
		t.Error("an empty list would be null in JSON")
	}
}
