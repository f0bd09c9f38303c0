package disk

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// What every record of this version starts with.
const (
	Generator   = "trolls"
	Format      = 1
	recordStart = `{"generator":"trolls","format":1,`
)

// longestRun is more than a run or a copy takes to write a folder.
const longestRun = time.Minute

// blanks include the zeros that a power cut can leave in place of a file's end.
var blanks = regexp.MustCompile(`[\s\x00]`)

// A mark is what every record has, and all of a report's.
type mark struct {
	Generator string   `json:"generator"`
	Format    int      `json:"format"`
	Files     []string `json:"files"` // those beyond the Kind's Usual ones
}

// A Record is what we read of the file that marks a folder as ours.
type Record struct {
	mark
	Name        string
	SolverScore *int `json:"solver_score"` // nil if the moves are the solver's
	Moves       []struct{ Move string }
	Stamp

	damaged bool // It was cut short, and has only the folder's name.
}

// Read returns dir's record. The text of an error is the rest of a sentence about the folder.
func (k Kind) Read(dir string) (r Record, err error) {
	foreign := fmt.Errorf("is not a %s folder (it has no sound %s)", k.Noun, k.Record)
	data, err := os.ReadFile(filepath.Join(dir, k.Record))
	if errors.Is(err, fs.ErrNotExist) {
		return r, foreign
	} else if err != nil {
		return r, fmt.Errorf("cannot be read (%w)", err)
	}
	err = json.Unmarshal(data, &r)
	switch {
	case r.Generator == Generator && r.Format > Format:
		return r, fmt.Errorf("is a %s of format %d, which needs a newer trolls", k.Noun, r.Format)
	case err != nil && startsAsRecord(data):
		whole, _ := filepath.Abs(dir) // The name is only for show.
		return Record{Name: strings.TrimSuffix(filepath.Base(whole), "-"+k.Noun), damaged: true}, nil
	case err != nil || r.Generator != Generator || r.Format < 1:
		return r, foreign
	}
	return r, nil
}

// startsAsRecord reports whether a damaged file starts as our record does, as far as it goes.
func startsAsRecord(data []byte) bool {
	text := blanks.ReplaceAllString(string(data), "")
	return strings.HasPrefix(text, recordStart) || strings.HasPrefix(recordStart, text)
}

// movesSum returns the sum of a file of the record's moves, with no comments.
func (r Record) movesSum() (s sum) {
	for _, m := range r.Moves {
		fmt.Fprintln(&s, m.Move)
	}
	return s
}

// list returns the files that are ours to replace in a folder with this record.
func (k Kind) list(dir string, r Record) sums {
	var ours sums
	data, _ := os.ReadFile(filepath.Join(dir, sumsFile)) // Without it, the folder is an older one.
	if json.Unmarshal(data, &ours) != nil || ours == nil {
		ours = k.olderList(dir, r)
	}
	if r.damaged { // It may have named either of the game's files as an only copy.
		ours[k.Record] = sumOf(filepath.Join(dir, k.Record))
		delete(ours, BoardFile)
		delete(ours, MovesFile)
	}
	// Version 1.2 listed only copies too, and told them by its record.
	for name := range ours {
		if r.OnlyCopies[name] != "" || !k.mayOwn(name) {
			delete(ours, name)
		}
	}
	return ours
}

// olderList makes the list for a folder that has none, as those of versions 1.0 and 1.1 have not.
// It cannot tell where the game came from, so it lists no board, and only moves that are the solver's.
func (k Kind) olderList(dir string, r Record) sums {
	names := append([]string{k.Record}, r.Files...)
	if k.Usual != nil && !r.damaged {
		names = append(names, k.Usual(len(r.Moves))...)
	}
	ours := make(sums)
	latest := dateOf(filepath.Join(dir, k.Record)).Add(longestRun)
	for _, name := range names {
		path := filepath.Join(dir, name)
		ours[name] = 0 // A file that is dated later was edited, and gets a sum that it does not have.
		if IsFile(path) && !dateOf(path).After(latest) {
			ours[name] = sumOf(path)
		}
	}
	ours[MovesFile] = r.movesSum()
	if r.SolverScore != nil {
		delete(ours, MovesFile)
	}
	delete(ours, BoardFile)
	return ours
}

func dateOf(path string) (date time.Time) {
	if info, err := os.Stat(path); err == nil {
		date = info.ModTime()
	}
	return date
}

// isVacant reports whether dir holds only what a file manager or a run of ours leaves.
func isVacant(dir string) bool {
	entries, err := os.ReadDir(dir)
	// Windows lists no folder while another run tries to remove it.
	for tries := 0; err != nil && tries < 10; tries++ {
		time.Sleep(10 * time.Millisecond)
		entries, err = os.ReadDir(dir)
	}
	for _, e := range entries {
		if !litter.MatchString(e.Name()) {
			return false
		}
	}
	return err == nil
}

var litter = regexp.MustCompile(`^(\.DS_Store|Thumbs\.db|desktop\.ini|\.trolls-sums|\.trolls-draft-.*)$`)
