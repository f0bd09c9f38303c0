package site

import (
	"fmt"
	"html/template"
	"image"
	"path"
	"sort"
	"sync"

	"trolls/sim"
)

// slotNames are the ids of the viewer's parts that change with the position. Each is a template in slots.html.
var slotNames = [...]string{"caption", "heights", "cursor", "leaps", "now", "statistics", "neighbours", "command"}

// slots holds the HTML of each.
type slots [len(slotNames)]string

func (s *slots) named(name string) string {
	for i, known := range slotNames {
		if name == known {
			return s[i]
		}
	}
	return ""
}

func (s *slots) fill(t *templates, view *momentView) error {
	for i, name := range slotNames {
		html, err := render(t, "slot-"+name, view)
		if err != nil {
			return err
		}
		s[i] = string(html)
	}
	return nil
}

// A moment is what the viewer shows of one position. The paused page, the
// playing one and the player all show it, so it is made once.
type moment struct {
	once           sync.Once
	title, inWords string
	focus          image.Rectangle
	slots          slots
	err            error
}

// A momentView is what slots.html shows.
type momentView struct {
	Title, InWords     string
	Command, Change    string // of the move
	Heights            template.HTML
	HeightsTitle       string
	Cursor             cursor
	Leaps              []leap
	Tally              sim.Tally
	Best               string // that is still possible
	Card               card
	Comment, Diagnosis string
	Return             *leap // leads out of a variation
	Worst              *leap // leads to the costliest mistake, from outside it
	Collapses, Moves   int   // in the whole play, and left in the game
	Rate               float64
	Neighbours         []neighbour
	Figure             string // the command that draws the picture
}

// A leap is a link to another position. The controls follow these, and without scripts they are the controls.
type leap struct{ ID, Label, Href, Key string }

type neighbour struct {
	Move, Towers, Points int
	Current              bool
}

// neighboursShown is the collapses listed on each side of a move.
const neighboursShown = 2

func (w *writer) moment(position int) (*moment, error) {
	m := &w.moments[position]
	m.once.Do(func() {
		detail, view := w.pictures.Detail(w.shot(position)), w.momentView(position)
		view.Heights = heightTable(detail.Rows)
		if detail.Warm {
			view.Card.Note = append(view.Card.Note, span{Text: " " + w.Lang.Say("card.warm")})
		}
		m.title, m.inWords, m.focus = view.Title, view.InWords, detail.Focus
		m.err = m.slots.fill(w.pages, &view)
	})
	return m, m.err
}

func (w *writer) momentView(position int) momentView {
	shot := w.shot(position)
	k, flags := shot.Move, fmt.Sprintf("--move %d", shot.Move)
	if shot.Whole {
		flags = "--whole"
	}
	v := momentView{
		Title: w.title(position), InWords: w.inWords(position), HeightsTitle: w.Lang.Say("table.now"), Cursor: w.cursor(position),
		Leaps: w.leaps(position), Tally: w.replay.Tally(k), Card: w.card(position), Diagnosis: w.diagnosis,
		Comment: w.replay.Comment(position), Collapses: len(w.replay.Collapses()),
		Moves: w.replay.Game().Budget - k, Neighbours: w.neighbours(position), Figure: w.command("image", flags, path.Base(w.frame(position).name)),
	}
	if k > 0 {
		v.Rate = float64(v.Tally.Score) / float64(k)
	}
	if w.isMove(position) {
		w.describeMove(&v, w.replay, k)
	}
	if len(w.mistakes) > 0 {
		v.Best = w.stillPossible(k)
		if worst := w.worst; position < worst.First || position > worst.Last {
			v.Worst = &leap{Label: w.Lang.Say("go.worst"), Href: w.pageOf(worst.First)}
		}
	}
	return v
}

func (w *writer) describeMove(v *momentView, play *sim.Replay, k int) {
	s := play.Step(k)
	v.Title, v.Command, v.Change = w.Lang.Say("move.title", k, play.Len()), s.Move.String(), w.Lang.Say("change", s.Before, s.After)
	if s.Role == sim.Collapsing {
		v.HeightsTitle = w.Lang.Say("table.level")
	}
}

