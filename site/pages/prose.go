package pages

import (
	"html"
	"html/template"
	"regexp"
	"strconv"

	"trolls/sim"
)

// prose is text in which each mention of a move can be a link to it.
type prose = template.HTML

func plain(text string) prose { return prose(html.EscapeString(text)) }

// sentence says a phrase that another may follow.
func (p *play) sentence(key string, values ...any) prose { return plain(p.Say(key, values...) + " ") }

// wholeNumber takes in the # of an escaped character, so that its code is never a move's number.
var wholeNumber = regexp.MustCompile(`#?\d+(?:[,\x{a0}]\d{3})*`)

// mentions links the moves in a text. Each is the next number there that equals it.
func mentions(p *play, text string, moves ...int) prose {
	return prose(wholeNumber.ReplaceAllStringFunc(html.EscapeString(text), func(found string) string {
		if p.pageless || len(moves) == 0 || moves[0] > p.Len() { // An unplayed move has no page.
			return found
		}
		if k := moves[0]; found == strconv.Itoa(k) || found == p.Number(k) {
			moves = moves[1:]
			return `<a href="` + pageName(k) + `">` + found + "</a>"
		}
		return found
	}))
}

func movesBetween(p *play, first, last int) prose {
	if first == last {
		return mentions(p, p.Say("move.number", first), first)
	}
	return mentions(p, p.Say("moves.between", first, last), first, last)
}

func positionTitle(p *play, position int) string {
	switch position {
	case 0:
		return p.Say("start.title")
	case p.final:
		return p.Say("final.title")
	}
	return p.Say("move.title", position, p.Len())
}

// inWords says what a position's picture shows.
func inWords(p *play, position int) string {
	tally := p.Tally(p.shot(position).Move)
	what := p.Say("words.board", tally.CubesLeft, p.size())
	if p.isMove(position) {
		what = p.Effect(p.Replay, position) + "."
		if position <= p.stop {
			what = deed(p, position) + " " + what
		}
	}
	return positionTitle(p, position) + ". " + what + " " + p.Say("alt.score", tally.Score)
}

// deed says what the robot does in move k.
func deed(p *play, k int) string {
	s := p.Step(k)
	key := "words." + s.Move.Action.String()
	if s.Role == sim.Wasted {
		key = "words.wasted"
	}
	return p.Say(key, s.Move.Tile.Row, s.Move.Tile.Col)
}
