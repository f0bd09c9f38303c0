package draw

import (
	"errors"
	"strconv"
	"strings"
)

// A MoveList is numbers and ranges of moves. Move 0 is the start.
type MoveList []moveRange

type moveRange struct{ first, last int }

// Set reads a list such as 3,7,515-518.
func (l *MoveList) Set(text string) error {
	*l = nil
	for _, part := range strings.Split(text, ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, errFirst := strconv.ParseInt(strings.TrimSpace(from), 10, 32)
		last, errLast := strconv.ParseInt(strings.TrimSpace(to), 10, 32)
		if errors.Join(errFirst, errLast) != nil || last < 0 {
			return usagef("%q is not a move's number or a range: expected something like 12, 515-518 or 3,7,9", part)
		}
		if first > last {
			return usagef("%q runs backwards: write %d-%d", part, last, first)
		}
		*l = append(*l, moveRange{int(first), int(last)})
	}
	return nil
}

// String returns the list as Set reads it.
func (l MoveList) String() string {
	parts := make([]string, len(l))
	for i, r := range l {
		parts[i] = strconv.Itoa(r.first)
		if r.last != r.first {
			parts[i] += "-" + strconv.Itoa(r.last)
		}
	}
	return strings.Join(parts, ",")
}

// Type names the value in a command's help.
func (MoveList) Type() string { return "moves" }

// describe returns the list for a sentence.
func (l MoveList) describe() string {
	if l.count() == 1 {
		return "move " + l.String()
	}
	return "moves " + strings.NewReplacer("-", " to ", ",", ", ").Replace(l.String())
}

func (l MoveList) count() (n int) {
	for _, r := range l {
		n += r.last - r.first + 1
	}
	return n
}
