package study

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"trolls/site"
	"trolls/site/disk"
)

// ending follows the board's name in a replay's usual name.
const ending = "-replay"

// A Place is where a replay goes.
type Place struct {
	Path   string
	Single bool // it is one page, and not a folder
	// Movable says that the user did not choose the place. It replaces only the same game, or else gains a number.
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

// Claim refuses a place that the user chose, before any work is done.
func (p Place) Claim(ctx context.Context, game disk.Game) error {
	switch {
	case p.Movable:
		return nil
	case p.Single:
		return game.CheckPage(p.Path)
	}
	return site.Claim(ctx, p.Path, game)
}

// Written says where a replay went.
type Written struct {
	Path      string
	FirstPage string
	Taken     disk.Refusal // why Path has gained a number, if it has
}

// Write writes the study's replay.
func (s *Study) Write(ctx context.Context, to Place, o site.Options) (w Written, err error) {
	o = s.Apply(o)
	o.KeepOthers = to.Movable
	single := func(out io.Writer) error { return site.WriteSingle(ctx, out, s.Shown, o) }
	for n := 1; ; n++ {
		w.Path = numbered(to.Path, n)
		if to.Single {
			w.FirstPage, err = w.Path, o.Held(s.Shown.Game(), s.Shown).WritePage(w.Path, single)
		} else {
			w.FirstPage, err = site.Write(ctx, w.Path, s.Shown, o)
		}
		// Only something that is there is refused, so some number is free.
		var taken disk.Refusal
		if !to.Movable || !errors.As(err, &taken) {
			return w, err
		}
		if n == 1 {
			w.Taken = taken
		}
	}
}
