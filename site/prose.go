package site

import (
	"regexp"
	"strconv"
)

// prose is text in which each mention of a move can be a link to it.
type prose []span

type span struct {
	Text string
	Move int // 0 in plain text
}

var wholeNumber = regexp.MustCompile(`\d+(?:[,\x{a0}]\d{3})*`)

// mentions marks the moves in a text. Each is the next number there that equals it.
func (w *writer) mentions(text string, moves ...int) (p prose) {
	done := 0
	for _, at := range wholeNumber.FindAllStringIndex(text, -1) {
		if len(moves) == 0 || moves[0] > w.replay.Len() { // an unplayed move has no page
			break
		}
		if found := text[at[0]:at[1]]; found == strconv.Itoa(moves[0]) || found == w.Lang.Number(moves[0]) {
			p = append(p, span{Text: text[done:at[0]]}, span{found, moves[0]})
			done, moves = at[1], moves[1:]
		}
	}
	return append(p, span{Text: text[done:]})
}
