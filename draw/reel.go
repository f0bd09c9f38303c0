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

// A Reel is a list of scenes for the player in a browser, in both themes.
type Reel struct {
	head  reelHead
	scene paint.Scene
	err   error // of the first scene that could not be added
}

// A reelHead is the JSON that a reel starts with. reel.js has its twin.
type reelHead struct {
	*paint.Reel
	Frame    [4]int         `json:"frame"`
	Stage    [4]int         `json:"stage"`
	Panel    [4]int         `json:"panel"` // the map's box, in a frame that has one
	Size     int            `json:"size"`  // of the board
	KeyEvery int            `json:"keyEvery"`
	Cues     []cue          `json:"cues"`
	Insets   map[string]int `json:"insets"`   // scenes, by name
	Hotspots []Hotspot      `json:"hotspots"` // of the map
	Streams  []int          `json:"streams"`  // their lengths, in the order in which they follow
}

// A cue is what a player must know of a scene besides its items.
type cue struct {
	First  int          `json:"stage"`  // the first item of the stage, which travels with the view
	Beats  float64      `json:"beats"`  // of its motion
	Origin [2]int       `json:"origin"` // where tile (0, 0) would be, to tell how the view has moved
	Focus  [4]int       `json:"focus"`  // the part that a phone shows; all of an inset
	Plan   *layout.Plan `json:"plan"`
}

// NewReel returns a reel with no scenes.
func NewReel() *Reel {
	return &Reel{head: reelHead{
		Reel: paint.NewReel(art.Dark), Frame: corners(layout.FrameBox), Stage: corners(layout.StageBox), Panel: corners(layout.PanelBoxes[0]),
		KeyEvery: paint.KeyEvery, Insets: map[string]int{}, Hotspots: []Hotspot{},
	}}
}

// WriteReel writes a reel of this replay alone.
func (r *Renderer) WriteReel(ctx context.Context, w io.Writer) error {
	reel := NewReel()
	if err := reel.AddReplay(ctx, r); err != nil {
		return err
	}
	return reel.Write(w)
}

// AddReplay adds the scenes of the start, each move and the final position.
func (r *Reel) AddReplay(ctx context.Context, replay *Renderer) error {
	if err := errors.Join(r.check(), replay.Check(Shot{}), checkStream(ctx, io.Discard)); err != nil {
		return err
	}
	for k, last := 0, replay.frames.replay.Len(); k <= last+1; k++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		r.AddShot(replay, Shot{Move: num.Min(k, last), Whole: k > last})
	}
	return nil
}

// describe notes the board's size, and where a click on the map leads.
func (r *Reel) describe(fr *framer) {
	fr.readPanels()
	r.head.Size = fr.size
	for _, c := range fr.replay.Collapses() {
		spot, panel := fr.overview.SpotOf(c), layout.PanelBoxes[0]
		r.head.Hotspots = append(r.head.Hotspots, newHotspot(spot.Box.At(paint.Pt(panel.Left, panel.Top)), spot.Move, spot.Move))
	}
}

// AddShot adds one more frame, of any play of the game. It must come before the insets. If it cannot be drawn, Write says why.
// A click on the map leads to the collapses of the first frame's play.
func (r *Reel) AddShot(play *Renderer, shot Shot) {
	switch err := play.Check(shot); {
	case r.check() != nil:
	case err != nil:
		r.err = err
	default:
		if len(r.head.Cues) == 0 {
			r.describe(play.frames)
		}
		r.addFrame(play.frames.frame(shot), play.frames.words)
	}
}

// AddInset adds a still picture, which the player finds by its name. If it could not be drawn, Write says why.
func (r *Reel) AddInset(name string, p *Picture) {
	switch err := p.check(io.Discard); {
	case r.check() != nil:
	case err != nil:
		r.err = err
	default:
		r.head.Add(&p.scene)
		r.head.Insets[name] = len(r.head.Cues)
		r.head.Cues = append(r.head.Cues, cue{Focus: corners(p.box), Plan: p.plan})
	}
}

func (r *Reel) addFrame(f *layout.Frame, words lang.Lang) {
	r.scene.Clear()
	stage, first := layout.Canvas{Scene: &r.scene, Words: words}.PlaceFrame(f)
	r.head.Add(&r.scene)
	origin := stage.Origin()
	c := cue{First: first, Origin: [2]int{int(origin.X), int(origin.Y)}, Focus: corners(stage.Focus()), Plan: stage.Plan()}
	if f.Move != nil && f.Move.Role == sim.Collapsing {
		c.Beats = art.FallTime
	} else if f.Move != nil {
		c.Beats = art.MoveTime
	}
	r.head.Cues = append(r.head.Cues, c)
}

func (r *Reel) check() error {
	if r == nil || r.head.Reel == nil {
		return errNoReel
	}
	return r.err
}

// Write writes the length of a head, the head, and the streams of a paint.Reel.
func (r *Reel) Write(w io.Writer) error {
	if err := errors.Join(r.check(), checkStream(context.Background(), w)); err != nil {
		return err
	}
	head := r.head
	for _, stream := range head.Reel.Streams() {
		head.Streams = append(head.Streams, len(stream))
	}
	text, err := json.Marshal(head)
	for _, part := range append([][]byte{binary.LittleEndian.AppendUint32(nil, uint32(len(text))), text}, head.Reel.Streams()...) {
		if err == nil {
			_, err = w.Write(part)
		}
	}
	return err
}
