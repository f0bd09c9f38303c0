// Package scan turns the bytes of a board or a list of moves into lines and
// fields. It knows how people and spreadsheets save text, and nothing of the game.
package scan

import (
	"bytes"
	"errors"
	"fmt"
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

	// MaxIdle bounds the characters between two numbers or moves, which stops an
	// endless line or stream. A spreadsheet's padding is far shorter.
	MaxIdle = 1 << 20
)

// A BinaryError is a control character that no text has.
type BinaryError struct {
	Line int
	Byte byte
}

func (e BinaryError) Error() string { return fmt.Sprintf("line %d: byte 0x%02x", e.Line, e.Byte) }

// An IdleError is input that has run past MaxIdle.
type IdleError struct{ Line int }

func (e IdleError) Error() string { return fmt.Sprintf("line %d: endless input", e.Line) }

// A Source reads text, with every kind of line end as '\n'. It never waits for
// more than the character asked for, because the input may stay open.
type Source struct {
	// NoWait ends the input where the data that has arrived ends.
	NoWait bool
	// InTitle lets control characters pass as text. Skipped then holds the first that text would not have.
	InTitle bool
	Skipped error

	in       io.Reader
	chunk    []byte
	decoder  *transform.Writer // into text
	text     bytes.Buffer
	window   []byte // the end of text that has not been used
	unmarked unmarked
	odd      bool // a character has been ignored, or read as a space

	line              int // of the next character
	idle              int // characters since the reader last made progress
	afterCR, afterNUL bool
	ended             bool
	err               error
}

// unmarked passes on text that has no byte-order mark, and notes that it has.
type unmarked struct {
	transform.NopResetter
	used bool
}

func (u *unmarked) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	u.used = true
	return transform.Nop.Transform(dst, src, atEOF)
}

// NewSource reads r as UTF-8, or as its byte-order mark says.
func NewSource(r io.Reader) *Source {
	s := &Source{in: r, chunk: make([]byte, 64<<10), line: 1}
	// A transform.Reader would hold only 4 KB, too little to show an open input's shape.
	s.decoder = transform.NewWriter(&s.text, encoding.BOMOverride(&s.unmarked))
	return s
}

// Err returns what ended the input early, if anything has.
func (s *Source) Err() error { return s.err }

// Encoded reports whether the text so far has been anything but plain ASCII or UTF-8.
func (s *Source) Encoded() bool { return s.odd || !s.unmarked.used }

// Progress says that the reader has found what it looks for, so the input is not idle.
func (s *Source) Progress() { s.idle = 0 }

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

// IsBlank reports whether r is white space, or invisible like a byte-order mark.
func IsBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }

// stop ends the input once the window is used up.
func (s *Source) stop(err error) {
	s.ended = true
	if s.err == nil && !errors.Is(err, io.EOF) {
		s.err = err
	}
}

// cut ends the input here.
func (s *Source) cut(err error) rune {
	s.window = nil
	s.stop(err)
	return endOfInput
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
			s.stop(err)
		}
		s.window = s.text.Bytes()
	}
	return len(s.window) > kept
}

func (s *Source) next() rune {
	r := s.decode()
	if r == '\n' && s.afterCR {
		r = s.decode()
	}
	s.afterCR = r == '\r'
	s.idle++
	switch {
	case r == endOfInput:
	case s.idle > MaxIdle:
		return s.cut(IdleError{s.line})
	case r == '\r' || r == '\n':
		s.line++
		return '\n'
	case r < ' ' && r != '\x1b' && !unicode.IsSpace(r):
		return s.control(r)
	}
	return r
}

func (s *Source) control(r rune) rune {
	switch {
	case s.InTitle && r != 0:
		if s.Skipped == nil && r != ctrlZ {
			s.Skipped = BinaryError{s.line, byte(r)}
		}
		return utf8.RuneError
	case r == ctrlZ:
		return s.cut(io.EOF)
	}
	return s.cut(BinaryError{s.line, byte(r)})
}

// decode ignores a lone zero byte, which is all that sets ASCII apart from
// UTF-16 with no mark. A byte that is not UTF-8 comes as utf8.RuneError.
func (s *Source) decode() rune {
	for !utf8.FullRune(s.window) && s.extend() {
	}
	if len(s.window) == 0 {
		return endOfInput
	}
	r, size := utf8.DecodeRune(s.window)
	if r == utf8.RuneError && s.window[0] == 0xa0 {
		r, s.odd = ' ', true // the no-break space of Windows' code pages
	}
	s.window = s.window[size:]
	s.afterNUL = r == 0 && !s.afterNUL
	if s.afterNUL {
		s.odd = true
		return s.decode()
	}
	return r
}
