package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"trolls/draw"
)

func newImage() *cobra.Command {
	var flags pictureFlags
	var shot draw.Shot
	cmd := &cobra.Command{
		Use:   "image BOARD [MOVES] --move K -o FILE.png",
		Short: "Draw one move, for a report",
		Long: `Draws one frame of the solver's play, or of MOVES. BOARD may be a replay folder.
Move 0 is the start. With --whole and no --move it draws the final position.`,
		Example: `  trolls image board.txt --move 12 -o move12.png
  trolls image board-replay --move 12 --scale 3 --bare -o print.png
  trolls image board.txt moves.txt --whole -o final.png`,
		Args: files(1, 2, "BOARD [MOVES]"),
	}
	cmd.RunE = action(func(args []string) error {
		chosen := cmd.Flags().Changed("move")
		if !chosen && !shot.Whole {
			return misusef("say which picture to draw, with --move K or --whole")
		}
		if inRange := draw.MinScale <= shot.Scale && shot.Scale <= draw.MaxScale; !inRange {
			return misusef("--scale must be from %v to %v, not %v", draw.MinScale, draw.MaxScale, shot.Scale)
		}
		replay, pictures, err := flags.open(args)
		if err != nil {
			return err
		}
		if !chosen {
			shot.Move = replay.Len()
		}
		if err := pictures.Check(shot); err != nil {
			return err
		}
		return flags.save(func(_ context.Context, w io.Writer) error { return pictures.WritePNG(w, shot) })
	})
	cmd.Flags().IntVar(&shot.Move, "move", 0, "the number of the move")
	cmd.Flags().BoolVar(&shot.Whole, "whole", false, "show the whole board after the move")
	cmd.Flags().Var(ranged{&shot.Radius, 1, draw.MaxRadius}, "radius", "show a close-up of the tiles this near to the move")
	cmd.Flags().BoolVar(&shot.After, "after", false, "show the move's view once the towers have gone")
	cmd.Flags().BoolVar(&shot.Bare, "bare", false, "draw the board alone, on a transparent background")
	cmd.Flags().Float64Var(&shot.Scale, "scale", 1, "draw this many times the size of 1280x800")
	flags.register(cmd, ".png")
	return cmd
}
