package draw

import (
	"context"
	"image"
	"io"
	"math"
	"time"

	"trolls/draw/internal/art"
	"trolls/draw/internal/encode"
)

// A move in motion has so many frames a beat, and each shows for so long.
const (
	framesInBeat = 10
	motionDelay  = 60 * time.Millisecond
)

// writeGIF writes the figure of each chosen move as a frame, one at a time.
// With highlights, the towers are seen to fall.
func (f Figure) writeGIF(ctx context.Context, w io.Writer, req *request) error {
	if w == nil {
		return errNoWriter
	}
	gif, atlas := encode.NewGIF(w), palettes[req.Theme == Dark].newAtlas(req.Scale)
	var canvas image.Paletted
	add := func(p *Picture, delay time.Duration) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		atlas.Paint(&canvas, &p.scene, p.box)
		return gif.Add(&canvas, delay)
	}
	for i := range req.moves {
		one := *req
		one.moves = req.moves[i : i+1]
		if req.Highlights {
			if err := addFall(&one, add); err != nil {
				return err
			}
			one.After = true // It has the numbers that the fall uncovers.
		}
		delay := req.Delay
		if i == len(req.moves)-1 && req.Hold > delay {
			delay = req.Hold
		}
		p, err := f.picture(&one)
		if err == nil {
			err = add(p, delay)
		}
		if err != nil {
			return err
		}
		if req.Progress != nil {
			req.Progress(i+1, len(req.moves))
		}
	}
	return gif.Close()
}

// addFall adds a request's one collapse in motion, with a pause while its towers glow.
func addFall(req *request, add func(*Picture, time.Duration) error) error {
	frame := req.play.Frame(req.shot(0))
	for n := 1.0; n < art.FallTime*framesInBeat; n++ {
		frame.Time = n / framesInBeat
		delay := motionDelay
		if n == math.Round(art.MoveTime*framesInBeat) {
			delay = req.Delay
		}
		p := req.reused.setFrame(frame, req.Lang).inTheme(req.Theme)
		if err := add(p, delay); err != nil {
			return err
		}
	}
	return nil
}
