package main

import (
	"context"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/app"
	"trolls/cmd/internal/game"
	"trolls/cmd/internal/study"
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
	if len(args) > 0 {
		c.Game, err = c.open(args)
	} else if c.changed("move") {
		err = misusef("--move needs a play to start from: expected BOARD MOVES, or a replay folder")
	}
	if err != nil {
		return err
	}
	return c.serve(app.GamePages)
}

// open returns the game that the arguments name.
func (c *playCommand) open(args []string) (*game.Game, error) {
	m, err := load(c.Lang, args)
	if err != nil {
		return nil, err
	}
	if !c.changed("move") {
		return game.Start(m.name, m.game, m.given, nil)
	}
	if m.given == nil { // it is then the solver's play, as for a picture
		solved, err := study.Solve(context.Background(), m.game, study.Options{})
		if err != nil {
			return nil, err
		}
		m.given = solved.Shown
	}
	return game.Start(m.name, m.game, m.given, &c.move)
}
