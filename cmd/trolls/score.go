package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/cli"
	"trolls/draw/lang"
)

type scoreCommand struct {
	json  bool
	table tableFlags
}

type scoreResult struct {
	Score     int `json:"score"`
	Played    int `json:"played"`
	Budget    int `json:"budget"`
	Collapses int `json:"collapses"`
	Wasted    int `json:"wasted"`
	CubesLeft int `json:"cubes_left"`
}

func newScore() *cobra.Command {
	c := &scoreCommand{}
	cmd := &cobra.Command{
		Use:   "score BOARD MOVES",
		Short: "Referee a list of moves",
		Long:  "Plays MOVES on BOARD and prints the score. A short list is played as far as it goes.",
		Example: `  trolls score board.txt moves.txt
  ./my-solver < board.txt | trolls score board.txt - --json
  trolls score board.txt moves.txt -o ledger.csv`,
		Args: files(1, 2, "BOARD MOVES"),
		RunE: action(c.run),
	}
	jsonFlag(cmd, &c.json)
	c.table.register(cmd, "the ledger of collapses")
	return cmd
}

func (c *scoreCommand) run(args []string) error {
	if err := c.table.check(); err != nil {
		return err
	}
	m, err := loadWithMoves(lang.English, args)
	if err != nil {
		return err
	}
	for _, w := range m.loose {
		cli.Warn(os.Stderr, cli.Label(args[len(args)-1]), w, m.words)
	}
	if err := c.table.writeAbout(ledger(m.given), args); err != nil || c.table.printed() {
		return err
	}
	end := m.given.Tally(m.given.Len())
	r := scoreResult{end.Score, m.given.Len(), m.game.Budget, end.Collapses, end.Wasted, end.CubesLeft}
	if c.json {
		return printJSON(r)
	}
	_, err = fmt.Printf("score       %d\nmoves       %d of %d\ncollapses   %d\nwasted      %d\ncubes left  %d\n",
		r.Score, r.Played, r.Budget, r.Collapses, r.Wasted, r.CubesLeft)
	return err
}
