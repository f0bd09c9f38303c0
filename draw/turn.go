package draw

import (
	"fmt"
	"io"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// A Turn is how someone who is playing sees the position.
type Turn struct {
	Chosen sim.Tile
	Corner sim.Tile   // of the view until now. It stays there while that shows the chosen tile well
	Made   int        // the moves on one tile that have just been made, to be shown in motion
	Hint   []sim.Tile // towers to point out
	First  *sim.Tile  // where the hint starts
}

// WriteTurn is Position.WriteTurn for the end of the replay.
func (r *Renderer) WriteTurn(w io.Writer, t Turn) error {
	if err := r.Check(Shot{}); err != nil {
		return err
	}
	return Position{r.frames.replay.Game(), r.frames.replay.Moves()}.WriteTurn(w, t, r.frames.words)
}

// WriteTurn writes a reel like Renderer.WriteReel's. Its last scene is the position to
// play from, and any before it shows the moves just made.
func (p Position) WriteTurn(w io.Writer, t Turn, words lang.Lang) error {
	h, err := p.play()
	if err != nil {
		return err
	}
	k, cubes := len(p.Moves), h.board.Cubes()
	switch {
	case w == nil:
		return errNoWriter
	case t.Made > k:
		return fmt.Errorf("the turn has %d moves, and the game only %d", t.Made, k)
	}
	if err := checkTiles(h.board, t.Chosen); err != nil && cubes > 0 {
		return err
	}
	now, camera := snapshot{h.terrain, k, h.board.Height}, t.camera(h.terrain)
	f := &layout.Frame{Score: h.start.Cubes() - cubes, Progress: float64(k) / float64(num.Max(1, p.Game.Budget))}
	panel, mapped := overview(h.start, h.tones, falls(h.outcomes)), camera.Side < h.size
	if mapped {
		panel.Window = &camera.Window
	}
	f.Panels[0] = panel

	reel := NewReel()
	if t.Made > 0 && camera.Holds(p.Moves[k-1].Tile) {
		f.View = justMade(now, camera, p.Moves[k-1], h.outcomes[k-t.Made:], words)
		f.Mood = layout.MoodOf(f.Move.Step)
		reel.addFrame(f, words)
	}
	f.View, f.Mood = now.view(camera), art.Waiting
	for _, tile := range t.Hint {
		f.Mark(tile, art.Better, " ")
	}
	if t.First != nil && camera.Holds(*t.First) {
		f.Pins = []layout.Pin{{Tile: *t.First, Text: words.Say("hint.pin")}}
	}
	f.Cleared = cubes == 0
	if !f.Cleared {
		f.Chosen, f.Towers[f.Index(t.Chosen)].Material = &t.Chosen, art.Material{Mark: art.Moved}
	}
	celebrate(f, words)
	reel.addFrame(f, words)
	reel.head.Size = h.size
	return reel.Write(w)
}

func (t Turn) camera(game *terrain) layout.Camera {
	side := game.usualSide()
	corner := sim.Tile{Row: num.Clamp(t.Corner.Row, 0, game.size-side), Col: num.Clamp(t.Corner.Col, 0, game.size-side)}
	if w := (layout.Window{Corner: corner, Side: side}); w.Frames(t.Chosen, game.size, 1) {
		return game.camera(w)
	}
	return game.cameraRound(t.Chosen, side)
}

// falls returns as much of each collapse as a map needs: its towers, and its last move.
func falls(outcomes []sim.Outcome) (all []sim.Collapse) {
	for i, o := range outcomes {
		if len(o.Fallen) > 0 {
			all = append(all, sim.Collapse{Towers: o.Fallen, Moves: []int{i + 1}})
		}
	}
	return all
}

// justMade shows the last moves as one, with no tower faded: a player needs to read them all.
func justMade(now snapshot, c layout.Camera, last sim.Move, outcomes []sim.Outcome, words lang.Lang) layout.View {
	step := sim.Step{Move: last, Outcome: outcomes[len(outcomes)-1]}
	switch {
	case len(step.Fallen) > 0:
		step.Role, step.FallsAt = sim.Collapsing, now.move
	case step.Before == step.After:
		step.Role = sim.Wasted
	}
	step.Before, step.Gain = outcomes[0].Before, 0
	for _, o := range outcomes {
		step.Gain += o.Gain
	}
	fallen := make(map[sim.Tile]bool)
	for _, t := range step.Fallen {
		if c.Holds(t) { // the whole board can fall
			fallen[t] = true
		}
	}
	move := &layout.Move{Step: step, Focus: last.Tile, Badge: badge(step, now.move, words)}
	v := now.action(c, move, func(t sim.Tile) bool { return fallen[t] })
	for i := range v.Towers {
		v.Towers[i].Material.Fade = 0
	}
	return v
}
