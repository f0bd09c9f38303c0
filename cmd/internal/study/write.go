package study

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"trolls/site/disk"
	"trolls/site/pages"
)

// A Place is where a replay goes.
type Place struct {
	Path   string
	Single bool // it is one page, and not a folder
	// Movable says that the user did not choose the place. Where KeepOthers refuses it, it gains a number.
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
	name += "-replay"
	if single {
		name += ".html"
	}
	return Place{Path: filepath.Join(home, name), Single: single, Movable: true}
}

// afterNumber matches what stays behind a name's number.
var afterNumber = regexp.MustCompile(`(-replay)?(\.html)?$`)

// Claim refuses a place that the user chose, before any work is done.
func (p Place) Claim(ctx context.Context, game disk.Game) error {
	switch {
	case p.Movable:
		return nil
	case p.Single:
		return game.CheckPage(p.Path)
	}
	return pages.Claim(ctx, p.Path, game)
}

// Written says where a replay went.
type Written struct {
	Path      string
	FirstPage string
	Taken     disk.Refusal // why Path has gained a number, if it has
}

// Write writes the study's replay.
func (s *Study) Write(ctx context.Context, to Place, o pages.Options) (w Written, err error) {
	o = s.Apply(o)
	o.KeepOthers = to.Movable
	single := func(out io.Writer) error { return pages.WriteSingle(ctx, out, s.Shown, o) }
	w.Path = to.Path
	for n := 1; ; n++ {
		if to.Single {
			w.FirstPage, err = w.Path, o.Held(s.Shown.Game(), s.Shown).WritePage(w.Path, single)
		} else {
			w.FirstPage, err = pages.Write(ctx, w.Path, s.Shown, o)
		}
		// Only something that is there is refused, so some number is free.
		var taken disk.Refusal
		if !to.Movable || !errors.As(err, &taken) {
			return w, err
		}
		if n == 1 {
			w.Taken = taken
		}
		w.Path = afterNumber.ReplaceAllString(to.Path, fmt.Sprintf("-%d$0", n+1))
	}
}
