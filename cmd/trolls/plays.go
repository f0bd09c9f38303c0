package main

import (
	"path/filepath"
	"strings"

	"trolls/cmd/internal/cli"
	"trolls/cmd/internal/judge"
	"trolls/draw"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

// playPaths returns those of the arguments BOARD [MOVES...] that are plays, for a figure of at most so many.
// A replay folder as BOARD is the first, unless MOVES take the only place.
func playPaths(args []string, most int) []string {
	if isFolder(args[0]) && (most > 1 || most == len(args)) {
		return args
	}
	return args[1:]
}

// loadInputs reads into a request what a figure is drawn from: a run of the judge, or the plays at some
// of the arguments. It returns their game.
func loadInputs(r *draw.Request, f draw.Figure, args, paths []string) (game sim.Game, err error) {
	if f.MaxPlays == 0 {
		run, err := judge.ReadRun(args[0])
		if err == nil {
			r.Run = run.Shares()
		}
		return game, err
	}
	others := num.Max(0, len(paths)-1) // The first play is read with the board.
	m, err := load(r.Lang, args[:len(args)-others])
	for i, name := range shortNames(paths) {
		if i > 0 && err == nil {
			err = m.readPlay(paths[i])
		}
		r.Plays = append(r.Plays, draw.Play{Name: name, Replay: m.given})
	}
	return m.game, err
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
	return list.Map(paths, func(path string) string { return stem(cli.Label(path)) })
}
