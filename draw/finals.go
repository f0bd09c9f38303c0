package draw

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

// FinalBoards shows from above how two plays leave the board, with their differences
// marked: tile by tile on a small board, and collapse by collapse on a large one.
func FinalBoards(c *sim.Comparison, nameA, nameB string, words lang.Lang) *Picture {
	s := sheet{title: words.Lead(c), text: words.Say("finals.tiles")}
	small := c.A.Game().Board.Size() <= largestLabelled
	if !small {
		s.text = words.Say("finals.collapses", len(c.OnlyA), len(c.OnlyB), len(c.Both))
	}
	shared := layer{mark: art.Unmarked}
	if c.A.Game().Board.Size() > mostMapCells { // a map of blocks cannot show a fallen tower as bare ground
		shared.collapses = c.Both
		s.text += " " + words.Say("finals.shared")
	}
	a, b := New(c.A, words), New(c.B, words)
	a.peak = larger(a.peak, b.peak) // so that their cells have one size
	b.peak = a.peak
	for _, side := range []struct {
		own, other *Renderer
		name       string
		letter     string
		only       layer
	}{
		{a, b, nameA, "A", layer{mark: art.Moved, collapses: c.OnlyA}},
		{b, a, nameB, "B", layer{mark: art.Better, collapses: c.OnlyB}},
	} {
		var p *Picture
		if small {
			p = flatTable(topView{side.own.gains(side.other.replay, side.only.mark), nowhere}, 66, words)
		} else {
			p = side.own.finalMap(shared, side.only)
		}
		l, at := layout{&p.scene, words}, paint.Pt(16, 26)
		end := l.placeName(side.letter, side.only.mark, at)
		name := bold(20, art.Ink)
		l.write(name, name.clipped(side.name, p.box.Right-end-20), paint.Pt(end+12, at.Y), left)
		l.write(plain(18, art.Muted), words.Say("finals.score", side.own.replay.Score()), paint.Pt(end+12, at.Y+26), left)
		s.panels = append(s.panels, p)
	}
	return s.picture(words)
}

// gains shows the final board, with a mark on each tile that is lower than another play leaves it.
func (r *Renderer) gains(other *sim.Replay, mark art.Mark) sight {
	return survey(r.camera(window{side: r.size}), func(t sim.Tile) tower {
		seen := r.standing(r.replay.Len(), t)
		if seen.height < other.Height(other.Len(), t) {
			seen.material.Mark = mark
		}
		return seen
	})
}

func (r *Renderer) finalMap(layers ...layer) *Picture {
	p, l := newPicture(diffBox, r.words)
	newBoardMap(r.replay.Board(r.replay.Len()), r.tones, diffWidth).placeLayers(l, layers...)
	return p
}
