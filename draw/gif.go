package draw

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"time"

	"trolls/draw/internal/art"
	"trolls/draw/internal/encode"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

// MaxGIFScale is the limit of an animation's scale. Above it the sprites would not fit their cache.
const MaxGIFScale = 4

// The delays of an Animation, where the user chooses none.
const (
	UsualDelay = 500 * time.Millisecond
	UsualHold  = 3 * time.Second
)

// A move in motion has so many frames a beat, and each shows for so long.
const (
	framesInBeat = 10
	motionDelay  = 60 * time.Millisecond
)

// An Animation says what a GIF shows.
type Animation struct {
	Moves    []int
	View     Shot // as for each move alone; its Move is ignored, and it cannot be bare
	Dark     bool
	Motion   bool                  // towers are seen to fall, in a view that shows them standing
	Delay    time.Duration         // of each frame; in motion, of the pauses before and after a fall
	Hold     time.Duration         // of the last frame, before the loop starts again
	Progress func(done, total int) // may be nil
}

// WriteGIF writes an animation, one frame at a time.
func (r *Renderer) WriteGIF(ctx context.Context, w io.Writer, a Animation) error {
	if err := checkStream(ctx, w); err != nil {
		return err
	}
	switch {
	case len(a.Moves) == 0:
		return errNoMoves
	case a.View.Bare:
		return errors.New("an animation cannot be bare: its transparency stands for what has not changed")
	case a.View.Scale > MaxGIFScale:
		return fmt.Errorf("the scale of an animation must be at most %v, not %v", MaxGIFScale, a.View.Scale)
	case a.View.Scale == 0:
		a.View.Scale = 1
	}
	film := newFilm(w, a)
	for i, k := range a.Moves {
		shot := a.View
		shot.Move = k
		if err := errors.Join(ctx.Err(), r.Check(shot)); err != nil {
			return err
		}
		delay := a.Delay
		if i == len(a.Moves)-1 && a.Hold > delay {
			delay = a.Hold
		}
		if a.Motion && showsFalls(shot) && k > 0 && r.frames.replay.Step(k).Role == sim.Collapsing {
			if err := film.addFall(r.frames.frame(shot), r.frames.words, a.Delay); err != nil {
				return err
			}
			shot.After = true // it has the numbers that the fall uncovers
		}
		drawShot(&film.picture, r.frames, shot)
		if err := film.add(delay); err != nil {
			return err
		}
		if a.Progress != nil {
			a.Progress(i+1, len(a.Moves))
		}
	}
	return film.gif.Close()
}

// showsFalls reports whether a view has the towers standing, so that they can be seen to fall.
func showsFalls(view Shot) bool { return !view.Whole && !view.After && !view.Above }

// A film is a GIF being written, and the picture that is to be its next frame.
type film struct {
	gif     *encode.GIF
	atlas   *paint.Atlas
	dark    bool
	picture Picture
	canvas  image.Paletted
}

func newFilm(w io.Writer, a Animation) *film {
	quotas := art.Palette
	if a.Dark {
		quotas = art.DarkPalette
	}
	return &film{gif: encode.NewGIF(w), atlas: paint.NewAtlas(paint.NewPalette(quotas()), a.View.Scale), dark: a.Dark}
}

func (f *film) add(delay time.Duration) error {
	if f.dark {
		f.picture.Darken()
	}
	f.atlas.Paint(&f.canvas, &f.picture.scene, f.picture.box)
	return f.gif.Add(&f.canvas, delay)
}

// addFall adds a collapse in motion, with a pause while its towers glow.
func (f *film) addFall(frame *layout.Frame, words lang.Lang, pause time.Duration) error {
	for n := 1.0; n < art.FallTime*framesInBeat; n++ {
		frame.Time = n / framesInBeat
		f.picture.setFrame(frame, words)
		delay := motionDelay
		if n == math.Round(art.MoveTime*framesInBeat) {
			delay = pause
		}
		if err := f.add(delay); err != nil {
			return err
		}
	}
	return nil
}
