package draw

import (
	"context"
	"errors"
	"io"
	"time"

	"trolls/draw/internal/encode"
)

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
	var e easel
	var p Picture
	gif := encode.NewGIF(w)
	for i, k := range a.Moves {
		if err := errors.Join(ctx.Err(), r.Check(Shot{Move: k})); err != nil {
			return err
		}
		delay := a.Delay
		if i == len(a.Moves)-1 && a.Hold > delay {
			delay = a.Hold
		}
		r.layOut(&p, r.frame(Shot{Move: k}), false)
		if err := gif.Add(e.paint(&p), delay); err != nil {
			return err
		}
		if a.Progress != nil {
			a.Progress(i+1, len(a.Moves))
		}
	}
	return gif.Close()
}
