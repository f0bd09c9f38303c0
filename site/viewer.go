package site

import (
	"html/template"
	"image"
	"io"
	"strconv"
	"strings"

	"trolls/draw"
	"trolls/sim/num"
)

// A viewerPage is what viewer.html shows: the start, a move or the final position.
type viewerPage struct {
	Bar                         bar
	Title, Root                 string // Root is the way from the page to the top of the folder
	Position, Move, Count, Stop int
	Picture                     figure
	Whole                       *figure // stands in for the picture on a phone, at the start and the end
	Focus, Panel                image.Rectangle
	Map                         string // the picture that has the map, if the stage shows only a part of the board
	Size                        int
	Timeline                    timeline
	Previous, Next, Toggle      string // where those controls lead, if anywhere
	Playing                     bool
	Home                        string // if it has only variations, the part of the file that they return to
	Delay                       int
	Steps, Speeds               []option

	slots *slots
	pages *templates
}

type option struct {
	Value, Label string
	Selected     bool
}

const frameWidth, frameHeight = 1280, 800

// shot returns the picture of a position.
func (w *writer) shot(position int) draw.Shot {
	if position == w.finalPosition() {
		return draw.Shot{Move: position - 1, Whole: true}
	}
	return draw.Shot{Move: position}
}

func (w *writer) picture(position int) *draw.Picture {
	picture, _ := w.pictures.Picture(w.shot(position)) // every position has one
	return picture
}

// pageOf returns a position's page, or "" if there is no such position.
func (w *writer) pageOf(position int) string {
	switch {
	case position < 0 || position > w.finalPosition():
		return ""
	case position == w.finalPosition():
		return finalPage
	}
	return pageName(position)
}

func (w *writer) frame(position int) file {
	shot, name := w.shot(position), pictureName(position)
	if shot.Whole {
		name = finalPicture
	}
	return file{name, func(out io.Writer) error { return w.pictures.WritePNG(out, shot) }}
}

// viewerPage returns a position's page, as it is at the top of the folder or in the playing part.
func (w *writer) viewerPage(t *templates, position int, inPlay bool) (*viewerPage, error) {
	m, err := w.moment(position)
	p := &viewerPage{
		Title: m.title, Position: position, Move: w.shot(position).Move, Count: w.replay.Len(), Stop: w.stop,
		Picture: figure{Light: w.frame(position), Width: frameWidth, Height: frameHeight, Alt: m.inWords},
		Focus:   m.focus, Size: w.replay.Game().Board.Size(), Timeline: w.timeline,
		Previous: w.pageOf(position - 1), Next: w.pageOf(position + 1), Playing: inPlay && position < w.stop,
		Delay: w.Delay, Steps: w.steps(), Speeds: w.speeds(), slots: &m.slots, pages: t,
	}
	if inPlay {
		p.Root = "../"
	}
	p.Bar = w.bar(t.form, p.Root, movesTab)
	if whole := w.wholes[position]; whole != nil {
		p.Whole = &whole().Figures[0]
	}
	if !w.mapBox.Empty() {
		p.Panel, p.Map = w.mapBox, pictureName(num.Clamp(position, 1, p.Count))
	}
	switch {
	case p.Playing:
		p.Toggle = pageName(position)
	case position >= w.stop: // from the end it starts again
		p.Toggle = playName(0)
	default:
		p.Toggle = playName(position)
	}
	return p, err
}

func (w *writer) viewerFile(name string, position int, inPlay bool) file {
	return file{name, func(out io.Writer) error {
		p, err := w.viewerPage(w.pages, position, inPlay)
		if err != nil {
			return err
		}
		return page(name, w.pages, "move.html", p).write(out)
	}}
}

// steps lists what Previous, Next and Play may step by.
func (w *writer) steps() []option {
	steps := []option{{"move", w.Lang.Say("step.move"), true}}
	if len(w.replay.Collapses()) > 0 {
		steps = append(steps, option{Value: "collapse", Label: w.Lang.Say("step.collapse")})
	}
	if len(w.mistakes) > 0 {
		steps = append(steps, option{Value: "mistake", Label: w.Lang.Say("step.mistake")})
	}
	return steps
}

// speeds lists steps a second, slowest first. The value 0 is the replay's own delay.
func (w *writer) speeds() []option {
	own := option{"0", w.Lang.Say("speed.every", w.Delay), true}
	half := option{Value: "0.5", Label: w.Lang.Say("speed.every", 2)}
	one := option{Value: "1", Label: w.Lang.Say("speed.rate", 1)}
	speeds := []option{own, half, one}
	switch w.Delay {
	case 1:
		own.Label = one.Label
		speeds = []option{half, own}
	case 2:
		speeds = []option{own, one}
	}
	for _, rate := range []int{2, 5, 10, 30, 60} {
		speeds = append(speeds, option{Value: strconv.Itoa(rate), Label: w.Lang.Say("speed.rate", rate)})
	}
	return speeds
}

// Slot returns one of the position's parts of the page.
func (p *viewerPage) Slot(name string) template.HTML {
	html := p.slots.named(name)
	if p.Root != "" {
		html = intoSubfolder.Replace(html)
	}
	return template.HTML(html) // escaped by its own template
}

// Fixed returns a part that is the same at every position. It is rendered once, since a long replay has thousands of pages.
func (p *viewerPage) Fixed(name string) (template.HTML, error) {
	if html, ok := p.pages.fixed.Load(p.Root + name); ok {
		return html.(template.HTML), nil
	}
	html, err := render(p.pages, name, p)
	p.pages.fixed.Store(p.Root+name, template.HTML(html))
	return template.HTML(html), err
}

// intoSubfolder moves the links of rendered text, in which a user's own quotes are escaped.
var intoSubfolder = strings.NewReplacer(`href="`, `href="../`, `src="`, `src="../`)
