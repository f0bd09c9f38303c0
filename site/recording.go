package site

import (
	"bytes"
	"context"
	"encoding/json"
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

// A recording is what the player is given. player.js describes its keys.
type recording struct {
	Name       string   `json:"name"`
	Collapses  []int    `json:"collapses"`
	Mistakes   []int    `json:"mistakes"`
	Highlights [][]int  `json:"highlights"`
	Scenes     []byte   `json:"scenes"`
	Slots      []string `json:"slots"`
	Fillings   []byte   `json:"fillings"`
}

// recordingFile is a script, because a page on file:// may load nothing else.
func (w *writer) recordingFile(ctx context.Context) file {
	return file{scenesFile, func(out io.Writer) (err error) {
		r := recording{Name: w.Name, Collapses: []int{}, Mistakes: []int{}, Highlights: w.highlights(), Slots: slotNames[:]}
		for _, c := range w.replay.Collapses() {
			r.Collapses = append(r.Collapses, c.At())
		}
		for _, m := range w.mistakes {
			r.Mistakes = append(r.Mistakes, m.First)
		}
		if r.Scenes, err = deflate(func(z io.Writer) error { return w.writeReel(ctx, z) }); err != nil {
			return err
		}
		if r.Fillings, err = deflate(w.writeFillings); err != nil {
			return err
		}
		data, err := json.Marshal(r) // it escapes <, so a name cannot end the script
		if err == nil {
			_, err = fmt.Fprintf(out, "var recording = %s;\n", data)
		}
		return err
	}}
}

// writeReel writes a scene for each position, and the figures that the pages and the cards name.
func (w *writer) writeReel(ctx context.Context, out io.Writer) error {
	reel := draw.NewReel()
	if err := reel.AddReplay(ctx, w.pictures); err != nil {
		return err
	}
	for _, f := range w.summary.figures() {
		reel.AddInset(f.Scene(), f.picture)
	}
	for _, m := range w.mistakes {
		reel.AddInset(fmt.Sprint("better-", m.First), forPage(w.pictures.Mistake(m)[1]))
	}
	return reel.Write(out)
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
func (w *writer) writeFillings(out io.Writer) error {
	for slot := range slotNames {
		for position := range w.moments {
			m, err := w.moment(position)
			if err == nil {
				_, err = io.WriteString(out, m.slots[slot]+"\x00")
			}
			if err != nil {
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
		approach := c.Moves[:len(c.Moves)-1]
		for j := 0; j < len(approach); j += (len(approach) + glideSteps - 1) / glideSteps {
			all[i] = append(all[i], approach[j])
		}
		all[i] = append(all[i], c.At())
	}
	return all
}
