package pages

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math/bits"

	"trolls/sim"
	"trolls/sim/list"
)

// HeightsScript returns the script that gives map.js a game's start. Each height has as many bits as
// the tallest needs, the lowest bit first. Deflating that would gain nothing on a random board.
func HeightsScript(game sim.Game) string {
	size := game.Board.Size()
	low, high := game.Board.Range()
	depth := bits.Len(uint(high))
	packed := make([]byte, size*size*depth/8+4) // Each height is written, and read, as four bytes.
	for tile := 0; tile < size*size; tile++ {
		height, at := game.Board.Height(sim.Tile{Row: tile / size, Col: tile % size}), tile*depth
		binary.LittleEndian.PutUint32(packed[at/8:], uint32(height<<(at%8))|uint32(packed[at/8]))
	}
	return fmt.Sprintf("var packedHeights = {budget: %d, low: %d, high: %d, bits: \"%s\"};\n",
		game.Budget, low, high, base64.StdEncoding.EncodeToString(packed))
}

// A Branch is a line of play for map.js. It starts with some moves of the replay's own, and lists what each later one changed.
type Branch struct {
	Shared  int     `json:"shared"`
	Changes [][]int `json:"changes"` // the tile, its height before any fall, and the tiles that fell
}

// NewBranch lists a line's moves after the shared ones, up to the last.
func NewBranch(line *sim.Replay, shared, last int) Branch {
	tileOf := func(t sim.Tile) int { return t.Row*line.Game().Board.Size() + t.Col }
	b := Branch{shared, [][]int{}}
	for k := shared + 1; k <= last; k++ {
		step := line.Step(k)
		b.Changes = append(b.Changes, append([]int{tileOf(step.Move.Tile), step.After}, list.Map(step.Fallen, tileOf)...))
	}
	return b
}

func heightsFile(p *play) file {
	return newFile("assets/heights.js", func() (string, error) { return HeightsScript(p.Game()), nil })
}
