package judge

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"trolls/sim"
	"trolls/site/disk"
)

// A Play is a result with its round. In JSON it is the result.
type Play struct {
	*Result
	Round    *Round    `json:"-"`
	Standing *Standing `json:"-"` // nil in a past run
	ID       string    `json:"-"` // names its files
	// Review is held for a play that is to have a page, and HasPage says that it got one.
	Review  *sim.Review `json:"-"`
	HasPage bool        `json:"-"`

	reviewed bool
	found    []sim.Total // by its review, the costliest first
	bug      sim.Diagnosis
}

func (r *Round) play(program int) *Play {
	return &Play{Result: &r.Results[program], Round: r, ID: playID(program, r)}
}

func playID(program int, r *Round) string { return fmt.Sprintf("%d-%d", program+1, r.Number) }

// lost returns the points by which the play is below its board's best.
func (p *Play) lost() int { return p.Round.Best - p.Score }

// MovesFile names the play's moves in its report.
func (p *Play) MovesFile() string { return fmt.Sprintf(movesFile, p.ID) }

// Logs names the files in its report that have what else the program printed.
func (p *Play) Logs() (names []string) {
	for _, file := range []string{stdoutFile, stderrFile} {
		if disk.IsFile(p.path(file)) {
			names = append(names, fmt.Sprintf(file, p.ID))
		}
	}
	return names
}

// path returns where one of the play's files is while its run is read or played.
func (p *Play) path(file string) string {
	return filepath.Join(p.Round.run.root, fmt.Sprintf(file, p.ID))
}

// Moves returns the text of the play's moves, or an error if its run kept none.
func (p *Play) Moves() ([]byte, error) {
	if p.Round.run.root == "" {
		return nil, errors.New("JSON holds no moves")
	}
	text, err := os.ReadFile(p.path(movesFile))
	return withoutReturns(text), err
}

// replayOn plays the saved moves, which must score what the run recorded.
func (p *Play) replayOn(game sim.Game) (*sim.Replay, error) {
	text, err := p.Moves()
	if err != nil {
		return nil, err
	}
	replay, _, err := sim.ReadReplay(bytes.NewReader(text), game)
	if err == nil && replay.Score() != p.Score {
		err = fmt.Errorf("it scores %d, and its run recorded %d", replay.Score(), p.Score)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.path(movesFile), err)
	}
	return replay, nil
}
