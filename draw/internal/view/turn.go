package view

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/sim"
)

// A Turn is how someone who is playing sees the position.
type Turn struct {
	Chosen sim.Tile
	Corner sim.Tile   // of the view until now. It stays there while that shows the chosen tile well
	Made   int        // the moves on one tile that have just been made, to be shown in motion
	Hint   []sim.Tile // towers to point out
	First  *sim.Tile  // where the hint starts
}

// TurnFrames returns the position to play from, after any frame of the moves just made.
func (p *Play) TurnFrames(t Turn) (frames []layout.Frame) {
	k, c := p.Len(), p.From(t.Corner.Row, t.Corner.Col, p.side)
	if !c.Frames(t.Chosen, p.Size, 1) {
		c = p.Round(t.Chosen, p.side)
	}
	var f layout.Frame // The game shows only its stage.
	if t.Made > 0 && c.Holds(p.Step(k).Move.Tile) {
		f.View, f.Mood = p.justMade(t.Made, c), layout.MoodOf(p.Step(k))
		frames = append(frames, f)
	}
	f.View, f.Mood = p.View(Shot{Move: k, Whole: true}, c), art.Waiting
	for _, tile := range t.Hint {
		f.Mark(tile, art.Better, Disc)
	}
	if t.First != nil && c.Holds(*t.First) {
		f.Pins = []layout.Pin{{Tile: *t.First, Text: p.Words.Say("hint.pin")}}
	}
	if !f.Cleared {
		f.Chosen = &t.Chosen
		f.Towers[f.Index(t.Chosen)].Material = art.Material{Mark: art.Moved}
	}
	p.celebrate(&f)
	return append(frames, f)
}

// justMade shows the last so many moves as one, with no tower faded: a player needs to read them all.
func (p *Play) justMade(moves int, c layout.Camera) layout.View {
	k := p.Len()
	v := p.Action(k, c)
	v.Move.Before = p.Step(k - moves + 1).Before
	v.Move.Gain = p.Score() - p.Tally(k-moves).Score
	v.Move.Badge = p.badge(v.Move.Step, k)
	for i := range v.Towers {
		v.Towers[i].Material.Fade = 0
	}
	return v
}
