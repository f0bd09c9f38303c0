package main

import (
	"path/filepath"
	"strings"

	"trolls/draw"
	"trolls/draw/lang"
)

// playPaths returns those of the arguments BOARD [MOVES...] that are plays. A replay folder as BOARD is the first.
func playPaths(args []string) []string {
	if isFolder(args[0]) {
		return args
	}
	return args[1:]
}

// loadPlays reads the arguments BOARD [MOVES...], for a figure of at most so many plays.
func loadPlays(words lang.Lang, args []string, most int) (match, []draw.Play, error) {
	if most == 1 { // MOVES take the place of a replay folder's own
		m, err := load(words, args)
		if err != nil || m.given == nil {
			return m, nil, err
		}
		return m, []draw.Play{{Name: shortNames(args[len(args)-1:])[0], Replay: m.given}}, nil
	}
	piped := 0
	for _, arg := range args {
		if arg == "-" {
			piped++
		}
	}
	if piped > 1 {
		return match{}, nil, misusef("only one file can come from standard input")
	}
	m, err := load(words, args[:1])
	if err != nil {
		return m, nil, err
	}
	var plays []draw.Play
	paths := playPaths(args)
	for i, name := range shortNames(paths) {
		if inFolder := i == 0 && m.folder != ""; !inFolder {
			if err := m.readPlay(paths[i]); err != nil {
				return m, nil, err
			}
		}
		plays = append(plays, draw.Play{Name: name, Replay: m.given})
	}
	return m, plays, nil
}

// shortNames returns as little of the paths as tells them apart.
func shortNames(paths []string) []string {
	stem := func(path string) string { return strings.TrimSuffix(filepath.Base(path), ".txt") }
	seen := make(map[string]bool)
	for _, path := range paths {
		seen[stem(path)] = true
	}
	if len(seen) < len(paths) {
		stem = filepath.ToSlash
	}
	return convert(paths, func(path string) string { return stem(label(path)) })
}
