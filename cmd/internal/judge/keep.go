package judge

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"trolls/cmd/internal/judge/proc"
	"trolls/sim"
	"trolls/site/disk"
)

// A keeper saves each round as it ends. A round's files share a stem, such as 1-town. If they would
// replace a file that must stay, they all take another stem, so that moves are always beside their own board.
type keeper struct {
	Contest
	manifest *manifest
	stems    map[string]bool // of the files that were in the folder, in lower case
}

// A keptFile is one file of a round.
type keptFile struct {
	ending  string // what follows the stem
	content []byte
}

const boardEnding = ".txt"

// newKeeper refuses a folder in which someone else's file has a name that the contest needs.
func newKeeper(c Contest) (*keeper, error) {
	m, err := readManifest(c.Keep)
	if err != nil {
		return nil, err
	}
	k := &keeper{c, m, make(map[string]bool)}
	blank := transcript{outcomes: make([]proc.Outcome, len(c.Programs)), moves: make([][]sim.Move, len(c.Programs))}
	files := k.files(blank)
	for b := range c.Boards {
		for _, f := range files {
			name := k.stem(b) + f.ending
			if _, err := os.Lstat(k.path(name)); err == nil && !m.lists(name) {
				return nil, disk.Refusal{Path: k.path(name), Reason: notOurs}
			}
		}
	}
	if err := os.MkdirAll(c.Keep, 0o777); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(c.Keep)
	for _, e := range entries {
		stem, _, _ := strings.Cut(e.Name(), ".")
		k.stems[strings.ToLower(stem)] = true
	}
	return k, err
}

func (k *keeper) path(name string) string { return filepath.Join(k.Keep, name) }

func (k *keeper) stem(b int) string {
	name := k.Boards[b].name
	return fmt.Sprintf("%d-%s", b+1, disk.Slug(strings.TrimSuffix(name, filepath.Ext(name))))
}

// files returns a round's files, the board first.
func (k *keeper) files(t transcript) []keptFile {
	files := []keptFile{{boardEnding, t.board}}
	for p, program := range k.Programs {
		var moves bytes.Buffer
		_ = sim.WriteMoves(&moves, t.moves[p]) // a buffer takes all
		who := fmt.Sprintf(".%d-%s", p+1, disk.Slug(program.shortName()))
		files = append(files, keptFile{who + ".moves.txt", moves.Bytes()},
			keptFile{who + ".stdout.log", t.outcomes[p].Stdout}, keptFile{who + lastEnding, t.outcomes[p].Stderr})
	}
	return files
}

func (k *keeper) keep(b int, t transcript) error {
	files, stem := k.files(t), k.stem(b)
	changed, first := k.plan(stem, files)
	for n, refusal := 2, first; refusal != nil; n++ {
		stem = k.stem(b) + "-" + strconv.Itoa(n)
		changed, refusal = k.plan(stem, files)
	}
	if err := k.manifest.add(stem, changed); err != nil {
		return err
	}
	for _, f := range changed {
		err := disk.Write(k.path(stem+f.ending), 0o666, func(w io.Writer) error {
			_, err := w.Write(f.content)
			return err
		})
		if err != nil {
			return err
		}
	}
	if first != nil {
		k.Warn(fmt.Sprintf("%s %s, so it stays: this run's files are %s.*", first.Path, first.Reason, k.path(stem)))
	}
	return nil
}

// plan returns the files that are not yet there under a stem, or else why that stem cannot be used.
func (k *keeper) plan(stem string, files []keptFile) (changed []keptFile, _ *disk.Refusal) {
	for _, f := range files {
		name := stem + f.ending
		path := k.path(name)
		refuse := func(reason string) ([]keptFile, *disk.Refusal) { return nil, &disk.Refusal{Path: path, Reason: reason} }
		info, err := os.Lstat(path)
		if err != nil { // if it is more than absent, writing will say so
			if f.ending == boardEnding && k.stems[strings.ToLower(stem)] {
				return nil, &disk.Refusal{Path: k.path(stem + ".*"), Reason: "may belong to another board"}
			}
			changed = append(changed, f)
			continue
		}
		if !info.Mode().IsRegular() || !k.manifest.lists(name) {
			return refuse(notOurs)
		}
		var refusal disk.Refusal
		switch old := fileDigest(path); {
		case old == digest(f.content):
		case f.ending == boardEnding:
			return refuse("may be the only copy of another board")
		case k.manifest.isEdited(name, old):
			return refuse("was edited")
		case errors.As(disk.Check(path), &refusal):
			return nil, &refusal
		default:
			changed = append(changed, f)
		}
	}
	return changed, nil
}

const notOurs = "was not written by the judge"

// fileDigest is the digest of a file as it was before disk.Write gave it this system's line ends, or "" if it cannot be read.
func fileDigest(path string) string {
	content, err := os.ReadFile(path)
	if err != nil {
		return ""
	}
	if filepath.Ext(path) == ".txt" {
		content = bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
	}
	return digest(content)
}
