package study

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"trolls/sim"
	"trolls/site"
	"trolls/site/disk"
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
	Study     *Study                // if it has been made already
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
	Taken     error // why Path is not the job's Dir
	*Study
}

// Run solves the game, or reviews the given moves, and writes the replay.
func (j Job) Run(ctx context.Context) (result Result, err error) {
	if !j.Site.KeepOthers && !j.Redraw {
		if err := j.claim(ctx); err != nil {
			return result, err
		}
	}
	if j.Study == nil {
		j.Study, err = Make(ctx, j.Game, j.Given, Options{Effort: j.Effort, NoReview: j.NoReview, Reviewing: j.Reviewing})
		if err != nil {
			return result, err
		}
	}
	result.Study, j.Site = j.Study, j.Study.Apply(j.Site)
	for n := 1; ; n++ {
		result.Path = numbered(j.Dir, n)
		result.FirstPage, err = j.write(ctx, result.Path, j.Study.Shown)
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
