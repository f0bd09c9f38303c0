package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/app"
	"trolls/cmd/internal/web"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site"
)

type editCommand struct {
	launch
	noOpen bool
	lang   lang.Lang
}

func newEdit(l launch) *cobra.Command {
	c := &editCommand{launch: l}
	cmd := &cobra.Command{
		Use:   "edit [BOARD]",
		Short: "Draw a board in the browser, and watch it solved",
		Long: `Serves the board editor on 127.0.0.1, prints its address and opens it. Each
replay that it makes is a new folder in the current one. Ctrl-C stops it.
What you type is kept, and with no BOARD the editor goes on from there.`,
		Example: `  trolls edit
  trolls edit board.txt --lang bg`,
		Args: files(0, 1, "[BOARD]"),
		RunE: action(c.run),
	}
	noOpenFlag(cmd, &c.noOpen)
	langFlag(cmd, &c.lang)
	return cmd
}

func (c *editCommand) run(args []string) error {
	config := web.Config{Home: c.home(), Lang: c.lang, Log: os.Stderr}
	if len(args) > 0 {
		if err := c.open(&config, args[0]); err != nil {
			return err
		}
	}
	server, err := web.Listen(config)
	if err != nil {
		return err
	}
	return serve(server, server.URL(), "editor", c.noOpen)
}

// serve prints and opens one of a server's pages, and answers until Ctrl-C.
func serve(server *web.Server, page, what string, noOpen bool) error {
	ctx, stop := interruptible()
	defer stop()
	fmt.Println(page)
	fmt.Fprintf(os.Stderr, "The %s is running. Keep this window open, and press Ctrl-C here to stop it.\n", what)
	if !noOpen {
		go show(page)
	}
	return server.Serve(ctx)
}

// open hands the editor a board's text unread, so that it can mark any fault. A replay folder brings its moves.
func (c *editCommand) open(config *web.Config, path string) error {
	if info, err := os.Stat(path); path == "-" || err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		m, err := load(c.lang, []string{path}) // a pipe may never close, so it is read as a board
		if err != nil {
			return err
		}
		var text bytes.Buffer
		err = sim.WriteGame(&text, m.game)
		config.Name, config.Board = m.name, text.Bytes()
		return err
	}
	config.Name = filepath.Base(path)
	if isFolder(path) {
		saved, err := site.Open(path)
		if err == nil {
			config.Moves, err = readForEditor(c.lang, saved.Moves)
		}
		if err != nil {
			return err
		}
		config.Name, path = saved.Name, saved.Board
	}
	var err error
	config.Board, err = readForEditor(c.lang, path)
	return err
}

// readForEditor returns a file, unless it is more than the page could send back.
func readForEditor(words lang.Lang, path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > app.MostTextBytes {
		return nil, fmt.Errorf("%s: %w", path, app.OverLimit(words))
	}
	return os.ReadFile(path)
}
