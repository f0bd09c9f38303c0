package draw

import (
	"io"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// A Turn is the end of a replay, as someone who is still playing it sees it.
type Turn struct {
	Chosen sim.Tile
	Corner sim.Tile   // of the view until now. It stays there while that shows the chosen tile well
	Made   int        // the moves on one tile that have just been made, to be shown in motion
	Hint   []sim.Tile // towers to point out
}

// A seat is what a reel adds for someone who plays.
type seat struct {
	Corner  sim.Tile `json:"corner"`
	Targets []target `json:"targets"` // from front to back
	Map     [4]int   `json:"map"`     // its box in the frame
	Mapped  bool     `json:"mapped"`  // the stage shows only a part of the board
	Size    int      `json:"size"`
}

// A target is the outline in which a click chooses a tile.
type target struct {
	Tile    sim.Tile      `json:"tile"`
	Outline []paint.Point `json:"outline"`
}

// WriteTurn writes a reel like WriteReel's. Its last scene is the position to
// play from, and any before it shows the moves just made.
func (r *Renderer) WriteTurn(w io.Writer, t Turn) error {
	k, side := r.replay.Len(), r.windows[0].side
	view := window{sim.Tile{Row: clamp(t.Corner.Row, 0, r.size-side), Col: clamp(t.Corner.Col, 0, r.size-side)}, side}
	if !view.frames(t.Chosen, r.size, 1) {
		view = windowRound(t.Chosen, side, r.size)
	}
	r.preparePanels()
	head, cam := newReelHead(), r.camera(view)
	f := &frame{score: r.replay.Score(), progress: float64(k) / float64(r.replay.Game().Budget)}
	if f.panels[0] = r.mapAt(k, nil); side < r.size {
		f.panels[0] = r.mapAt(k, &view)
	}
	if t.Made > 0 && view.holds(r.replay.Step(k).Move.Tile) {
		f.sight = r.justMade(t.Made, cam)
		f.mood = moodOf(f.move.Step)
		head.add(f, r.words)
	}
	f.sight, f.mood = r.proposal(k, cam, choice{mark: art.Better, collapses: []sim.Collapse{{Towers: t.Hint}}}), art.Waiting
	if f.cleared = r.clearedBy(k); f.cleared {
		f.banner, f.mood = r.words.Say("cleared"), art.Victory
	} else {
		f.chosen, f.towers[f.index(t.Chosen)].material = &t.Chosen, art.Material{Mark: art.Moved}
	}
	head.Seat = &seat{view.corner, head.add(f, r.words).targets(), corners(panelBoxes[0]), side < r.size, r.size}
	return head.write(w)
}

// justMade shows the last moves as one, with no tower faded: a player needs to read them all.
func (r *Renderer) justMade(moves int, cam camera) sight {
	k := r.replay.Len()
	s := r.action(k, cam)
	for i := range s.towers {
		s.towers[i].material.Fade = 0
	}
	s.move.Before, s.move.Gain = r.replay.Step(k-moves+1).Before, r.replay.Score()-r.replay.Tally(k-moves).Score
	if s.move.Role != sim.Wasted {
		s.move.badge = r.words.Signed(s.move.Gain)
	}
	return s
}

// targets lists the towers and then the floor. A click goes through the walls of a glass tower.
func (v *view) targets() (all []target) {
	outline := func(c *column, width float64, top, bottom paint.Point) {
		x, y := width/2, width*art.Slope/2
		all = append(all, target{c.tile, []paint.Point{
			top.Plus(-x, 0), top.Plus(0, -y), top.Plus(x, 0), bottom.Plus(x, 0), bottom.Plus(0, y), bottom.Plus(-x, 0),
		}})
	}
	for i := len(v.columns) - 1; i >= 0; i-- {
		if c := &v.columns[i]; c.glass {
			outline(c, v.tower, c.top(), c.top())
		} else if c.height > 0 {
			outline(c, v.tower, c.top(), c.foot)
		}
	}
	for i := range v.columns {
		outline(&v.columns[i], v.tile, v.columns[i].foot, v.columns[i].foot)
	}
	return all
}
