package app

import (
	"bytes"
	"strconv"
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
	falls := len(s.Shown.Collapses()) > 0
	for _, f := range draw.Figures() {
		ofMistakes, ofFalls := f.MinPlays > 0 || f.Name == "best", f.Name == "story"
		if f.MaxPlays == 0 || ofMistakes && !hasMistakes(s) || ofFalls && !falls {
			continue
		}
		key := "figure.view." + f.Name
		kind := FigureKind{f.Name, words.Say(key), falls && f.CheckAnimation(draw.Options{Highlights: true}) == nil}
		if kind.Name == key { // a new figure is offered before it has its phrase
			kind.Name = f.Summary
		}
		kinds = append(kinds, kind)
	}
	return kinds
}

// A FigureOrder asks for a figure of a moment.
type FigureOrder struct {
	Moment
	View    string `json:"view"`
	Format  string `json:"format"`  // png, svg, pdf or gif
	Width   string `json:"width"`   // in print, such as 84mm; empty for the usual size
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
	f, file := draw.FigureNamed(order.View), FigureFile{Name: order.View + "." + order.Format}
	var content bytes.Buffer
	var command []string
	if order.Format == "gif" {
		command, err = m.animate(c, f, &content, report)
	} else {
		command, file.Warnings, err = m.draw(c, f, order, &content)
	}
	if err != nil {
		return FigureFile{}, err
	}
	if c.Words != lang.English {
		command = append(command, "--lang", c.Words.String())
	}
	for i, word := range command {
		if strings.Contains(word, " ") { // none is the user's, and these quotes suit every shell
			command[i] = `"` + word + `"`
		}
	}
	file.Content = content.Bytes()
	file.Command = "trolls " + command[0] + " board.txt moves.txt " + strings.Join(append(command[1:], "-o", file.Name), " ")
	return file, nil
}

func (m moment) animate(c Caller, f draw.Figure, out *bytes.Buffer, report func(Progress)) (command []string, err error) {
	o := draw.Options{Highlights: true}
	animation, err := f.Animation(m.study.Shown, o)
	if err != nil {
		return nil, err
	}
	animation.Delay, animation.Hold = draw.UsualDelay, draw.UsualHold
	animation.Progress = func(done, total int) { report(Progress{done, total}) }
	return append([]string{"gif"}, f.Args(o)...), draw.New(m.study.Shown, c.Words).WriteGIF(c.Context, out, animation)
}

func (m moment) draw(c Caller, f draw.Figure, order FigureOrder, out *bytes.Buffer) (command, warnings []string, err error) {
	request := m.request(c, f)
	if order.Width != "" {
		if request.Width, err = draw.ParseWidth(order.Width); err != nil {
			return nil, nil, err
		}
	}
	picture, err := f.Draw(request)
	if err != nil {
		return nil, nil, err
	}
	command, scale := append([]string{f.Command}, f.Args(request.Options)...), 1.0
	if order.Format == "png" && order.Width != "" {
		command, scale = append(command, "--scale", strconv.Itoa(printScale)), printScale
	}
	switch {
	case order.Preview:
		err = picture.WritePNG(out, 1)
	case order.Format == "png":
		err = picture.WritePNG(out, scale)
	case order.Format == "svg":
		err = picture.WriteSVG(out)
	case order.Format == "pdf":
		err = picture.WritePDF(out)
	default:
		err = refuse(Malformed, "there is no format "+strconv.Quote(order.Format))
	}
	return command, picture.Warnings(), err
}

// request asks a figure for what is happening at the moment or, if that is nothing of its kind, for the most telling of the play.
func (m moment) request(c Caller, f draw.Figure) draw.Request {
	play := m.study.Shown
	r := draw.Request{Plays: []draw.Play{{Replay: play}}, Lang: c.Words}
	r.Solve = func() (*sim.Replay, sim.Bounds, error) {
		solved, err := m.solved(c)
		if err != nil {
			return nil, sim.Bounds{}, err
		}
		return solved.Shown, solved.Bounds, nil
	}
	r.Review = func(*sim.Replay) (*sim.Review, error) { return m.study.Review, nil }
	here, final := draw.MoveList{{First: m.position, Last: m.position}}, m.position > play.Len()
	switch {
	case f.Name == "mistake" && m.mistake != nil:
		r.Moves = here
	case f.Name == "mistake":
	case f.Name == "story" && (final || m.position == 0 || play.Step(m.position).FallsAt == 0):
		r.Highlights = true
	case f.Takes("move") && final:
		r.Whole = true
	case f.Takes("move"):
		r.Moves = here
	case m.given == nil:
		r.Names = []string{c.Words.Say("chart.solver")}
	default:
		r.Names = []string{c.Words.Say("pair.played")}
	}
	return r
}

// solved returns the solver's own play, which the commands draw beside a given one.
func (m moment) solved(c Caller) (*study.Study, error) {
	if m.given == nil {
		return m.study, nil
	}
	return study.Make(c.Context, m.game, nil, study.Options{})
}
