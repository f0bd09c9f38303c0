package draw_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"log"
	"strings"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/solve"
)

// A board becomes the picture of the third move of its best play.
func Example() {
	game, _, err := sim.ReadGame(strings.NewReader("3\n3\n0 7 0\n6 4 6\n0 2 0\n"))
	if err != nil {
		log.Fatal(err)
	}
	plan := solve.Solve(context.Background(), game, solve.Options{})
	play, err := sim.NewReplay(game, plan.Moves)
	if err != nil {
		log.Fatal(err)
	}

	var file bytes.Buffer
	if err := draw.New(play, lang.English).WritePNG(&file, draw.Shot{Move: 3}); err != nil {
		log.Fatal(err)
	}

	picture, err := png.Decode(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.Bounds().Size())
	// Output: (1280,800)
}
