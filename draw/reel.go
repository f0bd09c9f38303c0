package draw

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"image"
	"io"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

// A reelHead is the JSON that a reel starts with.
type reelHead struct {
	*paint.Reel
	Frame    [4]int      `json:"frame"`
	Stage    [4]int      `json:"stage"`
	KeyEvery int         `json:"keyEvery"`
	Cues     []cue       `json:"cues"`
	Hotspots [][]Hotspot `json:"hotspots"` // of each panel that has any
	Streams  []int       `json:"streams"`  // their lengths, in the order in which they follow
	Seat     *seat       `json:"seat,omitempty"`

	scene paint.Scene
}

// A cue is what a player must know of a scene besides its items.
type cue struct {
	Stage  int     `json:"stage"`  // the first item that travels with the view
	Beats  float64 `json:"beats"`  // of its motion
	Origin [2]int  `json:"origin"` // where tile (0, 0) would be, to tell how the view has moved
	Focus  [4]int  `json:"focus"`
	Panel  int     `json:"panel"` // its index in Hotspots
}

// The panels that take a click.
const (
	plainPanel = iota
	curveSpots
	mapSpots
)

// WriteReel writes the scenes of the start, each move and the final position,
// for the player in a browser: the length of a head, the head, and the streams of a paint.Reel.
func (r *Renderer) WriteReel(ctx context.Context, w io.Writer) error {
	head := newReelHead()
	for k, last := 0, r.replay.Len(); k <= last+1; k++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		head.add(r.frame(Shot{Move: clamp(k, 0, last), Whole: k > last}), r.words)
	}
	head.Hotspots = r.panelHotspots()
	return head.write(w)
}

func newReelHead() *reelHead {
	return &reelHead{Reel: paint.NewReel(), Frame: corners(frameBox), Stage: corners(stageBox), KeyEvery: paint.KeyEvery}
}

func (h *reelHead) add(f *frame, words lang.Lang) *view {
	h.scene.Clear()
	v, stage := layout{&h.scene, words}.placeFrame(f)
	h.Add(&h.scene)
	h.Cues = append(h.Cues, newCue(f, v, stage))
	return v
}

func (h *reelHead) write(w io.Writer) error {
	for _, stream := range h.Reel.Streams() {
		h.Streams = append(h.Streams, len(stream))
	}
	text, err := json.Marshal(h)
	for _, part := range append([][]byte{binary.LittleEndian.AppendUint32(nil, uint32(len(text))), text}, h.Reel.Streams()...) {
		if err == nil {
			_, err = w.Write(part)
		}
	}
	return err
}

func newCue(f *frame, v *view, stage int) cue {
	origin := v.foot(-f.corner.Row, -f.corner.Col)
	c := cue{Stage: stage, Origin: [2]int{int(origin.X), int(origin.Y)}, Focus: corners(v.detail())}
	if f.move != nil && f.move.Role == sim.Collapsing {
		c.Beats = art.FallTime
	} else if f.move != nil {
		c.Beats = art.MoveTime
	}
	switch f.panels[0].(type) {
	case curvePanel:
		c.Panel = curveSpots
	case mapPanel:
		c.Panel = mapSpots
	}
	return c
}

func (r *Renderer) panelHotspots() [][]Hotspot {
	corner := paint.Pt(panelBoxes[0].Left, panelBoxes[0].Top)
	spots := [][]Hotspot{plainPanel: {}, curveSpots: {newHotspot(r.curve.plot.box.At(corner), 0, r.replay.Len())}, mapSpots: {}}
	for _, c := range r.replay.Collapses() {
		spots[mapSpots] = append(spots[mapSpots], newHotspot(r.overview.spot(c.Place()).At(corner), c.At(), c.At()))
	}
	return spots
}

func corners(b paint.Box) [4]int { return cornersOf(pixels(b)) }

func cornersOf(b image.Rectangle) [4]int { return [4]int{b.Min.X, b.Min.Y, b.Max.X, b.Max.Y} }

// MarshalJSON writes the hotspot as [left, top, right, bottom, first, last].
func (h Hotspot) MarshalJSON() ([]byte, error) {
	box := cornersOf(h.Box)
	return json.Marshal(append(box[:], h.First, h.Last))
}
