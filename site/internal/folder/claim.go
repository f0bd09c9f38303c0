package folder

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"trolls/site/disk"
	"trolls/site/internal/draft"
)

// Claim returns the error with which Replace would refuse dir. It changes nothing.
func (k Kind) Claim(ctx context.Context, dir string, names []string) error {
	rehearsal := errors.New("only a rehearsal")
	if err := k.Replace(ctx, dir, names, func(string) error { return rehearsal }); !errors.Is(err, rehearsal) {
		return err
	}
	return nil
}

// plan checks that the named files may be written into dir, and lists those that must move.
func (k Kind) plan(dir string, names []string) (j journal, err error) {
	j.Record = k.Record
	listed, kept, err := k.contents(dir)
	if err != nil {
		return j, err
	}
	ours := make(map[string]bool)
	for _, name := range listed {
		if isPlainFile(filepath.Join(dir, name)) && k.mayOwn(name) && !ours[name] && !kept[name] {
			ours[name], j.Old = true, append(j.Old, name)
		}
	}
	for _, name := range names {
		if kept[name] {
			continue
		}
		if path := filepath.Join(dir, name); !ours[name] && exists(path) {
			return j, disk.Refusal{Path: path, Reason: "is no part of the old " + k.Noun}
		}
		j.New = append(j.New, name)
	}
	if err := k.checkLoss(dir, j.Old); err != nil {
		return j, err
	}
	j.Old, j.New = append(j.Old, sumsFile), append(j.New, sumsFile)
	return j, nil
}

// contents returns the files that dir's record lists, and those that are to stay.
func (k Kind) contents(dir string) (listed []string, kept map[string]bool, err error) {
	if vacant, err := isVacant(dir); vacant || err != nil {
		return nil, nil, err
	}
	listed, err = k.List(dir)
	if errors.Is(err, ErrForeign) {
		return nil, nil, fmt.Errorf("%s holds files and is not a %s: choose a new or empty folder", dir, k.Noun)
	} else if err != nil || k.Keep == nil {
		return listed, nil, err
	}
	names, err := k.Keep(dir)
	kept = make(map[string]bool)
	for _, name := range names {
		kept[name] = true
	}
	return listed, kept, err
}

// checkLoss returns a disk.Refusal if one of the old files, or the record, must not go.
func (k Kind) checkLoss(dir string, old []string) error {
	for _, name := range append([]string{k.Record}, old...) {
		if err := disk.Check(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	if name := k.firstEdited(dir, old); name != "" {
		return disk.Refusal{Path: filepath.Join(dir, name), Reason: "was edited"}
	}
	return nil
}

func (k Kind) mayOwn(name string) bool {
	return name != k.Record && filepath.IsLocal(name) && k.Names.MatchString(name)
}

// isPlainFile is false for a link, which we never write.
func isPlainFile(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode().IsRegular()
}

// isVacant reports whether dir holds only what a file manager or a run of ours leaves.
func isVacant(dir string) (bool, error) {
	entries, err := os.ReadDir(dir)
	for _, e := range entries {
		switch name := e.Name(); {
		case name == ".DS_Store", name == "Thumbs.db", name == "desktop.ini", name == sumsFile, strings.HasPrefix(name, draft.Prefix):
		default:
			return false, nil
		}
	}
	return err == nil, err
}
