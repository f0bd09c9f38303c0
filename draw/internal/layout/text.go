package layout

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"trolls/fonts"
)

// StandIn is drawn for a letter that the typeface lacks.
const StandIn = '□'

// Legible returns a user's text as it can be drawn, and the letters that needed a stand-in.
// It composes the letters first, since macOS hands over й as и and an accent.
func Legible(text string) (shown string, lacked []rune) {
	shown = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) && r != '\u00a0' {
			return ' '
		}
		if (fonts.Face{}).Has(r) && !unicode.IsControl(r) {
			return r
		}
		lacked = append(lacked, r)
		return StandIn
	}, norm.NFC.String(text))
	return shown, lacked
}

// Clipped returns a user's text as it can be shown in a width, with its start cut off if need be.
// The start goes because paths and names of files differ most at their ends.
func (s Style) Clipped(text string, width float64) string {
	text, _ = Legible(text)
	for letters := []rune(text); s.Width(text) > width && len(letters) > 0; text = "…" + string(letters) {
		letters = letters[1:]
	}
	return text
}

// Wrap breaks text into lines no wider than width. A word that is wider than that is clipped.
func (s Style) Wrap(text string, width float64) (lines []string) {
	for _, word := range strings.Split(text, " ") {
		if last := len(lines) - 1; last >= 0 && s.Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else if s.Width(word) <= width {
			lines = append(lines, word)
		} else {
			lines = append(lines, s.Clipped(word, width))
		}
	}
	return lines
}
