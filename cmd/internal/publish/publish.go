// Package publish takes a game from the solver to a replay folder, for the
// command line and the editor alike.
package publish

import (
	"context"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"trolls/sim"
	"trolls/site"
	"trolls/solve"
)

// Folder returns the usual place in home for the replay of a board's file.
func Folder(home, file string) string { return numberedFolder(home, file, "") }

// FreeFolder is like Folder, but adds a number if anything is there already.
func FreeFolder(home, file string) string {
	dir := Folder(home, file)
	for n := 2; ; n++ {
		if _, err := os.Lstat(dir); err != nil {
			return dir
		}
		dir = numberedFolder(home, file, "-"+strconv.Itoa(n))
	}
}

func numberedFolder(home, file, number string) string {
	file = filepath.Base(file)
	if stem := strings.TrimSuffix(file, filepath.Ext(file)); stem != "" {
		file = stem
	}
	return filepath.Join(home, file+number+"-replay")
}

// A Job is a replay to make.
type Job struct {
	Game   sim.Game
	Given  *sim.Replay // the user's own moves; nil asks for the solver's
	Effort int
	Dir    string
	Site   site.Options
}

// A Result is a written replay.
type Result struct {
	FirstPage string
	Score     int
	Plan      solve.Plan
}

// Run solves the game and writes the folder. Given moves are solved too, for
// the ceiling and the solver's curve.
func (j Job) Run(ctx context.Context) (Result, error) {
	plan := solve.Solve(ctx, j.Game, solve.Options{Effort: j.Effort})
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	shown, err := sim.NewReplay(j.Game, plan.Moves)
	if err != nil {
		return Result{}, err
	}
	j.Site.Ceiling, j.Site.HasCeiling = plan.Ceiling, plan.HasCeiling
	if j.Given != nil && !sameMoves(j.Given.Moves(), plan.Moves) {
		shown, j.Site.Solver = j.Given, shown
	}
	page, err := site.Write(ctx, j.Dir, shown, j.Site)
	return Result{page, shown.Score(), plan}, err
}

func sameMoves(a, b []sim.Move) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if a[i] != b[i] {
			return false
		}
	}
	return true
}
