package judge

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"trolls/cmd/internal/cli"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site"
	"trolls/site/disk"
)

// mostWarned is the boards whose warnings are printed. Boards from one generator all get the same.
const mostWarned = 3

// A boardFile is where a board is, and the path that it is named after.
type boardFile struct{ path, title string }

// FileBoards lists the boards in files, folders and patterns, or "-" for
// standard input. It reads each, so that a bad one is found before anything runs.
func FileBoards(args []string, log io.Writer, words lang.Lang) ([]Board, error) {
	var files []boardFile
	for _, arg := range args {
		found, err := expand(arg)
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
		if len(files) > MostBoards {
			return nil, fmt.Errorf("%s brings the boards to %d, and the limit is %d", arg, len(files), MostBoards)
		}
	}
	boards, warned := make([]Board, len(files)), 0
	for i, name := range labels(files) {
		cli.DeclareInputs(files[i].path)
		var warnings bytes.Buffer
		told := io.Writer(&warnings)
		if files[i].path == "-" { // someone may be waiting for the prompt
			told = log
		}
		game, regular, err := readBoard(files[i].path, told, words)
		if err != nil {
			return nil, err
		}
		boards[i] = Board{Name: name, path: files[i].path}
		if !regular {
			boards[i].held = &game
		}
		if warnings.Len() > 0 {
			warned++
			if warned <= mostWarned {
				fmt.Fprint(log, &warnings)
			}
		}
	}
	if warned > mostWarned {
		fmt.Fprintf(log, "%s: %s\n", words.Say("warning"), words.Say("judge.warnings", warned-mostWarned))
	}
	return boards, nil
}

// readBoard also reports whether the file can be read again, which a pipe or /dev/stdin cannot.
func readBoard(path string, log io.Writer, words lang.Lang) (game sim.Game, regular bool, err error) {
	if path == "-" {
		game, err = cli.ReadGame(cli.Stdin, os.Stdin, log, words)
		return game, false, err
	}
	f, err := os.Open(path)
	if err != nil {
		return game, false, err
	}
	defer func() { _ = f.Close() }() // it was only read
	game, err = cli.ReadGame(path, f, log, words)
	return game, disk.IsFile(path) && !strings.HasPrefix(path, "/dev/"), err
}

// expand finds the boards that one argument stands for. It matches patterns, because Windows' shells do not.
func expand(arg string) ([]boardFile, error) {
	if arg == "-" {
		return []boardFile{{arg, "board"}}, nil
	}
	paths := []string{arg}
	if _, err := os.Stat(arg); err != nil && isPattern(arg) {
		paths = glob(arg)
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("no file matches %s", arg)
	}
	var files []boardFile
	for _, path := range paths {
		if !disk.IsFolder(path) {
			files = append(files, boardFile{path, path})
			continue
		}
		inside, err := boardsIn(path)
		if err != nil {
			return nil, err
		}
		files = append(files, inside...)
	}
	return files, nil
}

// boardsIn returns a replay folder's board, or any other folder's boards.
func boardsIn(dir string) ([]boardFile, error) {
	if disk.IsFile(filepath.Join(dir, "replay.json")) {
		saved, err := site.Open(dir)
		return []boardFile{{saved.Board, filepath.Join(dir, saved.Name)}}, err
	}
	var files []boardFile
	for _, name := range visibleNames(dir) {
		path := filepath.Join(dir, name)
		if isBoardName(strings.ToLower(name)) && !disk.IsFolder(path) {
			files = append(files, boardFile{path, path})
		}
	}
	if len(files) == 0 {
		const advice = "name its boards with a pattern, such as"
		return nil, fmt.Errorf("%s holds no .txt or .in file: %s %s", dir, advice, filepath.Join(dir, "*"))
	}
	return files, nil
}

func isBoardName(name string) bool {
	ending := filepath.Ext(name)
	return (ending == ".txt" || ending == ".in") && !strings.HasSuffix(name, "moves.txt")
}

// labels names each file by the shortest end of its path that no other file shares.
func labels(files []boardFile) []string {
	sharers, seen := make(map[string]int), make(map[string]bool)
	for _, f := range files {
		if ends := pathEnds(f.title); !seen[ends[len(ends)-1]] {
			seen[ends[len(ends)-1]] = true
			for _, end := range ends {
				sharers[end]++
			}
		}
	}
	names := make([]string, len(files))
	for i, f := range files {
		for _, end := range pathEnds(f.title) {
			names[i] = printable(end)
			if sharers[end] == 1 {
				break
			}
		}
	}
	return distinct(names)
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
