package judge

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"trolls/sim"
	"trolls/site"
	"trolls/site/disk"
)

// A run is first written under a subfolder with this prefix, laid out as the finished folder is.
// The folder's old run stays whole until the new one ends, and a killed one can be resumed.
const unfinishedPrefix = "unfinished-"

// A Folder takes a run as it is played, and then its report.
type Folder struct {
	dir     string
	killed  []string // the subfolders of earlier runs that never ended
	root    string   // this run's, once a board has finished
	journal *os.File
}

// NewFolder returns an error unless a run can be written into dir. It changes nothing.
func NewFolder(dir string) (*Folder, error) {
	return &Folder{dir: dir, killed: unfinishedIn(dir)}, site.ClaimReport(context.Background(), dir)
}

// HasUnfinished reports whether the folder holds a run that was killed.
func (f *Folder) HasUnfinished() bool { return len(f.killed) > 0 }

// unfinishedIn lists the subfolders of killed runs, the oldest first.
func unfinishedIn(dir string) (roots []string) {
	entries, _ := os.ReadDir(dir) // it need not exist
	for _, e := range entries {
		if root := filepath.Join(dir, e.Name()); e.IsDir() && strings.HasPrefix(e.Name(), unfinishedPrefix) && disk.IsFile(filepath.Join(root, journalFile)) {
			roots = append(roots, root)
		}
	}
	sortNaturally(roots)
	return roots
}

// IsFolder reports whether dir holds a run, or a report.
func IsFolder(dir string) bool { return disk.IsFile(filepath.Join(dir, "report.json")) }

// readFolder returns the runs in a folder that have any results: the finished one first.
func readFolder(dir string) (runs []*Run, err error) {
	if !IsFolder(dir) {
		return nil, fmt.Errorf("%s is not a folder that trolls judge --report wrote", dir)
	}
	if err := site.RecoverReport(context.Background(), dir); err != nil {
		return nil, err
	}
	for _, root := range append([]string{dir}, unfinishedIn(dir)...) {
		run, err := readJournal(dir, root)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		} else if err == nil && len(run.rounds) > 0 {
			run.source, runs = dir, append(runs, run)
		}
	}
	if len(runs) == 0 {
		return nil, fmt.Errorf("%s holds no results; a report of version 1.1 has only pages, so use that run's --json with --against", dir)
	}
	return runs, nil
}

// ReadFolder returns a folder's finished run, or else its latest.
func ReadFolder(dir string) (*Run, error) {
	runs, err := readFolder(dir)
	if err != nil {
		return nil, err
	}
	if runs[0].rounds[0].root == dir {
		return runs[0], nil
	}
	return runs[len(runs)-1], nil
}

// begin marks the folder as a report, and starts a journal of the planned boards.
func (f *Folder) begin(run *Run, boards []Board) (err error) {
	if !IsFolder(f.dir) {
		if _, err := site.WriteReport(context.Background(), f.dir, site.Report{Lang: run.words, Caveats: []string{run.words.Say("judge.unfinished")}}); err != nil {
			return err
		}
	}
	root := ""
	for n := len(f.killed) + 1; root == "" || errors.Is(err, fs.ErrExist); n++ {
		root = filepath.Join(f.dir, fmt.Sprint(unfinishedPrefix, n))
		err = os.Mkdir(root, 0o777)
	}
	if err = errors.Join(err, os.Mkdir(filepath.Join(root, "moves"), 0o777), os.Mkdir(filepath.Join(root, "output"), 0o777)); err != nil {
		return err
	}
	if f.journal, err = os.Create(filepath.Join(root, journalFile)); err != nil {
		return err
	}
	f.root = root
	out := bufio.NewWriter(f.journal)
	lines := json.NewEncoder(out)
	_ = lines.Encode(run.headLine()) // Flush returns the first error
	for b, board := range boards {
		_ = lines.Encode(board.plannedLine(b + 1))
	}
	return out.Flush()
}

// add saves a round. Its line comes last, so that a board which counts has all its files.
func (f *Folder) add(r *round, t transcript) (err error) {
	r.root = f.root
	if r.recipe == nil {
		if r.copy, err = site.KeepBoard(f.dir, r.number, t.game); err != nil {
			return err
		}
	}
	for p, o := range t.outcomes {
		var moves bytes.Buffer
		_ = sim.WriteMoves(&moves, t.moves[p]) // a buffer takes all
		if bytes.Equal(bytes.ReplaceAll(o.Stdout, []byte("\r"), nil), moves.Bytes()) {
			o.Stdout = nil // the moves say it all
		}
		for kind, content := range map[bulk][]byte{movesBulk: moves.Bytes(), stdoutBulk: o.Stdout, stderrBulk: o.Stderr} {
			if len(content) > 0 || kind == movesBulk {
				err = errors.Join(err, os.WriteFile(r.bulkPath(kind, p), content, 0o666))
			}
		}
	}
	if err != nil {
		return err
	}
	return json.NewEncoder(f.journal).Encode(r.line(r.number))
}

func (f *Folder) close() error {
	if f.journal == nil {
		return nil
	}
	return f.journal.Close()
}

// tidy removes what the finished run replaces.
func (f *Folder) tidy() {
	for _, root := range append(f.killed, f.root) {
		_ = os.RemoveAll(root) // litter is no reason to fail
	}
}

// A bulk is a kind of file that each play may have. It takes the numbers of the program and the board.
type bulk string

const (
	movesBulk  bulk = "moves/%d-%d.txt"
	stdoutBulk bulk = "output/%d-%d.stdout.log"
	stderrBulk bulk = "output/%d-%d.stderr.log"
)

func (r *round) bulkPath(kind bulk, program int) string {
	return filepath.Join(r.root, fmt.Sprintf(string(kind), program+1, r.number))
}

// readMoves returns a reader of a program's moves, which gives any error in opening them.
func (r *round) readMoves(program int) io.Reader {
	text, err := os.ReadFile(r.bulkPath(movesBulk, program))
	if err != nil {
		return failingReader{err}
	}
	return bytes.NewReader(bytes.ReplaceAll(text, []byte("\r"), nil)) // the writer adds this system's line ends
}

type failingReader struct{ err error }

func (r failingReader) Read([]byte) (int, error) { return 0, r.err }

// fileDigest is the digest of a board's file, whatever its line ends, or "" if it cannot be read.
func fileDigest(path string) string {
	content, err := os.ReadFile(path)
	if err != nil {
		return ""
	}
	return digest(bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n")))
}
