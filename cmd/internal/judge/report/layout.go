package report

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"trolls/cmd/internal/judge"
	"trolls/sim/num"
)

const lineWidth = 100

// A table is text in columns. The first is set to the left, as is prose, and the others to the right.
type table [][]any

type prose string

func (t *table) add(cells ...any) { *t = append(*t, cells) }

// extend adds cells to the last row.
func (t table) extend(cells ...any) { t[len(t)-1] = append(t[len(t)-1], cells...) }

func (t table) String() (text string) {
	widths := make(map[int]int)
	for _, row := range t {
		for c, cell := range row {
			widths[c] = num.Max(widths[c], utf8.RuneCountInString(fmt.Sprint(cell)))
		}
	}
	for _, row := range t {
		for c, cell := range row {
			width := widths[c]
			if _, isProse := cell.(prose); c == 0 || isProse {
				width = -width
			}
			text += fmt.Sprintf("%*v  ", width, cell)
		}
		text = strings.TrimRight(text, " ") + "\n"
	}
	return text
}

// wrapped breaks each sentence into lines, and indents all but its first a little more.
func wrapped(indent string, sentences ...string) (text string) {
	for _, sentence := range sentences {
		line := indent
		for _, word := range strings.Fields(sentence) {
			word = judge.Clipped(word, lineWidth-len(indent)-2)
			if utf8.RuneCountInString(line+word) > lineWidth {
				text += strings.TrimRight(line, " ") + "\n"
				line = indent + "  "
			}
			line += word + " "
		}
		text += strings.TrimRight(line, " ") + "\n"
	}
	return text
}
