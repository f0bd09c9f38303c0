package main

import (
	"os"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/game"
	"trolls/cmd/internal/web"
	"trolls/draw/lang"
	"trolls/sim"
)

type playCommand struct {
	launch
	move   int
	toEnd  bool
	noOpen bool
	lang   lang.Lang
}

func newPlay(l launch) *cobra.Command {
	c := &playCommand{launch: l}
	cmd := &cobra.Command{
		Use:   "play [BOARD [MOVES]]",
		Short: "Play a game yourself, against the proven best",
		Long: `Opens a game in the browser, served on 127.0.0.1. It knows after every move the
best that you can still reach. With no BOARD it goes on with your last game, or
starts the first of six puzzles that teach the rules. BOARD may be a replay folder.`,
		Example: `  trolls play
  trolls play board.txt
  trolls play board.txt my-moves.txt --move 211`,
		Args:   files(0, 2, "[BOARD [MOVES]]"),
		PreRun: func(cmd *cobra.Command, _ []string) { c.toEnd = !cmd.Flags().Changed("move") },
		RunE:   action(c.run),
	}
	cmd.Flags().IntVar(&c.move, "move", 0, "play on from the position after this move; 0 is the start (default the last of MOVES)")
	noOpenFlag(cmd, &c.noOpen)
	langFlag(cmd, &c.lang)
	return cmd
}

func (c *playCommand) run(args []string) error {
	g, err := c.open(args)
	if err != nil {
		return err
	}
	server, err := web.Listen(web.Config{Home: c.home(), Lang: c.lang, Log: os.Stderr, Game: g})
	if err != nil {
		return err
	}
	return serve(server, server.PlayURL(), "game", c.noOpen)
}

// open returns the game that the arguments name, or nil if there are none.
func (c *playCommand) open(args []string) (*game.Game, error) {
	if len(args) == 0 && !c.toEnd {
		return nil, misusef("--move needs a play to start from: expected BOARD MOVES, or a replay folder")
	} else if len(args) == 0 {
		return nil, nil
	}
	m, err := load(c.lang, args)
	if err != nil {
		return nil, err
	}
	var moves []sim.Move
	if m.given != nil || !c.toEnd { // with --move and no MOVES it is the solver's play, as for a picture
		play, err := m.replay(1)
		if err != nil {
			return nil, err
		}
		moves = play.Moves()
	}
	if c.toEnd {
		c.move = len(moves)
	}
	return game.New(m.name, m.game, moves, c.move)
}
