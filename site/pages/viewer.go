package pages

import (
	"fmt"
	"html/template"
	"image"
	"io"
	"strings"

	"trolls/sim"
	"trolls/sim/num"
)

// A viewer is a play, made ready to be shown position by position. It keeps what
// the folder's pages and the player share, so that each is made once.
type viewer struct {
	*play
	templates  *template.Template
	variations []variation
	branches   []Branch // The variations take them in turn: each better play has its own, and a comparison has two.
	controls   controls
	wholes     map[int]func() exhibit // the whole board, at the start and the final position
	stills     []func() still         // by position
}

// A still is a position's moment, rendered.
type still struct {
	Title, InWords string
	Focus          image.Rectangle
	Heights        template.HTML // the rows of the table that stands in for the map
	Level          bool          // they are those just before a fall
	Slots          slots
	err            error
}

// controls is the part of a viewer that is the same at every position.
type controls struct {
	Count, Stop, Delay, Size int
	Lost                     int             // by the mistakes, if there are any
	Steps, Speeds            template.HTML   // the options of those lists
	Panel                    image.Rectangle // the map, in a move's picture; empty if its stage shows the whole board
}

// A viewerSheet is what viewer.html shows. In one file the player fills it, so it has no picture and no slots.
type viewerSheet struct {
	controls
	still
	Position, Move         int
	Picture                string
	Whole                  *figure // stands in for the picture on a phone, at the start and the end
	Map                    string  // the picture that has the map
	Previous, Next, Toggle string  // where those controls lead, if anywhere
	VariationsOnly         bool
}

// newViewer draws nothing yet. The host may be nil.
func newViewer(p *play, host Host) *viewer {
	v := &viewer{
		play: p, templates: newTemplates(p.Lang, host),
		wholes: map[int]func() exhibit{
			0:       lazy(func() exhibit { return wholeBoard(p, 0) }),
			p.final: lazy(func() exhibit { return wholeBoard(p, p.final) }),
		},
		controls: controls{
			Count: p.Len(), Stop: p.stop, Delay: p.opts.Delay, Size: p.size(),
			Steps: steps(p), Speeds: speeds(p),
		},
	}
	if p.review != nil {
		v.controls.Lost = p.review.Lost()
	}
	for position := range p.moments {
		position := position
		v.stills = append(v.stills, lazy(func() still { return newStill(p, v.templates, position) }))
	}
	v.variations, v.branches = betterPlays(p)
	if p.Len() > 0 && !p.pageless {
		first := p.pictures.Detail(p.shot(1))
		if len(first.Rows) < p.size() {
			v.controls.Panel = first.Panel
		}
	}
	return v
}

func newStill(p *play, t *template.Template, position int) still {
	detail := p.pictures.Detail(p.shot(position))
	m := newMoment(p, position, detail)
	filled, err := m.fill(t, slotNames)
	level := p.isMove(position) && p.Step(position).Role == sim.Collapsing
	return still{m.Title, m.InWords, detail.Focus, heightTable(detail.Rows), level, filled, err}
}

// positionPage is a folder's page of the start, a move or the final position.
func positionPage(v *viewer, position int) file {
	return file{v.pageOf(position), func(out io.Writer) error {
		s := v.stills[position]()
		if s.err != nil {
			return s.err
		}
		sheet := &viewerSheet{
			controls: v.controls, Position: position, Move: v.shot(position).Move,
			Picture: v.pictureOf(position), still: s,
			Map:      pictureName(num.Clamp(position, v.firstMove(), v.Len())),
			Previous: v.pageOf(position - 1), Next: v.pageOf(position + 1), Toggle: playName(position),
		}
		if position >= v.stop { // From the end it starts again.
			sheet.Toggle = playName(0)
		}
		if whole := v.wholes[position]; whole != nil {
			sheet.Whole = &whole().Figures[0]
		}
		content := page{Title: joinTitle(s.Title, v.opts.Name), Bar: newBar(v.play, movesTab), Viewer: sheet}
		return content.file(v.templates, "").write(out)
	}}
}

// playingPage is the paused page of move k, one folder down, and set to go on to the next.
// Editing that page takes a fraction of the time of rendering it again.
func playingPage(p *play, k int, paused file) file {
	return paused.edited(playName(k), func(html string) (string, error) {
		if k < p.stop {
			html = strings.Replace(html, `id="play" href="play/`, `id="pause" href="`, 1)
			// With scripts, a timer goes on instead: it can be cancelled, and adds nothing to the history.
			const refresh = `<noscript><meta http-equiv="refresh" content="%d; url=%s"></noscript>` + "\n</head>"
			html = strings.Replace(html, "</head>", fmt.Sprintf(refresh, p.opts.Delay, pageName(k+1)), 1)
		}
		html = strings.Replace(html, `data-root=""`, `data-root="../"`, 1)
		return relink(html, func(link string) string { return "../" + link }), nil
	})
}

// option is rendered here, and so once for all of a replay's pages. The value 0 is selected.
func option(value, label string) template.HTML {
	tag := `<option value="` + value + `"`
	if value == "0" {
		tag += " selected"
	}
	return template.HTML(tag + ">" + template.HTMLEscapeString(label) + "</option>")
}

// steps lists what Previous, Next and Play may step by.
func steps(p *play) template.HTML {
	all := option("move", p.Say("step.move"))
	if len(p.falls) > 0 {
		all += option("collapse", p.Say("step.collapse"))
	}
	if p.review != nil {
		all += option("mistake", p.Say("step.mistake"))
	}
	return all
}

// speeds lists steps a second, slowest first. The value 0 is the replay's own delay.
func speeds(p *play) template.HTML {
	own := option("0", p.Say("speed.every", p.opts.Delay))
	half, one := option("0.5", p.Say("speed.every", 2)), option("1", p.Say("speed.rate", 1))
	switch p.opts.Delay {
	case 1:
		own, one = "", option("0", p.Say("speed.rate", 1))
	case 2:
		half = ""
	}
	all := own + half + one
	for _, rate := range []int{2, 5, 10, 30, 60} {
		all += option(fmt.Sprint(rate), p.Say("speed.rate", rate))
	}
	return all
}
