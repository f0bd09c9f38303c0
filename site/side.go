package site

import (
	"fmt"
	"html/template"
	"image"
	"path"
	"sync"

	"trolls/sim"
)

// neighboursShown is the collapses listed on each side of a move.
const neighboursShown = 2

// A side is the text beside a position's picture. The paused page, the playing
// one and the player all show it, so it is made once.
type side struct {
	once         sync.Once
	html         template.HTML
	focus, panel image.Rectangle
	err          error
}

// A sideText is what side.html shows. It leaves to the picture what that has.
type sideText struct {
	Title, InWords, Effect, Role string
	Comment                      string
	Tally                        sim.Tally
	Account                      *account
	Share                        *share // of the final score
	Collapses, MovesLeft         int
	Rate                         float64
	Neighbours                   []neighbour
	Review                       *moveReview
	HeightsTitle                 string
	Heights                      template.HTML
	Command                      string
}

// An account is the collapse that a move serves.
type account struct {
	sim.Collapse
	Made int // of its moves so far
}

type neighbour struct {
	Page, Name, Size, Points string
	Current                  bool
}

func (w *writer) side(position int) (*side, error) {
	s := &w.sides[position]
	s.once.Do(func() {
		detail := w.pictures.Detail(w.shot(position))
		t := w.newSideText(position)
		t.Heights = heightTable(detail.Rows)
		var html []byte
		html, s.err = render(w.pages, "side.html", t)
		s.html, s.focus, s.panel = template.HTML(html), detail.Focus, detail.Panel // escaped by its own template
	})
	return s, s.err
}

func (w *writer) newSideText(position int) sideText {
	shot, picture := w.shot(position), w.frame(position)
	k, flags := shot.Move, fmt.Sprintf("--move %d", shot.Move)
	if shot.Whole {
		flags = "--whole"
	}
	t := sideText{
		Title: w.title(position), InWords: picture.Alt, Tally: w.replay.Tally(k), Collapses: len(w.replay.Collapses()),
		MovesLeft: w.replay.Game().Budget - k, HeightsTitle: w.Lang.Say("table.now"), Review: w.moveReview(position),
		Command: w.command("image", flags, path.Base(picture.File.name)), Comment: w.replay.Comment(position),
	}
	if final := w.replay.Score(); final > 0 && t.Tally.Score >= 0 && t.Tally.Score <= final {
		t.Share = w.share(t.Tally.Score, "of.final", final)
	}
	if k > 0 {
		t.Rate = float64(t.Tally.Score) / float64(k)
	}
	if k > 0 && !shot.Whole {
		w.describeMove(&t, k)
	}
	before, upTo := w.collapsesRound(position)
	if t.Account != nil {
		before, upTo = w.collapsesRound(t.Account.At())
	}
	for i, all := before-neighboursShown, w.replay.Collapses(); i < upTo+neighboursShown && i < len(all); i++ {
		if i >= 0 {
			c := all[i]
			t.Neighbours = append(t.Neighbours, neighbour{
				pageName(c.At()), w.Lang.Say("move.number", c.At()), w.Lang.Say("towers", len(c.Towers)), w.Lang.Signed(c.Points), before <= i && i < upTo,
			})
		}
	}
	return t
}

func (w *writer) describeMove(t *sideText, k int) {
	s := w.replay.Step(k)
	t.Effect, t.Role = s.Move.String()+": "+w.Lang.Effect(w.replay, k), roleNames[s.Role]
	if s.Role == sim.Collapsing {
		t.HeightsTitle = w.Lang.Say("table.level")
	}
	if c, ok := w.replay.CollapseOf(k); ok {
		t.Account = &account{Collapse: c}
		for c.Moves[t.Account.Made] < k {
			t.Account.Made++
		}
		t.Account.Made++
	}
}
