package sim

import (
	"math/rand"
	"testing"
)

func TestCompareGroupsBySharedTowers(t *testing.T) {
	const board = "9\n4\n7 5 6 8\n0 0 0 0\n2 3 0 9\n0 0 0 8\n"
	a := mustReplay(t, board, "take 2 1\ntake 0 2\ntake 2 3\n")
	b := mustReplay(t, board, "take 0 0\ntake 0 0\ntake 0 3\ntake 0 3\nput 2 0\ntake 3 3\n")
	c := Compare(a, b)
	if len(c.Both) != 1 || c.Both[0].Points != 5 || len(c.Differences) != 2 || c.Spare() != 1 {
		t.Fatalf("the 2 and the 3 fall in both, at different heights; got %+v", c)
	}
	if d := c.Differences[0]; d.Points() != -17 || d.Moves() != -1 || d.Place() != (Tile{2, 3}) || len(d.B) != 0 {
		t.Errorf("only A has the 9 and the 8; got %+v", d)
	}
	if d := c.Differences[1]; d.Points() != 15 || d.Moves() != 3 || len(d.A) != 1 || len(d.B) != 2 {
		t.Errorf("A's pair links two of B's; got %+v", d)
	}
}

func TestDifferencesAddUpAndShareNoTile(t *testing.T) {
	for seed := range int64(200) {
		game, err := Random(Recipe{Size: 5, Budget: 30, Kind: "uniform", Low: 1, High: 4, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		rng, moves := rand.New(rand.NewSource(seed)), make([]Move, 40)
		for i := range moves {
			moves[i] = Move{Action(rng.Intn(2)), Tile{rng.Intn(5), rng.Intn(5)}}
		}
		a, _ := NewReplay(game, moves[:30])
		b, _ := NewReplay(game, moves[10:])
		c := Compare(a, b)
		gap, largest, owner := c.Spare(), game.Board.Cubes(), map[Tile]int{}
		for i, d := range c.Differences {
			if max(d.Points(), -d.Points()) > largest {
				t.Fatalf("seed %d: difference %d is out of order", seed, i)
			}
			gap, largest = gap+d.Points(), max(d.Points(), -d.Points())
			for _, collapse := range append(d.A, d.B...) {
				for _, tile := range collapse.Towers {
					if other, ok := owner[tile]; ok && other != i {
						t.Fatalf("seed %d: %v is in two differences", seed, tile)
					}
					owner[tile] = i
				}
			}
		}
		if gap != b.Score()-a.Score() || len(c.Both)+len(c.OnlyA) != len(a.Collapses()) || len(c.Both)+len(c.OnlyB) != len(b.Collapses()) {
			t.Fatalf("seed %d: %+v does not add up", seed, c)
		}
		if same := Compare(a, a); len(same.Differences) > 0 {
			t.Fatalf("seed %d: a play differs from itself", seed)
		}
	}
}
