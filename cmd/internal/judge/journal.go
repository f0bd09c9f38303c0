package judge

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"
)

// A journal is a run on disk: a line of JSON for its head, one for each board that is planned, and one
// more for each board as it finishes. So a killed run's journal is whole, but for its last line.
const (
	journalFile   = "run.jsonl"
	journalFormat = 1
)

// A Head is a journal's first line: how the run was played, and by whom.
type Head struct {
	Format int `json:"format"`
	Rules
	Jobs      int       `json:"jobs"` // boards played at a time; at least 1
	NotesLang string    `json:"lang"`
	Programs  []Program `json:"programs"`
}

// plan returns a board's round, yet to be played.
func plan(number int, b Board) *Round {
	r := &Round{Number: number, Board: b}
	if b.Seed == nil && b.held == nil {
		r.File, _ = filepath.Abs(b.path) // Without it the board is only not resumed.
	}
	return r
}

func (r *Run) writeJournal(w io.Writer) error {
	r.Format, r.NotesLang = journalFormat, r.Words.String()
	lines := json.NewEncoder(w)
	err := lines.Encode(r.Head)
	for _, round := range r.Planned {
		err = lines.Encode(round) // An encoder keeps its first error.
	}
	return err
}

// readJournal reads the run whose files are under root, and whose boards are in dir.
func readJournal(dir, root string) (*Run, error) {
	path := filepath.Join(root, journalFile)
	content, err := readPastFile(path)
	if err != nil {
		return nil, err
	}
	run := &Run{source: dir, root: root}
	lines, read := bytes.Split(content, []byte("\n")), run.readHead
	for i, line := range lines[:len(lines)-1] { // A line with no end was cut short by a kill.
		if err := read(line); err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", path, i+1, err)
		}
		read = run.readRound
	}
	return run.index(), nil
}

func (r *Run) readHead(line []byte) error {
	err := json.Unmarshal(line, &r.Head)
	if err == nil && r.Format != journalFormat {
		return fmt.Errorf("this is format %d, and only %d can be read: use a newer trolls", r.Format, journalFormat)
	}
	return err
}

func (r *Run) readRound(line []byte) error {
	round := &Round{}
	err := json.Unmarshal(line, round)
	round.path = round.File
	switch {
	case err != nil:
		return err
	case round.Number < 1 || round.Number > len(r.Planned)+1:
		return fmt.Errorf("board %d is out of order", round.Number)
	case !round.played():
	case len(round.Results) != len(r.Programs):
		return fmt.Errorf("found %d results for %d programs", len(round.Results), len(r.Programs))
	case round.Seed != nil:
	case !filepath.IsLocal(round.File) || !strings.HasPrefix(round.File, "boards/"):
		return fmt.Errorf("the board's file, %q, is not in the folder", round.File)
	default:
		round.path = filepath.Join(r.source, round.File)
	}
	if round.Number > len(r.Planned) {
		r.Planned = append(r.Planned, nil)
	}
	r.Planned[round.Number-1] = round
	return nil
}
