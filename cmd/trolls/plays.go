package main

import (
	"path"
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

// shortNames returns as little of the paths as tells them apart: each one's last name, after
// only those of its folders that make a difference. A page gets sent round, so it names no others.
func shortNames(paths []string) []string {
	rest := list.Map(paths, func(p string) string { return path.Clean(filepath.ToSlash(cli.Label(p))) })
	names := list.Map(rest, func(p string) string { return strings.TrimSuffix(path.Base(p), ".txt") })
	if whole := list.Map(rest, path.Base); distinct(whole) > distinct(names) {
		names = whole
	}
	for files := distinct(rest); distinct(names) < files; {
		rest = list.Map(rest, path.Dir)
		longer := list.Map(rest, path.Base)
		for i, name := range names {
			longer[i] = path.Join(longer[i], name)
		}
		if distinct(longer) > distinct(names) {
			names = longer
		}
	}
	return names
}

func distinct(names []string) int { return len(list.Unique(names)) }
