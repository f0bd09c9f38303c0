// Package scan turns the bytes of a board or a list of moves into lines and
// cells. It knows how people and spreadsheets save text, and nothing of the game.
package scan

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	endOfInput rune = -1
	ctrlZ      rune = 0x1a
	escape     rune = 0x1b

	// noBreakSpace has this value as a character, and as a byte in Windows' code pages.
	noBreakSpace = 0xa0

	// MaxIdle bounds the characters between two numbers or moves, which stops an
	// endless line or stream. A spreadsheet's padding is far shorter.
	MaxIdle = 1 << 20
)

// A Fault is input that has run past MaxIdle, or else a control character that no text has.
type Fault struct {
	Line    int
	Idle    bool
	Control rune
}

func (Fault) Error() string { return "the input is not text" }

// A Source reads text, with every kind of line end as '\n'. It never waits for
// more than the character asked for, because the input may stay open.
type Source struct {
	// NoWait ends the input where the data that has arrived ends.
	NoWait bool
	// Binary is the first control character. It does no harm in a title or a comment, but explains any fault.
	Binary error
	// SkippedZero says that a zero byte has been ignored.
	SkippedZero bool

	in      io.Reader
	chunk   []byte
	decoder *transform.Writer // into text
	text    bytes.Buffer
	window  []byte // the end of text that has not been used

	line    int // of the next character
	idle    int // characters since the reader last made progress
	afterCR bool
	ended   bool
	err     error
}

// NewSource reads r as UTF-8, or as its byte-order mark says.
func NewSource(r io.Reader) *Source {
	s := &Source{in: r, chunk: make([]byte, 64<<10), line: 1}
	// A transform.Reader would hold only 4 KB, too little to show an open input's shape.
	s.decoder = transform.NewWriter(&s.text, encoding.BOMOverride(transform.Nop))
	return s
}

// Err returns what ended the input early, if anything has.
func (s *Source) Err() error { return s.err }

// Progress says that the reader has found what it looks for, so the input is not idle.
func (s *Source) Progress() { s.idle = 0 }

// Text returns the rest of the input. Binary data ends at its first two zero bytes, so it reads as binary again.
func (s *Source) Text() string {
	var text strings.Builder
	for r := s.character(); r != endOfInput; r = s.character() {
		if r == 0 {
			return text.String() + "\x00\x00"
		}
		text.WriteRune(r)
	}
	return text.String()
}

// TextLine returns the next line that has more than separators, its number, and
// whether lines were skipped to reach it. At the end of the input the text is empty.
func (s *Source) TextLine() (text string, line int, skipped bool) {
	for r := '\n'; r != endOfInput; skipped = true {
		var b strings.Builder
		line = s.line
		for r = s.next(); r != '\n' && r != endOfInput; r = s.next() {
			b.WriteRune(r)
		}
		if strings.TrimFunc(b.String(), separatesWords) != "" {
			return b.String(), line, skipped
		}
	}
	return "", line, skipped
}

// Words splits a line at white space, and at a spreadsheet's separators and quotes.
func Words(line string) []string { return strings.FieldsFunc(line, separatesWords) }

func separatesWords(r rune) bool { return IsBlank(r) || r == ',' || r == ';' || r == '"' }

// IsBlank reports whether r is white space, or invisible like a byte-order mark or the Ctrl-Z that ends a DOS file.
func IsBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' || r == ctrlZ }

// Stop ends the input here, for a reason that Err then returns.
func (s *Source) Stop(err error) {
	s.window = nil
	s.ended = true
	if s.err == nil {
		s.err = err
	}
}

// extend waits for the window to grow, and reports whether it did.
func (s *Source) extend() bool {
	kept := len(s.window)
	for len(s.window) == kept && !s.ended && !s.NoWait {
		s.text.Next(s.text.Len() - kept)
		n, err := s.in.Read(s.chunk)
		_, _ = s.decoder.Write(s.chunk[:n]) // it replaces what it cannot decode, and a Buffer cannot fail
		if err != nil {
			_ = s.decoder.Close()
			s.ended = true
		}
		if !errors.Is(err, io.EOF) {
			s.err = err
		}
		s.window = s.text.Bytes()
	}
	return len(s.window) > kept
}

// next returns the next character, and stops at what cannot be text.
func (s *Source) next() rune {
	r := s.character()
	s.idle++
	switch {
	case r == endOfInput:
	case s.idle > MaxIdle:
		s.Stop(Fault{Line: s.line, Idle: true})
		return endOfInput
	case r == '\n':
		s.line++
	case r < ' ' && r != escape && !IsBlank(r):
		if s.Binary == nil {
			s.Binary = Fault{Line: s.line, Control: r}
		}
		if r == 0 {
			s.Stop(s.Binary)
			return endOfInput
		}
		return utf8.RuneError
	}
	return r
}

// character ignores a lone zero byte, which is all that sets ASCII apart from UTF-16 with no mark.
func (s *Source) character() rune {
	r := s.decode()
	if r == 0 {
		s.SkippedZero = true
		r = s.decode()
	}
	endsCRLF := s.afterCR && r == '\n'
	s.afterCR = r == '\r'
	switch {
	case endsCRLF:
		return s.character()
	case s.afterCR:
		return '\n'
	}
	return r
}

// decode returns utf8.RuneError for a byte that is not UTF-8, unless that is a blank.
func (s *Source) decode() rune {
	for !utf8.FullRune(s.window) && s.extend() {
	}
	if len(s.window) == 0 {
		return endOfInput
	}
	r, size := utf8.DecodeRune(s.window)
	if s.window[0] == noBreakSpace {
		r = noBreakSpace
	}
	s.window = s.window[size:]
	return r
}
