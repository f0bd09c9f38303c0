package site

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"sort"
	"strings"

	"github.com/klauspost/compress/zlib"

	"trolls/sim"
)

const (
	highlightsShown = 18 // at about three seconds each
	glideSteps      = 12 // the most moves that are shown of an approach
)

// A show is what the player's scripts are given, as trolls.game.
type show struct {
	Name       string  `json:"name"`
	Count      int     `json:"count"`
	Stop       int     `json:"stop"`
	Delay      int     `json:"delay"`
	Collapses  []int   `json:"collapses"`
	Highlights [][]int `json:"highlights"` // for each, some moves of its approach, and the fall
	Scenes     []byte  `json:"scenes"`     // deflated
	Sides      []byte  `json:"sides"`      // deflated, each with a zero byte after it
}

// scenesFile is a script, because a page on file:// may load nothing else.
func (w *writer) scenesFile(ctx context.Context) file {
	return file{scenesFile, func(out io.Writer) (err error) {
		s := show{Name: w.Name, Count: w.replay.Len(), Stop: w.stop, Delay: w.Delay, Collapses: []int{}, Highlights: w.highlights()}
		for _, c := range w.replay.Collapses() {
			s.Collapses = append(s.Collapses, c.At())
		}
		if s.Scenes, err = deflate(func(z io.Writer) error { return w.pictures.WriteReel(ctx, z) }); err != nil {
			return err
		}
		if s.Sides, err = deflate(w.writeSides); err != nil {
			return err
		}
		data, err := json.Marshal(s) // it escapes <, so a name cannot end the script
		if err == nil {
			_, err = fmt.Fprintf(out, "window.trolls.game = %s;\n", data)
		}
		return err
	}}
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

func (w *writer) writeSides(out io.Writer) error {
	for position := range w.sides {
		s, err := w.side(position)
		if err == nil {
			_, err = io.WriteString(out, string(s.html)+"\x00")
		}
		if err != nil {
			return err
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

// marksFile draws what lies along the slider: a bar for each collapse, as tall
// as it is rich, and under the line a block for each mistake. It is stretched to fit.
func (w *writer) marksFile() file {
	const width, line, tallest = 1000, 12, 12
	var collapses, mistakes strings.Builder
	x := func(k int) float64 { return width * float64(k) / float64(w.replay.Len()) }
	if richest := sim.Richest(w.replay.Collapses(), 1); len(richest) > 0 {
		for _, c := range w.replay.Collapses() {
			rise := 3 + (tallest-3)*barWidth(c.Points, richest[0].Points)/100
			fmt.Fprintf(&collapses, "M%.1f %dv%.1f", x(c.At()), line, -rise)
		}
	}
	for i := 0; w.Review != nil && i < len(w.Review.Mistakes) && w.replay.Len() > 0; i++ {
		m := w.Review.Mistakes[i]
		fmt.Fprintf(&mistakes, "M%.1f 30H%.1f", x(m.First)-2, x(m.Last)+2)
	}
	thickness := 3
	if len(w.replay.Collapses()) > width/6 {
		thickness = 1
	}
	return text(marksPicture, fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d 34" preserveAspectRatio="none">`+
		`<path d="%s" stroke="#e8590c" stroke-width="%d"/><path d="%s" stroke="#a61e4d" stroke-width="8"/></svg>`+"\n",
		width, &collapses, thickness, &mistakes))
}
