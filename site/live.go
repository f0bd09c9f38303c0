package site

import (
	"context"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"trolls/sim"
	"trolls/sim/num"
)

// partLength is the moves in a part of a live replay. The first picture waits for all of them.
const partLength = 12

// A Live replay is a folder that is never written. A program beside the page makes each file,
// and each part of the player's scenes, when it is asked for. Goroutines may share it.
type Live struct {
	w      *writer
	starts []int // the first position of each part, and then the number of positions
}

// A Host gives a program's own part of every page: "head", "bar", "tools" or "foot".
// The foot must define the player's function fetchPart, which resolves to Live.Part.
type Host func(part string) (template.HTML, error)

// NewLive returns a replay of which nothing is drawn yet.
func NewLive(replay *sim.Replay, opts Options, host Host) (*Live, error) {
	w, err := newWriter(replay, opts)
	if err != nil {
		return nil, err
	}
	if host != nil {
		w.pages.host(host)
	}
	l := &Live{w: w, starts: []int{0}} // a whole board is slow to lay out, so the start and the end stand alone
	for k := 1; k <= replay.Len(); k += partLength {
		l.starts = append(l.starts, k)
	}
	l.starts = append(l.starts, w.finalPosition())
	for _, v := range w.variations {
		l.starts = append(l.starts, v.first)
	}
	l.starts = append(l.starts, w.positions())
	return l, nil
}

// FirstPage names the page of the first move or, if asked for and there is one, of the review.
func (l *Live) FirstPage(review bool) string {
	if review && len(l.w.mistakes) > 0 {
		return reviewPage
	}
	return pageName(l.w.firstMove())
}

var positionFile = regexp.MustCompile(`move-(\d{4,5})\.(html|png)$`)

// Write writes one of the folder's pages, or a file that they link to. If there is none of that name, the error is fs.ErrNotExist.
func (l *Live) Write(out io.Writer, name string) error {
	w, final := l.w, l.w.finalPosition()
	files := []file{
		w.boardFile(), w.movesFile(), w.timeline.Picture, w.frame(final), w.viewerFile(finalPage, final, false),
		{scenesFile, func(out io.Writer) error { return w.writeRecording(out, l.starts, nil) }},
	}
	if number := positionFile.FindStringSubmatch(name); number != nil {
		k, _ := strconv.Atoi(number[1]) // they are few digits
		files = w.moveFiles(num.Min(k, w.replay.Len()))
	} else if strings.HasPrefix(name, "assets/") {
		files = append(files, asset(name))
	}
	f, ok := named(files, name)
	if !ok {
		f, ok = named(w.summaryFiles(), name)
	}
	if !ok {
		return fs.ErrNotExist
	}
	return f.write(out)
}

func named(files []file, name string) (file, bool) {
	for _, f := range files {
		if f.name == name {
			return f, true
		}
	}
	return file{}, false
}

// Part makes the nth part of the player's scenes.
func (l *Live) Part(ctx context.Context, n int) (Part, error) {
	if n < 0 || n >= len(l.starts)-1 {
		return Part{}, fmt.Errorf("the replay has no part %d", n)
	}
	var figures []figure
	if whole := l.w.wholes[l.starts[n]]; whole != nil {
		figures = whole().Figures
	}
	return l.w.part(ctx, l.starts[n], l.starts[n+1], figures)
}

// RealPosition returns the position that a variation's frame branches from. Any other stays as it is.
// Positions are the start, the moves and the final position, in that order.
func (l *Live) RealPosition(position int) int {
	for _, v := range l.w.variations {
		if v.first <= position && position < v.first+len(v.shots) {
			return v.home
		}
	}
	return num.Clamp(position, 0, l.w.finalPosition())
}
