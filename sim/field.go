package sim

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A field is one word or number of a board's text.
type field struct {
	text    string
	value   int  // if whole
	numeric bool // a number of some kind, perhaps negative or fractional
	whole   bool
	fault   ProblemKind // of the separators before it, or ""
}

func (f field) String() string { return excerpt(f.text) }

func (f field) within(low, high int) bool { return f.whole && low <= f.value && f.value <= high }

// parseField also takes 12.0 and 1.2e1, as numerical tools write whole numbers.
// It leaves out 1.000, which in much of Europe is a thousand.
func parseField(text string) field {
	f := field{text: text}
	if value, err := strconv.Atoi(text); err == nil {
		f.value, f.numeric, f.whole = value, true, true
		return f
	}
	if strings.Trim(text, "0123456789.,eE+-−") != "" || !strings.ContainsAny(text, "0123456789") {
		return f
	}
	plain := strings.ReplaceAll(strings.ReplaceAll(text, ",", "."), "−", "-")
	x, err := strconv.ParseFloat(plain, 64)
	f.numeric = err == nil || math.IsInf(x, 0)
	if err == nil && x == math.Trunc(x) && math.Abs(x) < 1e9 && !strings.HasSuffix(plain, ".000") {
		f.value, f.whole = int(x), true
	}
	return f
}

// ParseBudget reads C, as typed into a form. Its error is a *Problem.
func ParseBudget(text string) (int, error) {
	f := parseField(strings.TrimFunc(text, isBlank))
	if !f.within(1, MaxBudget) {
		return 0, &Problem{Kind: BadBudget, Found: excerpt(text), Expected: strconv.Itoa(MaxBudget)}
	}
	return f.value, nil
}

// ParseHeight reads the height of one tile, as typed into a cell. Its error is a *Problem.
func ParseHeight(t Tile, text string) (int, error) {
	text = strings.TrimFunc(text, isBlank)
	f := parseField(text)
	if text == "" {
		f.fault = EmptyCell
	}
	if p := checkHeight(t, f); p != nil {
		return 0, p
	}
	return f.value, nil
}

func checkHeight(t Tile, f field) *Problem {
	switch {
	case f.fault != "":
		return &Problem{Kind: f.fault, Tiles: []Tile{t}}
	case !f.within(0, MaxHeight):
		return &Problem{Kind: BadHeight, Tiles: []Tile{t}, Found: f.String(), Expected: strconv.Itoa(MaxHeight)}
	}
	return nil
}

// A scanner splits a source into lines of fields, without holding a line in
// memory: a whole board may be on one.
type scanner struct {
	*source
	at         int   // the line of the latest field
	widths     []int // the number of fields on each finished line that has any
	semicolons bool  // one has been seen, on any line
	lineState
	word []byte
}

type lineState struct {
	count      int  // fields so far
	separators int  // commas and semicolons since the last field
	quoted     bool // inside a spreadsheet's quotes
	spaced     bool // white space alone has separated two fields
	commas     bool // a comma has
	over       bool // the line's end has been read, but not yet reported
}

// field returns the line's next field, or false at its end.
func (s *scanner) field() (field, bool) {
	s.word = s.word[:0]
	for !s.over && !s.joins(s.next()) {
	}
	if len(s.word) == 0 {
		s.endLine()
		return field{}, false
	}
	fault := s.begin()
	for s.joins(s.next()) {
	}
	f := parseField(string(s.word))
	f.fault = fault
	if f.numeric {
		s.idle = 0
	}
	return f, true
}

// begin counts a new field, and judges the separators before it.
func (s *scanner) begin() (fault ProblemKind) {
	s.spaced = s.spaced || s.count > 0 && s.separators == 0
	switch {
	case s.count > 0 && s.separators > 1:
		fault = EmptyCell
	case s.commas && (s.spaced || s.semicolons):
		fault = MixedCommas
	}
	s.at, s.separators = s.line, 0
	s.count++
	return fault
}

// joins adds r to the word and returns true, or notes what r separates.
func (s *scanner) joins(r rune) bool {
	switch {
	case r == '\n' || r == endOfInput:
		s.over = true
	case r == '"':
		s.quoted = !s.quoted
	case r == ';', r == ',' && !s.isDecimalComma():
		s.separators++
		s.semicolons, s.commas = s.semicolons || r == ';', s.commas || r == ','
	case !isBlank(r):
		s.word = utf8.AppendRune(s.word, r)
		return true
	}
	return false
}

// isDecimalComma reports whether something else separates the fields, so that 1,5 is one number.
func (s *scanner) isDecimalComma() bool {
	return len(s.word) > 0 && (s.quoted || s.spaced || s.semicolons)
}

// plainHeights is a short cut past field for what is nearly all of a large
// board: valid heights, each followed by one space or tab. It appends up to most of them.
func (s *scanner) plainHeights(heights []int32, most int) []int32 {
	if s.over || s.separators > 0 || s.commas {
		return heights
	}
	value, start := 0, 0
	for i, c := range s.window {
		if '0' <= c && c <= '9' && value <= MaxHeight {
			value = value*10 + int(c-'0')
			continue
		}
		if i == start || c != ' ' && c != '\t' || value > MaxHeight || most <= 0 {
			break
		}
		heights, value, start, most = append(heights, int32(value)), 0, i+1, most-1
		s.begin()
	}
	s.window = s.window[start:]
	return heights
}

func (s *scanner) endLine() {
	if s.count > 0 {
		s.widths = append(s.widths, s.count)
	}
	s.lineState = lineState{}
}

// firstField skips blank lines, and returns false at the end of the input.
func (s *scanner) firstField() (field, bool) {
	for {
		if f, ok := s.field(); ok {
			return f, true
		}
		if len(s.window) == 0 && !s.extend() {
			return field{}, false
		}
	}
}
