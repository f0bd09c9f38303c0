package report

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"trolls/cmd/internal/judge"
	"trolls/sim/list"
	"trolls/sim/num"
)

const lineWidth = 100

// A table is text in columns. The first is set to the left, and the others to the right.
type table struct {
	rows        [][]string
	lastIsProse bool // and so is set to the left too
}

func (t *table) add(cells ...any) {
	t.rows = append(t.rows, list.Map(cells, func(cell any) string { return fmt.Sprint(cell) }))
}

func (t *table) String() (text string) {
	widths := make(map[int]int)
	for _, row := range t.rows {
		for c, cell := range row {
			widths[c] = num.Max(widths[c], utf8.RuneCountInString(cell))
		}
	}
	for _, row := range t.rows {
		for c, cell := range row {
			width := widths[c]
			if c == 0 || t.lastIsProse && c == len(row)-1 {
				width = -width
			}
			text += fmt.Sprintf("%*s  ", width, cell)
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
