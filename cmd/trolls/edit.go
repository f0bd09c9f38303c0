package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/app"
	"trolls/cmd/internal/game"
	"trolls/cmd/internal/web"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site/disk"
	"trolls/site/pages"
)

func newEdit(l launch) *cobra.Command {
	s := newServer(l)
	cmd := &cobra.Command{
		Use:   "edit [BOARD]",
		Short: "Draw a board in the browser, and watch it solved",
		Long: `Opens the editor of trolls app. Each replay that it makes is also written as a folder
in the current one. What you type is kept, and with no BOARD the editor goes on from there.`,
		Example: `  trolls edit
  trolls edit board.txt --lang bg`,
		Args: files(0, 1, "[BOARD]"),
		RunE: action(func(args []string) error {
			if len(args) > 0 {
				if err := openDraft(&s.Config, args[0]); err != nil {
					return err
				}
			}
			return s.serve(app.EditorPage)
		}),
	}
	s.register(cmd)
	return cmd
}

// openDraft hands the editor a board's text unread, so that it can mark any fault. A replay folder brings its moves.
func openDraft(config *web.Config, path string) (err error) {
	if path == "-" || !disk.IsFile(path) && !disk.IsFolder(path) {
		m, err := load(config.Lang, []string{path}) // A pipe may never close, so it is read as a board.
		if err != nil {
			return err
		}
		config.Name, config.Board = m.name, []byte(game.Text(sim.WriteGame, m.game))
		return nil
	}
	config.Name = filepath.Base(path)
	if isFolder(path) {
		saved, err := pages.Open(path)
		if err == nil {
			config.Moves, err = readForEditor(config.Lang, saved.Moves)
		}
		if err != nil {
			return err
		}
		config.Name, path = saved.Name, saved.Board
	}
	config.Board, err = readForEditor(config.Lang, path)
	return err
}

// readForEditor returns a file, unless it is more than the page could send back.
func readForEditor(words lang.Lang, path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > app.MostTextBytes {
		return nil, fmt.Errorf("%s: %w", path, app.OverLimit(words))
	}
	return os.ReadFile(path)
}
