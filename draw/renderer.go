package draw

import (
	"io"
	"math"
	"sync"

	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/internal/view"
	"trolls/draw/lang"
	"trolls/sim"
)

// pageWidth is what a page's pictures are laid out for. A phone of 320 pixels shows their least text at 11.
// They have no captions, since the page has its own.
const pageWidth = 420

// A Shot says which frame to draw. Its Move is 0 for the start, and Whole asks for the whole board after that move.
type Shot = view.Shot

// A Renderer draws one replay. Goroutines may share it.
type Renderer struct {
	play *view.Play // nil if there is no replay
}

// New returns a renderer that writes its captions in a language.
func New(replay *sim.Replay, words lang.Lang) *Renderer {
	if checkReplays(replay) != nil {
		return &Renderer{}
	}
	return &Renderer{view.NewPlay(replay, words, 0)}
}

// Variation returns a renderer of another play of this game, at the same scale. Each frame bears a banner that says which.
func (r *Renderer) Variation(replay *sim.Replay, banner string) *Renderer {
	if r.check(Shot{}) != nil || checkReplays(replay) != nil {
		return &Renderer{}
	}
	play := view.NewPlay(replay, r.play.Words, r.play.Peak)
	play.Banner = banner
	return &Renderer{play}
}

func (r *Renderer) words() lang.Lang {
	if r.check(Shot{}) != nil {
		return lang.English
	}
	return r.play.Words
}

// picturePool saves a replay's frames from growing a scene each.
var picturePool = sync.Pool{New: func() any { return new(Picture) }}

// WritePNG writes a frame, in 256 colours.
func (r *Renderer) WritePNG(w io.Writer, shot Shot) error {
	if err := r.check(shot); err != nil {
		return err
	}
	p := picturePool.Get().(*Picture)
	defer picturePool.Put(p)
	return p.setFrame(r.play.Frame(shot), r.play.Words).Write(w, PNG, 1)
}

// Picture draws a shot's board for a page: as much of it as there is room for.
func (r *Renderer) Picture(shot Shot) (*Picture, error) {
	if err := r.check(shot); err != nil {
		return nil, err
	}
	shape := 7.0 / 8
	if view.ShowsWhole(shot) {
		shape = 11.0 / 14 // It stands beside a chart of this shape.
	}
	box := paint.Box{Right: pageWidth, Bottom: math.Round(pageWidth * shape)}
	v := r.play.Show(shot, layout.StageSpacing(r.play.Peak).Alone(pageWidth))
	p, _ := stagePicture(layout.NewTightStage(&v, box), box, r.play.Words)
	return p, nil
}
