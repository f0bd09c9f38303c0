package draw

import (
	"fmt"
	"image/color"
	"maps"
	"math/rand"
	"testing"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/internal/view"
	"trolls/draw/lang"
	"trolls/sim"
)

// A dye stands in for the walls or the top of a marked tower, in a colour that tells which tower it is.
type dye struct {
	width, height float64
	tower         uint8
}

func (d dye) Bounds() paint.Box {
	return paint.Box{Left: -d.width / 2, Top: -d.height - d.width, Right: d.width / 2, Bottom: d.width}
}

func (d dye) Draw(p *paint.Pen) {
	x, y := d.width/2, d.width*art.Slope/2
	p.Shape(paint.Pt(-x, -d.height), paint.Pt(0, -d.height-y), paint.Pt(x, -d.height), paint.Pt(x, 0), paint.Pt(0, y), paint.Pt(-x, 0))
	p.Paint(color.RGBA{255, d.tower, 255, 255})
}

// markedPixels paints a picture's marked towers with only those other pieces that may cover them, and counts each tower's pixels.
func markedPixels(p *Picture, covers func(paint.Piece) bool) (pixels [256]int) {
	var scene paint.Scene
	scene.Include(&p.scene, paint.Point{})
	tower := uint8(0)
	scene.Restyle(paint.Theme{Piece: func(piece paint.Piece) paint.Piece {
		if s, ok := piece.(art.Shaft); ok && s.Material.Mark != art.Unmarked {
			tower++
			return dye{s.Width, s.Height, tower}
		}
		if c, ok := piece.(art.Cap); ok && c.Material.Mark != art.Unmarked {
			return dye{c.Width, 0, tower}
		}
		if covers(piece) {
			return piece
		}
		return dye{}
	}})
	img := paint.RGBA(&scene, p.box, 1)
	for i := 0; i < len(img.Pix); i += 4 {
		if img.Pix[i] == 255 && img.Pix[i+2] == 255 && img.Pix[i+1] <= tower {
			pixels[img.Pix[i+1]]++
		}
	}
	return pixels
}

func isStone(piece paint.Piece) bool {
	switch piece.(type) {
	case art.Shaft, art.Cap, art.Section:
		return true
	}
	return false
}

// isStoneOrCallout leaves out only what lies behind the towers, and what is written on the marked ones.
func isStoneOrCallout(piece paint.Piece) bool {
	switch p := piece.(type) {
	case art.Label:
		return p.Material.Mark == art.Unmarked
	case *art.Curve, art.Plate, art.Cube, art.Arrow:
		return true
	}
	return isStone(piece)
}

// checkSeen returns the number of marked towers in a picture, of each of which nine tenths must be seen.
func checkSeen(t *testing.T, name string, p *Picture, covers func(paint.Piece) bool) (towers int) {
	t.Helper()
	seen := markedPixels(p, covers)
	for i, all := range markedPixels(p, func(paint.Piece) bool { return false }) {
		if all < 100 { // These are the blended pixels between two dyes.
			continue
		}
		towers++
		if seen[i]*10 < all*9 {
			t.Errorf("%s: only %d of a marked tower's %d pixels are seen", name, seen[i], all)
		}
	}
	return towers
}

// gather plays towards stars: it levels some neighbours of a tile, and then the tile itself.
func gather(game sim.Game, rng *rand.Rand) *sim.Replay {
	board, size := game.Board.Clone(), game.Board.Size()
	var moves []sim.Move
	for range 4 {
		middle := sim.Tile{Row: rng.Intn(size), Col: rng.Intn(size)}
		goal := board.Height(middle) + 1
		for _, way := range [][2]int{{-1, 0}, {0, -1}, {1, 0}, {0, 1}, {0, 0}} {
			m := sim.Move{Tile: sim.Tile{Row: middle.Row + way[0], Col: middle.Col + way[1]}}
			for n := 0; n < 200 && board.Contains(m.Tile) && board.Height(m.Tile) != goal && len(moves) < game.Budget; n++ {
				m.Action = sim.Put
				if board.Height(m.Tile) > goal {
					m.Action = sim.Take
				}
				moves = append(moves, m)
				if board.Play(m).Fallen != nil {
					break
				}
			}
		}
	}
	return must(sim.NewReplay(game, moves))
}

// eachGathering visits plays with collapses of every shape, on random boards.
func eachGathering(visit func(r *Renderer, rng *rand.Rand)) {
	rng := rand.New(rand.NewSource(1))
	for _, size := range []int{3, 6, 12, 30} {
		for _, span := range [][2]int{{1, 3}, {1, 9}, {1, 100}, {1, 1000}, {990, 1000}} {
			visit(New(gather(random("uniform", size, span[0], span[1], rng.Int63()), rng), lang.English), rng)
		}
	}
}

func TestNineTenthsOfEachMarkedTowerAreSeen(t *testing.T) {
	t.Parallel()
	towers := 0
	eachGathering(func(r *Renderer, rng *rand.Rand) {
		play, k := r.play, 1+rng.Intn(r.play.Len())
		check := func(figure string, p *Picture, covers func(paint.Piece) bool) {
			towers += checkSeen(t, fmt.Sprintf("%s, move %d, %s", describe(r), k, figure), p, covers)
		}
		check("frame", frameOf(r, Shot{Move: k}), isStoneOrCallout)
		chosen := play.Step(k).Move.Tile
		turn := play.TurnFrames(view.Turn{Chosen: chosen, Hint: chosen.Cross()[:2], First: &chosen})
		check("game", new(Picture).setFrame(&turn[0], lang.English), isStoneOrCallout)
		if len(play.Collapses()) == 0 {
			return
		}
		c := play.Collapses()[rng.Intn(len(play.Collapses()))]
		k = c.Moves[rng.Intn(len(c.Moves))]
		check("frame", frameOf(r, Shot{Move: k}), isStoneOrCallout)
		check("narrow", figureOf("towers", r, Options{Width: 84}, k), isStoneOrCallout)
		check("sheet", figureOf("towers", r, Options{Width: 160}, k, c.At()), isStoneOrCallout)
		check("story", figureOf("story", r, Options{}, k), isStoneOrCallout)
		check("pair", r.Difference(sim.Difference{A: play.Collapses()})[0], isStoneOrCallout)
		moving := play.Frame(Shot{Move: c.At()})
		moving.Time = []float64{0.3, 1.1, art.MidFall}[rng.Intn(3)]
		check("motion", new(Picture).setFrame(moving, lang.English), isStone)
	})
	if towers < 300 {
		t.Errorf("only %d towers were checked", towers)
	}
}

func TestCutsKeepStillWhileACollapseIsBuilt(t *testing.T) {
	cuts := 0
	eachGathering(func(r *Renderer, _ *rand.Rand) {
		cutsOf := func(shot Shot) map[int]float64 {
			return layout.NewStage(&r.play.Frame(shot).View, layout.StageBox).Plan().Cuts
		}
		for _, c := range r.play.Collapses() {
			want := cutsOf(Shot{Move: c.At(), After: true})
			// A move elsewhere can truly change a tower that is in the way.
			for i := len(c.Moves) - 1; i >= 0 && c.At()-c.Moves[i] == len(c.Moves)-1-i; i-- {
				cuts += len(want)
				if got := cutsOf(Shot{Move: c.Moves[i]}); !maps.Equal(got, want) {
					t.Fatalf("%s: move %d has the cuts %v, and its collapse %v", describe(r), c.Moves[i], got, want)
				}
			}
		}
	})
	if cuts < 100 {
		t.Errorf("only %d cuts were checked", cuts)
	}
}
