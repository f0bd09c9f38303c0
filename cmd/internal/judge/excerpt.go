package judge

import (
	"strconv"
	"strings"

	"trolls/draw/lang"
	"trolls/sim/num"
)

const (
	firstLines, lastLines = 3, 9 // of an excerpt
	framesEachEnd         = 2    // of a stack
	widestLine            = 160
)

// A passage is one line of a program's output, or stands for several that are left out.
type passage struct {
	text    string
	omitted int
}

// excerpt returns both ends of a program's standard error. Java names an exception
// above its stack and Python below, and either may follow any amount of logging.
// So each stack, a run of indented lines, is shortened first.
func excerpt(text []byte, words lang.Lang) []string {
	var passages, stack []passage
	for _, line := range strings.FieldsFunc(string(text), func(r rune) bool { return r == '\r' || r == '\n' }) {
		switch {
		case strings.TrimSpace(line) == "":
		case line[0] == ' ' || line[0] == '\t':
			stack = append(stack, passage{text: line})
		default:
			passages, stack = append(append(passages, ends(stack, framesEachEnd, framesEachEnd)...), passage{text: line}), nil
		}
	}
	var lines []string
	for _, p := range ends(append(passages, ends(stack, framesEachEnd, framesEachEnd)...), firstLines, lastLines) {
		lines = append(lines, p.line(words))
	}
	return lines
}

// ends replaces the middle of a list with one passage that stands for it.
func ends(all []passage, first, last int) []passage {
	if len(all) <= first+last+1 {
		return all
	}
	var gap passage
	for _, p := range all[first : len(all)-last] {
		gap.omitted += num.Max(p.omitted, 1)
	}
	return append(append(all[:first:first], gap), all[len(all)-last:]...)
}

func (p passage) line(words lang.Lang) string {
	if p.omitted > 0 {
		return words.Say("note.omitted", p.omitted)
	}
	line := []rune(printable(p.text))
	if len(line) > widestLine {
		return string(line[:widestLine/2]) + " ... " + string(line[len(line)-widestLine/2:])
	}
	return string(line)
}

// printable puts someone else's text on one line, with nothing that a terminal would obey.
func printable(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if !strconv.IsGraphic(r) {
			return ' '
		}
		return r
	}, text))
}
