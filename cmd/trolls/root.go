package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/cli"
	"trolls/cmd/internal/page"
)

const welcome = `Try this first:
  trolls app                   learn the game, watch the robot, or review a solver, in the browser
  trolls replay board.txt      solve a board and open its illustrated replay

Game of Trolls: add or take one cube a move; towers that come level collapse.
A board is C (the number of moves), N (the size), then N rows of N heights.`

func newRoot(l launch) *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:     "trolls [BOARD]",
		Long:    welcome,
		Version: cli.Version,
		Example: `  trolls gen --size 12 --moves 60 > board.txt
  trolls board.txt             the same as: trolls replay board.txt`,
		Args:                       boardOrCommand,
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
	}
	root.RunE = action(func(args []string) error {
		switch {
		case len(args) > 0:
			return (&replayCommand{launch: l, lang: l.language()}).run(args)
		case l.clicked:
			return newServer(l).serve(page.StartPage)
		}
		return root.Help()
	})
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if cmd == root {
			return fmt.Errorf("%w; flags need a command, as in: trolls replay BOARD --lang bg", err)
		}
		return err
	})
	addGroup := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd)
		}
	}
	addGroup("Do it all in the browser:", newApp(l))
	addGroup("Make a replay, to view or to send:", newReplay(l), newEdit(l), newGen())
	addGroup("Improve a solver, or mark a class:", newReview(), newCompare(), newPlay(l), newJudge())
	addGroup("Put figures in a report:", newImage(), newChart(), newGIF())
	addGroup("Enter the contest:", newSolve(), newScore())
	return root
}

// boardOrCommand tells a dropped file from a mistyped command.
func boardOrCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); err == nil || args[0] == "-" || strings.ContainsAny(args[0], `./\`) {
		return files(1, 2, "BOARD [MOVES]")(cmd, args)
	}
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("unknown command %q; did you mean %q?", args[0], near[0])
	}
	return fmt.Errorf("unknown command %q, and no file has that name", args[0])
}

// files checks the number of a command's arguments, and names them if it is wrong.
func files(least, most int, names string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fmt.Errorf("a file is missing: expected %s (- is standard input)", names)
		case len(args) > most:
			return fmt.Errorf("%q is an argument too many: expected %s", args[most], names)
		}
		return nil
	}
}
