package judge

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"trolls/draw/lang"
)

const (
	mostInColumns = 4   // programs; more get a row each
	lineWidth     = 100 // of a class's text
	nameWidth     = 28
)

// isClass reports whether the programs are too many to stand side by side, or are a class's entries.
func (r *Run) isClass() bool {
	for _, p := range r.programs {
		if p.entry {
			return true
		}
	}
	return len(r.programs) > mostInColumns
}

func (r *Run) rankingText() string {
	words := r.words
	rows := [][]string{{
		words.Say("judge.program"), words.Say("judge.points"), words.Say("judge.share"), words.Say("judge.total"), words.Say("judge.time"), words.Say("judge.fault"),
	}}
	for _, p := range r.ranking() {
		fault := ""
		if n := p.faults(); n > 0 {
			fault = fmt.Sprintf("%d %s", n, p.mainFault().fault(words))
		}
		rows = append(rows, []string{
			fmt.Sprintf("%*d. %s", len(strconv.Itoa(len(r.programs))), p.rank, clipped(p.name, nameWidth)), strconv.Itoa(p.points), p.mean().text(words),
			strconv.Itoa(p.total()), words.Phrase("judge.seconds", decimal(words, "%.2f", p.slowest().seconds)), fault,
		})
	}
	return align(rows)
}

// faultsText gives each faulty program's commonest fault, by its first note and the last line of its errors.
func (r *Run) faultsText() (text string) {
	for _, s := range r.standings() {
		if s.faults() == 0 {
			continue
		}
		p := s.groupByNotes()[0][0]
		text += wrapped(r.words.Phrase("judge.notes", lang.Text(s.name), lang.Text(p.name), lang.Text(p.notes[0])), "")
		if last := p.notes[len(p.notes)-1]; strings.HasPrefix(last, quoteMark) {
			text += wrapped(last, "  ")
		}
	}
	return text
}

// clipped shortens a name in the middle, since commands differ at either end.
func clipped(name string, width int) string {
	letters := []rune(name)
	if len(letters) <= width {
		return name
	}
	return string(letters[:width/3]) + "…" + string(letters[len(letters)-(width-width/3-1):])
}

// wrapped breaks a sentence into lines, and indents all but the first a little more.
func wrapped(sentence, indent string) string {
	text, line := "", indent
	for _, word := range strings.Fields(sentence) {
		word = clipped(word, lineWidth-len(indent)-2)
		if utf8.RuneCountInString(line+word) > lineWidth {
			text, line = text+strings.TrimRight(line, " ")+"\n", indent+"  "
		}
		line += word + " "
	}
	return text + strings.TrimRight(line, " ") + "\n"
}
