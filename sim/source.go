package sim

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"

	utf16 "golang.org/x/text/encoding/unicode"
)

const (
	endOfInput rune = -1
	ctrlZ      rune = 0x1a

	// maxIdle bounds what is read between two numbers or moves, which stops an
	// endless line or stream. A spreadsheet's padding is far shorter.
	maxIdle     = 1 << 20
	maxIdleText = "1 MB without a height or a move"
)

// A source turns bytes in any accepted encoding into runes, with every kind of
// line end as '\n'. It never reads further than the rune asked for, because the
// input may stay open.
type source struct {
	in      *bufio.Reader
	window  []byte // what in has buffered, less what has been used
	line    int    // of the next rune
	idle    int    // runes since the reader last made progress
	afterCR bool
	encoded bool // not plain ASCII or UTF-8
	noWait  bool // end the input where the data that has arrived ends
	ended   bool
	err     error
}

func newSource(r io.Reader) *source {
	s := &source{in: bufio.NewReaderSize(r, 64<<10), line: 1}
	head, err := s.in.Peek(2)
	if err != nil {
		s.window = head
		s.stop(err)
		return s
	}
	switch {
	case head[0] == 0xff && head[1] == 0xfe, head[0] != 0 && head[1] == 0:
		s.decodeUTF16(utf16.LittleEndian)
	case head[0] == 0xfe && head[1] == 0xff, head[0] == 0 && head[1] != 0:
		s.decodeUTF16(utf16.BigEndian)
	case head[0] == 0x89: // a PNG, whose signature has a Ctrl-Z before any other control byte
		s.fail(&Problem{Kind: Binary, Found: "0x89"})
	case head[0] == 0xef && head[1] == 0xbb:
		s.encoded = true
	}
	return s
}

func (s *source) decodeUTF16(order utf16.Endianness) {
	s.in = bufio.NewReader(utf16.UTF16(order, utf16.UseBOM).NewDecoder().Reader(s.in))
	s.encoded = true
}

// stop ends the input once the window is used up.
func (s *source) stop(err error) {
	s.ended = true
	if s.err == nil && !errors.Is(err, io.EOF) {
		s.err = err
	}
}

// fail ends the input here, with a problem.
func (s *source) fail(p *Problem) rune {
	p.Line, s.window = s.line, nil
	s.stop(p)
	return endOfInput
}

// extend waits for the window to grow, and reports whether it did.
func (s *source) extend() bool {
	if s.ended || s.noWait {
		return false
	}
	kept := len(s.window)
	if kept > 0 {
		s.window = append([]byte(nil), s.window...) // the next Peek reuses its memory
	}
	if _, err := s.in.Peek(1); err != nil {
		s.stop(err)
		return false
	}
	more, _ := s.in.Peek(s.in.Buffered())
	_, _ = s.in.Discard(len(more)) // buffered, so it cannot fail
	if kept > 0 {
		more = append(s.window, more...)
	}
	s.window = more
	return true
}

func (s *source) next() rune {
	r := s.decode()
	if r == '\n' && s.afterCR {
		r = s.decode()
	}
	s.afterCR = r == '\r'
	s.idle++
	switch {
	case r == endOfInput:
	case s.idle > maxIdle:
		return s.fail(&Problem{Kind: Endless, Expected: maxIdleText})
	case r == '\r' || r == '\n':
		s.line++
		return '\n'
	case r == ctrlZ:
		s.window, s.ended = nil, true
		return endOfInput
	case r < ' ' && r != '\x1b' && !unicode.IsSpace(r):
		return s.fail(&Problem{Kind: Binary, Found: fmt.Sprintf("0x%02x", r)})
	}
	return r
}

func (s *source) decode() rune {
	for !utf8.FullRune(s.window) && s.extend() {
	}
	if len(s.window) == 0 {
		return endOfInput
	}
	r, size := utf8.DecodeRune(s.window)
	if r == utf8.RuneError && s.window[0] == 0xa0 {
		r, s.encoded = ' ', true // the no-break space of Windows' code pages
	}
	s.window = s.window[size:]
	return r
}

// isBlank reports whether r is white space, or invisible like a byte-order mark.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }
