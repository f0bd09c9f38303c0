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

	"trolls/cmd/internal/cli"
	"trolls/draw/lang"
	"trolls/site/disk"
)

// mostEarlier bounds the bytes of an earlier run.
const mostEarlier = 256 << 20

// Earlier is a past run, to compare with.
type Earlier struct {
	name   string
	run    *Run
	rounds map[string]*round // by digest, or else by outline
}

// ReadEarlier reads a run's folder, or what the judge once printed with --json.
func ReadEarlier(path string) (*Earlier, error) {
	read := readJSONFile
	if disk.IsFolder(path) {
		read = ReadFolder
	}
	run, err := read(path)
	if err != nil {
		return nil, err
	}
	e := &Earlier{printable(path), run, make(map[string]*round)}
	for _, round := range run.rounds {
		key := round.digest
		if key == "" {
			key = round.outline()
		}
		if e.rounds[key] == nil {
			e.rounds[key] = round
		}
	}
	return e, nil
}

func readJSONFile(path string) (*Run, error) {
	cli.DeclareInputs(path)
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // it was only read
	if info, err := f.Stat(); err == nil && info.Size() > mostEarlier {
		return nil, fmt.Errorf("%s is above the limit of %d MB for an earlier run", path, mostEarlier>>20)
	}
	run, err := readJSON(io.LimitReader(f, mostEarlier))
	if errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%s is empty; if this run's output goes there too, the shell has emptied it: write to another file", path)
	} else if err != nil {
		return nil, fmt.Errorf("%s is not the output of trolls judge --json: %w", path, err)
	}
	return run, nil
}

func readJSON(r io.Reader) (*Run, error) {
	var j JSON
	text := transform.NewReader(r, unicode.BOMOverride(transform.Nop)) // PowerShell's > writes UTF-16
	if err := json.NewDecoder(text).Decode(&j); err != nil {
		return nil, err
	}
	return j.run()
}

// outline identifies a board in JSON that has no digests. The ceiling tells apart the seeds of one name.
func (r *round) outline() string {
	return fmt.Sprintf("%s %d %d %s", r.name, r.size, r.budget, ceilingText(lang.English, r.best))
}

// find returns the earlier round on the same board, or nil.
func (e *Earlier) find(r *round) *round {
	if same, ok := e.rounds[r.digest]; ok {
		return same
	}
	return e.rounds[r.outline()]
}

// lackedBy names the earlier boards that a run did not play.
func (e *Earlier) lackedBy(r *Run) (names []string) {
	found := make(map[*round]bool)
	for _, round := range r.rounds {
		found[e.find(round)] = true
	}
	for _, round := range e.run.rounds {
		if first := e.find(round); !found[first] {
			found[first], names = true, append(names, round.name)
		}
	}
	return names
}

// rivals returns the indices of the earlier programs that one of today's is set against: its
// namesake, or else all that no longer play, since a new version often has a new name. An entry keeps its name.
func (e *Earlier) rivals(p Program, today []Program) (rivals []int) {
	playing := map[string]bool{ourName: true}
	for _, other := range today {
		playing[other.name] = true
	}
	for i, rival := range e.run.programs {
		if rival.name == p.name {
			return []int{i}
		} else if !playing[rival.name] && !p.ours && !p.entry {
			rivals = append(rivals, i)
		}
	}
	return rivals
}

// check fails if the earlier run would be compared with nobody.
func (e *Earlier) check(today []Program) error {
	for _, p := range today {
		if len(e.rivals(p, today)) > 0 {
			return nil
		}
	}
	return fmt.Errorf("%s has no program to set against one of this run; it has: %s", e.name, strings.Join(names(e.run.programs), ", "))
}
