// Solve is the contest program: it reads a board on standard input and prints
// exactly C moves.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"trolls/cmd/internal/cli"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/solve"
)

// safetyNet stops the search on a slow or busy machine, inside the jury's 3 s.
// Otherwise counted work ends it, long before.
const safetyNet = 2300 * time.Millisecond

const usage = `usage: solve < BOARD

Reads C, N and N rows of heights on standard input, and prints C moves.
For files, options and pictures, use trolls.`

func main() {
	if len(os.Args) > 1 {
		if arg := os.Args[1]; arg == "-h" || arg == "--help" {
			fmt.Println(usage)
			return
		}
		fmt.Fprintln(os.Stderr, usage)
		os.Exit(2)
	}
	net := func() (context.Context, context.CancelFunc) {
		return context.WithTimeout(context.Background(), safetyNet)
	}
	if err := run(os.Stdin, os.Stdout, os.Stderr, net); err != nil {
		fmt.Fprintln(os.Stderr, "solve:", err)
		os.Exit(1)
	}
}

// run answers the board in a file. The net is set up only once the board is read, as a jury may type it.
func run(in *os.File, out, log io.Writer, net func() (context.Context, context.CancelFunc)) error {
	game, err := cli.ReadGame(cli.Stdin, in, log, lang.English)
	if err != nil {
		return err
	}
	ctx, cancel := net()
	defer cancel()
	return write(out, log, solve.Solve(ctx, game, solve.Options{}))
}

// write prints a plan's moves, which hold even if its proof does not.
func write(out, log io.Writer, plan solve.Plan) error {
	if plan.Fault != nil {
		fmt.Fprintln(log, "warning: the solver's proof is at fault, though its moves are sound:", plan.Fault)
	}
	return sim.WriteMoves(out, plan.Moves)
}
