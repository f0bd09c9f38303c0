package site

import (
	"html/template"
	"sort"
	"strings"

	"trolls/sim"
)

// A movePage is what move.html shows: the start, a move or the final position.
type movePage struct {
	Name, Title   string
	Number, Count int
	Words, Effect string
	Role          string
	Gain          int
	Tally         sim.Tally
	Picture       string
	Dot           spot          // this move on the score curve
	Table         template.HTML // rendered once for the paused and the playing page
	Delay         int
	AtEnd, Final  bool

	// The moves that the controls lead to, or -1 where there is none.
	Previous, Next, PreviousCollapse, NextCollapse int

	Root    string // the way from the page to the top of the folder
	Playing bool
}

// A control is a link among the replay's buttons. With no Href it is shown disabled.
type control struct {
	ID, Label, Href, Icon string
}

// Icons are paths on a grid of 24, because 2012's fonts lack the symbols.
const (
	iconFirst            = "M5 5h3v14H5zM19 5v14L9 12z"
	iconLast             = "M16 5h3v14h-3zM5 5v14l10-7z"
	iconPrevious         = "M16 6l-2-2-8 8 8 8 2-2-6-6z"
	iconNext             = "M8 6l2-2 8 8-8 8-2-2 6-6z"
	iconPreviousCollapse = "M7 7v10l-6-5zM16 3l2 5 5-1-3 5 3 5-5-1-2 5-2-5-5 1 3-5-3-5 5 1z"
	iconNextCollapse     = "M17 7v10l6-5zM8 3l2 5 5-1-3 5 3 5-5-1-2 5-2-5-5 1 3-5-3-5 5 1z"
)

// Back returns the controls to the left of Play.
func (p movePage) Back() []control {
	return []control{
		p.control("first", "go.first", iconFirst, 0, p.Previous >= 0),
		p.control("previous-collapse", "go.collapse.previous", iconPreviousCollapse, p.PreviousCollapse, true),
		p.control("previous", "go.previous", iconPrevious, p.Previous, true),
	}
}

// Forward returns the controls to the right of Play.
func (p movePage) Forward() []control {
	return []control{
		p.control("next", "go.next", iconNext, p.Next, true),
		p.control("next-collapse", "go.collapse.next", iconNextCollapse, p.NextCollapse, true),
		p.control("last", "go.last", iconLast, p.Count, p.Next >= 0),
	}
}

func (p movePage) control(id, label, icon string, k int, enabled bool) control {
	c := control{ID: id, Label: label, Icon: icon}
	if enabled && k >= 0 {
		c.Href = p.Root + pageName(k)
	}
	return c
}

// PlayLink leads to the playing page; from the end it starts again.
func (p movePage) PlayLink() string {
	if p.AtEnd {
		return p.Root + playName(0)
	}
	return p.Root + playName(p.Number)
}

func (p movePage) inPlayFolder() movePage {
	p.Root, p.Playing = "../", !p.AtEnd
	return p
}

func (w *writer) movePage(k int) (movePage, error) {
	p := w.position(k)
	if k == 0 {
		p.Title = w.Lang.Say("start.title")
		return w.withTable(p, w.heights(0, false))
	}
	s := w.replay.Step(k)
	words := "words." + s.Move.Action.String()
	if s.Role == sim.Wasted {
		words = "words.wasted"
	}
	p.Title = w.Lang.Say("move.title", k, p.Count)
	p.Words, p.Effect = w.Lang.Say(words, s.Move.Tile.Row, s.Move.Tile.Col), w.Lang.Effect(w.replay, k)
	p.Role, p.Gain = roleNames[s.Role], s.Gain
	return w.withTable(p, w.heights(k, true))
}

func (w *writer) finalPage() (movePage, error) {
	last := w.replay.Len()
	p := w.position(last)
	p.Title, p.Picture, p.Final, p.Previous = w.Lang.Say("final.title"), finalPicture, true, last
	return w.withTable(p, w.heights(last, false))
}

// position fills in what a page says of the game after k moves.
func (w *writer) position(k int) movePage {
	p := movePage{
		Name: w.Name, Number: k, Count: w.replay.Len(), Tally: w.replay.Tally(k), Picture: pictureName(k),
		Delay: w.Delay, AtEnd: k == w.replay.Len(), Dot: w.plot.spot(k, w.replay.Tally(k).Score),
		Previous: k - 1, Next: k + 1, PreviousCollapse: -1, NextCollapse: -1,
	}
	p.Words = w.boardInWords(k)
	if p.AtEnd {
		p.Next = -1
	}
	if i := sort.SearchInts(w.collapses, k); i > 0 {
		p.PreviousCollapse = w.collapses[i-1]
	}
	if i := sort.SearchInts(w.collapses, k+1); i < len(w.collapses) {
		p.NextCollapse = w.collapses[i]
	}
	return p
}

func (w *writer) boardInWords(k int) string {
	return w.Lang.Say("words.board", w.replay.Tally(k).CubesLeft, w.replay.Game().Board.Size())
}

func (w *writer) withTable(p movePage, t heightTable) (movePage, error) {
	var html strings.Builder
	err := w.templates.ExecuteTemplate(&html, "table.html", t)
	p.Table = template.HTML(html.String()) // escaped by its own template
	return p, err
}
