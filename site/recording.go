package site

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sort"

	"github.com/klauspost/compress/zlib"

	"trolls/draw"
	"trolls/sim"
)

const (
	highlightsShown = 18 // at about three seconds each
	glideSteps      = 12 // the most moves that are shown of an approach
)

// A recording is what the player is given. film.js describes its keys.
type recording struct {
	Name       string   `json:"name"`
	Collapses  []int    `json:"collapses"`
	Mistakes   []int    `json:"mistakes"`
	Highlights [][]int  `json:"highlights"`
	Variations [][2]int `json:"variations"`
	Slots      []string `json:"slots"`
	Starts     []int    `json:"starts"`
	Whole      *Part    `json:"whole,omitempty"`
}

// A Part is the scenes of a run of positions, and what the page says at each, packed for the player.
type Part struct {
	Scenes   []byte `json:"scenes"`
	Fillings []byte `json:"fillings"`
}

// positions counts the start, the moves, the final position and the variations' frames.
func (w *writer) positions() int {
	n := w.finalPosition() + 1
	for _, v := range w.variations {
		n += len(v.shots)
	}
	return n
}

// writeRecording writes a script, because a page on file:// may load nothing else.
func (w *writer) writeRecording(out io.Writer, starts []int, whole *Part) error {
	r := recording{
		Name: w.Name, Collapses: []int{}, Mistakes: []int{}, Variations: [][2]int{}, Highlights: w.highlights(), Slots: slotNames[:],
		Starts: starts, Whole: whole,
	}
	for _, c := range w.replay.Collapses() {
		r.Collapses = append(r.Collapses, c.At())
	}
	for _, m := range w.mistakes {
		r.Mistakes = append(r.Mistakes, m.First)
	}
	for _, v := range w.variations {
		r.Variations = append(r.Variations, [2]int{v.first, v.first + len(v.shots) - 1})
	}
	data, err := json.Marshal(r) // it escapes <, so a name cannot end the script
	if err == nil {
		_, err = fmt.Fprintf(out, "var recording = %s;\n", data)
	}
	return err
}

// recordingFile has every position in one part, and the given figures too.
func (w *writer) recordingFile(ctx context.Context, figures []figure) file {
	return file{scenesFile, func(out io.Writer) error {
		whole, err := w.part(ctx, 0, w.positions(), figures)
		if err != nil {
			return err
		}
		return w.writeRecording(out, []int{0, w.positions()}, &whole)
	}}
}

// part films the positions from first up to end, with their cards' pictures and the given figures. It splits no variation.
func (w *writer) part(ctx context.Context, first, end int, figures []figure) (p Part, err error) {
	reel := draw.NewReel()
	filled, err := w.film(ctx, reel, first, end)
	if err != nil {
		return Part{}, err
	}
	for _, f := range figures {
		reel.AddInset(f.Scene(), f.picture)
	}
	for i, m := range w.mistakes {
		if m.First < end && m.Last >= first {
			reel.AddInset(w.betterInset(m).Scene(), forPage(w.pictures.Mistake(m)[1]))
		}
		if inset, at := w.tradedInset(m), w.variations[i].first; inset != nil && first <= at && at < end {
			reel.AddInset(inset.Scene(), forPage(w.pictures.Traded(m)))
		}
	}
	if p.Scenes, err = deflate(reel.Write); err != nil {
		return Part{}, err
	}
	p.Fillings, err = deflate(func(z io.Writer) error { return writeFillings(z, filled) })
	return p, err
}

// film adds a scene for each of those positions, and returns the slots of each.
func (w *writer) film(ctx context.Context, reel *draw.Reel, first, end int) (filled []slots, err error) {
	for position := first; position < end && position <= w.finalPosition(); position++ {
		reel.AddShot(w.pictures, w.shot(position))
		m, err := w.moment(position)
		if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		filled = append(filled, m.slots)
	}
	for _, v := range w.variations {
		if v.first < first || v.first >= end {
			continue
		}
		more, err := w.filmVariation(v, reel)
		if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		filled = append(filled, more...)
	}
	return filled, nil
}

func deflate(fill func(io.Writer) error) ([]byte, error) {
	var packed bytes.Buffer
	z, err := zlib.NewWriterLevel(&packed, 7) // a higher level gains little, and takes several times as long
	if err == nil {
		err = fill(z)
	}
	if err == nil {
		err = z.Close()
	}
	return packed.Bytes(), err
}

// writeFillings goes slot by slot, since like deflates best beside like.
func writeFillings(out io.Writer, filled []slots) error {
	for slot := range slotNames {
		for i := range filled {
			if _, err := io.WriteString(out, filled[i][slot]+"\x00"); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *writer) highlights() [][]int {
	richest := sim.Richest(w.replay.Collapses(), highlightsShown)
	sort.Slice(richest, func(i, j int) bool { return richest[i].At() < richest[j].At() })
	all := make([][]int, len(richest))
	for i, c := range richest {
		all[i] = glide(c.Moves, glideSteps)
	}
	return all
}
