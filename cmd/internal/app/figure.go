package app

import (
	"bytes"
	"fmt"
	"strings"

	"trolls/cmd/internal/study"
	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
)

// printScale gives a PNG of a stated width about 320 pixels an inch.
const printScale = 2

// A FigureKind is a figure that a replay can give.
type FigureKind struct {
	View, Name string
	Animated   bool // its highlights can be a GIF
}

func figureKinds(words lang.Lang, s *study.Study) (kinds []FigureKind) {
	for _, f := range draw.Figures() {
		if !f.Suits(s.Shown, s.Review) {
			continue
		}
		animated := len(s.Shown.Collapses()) > 0 && f.Check(highlights(words), 1) == nil
		kinds = append(kinds, FigureKind{f.Name, words.Say("figure.view." + f.Name), animated})
	}
	return kinds
}

// highlights returns the options of the GIF that the app offers.
func highlights(words lang.Lang) draw.Options {
	o := draw.Usual()
	o.Format, o.Highlights, o.Lang = draw.GIF, true, words
	return o
}

// A FigureOrder asks for a figure of a moment.
type FigureOrder struct {
	Moment
	View    string `json:"view"`
	Format  string `json:"format"`  // png, svg, pdf or gif
	Width   string `json:"width"`   // in print, such as 84mm, or of a slide, such as 1920x1080; empty for the usual size
	Preview bool   `json:"preview"` // a quick picture of it will do
}

// A FigureFile is a figure, and the command that makes the same file from the replay's board.txt and moves.txt.
type FigureFile struct {
	Name     string   `json:"name"`
	Content  []byte   `json:"content"`
	Command  string   `json:"command"`
	Warnings []string `json:"warnings"`
}

// Figure draws a figure.
func (a *App) Figure(c Caller, order FigureOrder, report func(Progress)) (FigureFile, error) {
	m, err := a.moment(c, order.Moment)
	if err != nil {
		return FigureFile{}, err
	}
	f := draw.FigureNamed(order.View)
	request := m.request(c, report)
	request.Options, err = m.options(f, order, c.Words)
	if err != nil {
		return FigureFile{}, err
	}
	file := FigureFile{Name: order.View + "." + order.Format}
	file.Command = f.CommandLine(request.Options, "board.txt moves.txt", file.Name)
	if order.Preview && order.Format != draw.GIF {
		request.Format, request.Scale = draw.PNG, 1
	}
	drawing, err := f.Draw(request)
	if err != nil {
		return FigureFile{}, err
	}
	var content bytes.Buffer
	err = drawing.Write(c.Context, &content)
	file.Content, file.Warnings = content.Bytes(), drawing.Warnings
	return file, err
}

// options returns those of an order for a figure of the moment.
func (m moment) options(f draw.Figure, order FigureOrder, words lang.Lang) (draw.Options, error) {
	if order.Format == draw.GIF {
		return highlights(words), nil
	}
	o := f.At(draw.Moments(m.study.Shown, m.study.Review)[m.position], words)
	o.Format = order.Format
	switch {
	case f.CommandFor(o.Format) == "":
		return o, refuse(Malformed, fmt.Sprintf("there is no figure %q in the format %q", order.View, o.Format))
	case f.MaxPlays == 1: // Only a figure of several plays needs their names.
	case m.given == nil:
		o.Names = []string{words.Say("chart.solver")}
	default:
		o.Names = []string{words.Say("pair.played")}
	}
	var err error
	switch {
	case strings.Contains(order.Width, "x"):
		err = o.Pixels.Set(order.Width)
	case order.Width != "":
		err = o.Width.Set(order.Width)
	}
	if o.Width > 0 && o.Format == draw.PNG {
		o.Scale = printScale
	}
	return o, err
}

// request gives a figure the replay's play and its review, and the solver's play as the commands would find it.
func (m moment) request(c Caller, report func(Progress)) draw.Request {
	return draw.Request{
		Plays:    []draw.Play{{Replay: m.study.Shown}},
		Review:   func(*sim.Replay) (*sim.Review, error) { return m.study.Review, nil },
		Progress: func(done, total int) { report(Progress{done, total}) },
		Solve: func() (draw.Solution, error) {
			if m.given == nil {
				return draw.Solution{Replay: m.study.Shown, Bounds: m.study.Bounds, Prices: m.study.Prices}, nil
			}
			return study.Solution(c.Context, m.game, study.Options{})
		},
	}
}
