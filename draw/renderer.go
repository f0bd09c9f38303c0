// Package draw makes the pictures of a game.
//
// Anything may make a frame, which is plain values. A frame is laid out once,
// as a scene, and every format paints that same scene:
//
//	replay, review ─▶ frame ─▶ layout ─▶ scene ─▶ PNG, GIF, SVG, PDF
package draw

import (
	"fmt"
	"image"
	"io"
	"sync"

	"trolls/draw/lang"
	"trolls/sim"
)

// The limits of Shot.Scale and Shot.Radius.
const (
	MinScale  = 0.25
	MaxScale  = 8
	MaxRadius = (largestLabelled - 1) / 2
)

// A Shot says which picture to draw. The zero value is the start frame.
type Shot struct {
	Move   int        // 0 is the start
	Whole  bool       // the whole board after the move, rather than the move being made
	After  bool       // the move's view once any towers have gone
	Radius int        // a close-up of the tiles this near to the move; 0 means the usual view
	Above  bool       // the board flat, from above, with a caption in place of the frame
	Bare   bool       // the board alone, on a transparent background, at one size for a game and a view
	Scale  float64    // 0 means 1
	Faults []sim.Tile // tiles to mark as wrong, in a view of the whole board
}

// A Renderer makes the frames of one replay. Goroutines may share it.
type Renderer struct {
	replay    *sim.Replay
	words     lang.Lang
	size      int
	tones     span    // the towers at the start
	peak      int     // the tallest there ever is
	firstFall []int32 // for each tile, the move of its first collapse, or 0
	windows   []window

	panelsOnce sync.Once
	curve      curvePanel
	overview   *boardMap
	scars      []scar
}

// New returns a renderer that writes its captions in a language.
func New(replay *sim.Replay, words lang.Lang) *Renderer {
	board := replay.Game().Board
	r := &Renderer{replay: replay, words: words, size: board.Size(), firstFall: make([]int32, board.Size()*board.Size())}
	r.tones.low, r.tones.high = board.Range()
	r.peak = larger(r.tones.high, 1)
	for k := replay.Len(); k > 0; k-- {
		s := replay.Step(k)
		r.peak = larger(r.peak, s.After)
		for _, t := range s.Fallen {
			r.firstFall[t.Row*r.size+t.Col] = int32(k)
		}
	}
	side := windowSide
	if r.size <= largestWhole(r.peak) {
		side = r.size
	}
	r.windows = follow(replay, side)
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
	if shot.Radius < 0 || shot.Radius > MaxRadius {
		return fmt.Errorf("the radius must be from 1 to %d, not %d", MaxRadius, shot.Radius)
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
	p := pictures.Get().(*Picture)
	defer pictures.Put(p)
	r.shoot(p, shot)
	return p.WritePNG(w, shot.Scale)
}

// Picture lays out a shot, for any format. The shot's scale is left to the format.
func (r *Renderer) Picture(shot Shot) (*Picture, error) {
	if err := r.Check(shot); err != nil {
		return nil, err
	}
	p := new(Picture)
	r.shoot(p, shot)
	return p, nil
}

// shoot replaces the picture with a shot's.
func (r *Renderer) shoot(p *Picture, shot Shot) {
	if !shot.Above {
		r.layOut(p, r.frame(shot), shot.Bare)
		return
	}
	if *p = *r.above(shot, r.cameraFor(shot)); shot.Bare {
		p.Bare()
		return
	}
	*p = *r.captioned(p, shot)
}

// layOut replaces the picture with a frame's.
func (r *Renderer) layOut(p *Picture, f *frame, bare bool) {
	p.scene.Clear()
	p.box, p.bare, p.dark = frameBox, bare, false
	if l := (layout{&p.scene, r.words}); bare {
		p.box = r.bareBox(f.camera)
		l.placeBare(&f.sight, p.box)
	} else {
		l.placeFrame(f)
	}
	if f.time > 0 {
		p.scene.Freeze(f.time)
	}
}

// A Mark is the part that a tower has in a move.
type Mark string

// The marks.
const (
	Unmarked Mark = ""
	Moved    Mark = "moved"
	Partner  Mark = "partner" // it will fall with the moved tower
	Falling  Mark = "falling"
)

// A Cell is a tile as a picture shows it.
type Cell struct {
	sim.Tile
	Height int
	Mark   Mark
}

// A Detail is what a page needs to know of a picture.
type Detail struct {
	Rows  [][]Cell        // the tiles on its stage; of a landscape, those in its close-up
	Focus image.Rectangle // the part round the action in which a phone shows the numbers large enough
	Panel image.Rectangle // the curve or the map, where a click leads to a move
}

// Detail describes the picture of a shot, which must pass Check.
func (r *Renderer) Detail(shot Shot) Detail {
	s := r.sight(shot)
	d := Detail{Focus: pixels(newView(&s, stageBox).detail()), Panel: pixels(panelBoxes[0])}
	if s.relief > 0 {
		s = r.still(shot.Move, r.camera(windowRound(r.nearest(shot.Move), windowSide, r.size)))
	}
	d.Rows = make([][]Cell, s.side)
	for i, t := range s.towers {
		row := i / s.side
		d.Rows[row] = append(d.Rows[row], Cell{s.tile(row, i%s.side), t.height, markNames[t.material.Mark]})
	}
	return d
}
