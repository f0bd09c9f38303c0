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

type headLine struct {
	Format   int           `json:"format"`
	Limit    float64       `json:"limit_seconds"`
	Jobs     int           `json:"jobs"`
	Comments bool          `json:"comments"`
	Programs []programLine `json:"programs"`
}

type programLine struct {
	Name        string `json:"name"`
	Fingerprint string `json:"fingerprint"`
	Ours        bool   `json:"ours,omitempty"`
	Entry       bool   `json:"entry,omitempty"`
}

type boardLine struct {
	Number int `json:"number"` // from 1; it names the board's files
	boardJSON
	File    string       `json:"file,omitempty"` // its copy in the folder once it is played, and till then its full path
	Results []resultJSON `json:"results,omitempty"`
}

func (r *Run) headLine() headLine {
	head := headLine{Format: journalFormat, Limit: r.limit.Seconds(), Jobs: r.jobs, Comments: r.comments}
	for _, p := range r.programs {
		head.Programs = append(head.Programs, programLine{p.name, p.fingerprint, p.ours, p.entry})
	}
	return head
}

func (b Board) plannedLine(number int) boardLine {
	line := boardLine{Number: number, boardJSON: b.json()}
	if b.recipe == nil && b.held == nil {
		line.File, _ = filepath.Abs(b.path) // without it the board is only not resumed
	}
	return line
}

func (r *round) line(number int) boardLine {
	line := boardLine{Number: number, boardJSON: r.json(), File: r.copy}
	for i := range r.results {
		line.Results = append(line.Results, play{round: r, result: &r.results[i]}.json())
	}
	return line
}

// writeJournal numbers the boards as the report does: those that were played come first.
func (r *Run) writeJournal(w io.Writer) error {
	lines := json.NewEncoder(w)
	err := lines.Encode(r.headLine())
	for i := 0; i < len(r.rounds) && err == nil; i++ {
		err = lines.Encode(r.rounds[i].line(i + 1))
	}
	for i := 0; i < len(r.unplayed) && err == nil; i++ {
		err = lines.Encode(r.unplayed[i].plannedLine(len(r.rounds) + i + 1))
	}
	return err
}

// readJournal reads the run whose files are under root, and whose boards are in dir.
func readJournal(dir, root string) (*Run, error) {
	path := filepath.Join(root, journalFile)
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // it was only read
	j := journalReader{dir: dir, root: root}
	text := bufio.NewReader(io.LimitReader(f, mostEarlier))
	for n := 1; ; n++ {
		line, err := text.ReadBytes('\n')
		if errors.Is(err, io.EOF) { // a line with no end was cut short by a kill
			return j.finish(), nil
		} else if err == nil {
			err = j.read(line)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", path, n, err)
		}
	}
}

type journalReader struct {
	dir, root string
	run       *Run
	rounds    []*round // by number; with no results if only planned
}

func (j *journalReader) read(text []byte) error {
	if j.run == nil {
		return j.readHead(text)
	}
	var line boardLine
	if err := json.Unmarshal(text, &line); err != nil {
		return err
	}
	r := line.round()
	r.number, r.root, r.path = line.Number, j.root, line.File
	switch {
	case line.Number < 1 || line.Number > len(j.rounds)+1:
		return fmt.Errorf("board %d is out of order", line.Number)
	case len(line.Results) == 0:
	case len(line.Results) != len(j.run.programs):
		return fmt.Errorf("found %d results for %d programs", len(line.Results), len(j.run.programs))
	case r.recipe == nil && (!filepath.IsLocal(line.File) || !strings.HasPrefix(line.File, "boards/")):
		return fmt.Errorf("the board's file, %q, is not in the folder", line.File)
	case r.recipe == nil:
		r.path, r.copy = filepath.Join(j.dir, line.File), line.File
	}
	for _, result := range line.Results {
		r.results = append(r.results, result.result())
	}
	if line.Number > len(j.rounds) {
		j.rounds = append(j.rounds, nil)
	}
	j.rounds[line.Number-1] = r
	return nil
}

func (j *journalReader) readHead(text []byte) error {
	var head headLine
	if err := json.Unmarshal(text, &head); err != nil {
		return err
	}
	if head.Format != journalFormat {
		return fmt.Errorf("this is format %d, and only %d can be read: use a newer trolls", head.Format, journalFormat)
	}
	j.run = &Run{limit: time.Duration(math.Round(head.Limit * float64(time.Second))), jobs: head.Jobs, comments: head.Comments}
	for _, p := range head.Programs {
		j.run.programs = append(j.run.programs, Program{name: printable(p.Name), fingerprint: p.Fingerprint, ours: p.Ours, entry: p.Entry, absent: true})
	}
	return nil
}

func (j *journalReader) finish() *Run {
	if j.run == nil {
		return &Run{}
	}
	for _, r := range j.rounds {
		if len(r.results) > 0 {
			j.run.rounds = append(j.run.rounds, r)
		} else if r.recipe != nil || r.path != "" {
			j.run.unplayed = append(j.run.unplayed, r.Board)
		}
	}
	return j.run
}
