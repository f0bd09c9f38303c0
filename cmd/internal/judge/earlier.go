package judge

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// mostEarlier bounds the bytes of an earlier run.
const mostEarlier = 256 << 20

// An Earlier run is the JSON of a past contest.
type Earlier struct {
	name   string
	report Report
	boards map[string]int // the index of each, by its digest or else its outline
}

// ReadEarlier reads what the judge once printed with --json.
func ReadEarlier(path string) (*Earlier, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // it was only read
	if info, err := f.Stat(); err == nil && info.Size() > mostEarlier {
		return nil, fmt.Errorf("%s is above the limit of %d MB for an earlier run", path, mostEarlier>>20)
	}
	e := &Earlier{name: printable(path), boards: make(map[string]int)}
	// PowerShell's > writes UTF-16.
	text := transform.NewReader(io.LimitReader(f, mostEarlier), unicode.BOMOverride(transform.Nop))
	if err = json.NewDecoder(text).Decode(&e.report); errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%s is empty; if this run's output goes there too, the shell has emptied it: write to another file", path)
	} else if err == nil {
		err = e.index()
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not the output of trolls judge --json: %w", path, err)
	}
	return e, nil
}

func (e *Earlier) index() error {
	if len(e.report.Boards) == 0 || len(e.report.Programs) == 0 {
		return errors.New("it lists no boards or no programs")
	}
	for i := range e.report.Programs {
		p := &e.report.Programs[i]
		if p.Name = printable(p.Name); len(p.Results) != len(e.report.Boards) {
			return fmt.Errorf("%s has %d results for %d boards", p.Name, len(p.Results), len(e.report.Boards))
		}
	}
	for b, facts := range e.report.Boards {
		if facts.Digest != "" {
			e.boards[facts.Digest] = b
		} else {
			e.boards[facts.outline()] = b
		}
	}
	return nil
}

// outline identifies a board in JSON that has no digests. The ceiling tells apart the seeds of one name.
func (b boardFacts) outline() string {
	return fmt.Sprintf("%s %d %d %s", b.Name, b.Size, b.Budget, orNone(b.Ceiling))
}

func (e *Earlier) find(facts boardFacts) (int, bool) {
	if b, ok := e.boards[facts.Digest]; ok {
		return b, true
	}
	b, ok := e.boards[facts.outline()]
	return b, ok
}

// rivals returns the earlier programs that one of today's is set against: its namesake,
// or else all that no longer play, since a new version often has a new name.
func (e *Earlier) rivals(p Program, today []Program) (rivals []standing) {
	if e == nil {
		return nil
	}
	playing := map[string]bool{ourName: true}
	for _, other := range today {
		playing[other.name] = true
	}
	for _, rival := range e.report.Programs {
		if rival.Name == p.name {
			return []standing{rival}
		} else if !playing[rival.Name] && !p.ours {
			rivals = append(rivals, rival)
		}
	}
	return rivals
}

// check fails if the earlier run would be compared with nobody.
func (e *Earlier) check(today []Program) error {
	if e == nil {
		return nil
	}
	for _, p := range today {
		if len(e.rivals(p, today)) > 0 {
			return nil
		}
	}
	var names []string
	for _, p := range e.report.Programs {
		names = append(names, p.Name)
	}
	return fmt.Errorf("%s has no program to set against one of this run; it has: %s", e.name, strings.Join(names, ", "))
}
