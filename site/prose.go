package site

import (
	"regexp"
	"strconv"

	"trolls/sim"
)

// prose is text in which each mention of a move can be a link to it.
type prose []span

type span struct{ Text, Href string }

func plain(text string) prose { return prose{{Text: text}} }

var wholeNumber = regexp.MustCompile(`\d+(?:[,\x{a0}]\d{3})*`)

// mentions links the moves in a text. Each is the next number there that equals it.
func mentions(p *play, text string, moves ...int) (linked prose) {
	done := 0
	for _, at := range wholeNumber.FindAllStringIndex(text, -1) {
		if len(moves) == 0 || moves[0] > p.Len() { // An unplayed move has no page.
			break
		}
		found := text[at[0]:at[1]]
		if found == strconv.Itoa(moves[0]) || found == p.Number(moves[0]) {
			linked = append(linked, span{Text: text[done:at[0]]}, span{found, p.pageOf(moves[0])})
			done, moves = at[1], moves[1:]
		}
	}
	return append(linked, span{Text: text[done:]})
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
