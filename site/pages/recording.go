package pages

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zlib"

	"trolls/draw"
	"trolls/sim"
	"trolls/sim/list"
)

const (
	highlightsShown = 18 // at about three seconds each
	glideSteps      = 12 // the most moves that are shown of an approach
)

// A recording is what the player is given. film.js describes its keys.
type recording struct {
	Name       string   `json:"name"`
	Mistakes   []int    `json:"mistakes"`
	Highlights [][]int  `json:"highlights"`
	Variations [][2]int `json:"variations"`
	Own        Branch   `json:"own"`
	Branches   []Branch `json:"branches"`
	Map        string   `json:"map"`
	Slots      []string `json:"slots"`
	Starts     []int    `json:"starts"`
	Whole      *Part    `json:"whole,omitempty"`
}

// A Part is the scenes of a run of positions, and what the page says at each, packed for the player.
type Part struct {
	Scenes   []byte `json:"scenes"`
	Fillings []byte `json:"fillings"`
}

// span returns the first position that the player can show, and the one after its last.
func (v *viewer) span() (first, end int) {
	end = v.final + 1
	if v.pageless {
		first = end
	}
	for _, line := range v.variations {
		end = line.end()
	}
	return first, end
}

// writeRecording writes a script, because a page on file:// may load nothing else.
func writeRecording(out io.Writer, v *viewer, starts []int, whole *Part) error {
	mapHTML, err := render(v.templates, "map.html", v.size())
	if err != nil {
		return err
	}
	r := recording{
		Name: v.opts.Name, Own: NewBranch(v.Replay, 0, v.Len()), Branches: v.branches, Map: mapHTML,
		Mistakes:   list.Map(v.mistakes, func(m *mistake) int { return m.First }),
		Variations: list.Map(v.variations, func(line variation) [2]int { return [2]int{line.first, line.end() - 1} }),
		Highlights: highlights(v.play), Slots: slotNames, Starts: starts, Whole: whole,
	}
	data, err := json.Marshal(r) // It escapes <, so a name cannot end the script.
	if err == nil {
		_, err = fmt.Fprintf(out, "var recording = %s;\n", data)
	}
	return err
}

// wholeRecording has every position in one part, and the given figures too. It is made only once.
func wholeRecording(ctx context.Context, v *viewer, figures []figure) file {
	return file{scenesFile, func(out io.Writer) error {
		first, end := v.span()
		whole, err := newPart(ctx, v, first, end, figures)
		if err != nil {
			return err
		}
		return writeRecording(out, v, []int{first, end}, &whole)
	}}.kept()
}

// newPart films the positions from first up to end, with their cards' pictures and the given figures.
// It splits no variation.
func newPart(ctx context.Context, v *viewer, first, end int, figures []figure) (Part, error) {
	reel := draw.NewReel()
	filled, err := film(ctx, v, reel, first, end)
	if err != nil {
		return Part{}, err
	}
	for _, f := range figures {
		reel.AddInset(f.Light.Name, f.picture)
	}
	for i, m := range v.mistakes {
		if m.First < end && m.Last >= first {
			reel.AddInset(m.Inset.Name, m.Inset.picture())
		}
		at := v.variations[i].first
		if m.TradedInset != nil && first <= at && at < end {
			reel.AddInset(m.TradedInset.Name, m.TradedInset.picture())
		}
	}
	scenes, err := deflate(reel.Write)
	fillings, fillingsErr := deflate(func(z io.Writer) error { return writeFillings(z, filled) })
	return Part{scenes, fillings}, errors.Join(err, fillingsErr)
}

// film adds a scene for each of those positions, and returns the slots of each.
func film(ctx context.Context, v *viewer, reel *draw.Reel, first, end int) (filled []slots, err error) {
	for position := first; position < end && position <= v.final; position++ {
		reel.AddShot(v.pictures, v.shot(position))
		s := v.stills[position]()
		if err := errors.Join(s.err, ctx.Err()); err != nil {
			return nil, err
		}
		filled = append(filled, s.Slots)
	}
	for _, line := range v.variations {
		if line.first < first || line.first >= end {
			continue
		}
		for _, m := range line.film(v.play, reel) {
			s, err := m.fill(v.templates, slotNames[:variationSlots])
			if err := errors.Join(err, ctx.Err()); err != nil {
				return nil, err
			}
			filled = append(filled, s)
		}
	}
	return filled, nil
}

func deflate(fill func(io.Writer) error) ([]byte, error) {
	var packed bytes.Buffer
	z, err := zlib.NewWriterLevel(&packed, 7) // A higher level gains little, and takes several times as long.
	if err == nil {
		err = errors.Join(fill(z), z.Close())
	}
	return packed.Bytes(), err
}

// writeFillings goes slot by slot, since like deflates best beside like.
func writeFillings(out io.Writer, filled []slots) error {
	for _, name := range slotNames {
		for _, s := range filled {
			if _, err := fmt.Fprint(out, s[name], "\x00"); err != nil {
				return err
			}
		}
	}
	return nil
}

func highlights(p *play) [][]int {
	richest := sim.Richest(p.Collapses(), highlightsShown)
	return list.Map(list.SortedBy(richest, sim.Collapse.At), func(c sim.Collapse) []int { return glide(c.Moves, glideSteps) })
}
