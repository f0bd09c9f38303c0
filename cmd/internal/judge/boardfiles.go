package judge

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"trolls/cmd/internal/cli"
	"trolls/draw/lang"
	"trolls/sim/list"
	"trolls/site/disk"
	"trolls/site/pages"
)

// mostWarned is the boards whose warnings are printed. Boards from one generator all get the same.
const mostWarned = 3

// FileBoards lists the boards in files, folders and patterns, or "-" for standard input, and then some others.
// It reads each file, so that a bad one is found before anything runs.
func FileBoards(args []string, others []Board, words lang.Lang) (boards []Board, err error) {
	for _, arg := range args {
		found, err := expand(arg)
		if err != nil {
			return nil, err
		}
		boards = append(boards, found...)
		if count := len(boards) + len(others); count > mostBoards {
			return nil, fmt.Errorf("%s brings the boards to %d, and the limit is %d", arg, count, mostBoards)
		}
	}
	warned := 0
	for i, name := range labels(boardNames(boards)) {
		b := &boards[i]
		b.Name = name
		cli.DeclareInputs(b.path)
		var warnings bytes.Buffer
		told := io.Writer(&warnings)
		if b.path == "-" { // Someone may be waiting for the prompt.
			told = os.Stderr
		}
		game, err := cli.ReadBoard(b.path, told, words)
		if err != nil {
			return nil, err
		}
		if b.path == "-" || !disk.IsFile(b.path) || strings.HasPrefix(b.path, "/dev/") { // It cannot be read again.
			b.held = &game
		}
		if warnings.Len() > 0 {
			warned++
			if warned <= mostWarned {
				fmt.Fprint(os.Stderr, &warnings)
			}
		}
	}
	if warned > mostWarned {
		fmt.Fprintf(os.Stderr, "%s: %s\n", words.Say("warning"), words.Say("judge.warnings", warned-mostWarned))
	}
	return append(boards, others...), nil
}

func boardNames(boards []Board) []string {
	return list.Map(boards, func(b Board) string { return b.Name })
}

// expand finds the boards that one argument stands for, each named by a whole path.
// It matches patterns, because Windows' shells do not.
func expand(arg string) (files []Board, err error) {
	if arg == "-" {
		return []Board{{Name: "board", path: arg}}, nil
	}
	paths := []string{arg}
	if _, err := os.Stat(arg); err != nil {
		paths = glob(arg)
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("no file matches %s", arg)
	}
	for _, path := range paths {
		inside, err := boardsAt(path)
		if err != nil {
			return nil, err
		}
		files = append(files, inside...)
	}
	return files, nil
}

// boardsAt returns the board in a file or a replay folder, or any other folder's boards.
func boardsAt(path string) (files []Board, err error) {
	if !disk.IsFolder(path) {
		return []Board{{Name: path, path: path}}, nil
	}
	if disk.IsFile(filepath.Join(path, "replay.json")) {
		saved, err := pages.Open(path)
		return []Board{{Name: filepath.Join(path, saved.Name), path: saved.Board}}, err
	}
	for _, name := range visibleNames(path) {
		file := filepath.Join(path, name)
		if boardName.MatchString(name) && !movesName.MatchString(name) && !disk.IsFolder(file) {
			files = append(files, Board{Name: file, path: file})
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s holds no .txt or .in file: name its boards with a pattern, such as %s",
			path, filepath.Join(path, "*"))
	}
	return files, nil
}

var (
	boardName = regexp.MustCompile(`(?i)\.(txt|in)$`)
	movesName = regexp.MustCompile(`(?i)moves\.txt$`)
)

// labels names each file by the shortest end of its path that no other file shares.
func labels(paths []string) []string {
	sharers := make(map[string]int)
	for _, path := range list.Unique(list.Map(paths, filepath.Clean)) {
		for _, end := range pathEnds(path) {
			sharers[end]++
		}
	}
	return distinct(list.Map(paths, func(path string) (name string) {
		for _, name = range pathEnds(path) {
			if sharers[name] == 1 {
				break
			}
		}
		return printable(name)
	}))
}

// pathEnds returns c, b/c and a/b/c for a/b/c.
func pathEnds(path string) (ends []string) {
	parts := strings.Split(filepath.ToSlash(filepath.Clean(path)), "/")
	for i := len(parts) - 1; i >= 0; i-- {
		ends = append(ends, strings.Join(parts[i:], "/"))
	}
	return ends
}

// distinct numbers the names that repeat.
func distinct(names []string) []string {
	last := make(map[string]int) // the highest number that a name has been given
	for i, name := range names {
		for last[names[i]] > 0 {
			last[name]++
			names[i] = fmt.Sprintf("%s (%d)", name, last[name])
		}
		last[names[i]] = 1
	}
	return names
}
