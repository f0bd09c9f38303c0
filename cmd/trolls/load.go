package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"reflect"
	"runtime/debug"

	"trolls/cmd/internal/cli"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site/disk"
	"trolls/site/pages"
)

// A match is a game from the command line, with the moves given for it, if any.
type match struct {
	name     string    // the board's file, without its folder
	playName string    // the same of the moves, or their replay folder
	folder   string    // the replay folder that the board came from, if any
	words    lang.Lang // of what is said of the files
	warned   bool
	game     sim.Game
	given    *sim.Replay
	loose    []*sim.Problem // how the moves' text differs from the jury's format
}

// load reads the arguments BOARD [MOVES]. A replay folder stands for its board and its moves.
// Any faults of the files are told in a language.
func load(words lang.Lang, args []string) (m match, err error) {
	board := args[0]
	m = match{name: filepath.Base(board), words: words}
	if board == "-" {
		m.name = "board"
	} else if isFolder(board) {
		saved, err := pages.Open(board)
		if err != nil {
			return m, err
		}
		m.name, m.folder, board = saved.Name, board, saved.Board
	}
	m.game, err = cli.ReadBoard(board, &m, words)
	if err != nil {
		return m, err
	}
	spareMemory(m.game.Board)
	if len(args) > 1 || m.folder != "" {
		play := args[len(args)-1]
		m.playName = filepath.Base(cli.Label(play))
		err = m.readPlay(play)
	}
	return m, err
}

// spareMemory stops garbage from doubling the memory that a huge board takes.
// That memory is a few arrays with no pointers, so collecting often costs little.
func spareMemory(board *sim.Board) {
	const hugeSize = 2000
	if board.Size() > hugeSize && os.Getenv("GOGC") == "" {
		debug.SetGCPercent(10)
	}
}

// loadWithMoves is load, for a command that has no use for a board alone.
func loadWithMoves(words lang.Lang, args []string) (match, error) {
	m, err := load(words, args)
	if err == nil && m.given == nil {
		err = misusef("a file is missing: expected BOARD MOVES, or a replay folder")
	}
	return m, err
}

// readPlay reads a list of moves, or those of a replay folder of the same game.
func (m *match) readPlay(path string) error {
	if !isFolder(path) {
		return cli.WithFile(path, m.readMoves)
	}
	saved, err := pages.Open(path)
	if err != nil {
		return err
	}
	if path != m.folder {
		game, err := cli.ReadBoard(saved.Board, io.Discard, m.words)
		if err != nil {
			return err
		}
		if !reflect.DeepEqual(game, m.game) {
			return fmt.Errorf("%s is a replay of another game: its board or its number of moves differs from %s", path, m.name)
		}
	}
	return cli.WithFile(saved.Moves, m.readMoves)
}

// isFolder reports whether an argument names a folder.
func isFolder(arg string) bool { return arg != "-" && disk.IsFolder(arg) }

// Write passes a warning on to standard error, and notes that there was one.
func (m *match) Write(warning []byte) (int, error) {
	m.warned = true
	return os.Stderr.Write(warning)
}

func (m *match) readMoves(name string, f *os.File) error {
	if cli.IsTerminal(f) {
		log.Println(`Waiting for moves. Type one a line, such as "take 0 1". End with Ctrl-D, or on Windows with Ctrl-Z and Enter.`)
	}
	given, warnings, err := sim.ReadReplay(f, m.game)
	if err != nil {
		return cli.Fault(name, err, m.words)
	}
	m.given = given
	for _, w := range warnings {
		if w.Kind == sim.LooseMoves || w.Kind == sim.CommentLine {
			m.loose = append(m.loose, w)
		} else {
			cli.Warn(m, name, w, m.words)
		}
	}
	if given.Len() == 0 {
		fmt.Fprintf(m, "%s: %s: %s\n", m.words.Say("warning"), name, m.words.Say("warning.empty"))
	}
	return nil
}
