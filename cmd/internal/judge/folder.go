package judge

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"trolls/sim/list"
	"trolls/site/disk"
)

// A run is first written under a subfolder with this prefix, laid out as the finished folder is.
// The folder's old run stays whole until the new one ends, and one that never ends can be resumed.
const unfinishedPrefix = "unfinished-"

// The files that a play may have. Each takes the play's ID.
const (
	movesFile  = "moves/%s.txt"
	stdoutFile = "output/%s.stdout.log"
	stderrFile = "output/%s.stderr.log"
)

// reportFolder leaves out the boards, since each may be an only copy.
var reportFolder = disk.Kind{
	Noun: "report", Record: "report.json",
	Names: regexp.MustCompile(`^(index\.html|(program|review|change)-[\d-]+\.html|entries/entry-[\pL\pN_-]*\.html|` +
		`moves/[\d-]+\.txt|output/[\d-]+\.std(out|err)\.log|run\.jsonl|(ranking|results)\.csv|` +
		`assets/[\w-]+\.(css|js|woff))$`),
}

// IsFolder reports whether dir holds a run, or a report.
func IsFolder(dir string) bool { return disk.IsFile(filepath.Join(dir, reportFolder.Record)) }

// IsSameFolder reports whether two paths lead to one folder.
func IsSameFolder(a, b string) bool {
	first, _ := os.Stat(a) // What is not there is the same as nothing.
	second, _ := os.Stat(b)
	return os.SameFile(first, second) && first.IsDir()
}

// A Folder takes a run as it is played, and then its report. No other judge writes there until it is unlocked.
type Folder struct {
	*disk.Folder
	Unfinished []string // the subfolders of earlier runs that never ended
	HadResults bool     // before this run, finished or not

	dir         string
	placeholder func(*disk.Draft) error
}

// lockWait is enough for a judge that is just ending. One that has just begun may take hours.
const lockWait = 2 * time.Second

// LockFolder claims dir for a run. If the folder is new, the placeholder writes the page that it has till the run ends.
func LockFolder(dir string, placeholder func(*disk.Draft) error) (*Folder, error) {
	ctx, stop := context.WithTimeout(context.Background(), lockWait)
	defer stop()
	locked, err := reportFolder.Lock(ctx, dir)
	if err != nil {
		return nil, err
	}
	unfinished := unfinishedIn(dir)
	hadResults := len(unfinished) > 0 || disk.IsFile(filepath.Join(dir, journalFile)) ||
		disk.IsFile(filepath.Join(dir, "program-1.html")) // Version 1.1 wrote only pages.
	return &Folder{locked, unfinished, hadResults, dir, placeholder}, nil
}

// unfinishedIn lists the subfolders of runs that never ended, the oldest first.
func unfinishedIn(dir string) (roots []string) {
	for _, name := range visibleNames(dir) {
		root := filepath.Join(dir, name)
		if strings.HasPrefix(name, unfinishedPrefix) && disk.IsFile(filepath.Join(root, journalFile)) {
			roots = append(roots, root)
		}
	}
	return roots
}

// begin marks the folder as a report, and starts a journal of the planned boards.
func (f *Folder) begin(run *Run) (err error) {
	if !IsFolder(f.dir) {
		if err := f.Replace(f.placeholder); err != nil {
			return err
		}
	}
	root := ""
	for n := len(f.Unfinished) + 1; root == "" || errors.Is(err, fs.ErrExist); n++ {
		root = filepath.Join(f.dir, fmt.Sprint(unfinishedPrefix, n))
		err = os.Mkdir(root, 0o777)
	}
	if err != nil {
		return err
	}
	run.root = root
	return disk.Write(filepath.Join(root, journalFile), 0o666, run.writeJournal)
}

// add saves a round. Its line comes last, so that a board which counts has all its files.
func (f *Folder) add(r *Round, board []byte, transcripts []transcript) (err error) {
	if r.run.root == "" {
		err = f.begin(r.run)
	}
	if err == nil && r.Seed == nil {
		err = f.keepBoard(r, board)
	}
	for i := 0; err == nil && i < len(transcripts); i++ {
		err = transcripts[i].save(r.play(i))
	}
	if err != nil {
		return err
	}
	journal, err := os.OpenFile(filepath.Join(r.run.root, journalFile), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	return errors.Join(json.NewEncoder(journal).Encode(r), journal.Close())
}

func (t transcript) save(p *Play) (err error) {
	moves := t.movesText()
	if bytes.Equal(withoutReturns(t.Stdout), moves) {
		t.Stdout = nil // The moves say it all.
	}
	for file, content := range map[string][]byte{movesFile: moves, stdoutFile: t.Stdout, stderrFile: t.Stderr} {
		if len(content) > 0 || file == movesFile {
			path := p.path(file)
			err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, content, 0o666))
		}
	}
	return err
}

// keepBoard saves a round's board, unless it is there, and reads it from there ever after.
// It passes over a name that another board has, since that may be its only copy.
func (f *Folder) keepBoard(r *Round, board []byte) error {
	r.File, r.held = fmt.Sprintf("boards/%d.txt", r.Number), nil
	for n := 2; ; n++ {
		r.path = filepath.Join(f.dir, r.File)
		if _, err := os.Lstat(r.path); err != nil {
			_ = os.Mkdir(filepath.Dir(r.path), 0o777) // It may be there, and writing reports any other fault.
			return disk.Write(r.path, 0o666, disk.Bytes(board))
		}
		if fileDigest(r.path) == r.Digest {
			return nil
		}
		r.File = fmt.Sprintf("boards/%d-%d.txt", r.Number, n)
	}
}

// Finish replaces the folder's report by the run's record and what pages saves.
// It then clears the runs that were under way, by the names that their journals give.
func (f *Folder) Finish(run *Run, pages func(*disk.Draft) error) error {
	err := f.Replace(func(d *disk.Draft) error {
		for _, s := range run.Standings {
			for _, p := range s.Plays {
				for _, name := range append(p.Logs(), p.MovesFile()) {
					content, err := os.ReadFile(filepath.Join(run.root, name))
					if err == nil {
						err = d.Save(name, disk.Bytes(content))
					}
					if err != nil {
						return err
					}
				}
			}
		}
		if err := d.Save(journalFile, run.writeJournal); err != nil {
			return err
		}
		return pages(d)
	})
	if err != nil {
		return err
	}
	for _, root := range append(f.Unfinished, run.root) {
		ended, err := readJournal(f.dir, root)
		if err != nil {
			continue // What it holds is unknown, so it stays.
		}
		var names []string
		for _, round := range ended.Planned {
			for i := range ended.Programs {
				for _, file := range []string{movesFile, stdoutFile, stderrFile} {
					names = append(names, filepath.Base(root)+"/"+fmt.Sprintf(file, playID(i, round)))
				}
			}
		}
		f.Remove(append(names, filepath.Base(root)+"/"+journalFile)...)
	}
	return nil
}

// OtherBoards lists the boards that earlier runs left in the folder, and that a run did not play.
func (f *Folder) OtherBoards(run *Run) []string {
	played := make(map[string]bool)
	for _, round := range run.Rounds {
		played[round.Digest] = true
	}
	paths := globStars(filepath.Join(f.dir, "boards", "*.txt"))
	return list.Filter(paths, func(path string) bool { return !played[fileDigest(path)] })
}

// fileDigest is the digest of a board's file, whatever its line ends.
func fileDigest(path string) string {
	if !disk.IsFile(path) {
		return ""
	}
	content, _ := os.ReadFile(path) // What cannot be read is no board.
	return digest(withoutReturns(content))
}

func withoutReturns(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r"), nil) }
