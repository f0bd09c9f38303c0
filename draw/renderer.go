package draw

import (
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"sync"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/internal/view"
	"trolls/draw/lang"
	"trolls/sim"
)

// What a zero value or a nil argument gives.
var (
	errNoBoard   = errors.New("there is no board to draw")
	errNoReplay  = errors.New("there is no replay to draw")
	errNoTowers  = errors.New("there is no collapse to draw")
	errNoLines   = errors.New("a chart needs a line, and each line a value for the start")
	errNoPicture = errors.New("the picture is empty: nothing was drawn in it")
	errNoReel    = errors.New("the reel was not made by NewReel")
	errNoScale   = errors.New("the scale must be a number above 0")
	errNoWriter  = errors.New("there is no writer for the picture")
	errNoFigure  = errors.New("there is no such figure")
	errNoSolver  = errors.New("the request needs both Solve and Review")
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

// checkReplays makes sure that there is a board to each replay, and that they have one size.
func checkReplays(replays ...*sim.Replay) error {
	for _, r := range replays {
		if r == nil || r.Game().Board == nil || r.Game().Board.Size() == 0 {
			return errNoReplay
		}
		first, size := replays[0].Game().Board.Size(), r.Game().Board.Size()
		if size != first {
			return fmt.Errorf("plays of a %d×%[1]d and a %d×%[2]d board cannot be compared", first, size)
		}
	}
	return nil
}

// check returns what is wrong with drawing a shot, with some collapses marked on it.
func (r *Renderer) check(shot Shot, collapses ...[]sim.Collapse) error {
	if r == nil || r.play == nil {
		return errNoReplay
	}
	if shot.Place != nil {
		if err := checkTiles(r.play.Game().Board, *shot.Place); err != nil {
			return err
		}
	}
	return errors.Join(checkMove(r.play.Replay, shot.Move), checkCollapses(r.play.Game().Board, collapses...))
}

// checkCollapses makes sure that each collapse has towers and moves, and lies on a board.
func checkCollapses(b *sim.Board, lists ...[]sim.Collapse) error {
	for _, list := range lists {
		for _, c := range list {
			if len(c.Towers) == 0 || len(c.Moves) == 0 {
				return errNoTowers
			}
			if err := checkTiles(b, c.Towers...); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkTiles(b *sim.Board, tiles ...sim.Tile) error {
	for _, t := range tiles {
		if !b.Contains(t) {
			return fmt.Errorf("(%d, %d) is off the %d×%[3]d board", t.Row, t.Col, b.Size())
		}
	}
	return nil
}

func checkMove(r *sim.Replay, k int) error {
	if k < 0 || k > r.Len() {
		return fmt.Errorf("there is no move %d: this game's moves are 0 to %d, where 0 is the start", k, r.Len())
	}
	return nil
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
	v := r.play.View(shot, r.play.Aim(shot, layout.StageSide(r.play.Peak, pageWidth)))
	p, _ := stagePicture(layout.NewStage(&v, layout.Tight(box)), box, r.play.Words)
	return p, nil
}

// A Mark is the part that a tower has in a move: "moved", "partner" if it will fall with that one, or "falling".
type Mark string

// Unmarked is the mark of any other tower.
const Unmarked Mark = ""

var markNames = [art.Better + 1]Mark{art.Moved: "moved", art.Partner: "partner", art.Falling: "falling"}

// A Cell is a tile as a picture shows it.
type Cell struct {
	sim.Tile
	Height int
	Mark   Mark
}

// A Detail is what a page needs to know of a frame.
type Detail struct {
	Rows  [][]Cell        // the tiles on its stage; of a landscape, those in its close-up
	Focus image.Rectangle // the part round the action in which a phone shows the numbers large enough
	Panel image.Rectangle // the curve or the map, where a click leads to a move
	Warm  bool            // it is a landscape, coloured by points
}

// Detail describes the frame of a shot. It is empty if the shot cannot be drawn.
func (r *Renderer) Detail(shot Shot) Detail {
	if r.check(shot) != nil {
		return Detail{}
	}
	v := r.play.View(shot, r.play.Aim(shot, layout.LargestLabelled))
	d := Detail{Focus: pixels(layout.NewStage(&v, layout.StageBox).Focus()), Panel: pixels(layout.PanelBoxes[0]), Warm: v.IsWarm()}
	if v.Relief > 0 {
		v = r.play.Nearby(shot.Move, layout.WindowSide)
	}
	d.Rows = make([][]Cell, v.Side)
	for i, t := range v.Towers {
		row := i / v.Side
		d.Rows[row] = append(d.Rows[row], Cell{v.Tile(row, i%v.Side), t.Height, markNames[t.Material.Mark]})
	}
	return d
}
