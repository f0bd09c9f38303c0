package scan

import (
	"io"
	"unicode/utf8"
)

// A Shape is the layout of one line. Tabs, commas and semicolons make cells, which may be empty.
type Shape struct {
	Line   int
	Fields int
	Cells  int // the fields and the empty cells
	Margin int // the empty cells before the first field
	Hole   int // the first empty cell after a field, or 0 if there is none
}

// A Scanner splits a source into lines of fields, without holding a line in
// memory: a whole board may be on one.
type Scanner struct {
	*Source
	At     int     // the line of the latest field
	Shapes []Shape // of the finished lines that have fields
	Ended  Shape   // of the latest finished line, even if it has none

	semicolons bool // one has been seen, on any line
	lineState
	word []byte
}

type lineState struct {
	shape      Shape // so far
	separators int   // commas and semicolons since the last field
	tabs       int   // since the last field
	quoted     bool  // inside a spreadsheet's quotes
	spaced     bool  // white space alone has separated two fields
	commas     bool  // a comma has
	over       bool  // the line's end has been read, but not yet reported
}

// NewScanner reads r as NewSource does.
func NewScanner(r io.Reader) *Scanner { return &Scanner{Source: NewSource(r)} }

// Field returns the line's next field, or false at its end.
func (s *Scanner) Field() (Field, bool) {
	s.word = s.word[:0]
	for !s.over && !s.joins(s.next()) {
	}
	if len(s.word) == 0 {
		s.endLine()
		return Field{}, false
	}
	first := s.shape.Fields == 0
	s.spaced = s.spaced || !first && s.separators == 0
	afterHole, mixed := !first && s.separators > 1, s.commas && (s.spaced || s.semicolons)
	s.At = s.line
	s.nextCell()
	s.shape.Fields++
	for s.joins(s.next()) {
	}
	f := ParseField(string(s.word))
	f.Cell, f.AfterHole, f.MixedCommas = s.shape.Cells-1, afterHole, mixed
	if f.Numeric {
		s.Progress()
	}
	return f, true
}

// FirstField skips blank lines, and returns false at the end of the input.
func (s *Scanner) FirstField() (Field, bool) {
	for {
		if f, ok := s.Field(); ok || !s.More() {
			return f, ok
		}
	}
}

// More reports whether any input is left.
func (s *Scanner) More() bool { return len(s.window) > 0 || s.extend() }

// Count returns the number of fields so far on this line.
func (s *Scanner) Count() int { return s.shape.Fields }

// Forget drops what the finished lines have shown, for a title says nothing of a board's shape.
func (s *Scanner) Forget() { s.Shapes, s.semicolons = nil, false }

// gap counts the cell boundaries since the last field. Tabs beside a comma only align it.
func (s *Scanner) gap() int {
	if s.separators > 0 {
		return s.separators
	}
	return s.tabs
}

// nextCell counts the cell that starts here, and the empty ones before it.
func (s *Scanner) nextCell() {
	switch gap := s.gap(); {
	case s.shape.Fields == 0:
		s.shape.Line, s.shape.Margin, s.shape.Cells = s.At, gap, gap
	case gap > 1:
		s.noteHole()
		s.shape.Cells += gap - 1
	}
	s.shape.Cells++
	s.separators, s.tabs = 0, 0
}

func (s *Scanner) noteHole() {
	if s.shape.Hole == 0 {
		s.shape.Hole = s.shape.Cells
	}
}

func (s *Scanner) endLine() {
	if s.gap() > 0 { // the last cell is empty
		s.noteHole()
		s.nextCell()
	}
	s.Ended = s.shape
	if s.shape.Fields > 0 {
		s.Shapes = append(s.Shapes, s.shape)
	}
	s.lineState = lineState{}
}

// joins adds r to the word and returns true, or notes what r separates.
func (s *Scanner) joins(r rune) bool {
	switch {
	case r == '\n' || r == endOfInput:
		s.over = true
	case r == '"':
		s.quoted = !s.quoted
	case r == '\t':
		s.tabs++
	case r == ';', r == ',' && !s.isDecimalComma():
		s.separators++
		s.semicolons, s.commas = s.semicolons || r == ';', s.commas || r == ','
	case !IsBlank(r):
		s.word = utf8.AppendRune(s.word, r)
		return true
	}
	return false
}

// isDecimalComma reports whether something else separates the fields, so that 1,5 is one number.
func (s *Scanner) isDecimalComma() bool {
	return len(s.word) > 0 && (s.quoted || s.spaced || s.semicolons)
}

// Plain is a short cut, after a call of Field, for what is nearly all of a large board:
// numbers from 0 to high, each followed by one space or tab. It appends up to most of them.
func (s *Scanner) Plain(numbers []int32, most, high int) []int32 {
	if s.over || s.separators > 0 || s.commas || s.tabs > 1 {
		return numbers
	}
	value, start, before := 0, 0, len(numbers)
	for i, c := range s.window {
		if '0' <= c && c <= '9' && value <= high {
			value = value*10 + int(c-'0')
			continue
		}
		if i == start || c != ' ' && c != '\t' || value > high || most <= 0 {
			break
		}
		numbers, value, start, most = append(numbers, int32(value)), 0, i+1, most-1
	}
	if start > 0 {
		s.shape.Fields += len(numbers) - before
		s.shape.Cells += len(numbers) - before
		s.spaced, s.tabs = true, 0
		if s.window[start-1] == '\t' {
			s.tabs = 1
		}
	}
	s.window = s.window[start:]
	return numbers
}
