package pages

import (
	"fmt"
	"io"
	"path"
	"strings"

	"trolls/draw"
	"trolls/sim/list"
)

// A figure is a picture on a page.
type figure struct {
	Light, Dark   file // the light one's name is also the figure's in the player's reel
	Width, Height int
	Alt           string
	picture       *draw.Picture
}

// newFigure paints a picture in both themes, in the format that its name ends with.
func newFigure(name, alt string, picture *draw.Picture) figure {
	ending := path.Ext(name)
	paint := func(name string, p *draw.Picture) file {
		return file{name, func(out io.Writer) error { return p.Write(out, ending[1:], 1) }}.kept()
	}
	return figure{
		paint(name, picture), paint(strings.TrimSuffix(name, ending)+"-dark"+ending, picture.Dark()),
		picture.Size().X, picture.Size().Y, alt, picture,
	}
}

// An exhibit is pictures that belong together, and the command that makes them as one figure.
type exhibit struct {
	Title   string
	Command string
	Figures []figure
	Href    string // where a click on it leads
	Spots   []spot // or where a click on each part does
}

// A spot is a link that lies over a part of a picture.
type spot struct {
	draw.Link
	Href string
}

// newChart shows one picture, whose links lead to the play's moves.
func newChart(p *play, title, command string, picture figure) exhibit {
	chart := exhibit{Title: title, Command: command, Figures: []figure{picture}}
	if !p.pageless {
		chart.Spots = list.Map(picture.picture.Links(), func(l draw.Link) spot { return spot{l, p.pageOf(l.Move)} })
	}
	return chart
}

// closeUps shows two pictures of one place. Each one's Alt is its caption, and the stem starts their names.
func closeUps(stem string, captions [2]string, halves [2]*draw.Picture) (e exhibit) {
	for i, caption := range captions {
		e.Figures = append(e.Figures, newFigure(fmt.Sprintf("%s-%d.png", stem, i+1), caption, halves[i]))
	}
	return e
}

// wholeBoard shows the start or the final position.
func wholeBoard(p *play, position int) exhibit {
	name := "start.png"
	if position == p.final {
		name = "final.png"
	}
	picture, _ := p.pictures.Picture(p.shot(position)) // Every position has one.
	return exhibit{
		Title: positionTitle(p, position), Command: p.command("towers", position, name), Href: p.pageOf(position),
		Figures: []figure{newFigure("img/whole-"+name, inWords(p, position), picture)},
	}
}

func figuresOf(exhibits ...exhibit) (figures []figure) {
	for _, e := range exhibits {
		figures = append(figures, e.Figures...)
	}
	return figures
}

func filesOf(figures []figure) (files []file) {
	for _, f := range figures {
		files = append(files, f.Light, f.Dark)
	}
	return files
}
