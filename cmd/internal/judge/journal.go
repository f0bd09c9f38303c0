package judge

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A journal is a run on disk: a line of JSON for its head, one for each board that is planned, and one
// more for each board as it finishes. So a killed run's journal is whole, but for its last line.
const (
	journalFile   = "run.jsonl"
	journalFormat = 1
)

type journalHead struct {
	Format   int       `json:"format"`
	Limit    float64   `json:"limit_seconds"`
	Jobs     int       `json:"jobs"`
	Comments bool      `json:"comments"`
	Lang     string    `json:"lang"` // of the notes
	Programs []Program `json:"programs"`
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
	out := bufio.NewWriter(w) // Flush returns the first error.
	lines := json.NewEncoder(out)
	_ = lines.Encode(journalHead{journalFormat, r.Limit.Seconds(), r.Jobs, r.Comments, r.Words.String(), r.Programs})
	for _, round := range r.Planned {
		_ = lines.Encode(round)
	}
	return out.Flush()
}

// readJournal reads the run whose files are under root, and whose boards are in dir.
func readJournal(dir, root string) (*Run, error) {
	path := filepath.Join(root, journalFile)
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // It was only read.
	run := &Run{source: dir, root: root}
	text, read := bufio.NewReader(io.LimitReader(f, mostPast)), run.readHead
	for n := 1; ; n++ {
		line, err := text.ReadBytes('\n')
		if errors.Is(err, io.EOF) { // A line with no end was cut short by a kill.
			return run.index(), nil
		} else if err == nil {
			err = read(line)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", path, n, err)
		}
		read = run.readRound
	}
}

func (r *Run) readHead(line []byte) error {
	var head journalHead
	err := json.Unmarshal(line, &head)
	if err == nil && head.Format != journalFormat {
		return fmt.Errorf("this is format %d, and only %d can be read: use a newer trolls", head.Format, journalFormat)
	}
	r.Rules = Rules{time.Duration(math.Round(head.Limit * float64(time.Second))), head.Comments}
	r.Jobs, r.Programs, r.notesLang = head.Jobs, head.Programs, head.Lang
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
