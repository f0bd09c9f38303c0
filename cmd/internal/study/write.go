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

// ending follows the board's name in a replay's usual name.
const ending = "-replay"

// A Place is where a replay goes.
type Place struct {
	Path   string
	Single bool // it is one page, and not a folder
	// Movable lets the name gain a number, where a replay at a place that the user chose would be refused.
	Movable bool
}

// FileName returns the name under which a board of the app is saved, on any system.
func FileName(name string) string {
	stem := disk.Slug(strings.TrimSuffix(strings.TrimSuffix(name, ".txt"), ".csv"))
	if stem == "" {
		stem = "board"
	}
	return stem + ".txt"
}

// UsualPlace returns the place in home for the replay of a board's file.
func UsualPlace(home, file string, single bool) Place {
	name := filepath.Base(file)
	if stem := strings.TrimSuffix(name, filepath.Ext(name)); stem != "" {
		name = stem
	}
	name += ending
	if single {
		name += ".html"
	}
	return Place{Path: filepath.Join(home, name), Single: single, Movable: true}
}

// numbered returns the nth name for a replay whose first choice is path.
func numbered(path string, n int) string {
	if n == 1 {
		return path
	}
	dir, name := filepath.Split(path)
	i := strings.LastIndex(name, ending)
	if i < 0 {
		i = len(name)
	}
	return dir + name[:i] + "-" + strconv.Itoa(n) + name[i:]
}

// Claim refuses a place that the user chose, before any work is done. The given moves may be nil.
func (p Place) Claim(ctx context.Context, game sim.Game, given *sim.Replay, o site.Options) error {
	switch {
	case p.Movable:
		return nil
	case p.Single:
		return site.ClaimSingle(p.Path, game, given, o)
	}
	return site.Claim(ctx, p.Path, game, given, o)
}

// Written says where a replay went.
type Written struct {
	Path      string
	FirstPage string
	Taken     error // why Path has gained a number
}

// Write writes the study's replay.
func (s *Study) Write(ctx context.Context, to Place, o site.Options) (w Written, err error) {
	o = s.Apply(o)
	for n := 1; ; n++ {
		w.Path = numbered(to.Path, n)
		if to.Single {
			w.FirstPage, err = w.Path, s.writeSingle(ctx, w.Path, o)
		} else {
			w.FirstPage, err = site.Write(ctx, w.Path, s.Shown, o)
		}
		// With KeepOthers a place that is in use gives ErrTaken. A bare refusal then has a cause that no number mends.
		taken := errors.Is(err, site.ErrTaken) || !o.KeepOthers && errors.As(err, new(disk.Refusal))
		if !taken || !to.Movable {
			return w, err
		}
		if n == 1 {
			w.Taken, o.KeepOthers = err, true
		}
	}
}

func (s *Study) writeSingle(ctx context.Context, path string, o site.Options) error {
	claim := func(path string) error { return site.ClaimSingle(path, s.Shown.Game(), s.Shown, o) }
	return Page(path, claim, func(w io.Writer) error { return site.WriteSingle(ctx, w, s.Shown, o) })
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
