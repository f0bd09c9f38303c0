package draw

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"io"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/internal/view"
	"trolls/sim"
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
	Frame    []int          `json:"frame"`
	Stage    []int          `json:"stage"`
	KeyEvery int            `json:"keyEvery"`
	Cues     []cue          `json:"cues"`
	Insets   map[string]int `json:"insets"`  // scenes, by name
	Streams  []int          `json:"streams"` // their lengths, in the order in which they follow
}

// A cue is what a player must know of a scene besides its items.
type cue struct {
	First  int          `json:"stage"`  // the first item of the stage, which travels with the view
	Move   int          `json:"move"`   // the moves made, in its own line of play
	Beats  float64      `json:"beats"`  // of its motion
	Origin [2]int       `json:"origin"` // where tile (0, 0) would be, to tell how the view has moved
	Focus  []int        `json:"focus"`  // the part that a phone shows; all of an inset
	Plan   *layout.Plan `json:"plan"`
}

// NewReel returns a reel with no scenes.
func NewReel() *Reel {
	return &Reel{head: reelHead{
		Reel: paint.NewReel(art.Dark), Frame: corners(layout.FrameBox), Stage: corners(layout.StageBox),
		KeyEvery: paint.KeyEvery, Insets: map[string]int{},
	}}
}

// WriteReel writes a reel of this replay alone: the start, each move and the final position.
func (r *Renderer) WriteReel(ctx context.Context, w io.Writer) error {
	if err := r.check(Shot{}); err != nil {
		return err
	}
	reel := NewReel()
	for _, m := range Moments(r.play.Replay, nil) {
		if err := ctx.Err(); err != nil {
			return err
		}
		reel.AddShot(r, m.Shot)
	}
	return reel.Write(w)
}

// AddShot adds one more frame, of any play of the game. It must come before the insets.
// If it cannot be drawn, Write says why.
func (r *Reel) AddShot(pictures *Renderer, shot Shot) {
	if r.accepts(pictures.check(shot)) {
		r.addFrame(pictures.play.Frame(shot), pictures.play, shot.Move)
	}
}

// AddInset adds a still picture, which the player finds by its name. If it could not be drawn, Write says why.
func (r *Reel) AddInset(name string, p *Picture) {
	if r.accepts(p.check()) {
		r.head.Add(&p.scene)
		r.head.Insets[name] = len(r.head.Cues)
		r.head.Cues = append(r.head.Cues, cue{Focus: corners(p.box), Plan: p.plan})
	}
}

// accepts keeps the reel's first error, and reports whether there is none.
func (r *Reel) accepts(err error) bool {
	switch {
	case r.head.Reel == nil:
		r.err = errNoReel
	case r.err == nil:
		r.err = err
	}
	return r.err == nil
}

func (r *Reel) addFrame(f *layout.Frame, play *view.Play, move int) {
	r.scene.Clear()
	stage, first := layout.Canvas{Scene: &r.scene, Words: play.Words}.PlaceFrame(f)
	r.head.Add(&r.scene)
	origin := stage.Origin()
	c := cue{First: first, Move: move, Origin: [2]int{int(origin.X), int(origin.Y)}, Focus: corners(stage.Focus()), Plan: stage.Plan()}
	if f.Move != nil && f.Move.Role == sim.Collapsing {
		c.Beats = art.FallTime
	} else if f.Move != nil {
		c.Beats = art.MoveTime
	}
	r.head.Cues = append(r.head.Cues, c)
}

// Write writes the length of a head, the head, and the streams of a paint.Reel.
func (r *Reel) Write(w io.Writer) error {
	switch {
	case !r.accepts(nil):
		return r.err
	case w == nil:
		return errNoWriter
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
