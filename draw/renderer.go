// Package draw makes the pictures of a replay.
//
// A picture is laid out once, as a scene of pieces, and then painted:
//
//	camera ─▶ towers ─▶ cut away what hides the move ─▶ marker ─▶ numbers
//	       └▶ caption, map, plan, figures                    ─▶ paint ─▶ encode
package draw

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"sync"
	"time"

	"trolls/draw/internal/art"
	"trolls/draw/internal/encode"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

// The size of a frame at scale 1, in pixels.
const (
	frameWidth  = 1280
	frameHeight = 800
)

// The limits of Shot.Scale.
const (
	MinScale = 0.25
	MaxScale = 8
)

// A Shot says which picture to draw. The zero value is the start frame.
type Shot struct {
	Move   int        // 0 is the start
	Whole  bool       // the whole board after the move, rather than the move being made
	Bare   bool       // the board alone, cropped, on a transparent background
	Scale  float64    // 0 means 1
	Faults []sim.Tile // tiles to mark as wrong, in a view of the whole board
}

// A Renderer draws one replay. Goroutines may share it.
type Renderer struct {
	replay  *sim.Replay
	words   lang.Lang
	size    int
	history history
	camera  camera
	chart   chart
	atlas   *paint.Atlas
	easels  sync.Pool
}

// An easel is the memory that one goroutine reuses from frame to frame.
type easel struct {
	scene  paint.Scene
	canvas *image.Paletted
	png    encode.PNG
}

var (
	paletteOnce sync.Once
	palette     *paint.Palette
)

// New returns a renderer that writes its captions in a language.
func New(replay *sim.Replay, words lang.Lang) *Renderer {
	paletteOnce.Do(func() { palette = paint.NewPalette(art.Palette()) })
	r := &Renderer{replay: replay, words: words, size: replay.Game().Board.Size(), atlas: paint.NewAtlas(palette)}
	r.history = newHistory(replay)
	r.camera = newCamera(replay, r.history.peak)
	if r.camera.showsAll(r.size) {
		r.chart = newScoreChart(replay)
	} else {
		r.chart = newBoardMap(replay, r.history)
	}
	r.easels.New = func() any {
		return &easel{canvas: image.NewPaletted(image.Rect(0, 0, frameWidth, frameHeight), palette.Colours())}
	}
	return r
}

// Check returns the error, if any, that drawing the shot would give.
func (r *Renderer) Check(shot Shot) error {
	if shot.Move < 0 || shot.Move > r.replay.Len() {
		return fmt.Errorf("there is no move %d: this game's moves are 0 to %d, where 0 is the start", shot.Move, r.replay.Len())
	}
	if inRange := MinScale <= shot.Scale && shot.Scale <= MaxScale; shot.Scale != 0 && !inRange {
		return fmt.Errorf("the scale must be from %v to %v, not %v", MinScale, MaxScale, shot.Scale)
	}
	return nil
}

// WritePNG writes a picture. A plain frame has 256 colours, which is many times
// faster; a scaled or bare one has full colour.
func (r *Renderer) WritePNG(w io.Writer, shot Shot) error {
	if err := r.Check(shot); err != nil {
		return err
	}
	if shot.Scale == 0 {
		shot.Scale = 1
	}
	e := r.easels.Get().(*easel)
	defer r.easels.Put(e)
	if shot.Scale == 1 && !shot.Bare {
		return e.png.Encode(w, r.paint(e, shot))
	}
	r.layOut(&e.scene, shot)
	frame := frameBox
	if shot.Bare {
		frame = e.scene.Bounds().Grow(12)
	}
	return png.Encode(w, paint.RGBA(&e.scene, frame, shot.Scale))
}

func (r *Renderer) paint(e *easel, shot Shot) *image.Paletted {
	r.layOut(&e.scene, shot)
	r.atlas.Paint(e.canvas, &e.scene)
	return e.canvas
}

// An Animation says what a GIF shows.
type Animation struct {
	Moves    []int
	Delay    time.Duration         // of each frame
	Hold     time.Duration         // of the last frame, before the loop starts again
	Progress func(done, total int) // may be nil
}

// WriteGIF writes an animation, one frame at a time.
func (r *Renderer) WriteGIF(ctx context.Context, w io.Writer, a Animation) error {
	if len(a.Moves) == 0 {
		return errors.New("an animation needs at least one move")
	}
	e := r.easels.Get().(*easel)
	defer r.easels.Put(e)
	gif := encode.NewGIF(w)
	for i, k := range a.Moves {
		if err := errors.Join(ctx.Err(), r.Check(Shot{Move: k})); err != nil {
			return err
		}
		delay := a.Delay
		if i == len(a.Moves)-1 && a.Hold > delay {
			delay = a.Hold
		}
		if err := gif.Add(r.paint(e, Shot{Move: k}), delay); err != nil {
			return err
		}
		if a.Progress != nil {
			a.Progress(i+1, len(a.Moves))
		}
	}
	return gif.Close()
}
