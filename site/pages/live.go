package pages

import (
	"context"
	"fmt"
	"io"
	"io/fs"

	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

// partLength is the moves in a part of a live replay. The first picture waits for all of them.
const partLength = 12

// A Live replay is a folder that is never written. A program beside the page makes each file,
// and each part of the player's scenes, when it is asked for. Goroutines may share it.
type Live struct {
	table  table
	starts []int // the first position of each part, and then the number of positions
}

// NewLive returns a replay of which nothing is drawn yet. The host may be nil.
func NewLive(replay *sim.Replay, opts Options, host Host) (*Live, error) {
	t, err := newTable(replay, opts, host)
	if err != nil {
		return nil, err
	}
	// A whole board is slow to lay out, so the start and the end are parts of their own.
	starts := []int{0}
	for k := 1; k < t.final; k += partLength {
		starts = append(starts, k)
	}
	starts = append(starts, t.final, t.final+1)
	for _, v := range t.variations {
		starts = append(starts, v.end())
	}
	return &Live{t, starts}, nil
}

// FirstPage names the page of the first move or, if asked for and there is one, of the review.
func (l *Live) FirstPage(review bool) string {
	if review && len(l.table.mistakes) > 0 {
		return reviewPage
	}
	return pageName(l.table.firstMove())
}

// Write writes one of the folder's pages, or a file that they link to.
// If there is none of that name, the error is fs.ErrNotExist.
func (l *Live) Write(out io.Writer, name string) error {
	t := l.table
	if name == scenesFile {
		return writeRecording(out, t.viewer, l.starts, nil)
	}
	k, _ := moveOf(name)
	k = num.Min(k, t.Len())
	f, ok := named(list.Concat(t.gameFiles(), t.movePages(k), []file{t.frame(k)}), name)
	if !ok {
		f, ok = named(t.summaryFiles(), name)
	}
	if !ok {
		return fs.ErrNotExist
	}
	return f.write(out)
}

// Part makes the nth part of the player's scenes.
func (l *Live) Part(ctx context.Context, n int) (Part, error) {
	if n < 0 || n >= len(l.starts)-1 {
		return Part{}, fmt.Errorf("the replay has no part %d", n)
	}
	var figures []figure
	if whole := l.table.wholes[l.starts[n]]; whole != nil {
		figures = whole().Figures
	}
	return newPart(ctx, l.table.viewer, l.starts[n], l.starts[n+1], figures)
}

// RealPosition returns the position that a variation's frame branches from. Any other stays as it is.
// Positions are the start, the moves and the final position, in that order.
func (l *Live) RealPosition(position int) int {
	for _, v := range l.table.variations {
		if v.first <= position && position < v.end() {
			return v.home
		}
	}
	return num.Clamp(position, 0, l.table.final)
}
