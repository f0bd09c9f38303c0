package pages

import (
	"fmt"
	"strings"
	"testing"

	"trolls/sim"
)

func TestAThousandCollapsesAreBarsThatStandApartAndVary(t *testing.T) {
	const size = 50
	rows := make([][]int, size)
	var moves []sim.Move
	for row := range rows {
		rows[row] = make([]int, size)
		for col := 0; col < 40; col += 2 { // Each pair is a cube from level, and each row is a little richer.
			rows[row][col] = 9000 + 100*(col/2%2) + 2*row
			rows[row][col+1] = rows[row][col] + 1
			moves = append(moves, sim.Move{Action: sim.Put, Tile: sim.Tile{Row: row, Col: col}})
		}
	}
	board, err := sim.NewBoard(rows)
	if err != nil {
		t.Fatal(err)
	}
	replay, err := sim.NewReplay(sim.Game{Board: board, Budget: len(moves)}, moves)
	if err != nil || len(replay.Collapses()) != 1000 {
		t.Fatalf("the play is not one of 1000 collapses: %v", err)
	}
	var rises []int
	last := -10
	for _, bar := range strings.Split(collapseMarks(replay), "M")[1:] {
		var x, y, rise int
		if _, err := fmt.Sscanf(bar, "%d %dv-%d", &x, &y, &rise); err != nil || x-last < 10 {
			t.Fatalf("the bar %q follows one at %d: %v", bar, last, err)
		}
		last, rises = x, append(rises, rise)
	}
	if len(rises) != 100 || rises[99] < 5*rises[0] {
		t.Errorf("the bars rise %v", rises)
	}
}
