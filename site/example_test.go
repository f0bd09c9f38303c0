package site_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"trolls/sim"
	"trolls/site"
	"trolls/solve"
)

// A board becomes a folder of pages that show its best play, and say why it is the best.
func Example() {
	game, _, err := sim.ReadGame(strings.NewReader("3\n3\n0 7 0\n6 4 6\n0 2 0\n"))
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	plan := solve.Solve(ctx, game, solve.Options{})
	play, err := sim.NewReplay(game, plan.Moves)
	if err != nil {
		log.Fatal(err)
	}

	dir, err := os.MkdirTemp("", "replay")
	if err != nil {
		log.Fatal(err)
	}
	first, err := site.Write(ctx, dir, play, site.Options{Name: "A cross", Ceiling: plan.Ceiling, Prices: plan.Prices})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("open", filepath.Base(first))

	if err := os.RemoveAll(dir); err != nil {
		log.Fatal(err)
	}
	// Output: open move-0001.html
}
