package site

import (
	"html/template"
	"image"
	"io"
	"sort"
	"strings"

	"trolls/draw"
	"trolls/sim"
)

// A movePage is what move.html shows: the start, a move or the final position.
type movePage struct {
	Name, Title                 string
	Position, Move, Count, Stop int
	Picture                     figure
	Focus, Panel                image.Rectangle
	Side                        template.HTML
	Marks                       file
	Back, Forward               []control
	Toggle                      string // where Play or Pause leads
	Delay                       int
	Root                        string // the way from the page to the top of the folder
	Playing                     bool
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

const frameWidth, frameHeight = 1280, 800

// shot returns the picture of a position.
func (w *writer) shot(position int) draw.Shot {
	if position == w.finalPosition() {
		return draw.Shot{Move: position - 1, Whole: true}
	}
	return draw.Shot{Move: position}
}

func (w *writer) pageOf(position int) string {
	if position == w.finalPosition() {
		return finalPage
	}
	return pageName(position)
}

func (w *writer) frame(position int) figure {
	shot, name := w.shot(position), pictureName(position)
	if shot.Whole {
		name = finalPicture
	}
	write := func(out io.Writer) error { return w.pictures.WritePNG(out, shot) }
	return figure{File: file{name, write}, Width: frameWidth, Height: frameHeight, Alt: w.inWords(position)}
}

func (w *writer) title(position int) string {
	switch position {
	case 0:
		return w.Lang.Say("start.title")
	case w.finalPosition():
		return w.Lang.Say("final.title")
	}
	return w.Lang.Say("move.title", position, w.replay.Len())
}

// inWords says what a position's picture shows.
func (w *writer) inWords(position int) string {
	shot := w.shot(position)
	tally := w.replay.Tally(shot.Move)
	what := w.Lang.Say("words.board", tally.CubesLeft, w.replay.Game().Board.Size())
	if position > 0 && !shot.Whole {
		s := w.replay.Step(position)
		key := "words." + s.Move.Action.String()
		if s.Role == sim.Wasted {
			key = "words.wasted"
		}
		if what = w.Lang.Effect(w.replay, position) + "."; position <= w.stop {
			what = w.Lang.Say(key, s.Move.Tile.Row, s.Move.Tile.Col) + " " + what
		}
	}
	return w.title(position) + ". " + what + " " + w.Lang.Say("alt.score", tally.Score)
}

// collapsesRound returns the number of collapses before a position, and of those up to and at it.
func (w *writer) collapsesRound(position int) (before, upTo int) {
	all := w.replay.Collapses()
	from := func(k int) int { return sort.Search(len(all), func(i int) bool { return all[i].At() >= k }) }
	return from(position), from(position + 1)
}

// newMovePage returns a position's page, as it is at the top of the folder or in the playing part.
func (w *writer) newMovePage(position int, inPlay bool) (movePage, error) {
	s, err := w.side(position)
	p := movePage{
		Name: w.Name, Title: w.title(position), Position: position, Move: w.shot(position).Move, Count: w.replay.Len(), Stop: w.stop,
		Picture: w.frame(position), Focus: s.focus, Panel: s.panel, Side: s.html, Marks: w.marks, Delay: w.Delay,
		Playing: inPlay && position < w.stop,
	}
	if inPlay {
		p.Root = "../"
		p.Side = template.HTML(intoSubfolder.Replace(string(p.Side)))
	}
	switch {
	case p.Playing:
		p.Toggle = p.Root + pageName(position)
	case position >= w.stop: // from the end it starts again
		p.Toggle = p.Root + playName(0)
	default:
		p.Toggle = p.Root + playName(position)
	}
	p.Back, p.Forward = w.controls(position, p.Root)
	return p, err
}

// intoSubfolder moves the links of rendered text, in which a user's own quotes are escaped.
var intoSubfolder = strings.NewReplacer(`href="`, `href="../`, `src="`, `src="../`)

func (w *writer) controls(position int, root string) (back, forward []control) {
	to := func(id, label, icon string, target int) control {
		c := control{ID: id, Label: w.Lang.Say(label), Icon: icon}
		if target >= 0 && target <= w.finalPosition() && target != position {
			c.Href = root + w.pageOf(target)
		}
		return c
	}
	collapse := func(i int) int {
		if all := w.replay.Collapses(); i >= 0 && i < len(all) {
			return all[i].At()
		}
		return -1
	}
	before, upTo := w.collapsesRound(position)
	last := w.replay.Len()
	if position > last {
		last = -1
	}
	return []control{
			to("first", "go.first", iconFirst, 0),
			to("previous-collapse", "go.collapse.previous", iconPreviousCollapse, collapse(before-1)),
			to("previous", "go.previous", iconPrevious, position-1),
		}, []control{
			to("next", "go.next", iconNext, position+1),
			to("next-collapse", "go.collapse.next", iconNextCollapse, collapse(upTo)),
			to("last", "go.last", iconLast, last),
		}
}

func (w *writer) writePage(out io.Writer, position int, inPlay bool) error {
	p, err := w.newMovePage(position, inPlay)
	if err != nil {
		return err
	}
	return page("", w.pages, "move.html", p).write(out)
}

// PictureLink leads from the page to its picture.
func (p movePage) PictureLink() string { return p.Root + p.Picture.File.name }

// Next is the page that autoplay goes on to, beside this one.
func (p movePage) Next() string { return pageName(p.Position + 1) }
