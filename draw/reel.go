package draw

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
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
	Controls *controls   `json:"seat,omitempty"`

	scene paint.Scene
}

// controls are what a reel adds for someone who plays.
type controls struct {
	Corner  sim.Tile        `json:"corner"`
	Targets []layout.Target `json:"targets"` // from front to back
	Map     [4]int          `json:"map"`     // its box in the frame
	Mapped  bool            `json:"mapped"`  // the stage shows only a part of the board
	Size    int             `json:"size"`
}

// A cue is what a player must know of a scene besides its items.
type cue struct {
	First  int     `json:"stage"`  // the first item of the stage, which travels with the view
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
	if err := errors.Join(r.Check(Shot{}), checkStream(ctx, w)); err != nil {
		return err
	}
	head, fr := newReelHead(), r.frames
	for k, last := 0, fr.replay.Len(); k <= last+1; k++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		head.add(fr.frame(Shot{Move: num.Min(k, last), Whole: k > last}), fr.words)
	}
	head.Hotspots = panelHotspots(fr)
	return head.write(w)
}

func newReelHead() *reelHead {
	return &reelHead{Reel: paint.NewReel(), Frame: corners(layout.FrameBox), Stage: corners(layout.StageBox), KeyEvery: paint.KeyEvery}
}

func (h *reelHead) add(f *layout.Frame, words lang.Lang) *layout.Stage {
	h.scene.Clear()
	stage, first := layout.Canvas{Scene: &h.scene, Words: words}.PlaceFrame(f)
	h.Add(&h.scene)
	h.Cues = append(h.Cues, newCue(f, stage, first))
	return stage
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

func newCue(f *layout.Frame, stage *layout.Stage, first int) cue {
	origin := stage.Origin()
	c := cue{First: first, Origin: [2]int{int(origin.X), int(origin.Y)}, Focus: corners(stage.Focus())}
	if f.Move != nil && f.Move.Role == sim.Collapsing {
		c.Beats = art.FallTime
	} else if f.Move != nil {
		c.Beats = art.MoveTime
	}
	switch f.Panels[0].(type) {
	case layout.CurvePanel:
		c.Panel = curveSpots
	case layout.MapPanel:
		c.Panel = mapSpots
	}
	return c
}

func panelHotspots(fr *framer) [][]Hotspot {
	corner := paint.Pt(layout.PanelBoxes[0].Left, layout.PanelBoxes[0].Top)
	spots := [][]Hotspot{plainPanel: {}, curveSpots: {newHotspot(fr.curve.Box().At(corner), 0, fr.replay.Len())}, mapSpots: {}}
	for _, c := range fr.replay.Collapses() {
		spot := fr.overview.SpotOf(c)
		spots[mapSpots] = append(spots[mapSpots], newHotspot(spot.Box.At(corner), spot.Move, spot.Move))
	}
	return spots
}