func (w *writer) isMove(position int) bool { return position > 0 && position < w.finalPosition() }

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
	tally := w.replay.Tally(w.shot(position).Move)
	what := w.Lang.Say("words.board", tally.CubesLeft, w.replay.Game().Board.Size())
	if w.isMove(position) {
		what = w.Lang.Effect(w.replay, position) + "."
	}
	if w.isMove(position) && position <= w.stop {
		what = w.deed(position) + " " + what
	}
	return w.title(position) + ". " + what + " " + w.Lang.Say("alt.score", tally.Score)
}

// deed says what the robot does in move k.
func (w *writer) deed(k int) string {
	s := w.replay.Step(k)
	key := "words." + s.Move.Action.String()
	if s.Role == sim.Wasted {
		key = "words.wasted"
	}
	return w.Lang.Say(key, s.Move.Tile.Row, s.Move.Tile.Col)
}

// collapsesRound returns the number of collapses before a position, and of those up to and at it.
func (w *writer) collapsesRound(position int) (before, upTo int) {
	all := w.replay.Collapses()
	from := func(k int) int { return sort.Search(len(all), func(i int) bool { return all[i].At() >= k }) }
	return from(position), from(position + 1)
}

func (w *writer) neighbours(position int) (near []neighbour) {
	if w.isMove(position) && w.replay.Step(position).FallsAt > 0 {
		position = w.replay.Step(position).FallsAt
	}
	before, upTo := w.collapsesRound(position)
	for i, all := before-neighboursShown, w.replay.Collapses(); i < upTo+neighboursShown && i < len(all); i++ {
		if i >= 0 {
			near = append(near, neighbour{all[i].At(), len(all[i].Towers), all[i].Points, before <= i && i < upTo})
		}
	}
	return near
}

func (w *writer) leaps(position int) (leaps []leap) {
	add := func(id, label string, target int) {
		if href := w.pageOf(target); href != "" && target != position {
			leaps = append(leaps, leap{ID: id, Label: w.Lang.Say(label), Href: href})
		}
	}
	collapses := w.replay.Collapses()
	before, upTo := w.collapsesRound(position)
	add("previous-move", "go.previous", position-1)
	add("next-move", "go.next", position+1)
	add("first", "go.first", 0)
	if before > 0 {
		add("previous-collapse", "go.collapse.previous", collapses[before-1].At())
	}
	if upTo < len(collapses) {
		add("next-collapse", "go.collapse.next", collapses[upTo].At())
	}
	leaps = append(leaps, w.mistakeLeaps(position)...)
	if position < w.replay.Len() {
		add("last", "go.last", w.replay.Len())
	}
	return leaps
}

func (w *writer) mistakeLeaps(position int) (leaps []leap) {
	earlier, later := w.mistakesRound(position)
	if earlier > 0 {
		leaps = append(leaps, leap{"previous-mistake", w.Lang.Say("go.mistake.previous"), w.pageOf(w.mistakes[earlier-1].First), "p"})
	}
	if later < len(w.mistakes) {
		leaps = append(leaps, leap{"next-mistake", w.Lang.Say("go.mistake.next"), w.pageOf(w.mistakes[later].First), "n"})
	}
	return leaps
}

// mistakesRound returns the number of mistakes before a position, and of those before it or at it.
// Unplayed moves start just after the last one, which is the final position's number.
func (w *writer) mistakesRound(position int) (before, upTo int) {
	if w.Review == nil {
		return 0, 0
	}
	i, within := w.Review.MistakeAt(position)
	if within {
		return i, i + 1
	}
	return i, i
}

// stillPossible words the best score that can be reached after k moves.
func (w *writer) stillPossible(k int) string {
	curve := w.Review.Curve
	i := sort.Search(len(curve)-1, func(i int) bool { return curve[i].Move >= k })
	after, before := curve[i], curve[i]
	if after.Move > k {
		before = curve[i-1]
	}
	switch {
	case before.Score != after.Score:
		return w.Lang.Say("best.between", after.Score, before.Score)
	case before.Optimal():
		return w.Lang.Number(after.Score)
	}
	return w.Lang.Say("best.about", after.Score)
}
