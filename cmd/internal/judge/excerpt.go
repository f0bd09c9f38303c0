package judge

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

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
func excerpt(text string, words lang.Lang) []string {
	var passages, stack []passage
	for _, line := range strings.Split(text, "\n") {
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
	return Clipped(printable(p.text), widestLine)
}

// Clipped shortens a text in the middle, since commands and messages differ at either end.
func Clipped(text string, width int) string {
	letters, head := []rune(text), width/3
	if len(letters) <= width {
		return text
	}
	return string(letters[:head]) + "…" + string(letters[len(letters)-(width-head-1):])
}

// printable puts someone else's text on one line, with nothing that a terminal would obey.
// A file's name that is not UTF-8 most likely comes from a zip that Bulgarian Windows made.
func printable(text string) string {
	if !utf8.ValidString(text) {
		text, _ = charmap.Windows1251.NewDecoder().String(text) // It takes any bytes.
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if !strconv.IsGraphic(r) {
			return ' '
		}
		return r
	}, text))
}
