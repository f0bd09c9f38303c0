package scan

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxWords bounds the fields that a scanner remembers. No reader reports so many.
const maxWords = 100_000

// A Scanner splits a source into lines of cells.
type Scanner struct {
	*Source
	// Semicolons says that one has been seen, so that commas are decimal. A title's do not count.
	Semicolons bool

	high  int
	words []Field // those that are no numbers from 0 to high
	lineState
}

// lineState is what the line has shown so far.
type lineState struct {
	word       []byte
	separators int  // commas and semicolons since the last field
	tabs       int  // since the last field
	quoted     bool // inside a spreadsheet's quotes
	spaced     bool // white space alone has separated two fields
	commas     bool // a comma has
	comment    bool // the rest of the line is one
}

// NewScanner reads r as NewSource does, for numbers from 0 to high.
func NewScanner(r io.Reader, high int) *Scanner { return &Scanner{Source: NewSource(r), high: high} }

// More reports whether any input is left.
func (s *Scanner) More() bool { return len(s.window) > 0 || s.extend() }

// Field returns what a cell holds. That of an empty one has no text.
func (s *Scanner) Field(c Cell) Field {
	switch {
	case c >= 0:
		return ParseField(strconv.Itoa(int(c)))
	case c > firstWord:
		return Field{}
	}
	return s.words[firstWord-c]
}

// Fields returns the first fields of a line, up to count.
func (s *Scanner) Fields(l Line, count int) (fields []Field) {
	for i := 0; i < len(l.Cells) && len(fields) < count; i++ {
		if f := s.Field(l.Cells[i]); f.Text != "" {
			fields = append(fields, f)
		}
	}
	return fields
}

// Read adds cells to a line until it has more than most, and reports whether it ended first.
func (s *Scanner) Read(l *Line, most int) (ended bool) {
	l.Number = s.line
	for len(l.Cells) <= most {
		r := s.next()
		if r == '\n' || r == endOfInput {
			s.endField(l)
			s.endLine(l)
			return true
		}
		switch {
		case s.comment:
		case r == '"':
			s.endField(l)
			s.quoted = !s.quoted
		case r == ';', r == ',' && !s.isDecimalComma():
			s.endField(l)
			s.separators++
			s.Semicolons = s.Semicolons || r == ';'
			s.commas = s.commas || r == ','
		case IsBlank(r):
			s.endField(l)
			if r == '\t' {
				s.tabs++
			}
			s.readPlain(l, most)
		default:
			s.spaced = s.spaced || l.Fields > 0 && s.separators == 0
			s.word = utf8.AppendRune(s.word, r)
		}
	}
	return false
}

// isDecimalComma reports whether something else separates the fields, so that 1,5 is one number.
func (s *Scanner) isDecimalComma() bool {
	return len(s.word) > 0 && (s.quoted || s.spaced || s.Semicolons)
}

// boundaries counts those between cells since the last field. Tabs beside a comma only align it.
func (s *Scanner) boundaries() (count int, between Cell) {
	if s.separators > 0 {
		return s.separators, Empty
	}
	return s.tabs, gap
}

// endField adds the word that has been read, if any, and the empty cells before it.
func (s *Scanner) endField(l *Line) {
	if len(s.word) == 0 {
		return
	}
	f := ParseField(string(s.word))
	s.word = s.word[:0]
	if startsComment(f.Text) {
		s.comment = true
		return
	}
	count, between := s.boundaries()
	if l.Fields == 0 {
		l.Margin = count
	}
	for ; l.Fields > 0 && count > 1; count-- {
		l.Cells = append(l.Cells, between)
	}
	f.MixedCommas = s.commas && (s.spaced || s.Semicolons)
	l.Cells = append(l.Cells, s.cell(f))
	l.Fields++
	s.separators, s.tabs = 0, 0
}

// startsComment takes Markdown's fence for one too, but not a spreadsheet's errors, such as #N/A and #REF!.
func startsComment(word string) bool {
	return word[0] == '#' && !strings.ContainsAny(word, "!?/") || strings.HasPrefix(word, "```")
}

func (s *Scanner) cell(f Field) Cell {
	if f.Numeric {
		s.Progress()
	}
	if f.Within(0, s.high) && !f.MixedCommas {
		return Cell(f.Value)
	}
	if len(s.words) < maxWords {
		f.Text = fmt.Sprintf("%.100s", f.Text)
		s.words = append(s.words, f)
	}
	return firstWord - Cell(len(s.words)-1)
}

func (s *Scanner) endLine(l *Line) {
	count, _ := s.boundaries()
	l.Width = l.End() + count
	if l.Fields == 0 && count > 0 {
		l.Width++
	}
	s.lineState = lineState{word: s.word}
}

// readPlain is a short cut for what is nearly all of a large board: numbers in range, each followed by one space or tab.
func (s *Scanner) readPlain(l *Line, most int) {
	if l.Fields == 0 || s.separators > 0 || s.commas || s.tabs > 1 || s.comment {
		return
	}
	cells := l.Cells
	value, start := 0, 0
	for i, c := range s.window {
		if '0' <= c && c <= '9' && value <= s.high {
			value = value*10 + int(c-'0')
			continue
		}
		if i == start || c != ' ' && c != '\t' || value > s.high || len(cells) > most {
			break
		}
		cells = append(cells, Cell(value))
		value, start = 0, i+1
	}
	if start == 0 {
		return
	}
	l.Fields += len(cells) - len(l.Cells)
	l.Cells = cells
	s.spaced, s.tabs = true, 0
	if s.window[start-1] == '\t' {
		s.tabs = 1
	}
	s.window = s.window[start:]
	s.Progress()
}
