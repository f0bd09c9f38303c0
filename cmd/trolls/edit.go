package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/editor"
	"trolls/draw/lang"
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
replay that it makes is a new folder in the current one. Ctrl-C stops it.`,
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
	config := editor.Config{Home: c.home(), Lang: c.lang, Log: os.Stderr}
	if len(args) > 0 {
		m, err := loadIn(c.lang, args)
		if err != nil {
			return err
		}
		config.Name, config.Game = m.name, m.game
	}
	server, err := editor.Listen(config)
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	fmt.Println(server.URL())
	fmt.Fprintln(os.Stderr, "The editor is running. Keep this window open, and press Ctrl-C here to stop it.")
	if !c.noOpen {
		go show(server.URL())
	}
	return server.Serve(ctx)
}
