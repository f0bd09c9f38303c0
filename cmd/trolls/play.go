package main

import (
	"github.com/spf13/cobra"

	"trolls/cmd/internal/app"
	"trolls/cmd/internal/game"
)

type playCommand struct {
	*server
	move    int
	changed func(flag string) bool
}

func newPlay(l launch) *cobra.Command {
	c := &playCommand{server: newServer(l)}
	cmd := &cobra.Command{
		Use:   "play [BOARD [MOVES]]",
		Short: "Play a game yourself, against the proven best",
		Long: `Opens a game in trolls app. It knows after every move the
best that you can still reach. With no BOARD it goes on with your last game, or
starts the first of six puzzles that teach the rules. BOARD may be a replay folder.`,
		Example: `  trolls play
  trolls play board.txt
  trolls play board.txt my-moves.txt --move 211`,
		Args: files(0, 2, "[BOARD [MOVES]]"),
		RunE: action(c.run),
	}
	cmd.Flags().IntVar(&c.move, "move", 0, "play on from the position after this move; 0 is the start (default the last of MOVES)")
	c.changed = cmd.Flags().Changed
	c.register(cmd)
	return cmd
}

func (c *playCommand) run(args []string) (err error) {
	if c.Game, err = c.open(args); err != nil {
		return err
	}
	return c.serve(app.GamePages)
}

// open returns the game that the arguments name, or nil if there are none.
func (c *playCommand) open(args []string) (*game.Game, error) {
	toEnd := !c.changed("move")
	if len(args) == 0 && !toEnd {
		return nil, misusef("--move needs a play to start from: expected BOARD MOVES, or a replay folder")
	} else if len(args) == 0 {
		return nil, nil
	}
	m, err := load(c.Lang, args)
	if err != nil {
		return nil, err
	}
	if toEnd && m.given == nil {
		return game.New(m.name, m.game, nil, 0)
	}
	play, err := m.replay(1) // with --move and no MOVES it is the solver's play, as for a picture
	if err != nil {
		return nil, err
	}
	if toEnd {
		return game.New(m.name, m.game, play.Moves(), play.Len())
	}
	return game.TakeOver(m.name, play, c.move)
}
