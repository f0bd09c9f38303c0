// Package publish takes a game from the solver to a replay, for the command
// line and the editor alike.
package publish

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"

	"trolls/sim"
	"trolls/site"
	"trolls/site/disk"
	"trolls/solve"
)

// The endings of a replay's usual name.
const (
	Folder = "-replay"
	File   = "-replay.html"
)

// Place returns the usual place in home for the replay of a board's file.
func Place(home, file, ending string) string {
	file = filepath.Base(file)
	if stem := strings.TrimSuffix(file, filepath.Ext(file)); stem != "" {
		file = stem
	}
	return filepath.Join(home, file+ending)
}

// numbered returns the nth name for a replay whose first choice is path.
func numbered(path string, n int) string {
	if n == 1 {
		return path
	}
	dir, name := filepath.Split(path)
	i := strings.LastIndex(name, Folder)
	if i < 0 {
		i = len(name)
	}
	return dir + name[:i] + "-" + strconv.Itoa(n) + name[i:]
}

// A Job is a replay to make.
type Job struct {
	Game      sim.Game
	Given     *sim.Replay // the user's own moves; nil asks for the solver's
	Effort    int
	NoReview  bool
	Reviewing func(done, total int) // may be nil
	Dir       string                // the folder, or with Single the file
	Single    bool
	Redraw    bool // Dir is the folder that the game came from, and gains a number if one of its files must not go
	// With Site.KeepOthers, Dir is a Place, and gains a number if it is taken.
	Site site.Options
}

// A Result is a written replay.
type Result struct {
	Path      string // the folder or the file
	FirstPage string
	Taken     error      // why Path is not the job's Dir
	Bounds    sim.Bounds // the replay's score, and the ceiling
	Fault     error      // why no ceiling is claimed, if its proof is at fault

	Misreading sim.Misreading
}

// Run solves the game, or reviews the given moves, and writes the replay.
func (j Job) Run(ctx context.Context) (result Result, err error) {
	if !j.Site.KeepOthers && !j.Redraw {
		if err := j.claim(ctx); err != nil {
			return result, err
		}
	}
	shown, err := j.study(ctx, &result)
	if err != nil {
		return result, err
	}
	result.Bounds.Score = shown.Score()
	if fault := result.Bounds.Check(); fault != nil {
		result.Bounds.HasCeiling, result.Fault = false, fault
	}
	j.Site.Ceiling, j.Site.HasCeiling = result.Bounds.Ceiling, result.Bounds.HasCeiling
	for n := 1; ; n++ {
		result.Path = numbered(j.Dir, n)
		result.FirstPage, err = j.write(ctx, result.Path, shown)
		taken := errors.Is(err, site.ErrTaken) || j.Redraw && errors.As(err, new(disk.Refusal))
		if !taken {
			return result, err
		}
		if n == 1 {
			result.Taken, j.Site.KeepOthers = err, true
		}
	}
}

// claim refuses a place that the user chose, before any work is done.
func (j Job) claim(ctx context.Context) error {
	if j.Single {
		return site.ClaimSingle(j.Dir, j.Game, j.Given, j.Site)
	}
	return site.Claim(ctx, j.Dir, j.Game, j.Given, j.Site)
}

func (j Job) write(ctx context.Context, path string, shown *sim.Replay) (firstPage string, err error) {
	if !j.Single {
		return site.Write(ctx, path, shown, j.Site)
	}
	return path, Page(path,
		func(path string) error { return site.ClaimSingle(path, j.Game, shown, j.Site) },
		func(w io.Writer) error { return site.WriteSingle(ctx, w, shown, j.Site) })
}

// study returns the play to show. It notes the best play's bounds in result, and in the options how the two differ.
func (j *Job) study(ctx context.Context, result *Result) (*sim.Replay, error) {
	if j.Given != nil && !j.NoReview {
		review, err := solve.Review(ctx, j.Given, solve.ReviewOptions{Effort: j.Effort, Progress: j.Reviewing})
		if err != nil {
			return nil, err
		}
		j.Site.Review, j.Site.Solver, result.Bounds = review, rival(j.Given, review.Best), review.Bounds()
		result.Misreading = review.Misreading()
		return j.Given, nil
	}
	plan := solve.Solve(ctx, j.Game, solve.Options{Effort: j.Effort})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	result.Bounds, result.Fault = plan.Bounds(), plan.Fault
	ours, err := sim.NewReplay(j.Game, plan.Moves)
	if err != nil || j.Given == nil {
		return ours, err
	}
	j.Site.Solver = rival(j.Given, ours)
	return j.Given, nil
}

// rival returns our play, unless it is the given one.
func rival(given, ours *sim.Replay) *sim.Replay {
	if reflect.DeepEqual(given.Moves(), ours.Moves()) {
		return nil
	}
	return ours
}

// Page writes a page that stands alone, if claim allows it to replace what is there.
func Page(path string, claim func(path string) error, fill func(io.Writer) error) error {
	if err := claim(path); err != nil {
		return err
	}
	return disk.Write(path, 0o666, func(w io.Writer) error {
		if err := fill(w); err != nil {
			return err
		}
		return claim(path) // again: another run may have finished meanwhile
	})
}
