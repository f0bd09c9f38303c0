package pages

import (
	"html/template"
	"path"
	"sort"

	"trolls/draw"
	"trolls/sim"
)

// slotNames are the ids of the viewer's parts that change with the position. Each is a template in slots.html.
// A variation has only the first few.
var slotNames = []string{"caption", "cursor", "leaps", "now", "statistics", "neighbours", "command"}

const variationSlots = 4

// slots holds their HTML, by name.
type slots map[string]template.HTML

// A moment is what slots.html shows of one position.
type moment struct {
	Title, InWords  string
	Command, Change string // of the move
	Cursor          cursor
	Leaps           []leap
	Tally           sim.Tally
	Best            string // that is still possible
	Card            card
	Return          *leap // leads out of a variation

	// A variation has none of these.
	Comment, Diagnosis string
	Worst              string // leads to the costliest mistake, from outside it
	Collapses, Moves   int    // in the whole play, and left in the game
	Rate               float64
	Neighbours         []neighbour
	Figure             string // the command that draws the picture
}

// A leap is a link to another position. The controls follow these, and without the player they are the controls.
type leap struct{ ID, Label, Href, Key string }

type neighbour struct {
	sim.Collapse
	Href    string
	Current bool
}

// neighboursShown is the collapses listed on each side of a move.
const neighboursShown = 2

func newMoment(p *play, position int, detail draw.Detail) moment {
	k := p.shot(position).Move
	m := moment{
		Title: positionTitle(p, position), InWords: inWords(p, position), Cursor: newCursor(p, position),
		Leaps: append(leapsAlong(p, position, p.Len(), p.falls, p.pageOf), mistakeLeaps(p, position)...),
		Card:  newCard(p, position), Comment: p.Comment(position), Diagnosis: p.result.Diagnosis,
		Tally: p.Tally(k), Collapses: len(p.falls), Moves: p.Game().Budget - k, Neighbours: neighbours(p, position),
		Figure: p.command("towers", position, path.Base(p.pictureOf(position))),
	}
	if p.isMove(position) {
		m.showMove(p, p.Replay, k)
	}
	if detail.Sites {
		m.Card.Note += " " + p.sentence("card.sites")
	}
	if k > 0 {
		m.Rate = float64(m.Tally.Score) / float64(k)
	}
	if p.review != nil {
		m.Best = stillPossible(p, k)
		if position < p.worst.First || position > p.worst.Last {
			m.Worst = p.pageOf(p.worst.First)
		}
	}
	return m
}

// showMove describes move k of a line of play.
func (m *moment) showMove(p *play, line *sim.Replay, k int) {
	s := line.Step(k)
	m.Title = p.Say("move.title", k, line.Len())
	m.Command, m.Change = s.Move.String(), p.Say("change", s.Before, s.After)
}

// fill renders some of a moment's slots.
func (m *moment) fill(t *template.Template, names []string) (slots, error) {
	filled := make(slots, len(names))
	for _, name := range names {
		html, err := render(t, "slot-"+name, m)
		if err != nil {
			return nil, err
		}
		filled[name] = template.HTML(html)
	}
	return filled, nil
}

func neighbours(p *play, position int) (near []neighbour) {
	if p.isMove(position) && p.Step(position).FallsAt > 0 {
		position = p.Step(position).FallsAt
	}
	before, upTo := around(p.falls, position)
	for i := before - neighboursShown; i < upTo+neighboursShown && i < len(p.falls); i++ {
		if i >= 0 {
			near = append(near, neighbour{p.Collapses()[i], p.pageOf(p.falls[i]), p.falls[i] == position})
		}
	}
	return near
}

// leapsAlong returns the leaps from a position along its line of play, which has a last move and some falls.
// The link of a position that the line lacks is "".
func leapsAlong(p *play, position, last int, falls []int, link func(position int) string) (leaps []leap) {
	add := func(id, label string, target int) {
		href := link(target)
		if href != "" && target != position {
			leaps = append(leaps, leap{ID: id, Label: p.Say(label), Href: href})
		}
	}
	add("previous-move", "go.previous", position-1)
	add("next-move", "go.next", position+1)
	add("first", "go.first", 0)
	before, upTo := around(falls, position)
	if before > 0 {
		add("previous-collapse", "go.collapse.previous", falls[before-1])
	}
	if upTo < len(falls) {
		add("next-collapse", "go.collapse.next", falls[upTo])
	}
	if position < last {
		add("last", "go.last", last)
	}
	add("ending", "final.title", last+1)
	return leaps
}

func mistakeLeaps(p *play, position int) (leaps []leap) {
	add := func(id, label, key string, i int) {
		if href := mistakeLink(p, i); href != "" {
			leaps = append(leaps, leap{id, p.Say(label), href, key})
		}
	}
	next, within := p.mistakeAt(position)
	add("previous-mistake", "go.mistake.previous", "p", next-1)
	if within {
		next++
	}
	add("next-mistake", "go.mistake.next", "n", next)
	return leaps
}

// stillPossible words the best score that can be reached after k moves.
func stillPossible(p *play, k int) string {
	curve := p.review.Curve
	i := sort.Search(len(curve)-1, func(i int) bool { return curve[i].Move >= k })
	after, before := curve[i], curve[i]
	if after.Move > k {
		before = curve[i-1]
	}
	switch {
	case before.Score != after.Score:
		return p.Say("best.between", after.Score, before.Score)
	case before.Optimal():
		return p.Number(after.Score)
	}
	return p.Say("best.about", after.Score)
}
