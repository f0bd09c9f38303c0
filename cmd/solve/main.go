// Solve is the contest program: it reads a board on standard input and prints
// exactly C moves.
package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"trolls/cmd/internal/input"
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
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "solve:", err)
		os.Exit(1)
	}
}

func run() error {
	game, err := input.Game(input.Stdin, os.Stdin, os.Stderr, lang.English)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), safetyNet)
	defer cancel()
	return sim.WriteMoves(os.Stdout, solve.Solve(ctx, game, solve.Options{}).Moves)
}
