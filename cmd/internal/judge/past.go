package judge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"trolls/cmd/internal/cli"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/site/disk"
)

// mostPast bounds the bytes of a past run.
const mostPast = 256 << 20

// Past is runs that have been read back, the oldest first.
type Past []*Run

// ReadPast returns the runs in a report's folder that have any results: the finished one, and any that never ended.
func ReadPast(dir string) (past Past, err error) {
	if !IsFolder(dir) {
		return nil, fmt.Errorf("%s is not a folder that trolls judge --report wrote", dir)
	}
	if err := reportFolder.Recover(context.Background(), dir); err != nil {
		return nil, err
	}
	for _, root := range append([]string{dir}, unfinishedIn(dir)...) {
		run, err := readJournal(dir, root)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		} else if err == nil && len(run.Rounds) > 0 {
			past = append(past, run)
		}
	}
	if len(past) == 0 {
		const advice = "a report of version 1.1 has only pages, so use that run's --json with --against"
		return nil, fmt.Errorf("%s holds no results; %s", dir, advice)
	}
	return past, nil
}

// Latest returns the last of the runs.
func (p Past) Latest() *Run { return p[len(p)-1] }

// ReadRun returns a folder's finished run, or else its latest; or the run that the judge once printed with --json.
func ReadRun(path string) (*Run, error) {
	if !disk.IsFolder(path) {
		return readJSON(path)
	}
	past, err := ReadPast(path)
	if err != nil {
		return nil, err
	}
	if past[0].root == path {
		return past[0], nil
	}
	return past.Latest(), nil
}

func readPastFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // It was only read.
	content, err := io.ReadAll(io.LimitReader(f, mostPast+1))
	if len(content) > mostPast {
		return nil, fmt.Errorf("%s is above the limit of %d MB for an earlier run", path, mostPast>>20)
	}
	return content, err
}

// readJSON reads as much as a comparison needs: the boards, the programs and their scores.
func readJSON(path string) (*Run, error) {
	cli.DeclareInputs(path)
	content, err := readPastFile(path)
	if err != nil {
		return nil, err
	}
	if len(content) == 0 {
		const advice = "if this run's output goes there too, the shell has emptied it: write to another file"
		return nil, fmt.Errorf("%s is empty; %s", path, advice)
	}
	var saved struct {
		Boards   []Board
		Programs []struct {
			Name    string
			Results []Result
		}
	}
	err = json.NewDecoder(strings.NewReader(sim.Text(content))).Decode(&saved)
	run := &Run{source: path}
	for _, b := range saved.Boards {
		if disk.IsFile(b.Name) { // A file's board is named after the end of its path, which may be all of it.
			b.path = b.Name
		}
		run.Planned = append(run.Planned, &Round{Board: b})
	}
	for _, p := range saved.Programs {
		if len(p.Results) != len(saved.Boards) {
			return nil, fmt.Errorf("%s: %s has %d results for %d boards",
				path, printable(p.Name), len(p.Results), len(saved.Boards))
		}
		run.Programs = append(run.Programs, Program{ID: p.Name})
		for b, round := range run.Planned {
			round.Results = append(round.Results, p.Results[b])
		}
	}
	if err == nil && len(run.index().Rounds) == 0 {
		err = errors.New("it lists no boards or no programs")
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not the output of trolls judge --json: %w", path, err)
	}
	return run, nil
}

// index makes a run that was read ready for use. It trusts no text, since runs get sent round.
func (r *Run) index() *Run {
	for i, p := range r.Programs {
		r.Programs[i].ID = printable(p.ID)
	}
	r.Rounds = list.Filter(r.Planned, (*Round).played)
	r.byDigest = make(map[string][]*Round)
	for _, round := range r.Planned {
		round.run, round.Name = r, printable(round.Name)
	}
	for _, round := range r.Rounds {
		r.byDigest[round.key()] = append(r.byDigest[round.key()], round)
	}
	return r
}

// key tells a past run's boards apart.
func (b Board) key() string {
	if b.Digest == "" {
		return b.outline()
	}
	return b.Digest
}

// outline identifies a board in JSON that has no digests. The ceiling tells apart the seeds of one name.
func (b Board) outline() string {
	outline, _ := json.Marshal(Board{Name: b.Name, Size: b.Size, Budget: b.Budget, Ceiling: b.Ceiling})
	return string(outline)
}

// find returns a past run's round on the same board, or nil. A board that was played twice has one under each name.
func (r *Run) find(same *Round) (found *Round) {
	rounds := r.byDigest[same.Digest]
	if rounds == nil {
		rounds = r.byDigest[same.outline()]
	}
	for _, round := range rounds {
		if found == nil || round.Name == same.Name {
			found = round
		}
	}
	return found
}

// Boards lists once each of the runs' boards that is still to be had: those that were played, and then the rest.
func (p Past) Boards() []Board {
	var played, planned []Board
	for _, run := range p {
		for _, round := range run.Planned {
			switch {
			case round.Seed == nil && round.path == "":
			case round.played():
				played = append(played, round.Board)
			default:
				planned = append(planned, round.Board)
			}
		}
	}
	boards := once(append(played, planned...))
	for i, name := range distinct(boardNames(boards)) {
		boards[i].Name = name
	}
	return boards
}

// indexOf returns the place of the program with an ID, or -1.
func (r *Run) indexOf(id string) int {
	return list.Index(r.Programs, func(p Program) bool { return p.ID == id })
}
