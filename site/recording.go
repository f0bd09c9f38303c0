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

// A recording is what the player is given. player.js describes its keys.
type recording struct {
	Name       string   `json:"name"`
	Collapses  []int    `json:"collapses"`
	Mistakes   []int    `json:"mistakes"`
	Highlights [][]int  `json:"highlights"`
	Variations [][2]int `json:"variations"`
	Scenes     []byte   `json:"scenes"`
	Slots      []string `json:"slots"`
	Fillings   []byte   `json:"fillings"`
}

// recordingFile is a script, because a page on file:// may load nothing else. It holds the given figures too.
func (w *writer) recordingFile(ctx context.Context, figures []figure) file {
	return file{scenesFile, func(out io.Writer) error {
		r := recording{Name: w.Name, Collapses: []int{}, Mistakes: []int{}, Variations: [][2]int{}, Highlights: w.highlights(), Slots: slotNames[:]}
		for _, c := range w.replay.Collapses() {
			r.Collapses = append(r.Collapses, c.At())
		}
		for _, m := range w.mistakes {
			r.Mistakes = append(r.Mistakes, m.First)
		}
		for _, v := range w.variations {
			r.Variations = append(r.Variations, [2]int{v.first, v.first + len(v.shots) - 1})
		}
		reel := draw.NewReel()
		filled, err := w.film(ctx, reel)
		if err != nil {
			return err
		}
		w.addInsets(reel, figures)
		if r.Scenes, err = deflate(reel.Write); err != nil {
			return err
		}
		if r.Fillings, err = deflate(func(z io.Writer) error { return writeFillings(z, filled) }); err != nil {
			return err
		}
		data, err := json.Marshal(r) // it escapes <, so a name cannot end the script
		if err == nil {
			_, err = fmt.Fprintf(out, "var recording = %s;\n", data)
		}
		return err
	}}
}

// film adds a scene for each position, the variations' too, and returns the slots of each.
func (w *writer) film(ctx context.Context, reel *draw.Reel) (filled []slots, err error) {
	if err := reel.AddReplay(ctx, w.pictures); err != nil {
		return nil, err
	}
	for position := range w.moments {
		m, err := w.moment(position)
		if err != nil {
			return nil, err
		}
		filled = append(filled, m.slots)
	}
	for _, v := range w.variations {
		more, err := w.filmVariation(v, reel)
		if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		filled = append(filled, more...)
	}
	return filled, nil
}

// addInsets adds the figures that the pages and the cards name.
func (w *writer) addInsets(reel *draw.Reel, figures []figure) {
	for _, f := range figures {
		reel.AddInset(f.Scene(), f.picture)
	}
	for _, m := range w.mistakes {
		reel.AddInset(w.betterInset(m).Scene(), forPage(w.pictures.Mistake(m)[1]))
		if inset := w.tradedInset(m); inset != nil {
			reel.AddInset(inset.Scene(), forPage(w.pictures.Traded(m)))
		}
	}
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
