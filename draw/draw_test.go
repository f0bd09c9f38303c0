package draw

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"math/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

var update = flag.Bool("update", false, "rewrite the golden pictures")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func random(kind string, size, low, high int, seed int64) sim.Game {
	return must(sim.Random(sim.Recipe{Size: size, Budget: 1000, Kind: kind, Low: low, High: high, Seed: seed}))
}

func read(board string) sim.Game {
	game, _, err := sim.ReadGame(strings.NewReader(board))
	return must(game, err)
}

func play(game sim.Game, list string) *sim.Replay {
	moves, _, err := sim.ReadMoves(strings.NewReader(list), game)
	return must(sim.NewReplay(game, must(moves, err)))
}

// wander plays like a poor contestant: it walks random towers towards a
// neighbour's height, and now and then throws a move away.
func wander(game sim.Game, count int, seed int64) *sim.Replay {
	rng, board := rand.New(rand.NewSource(seed)), game.Board.Clone()
	var moves []sim.Move
	for len(moves) < count {
		m := sim.Move{Tile: sim.Tile{Row: rng.Intn(board.Size()), Col: rng.Intn(board.Size())}}
		goal := sim.Tile{Row: m.Tile.Row, Col: m.Tile.Col + 1}
		if !board.Contains(goal) || board.Height(goal) > board.Height(m.Tile) {
			m.Action = sim.Action(rng.Intn(8)+7) / 8
		}
		for tries := 0; tries < 12 && len(moves) < count; tries++ {
			if moves = append(moves, m); board.Play(m).Fallen != nil {
				break
			}
		}
	}
	return must(sim.NewReplay(game, moves))
}

func picture(r *Renderer, shot Shot) image.Image {
	var file bytes.Buffer
	return must(png.Decode(must(&file, r.WritePNG(&file, shot))))
}

// differences counts the pixels whose colours are further apart than slack, in 255ths.
func differences(a, b image.Image, slack int) int {
	count := 0
	far := func(x, y uint32) bool { return max(x, y)>>8-min(x, y)>>8 > uint32(slack) }
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			ar, ag, ab, aa := a.At(x, y).RGBA()
			br, bg, bb, ba := b.At(x, y).RGBA()
			if far(ar, br) || far(ag, bg) || far(ab, bb) || far(aa, ba) {
				count++
			}
		}
	}
	return count
}

func TestGoldenPictures(t *testing.T) {
	town := play(read(string(must(os.ReadFile("../testdata/town.txt")))), string(must(os.ReadFile("../testdata/town.moves.txt"))))
	example := play(read("4 3 1 2 3 5 6 7 9 1 8"), "take 0 2\ntake 0 2\nput 2 0")
	hills := wander(random("hills", 300, 1, 1000, 1), 400, 1)
	for name, c := range map[string]struct {
		replay *sim.Replay
		words  lang.Lang
		shot   Shot
	}{
		"collapse":  {town, lang.English, Shot{Move: 11}},
		"closing":   {town, lang.English, Shot{Move: 23}},
		"wasted":    {example, lang.English, Shot{Move: 2}},
		"bare":      {example, lang.English, Shot{Move: 3, Bare: true, Scale: 0.5}},
		"window-bg": {hills, lang.Bulgarian, Shot{Move: 300}},
		"landscape": {hills, lang.English, Shot{Move: 400, Whole: true}},
	} {
		path := filepath.Join("../testdata/golden", name+".png")
		var file bytes.Buffer
		if err := New(c.replay, c.words).WritePNG(&file, c.shot); err != nil {
			t.Fatal(err)
		}
		if *update {
			must(0, os.WriteFile(path, file.Bytes(), 0o666))
		}
		got, want := must(png.Decode(&file)), must(png.Decode(bytes.NewReader(must(os.ReadFile(path)))))
		if got.Bounds() != want.Bounds() || differences(got, want, 0) > 0 {
			t.Errorf("%s has changed: if that is meant, run go test ./draw -update, and look at it", path)
		}
	}
}

// eachKindOfMove visits a spread of moves on boards of every shape.
func eachKindOfMove(visit func(r *Renderer, k int)) {
	for i, size := range []int{1, 2, 3, 4, 7, 10, 12, 13, 30, 200} {
		for j, span := range [][2]int{{1, 3}, {1, 20}, {1, 1000}, {990, 1000}, {1, sim.MaxHeight}} {
			seed := int64(i*10 + j)
			r := New(wander(random("uniform", size, span[0], span[1], seed), 60, seed), lang.Lang(j%2))
			for k := 1; k <= r.replay.Len(); k++ {
				if k%6 == 0 || r.replay.Step(k).Role == sim.Collapsing {
					visit(r, k)
				}
			}
		}
	}
}

func TestTowersOfTheMoveAreVisible(t *testing.T) {
	e := &easel{canvas: image.NewPaletted(image.Rect(0, 0, frameWidth, frameHeight), nil)}
	checked := 0
	eachKindOfMove(func(r *Renderer, k int) {
		e.canvas.Palette = palette.Colours()
		img, v, s := r.paint(e, Shot{Move: k}), r.moveView(k), r.replay.Step(k)
		for _, tile := range append(s.Fallen, s.Move.Tile) {
			tower := v.at(tile)
			if tower.height == 0 {
				continue
			}
			// Its number must show, on its own colour.
			_, style, label := v.label(tower)
			seen := make(map[color.Color]float64)
			for y := int(label.Top); y < int(label.Bottom); y++ {
				for x := int(label.Left); x < int(label.Right); x++ {
					seen[img.At(x, y)] += 1 / ((label.Right - label.Left) * (label.Bottom - label.Top))
				}
			}
			if checked++; !tower.material.Highlighted() || seen[tower.material.Colour()] < 0.2 || seen[style.colour] < 0.1 {
				t.Fatalf("N = %d, heights to %d, move %d: the tower at %v is hidden", r.size, r.history.high, k, tile)
			}
		}
	})
	if checked < 1000 {
		t.Errorf("only %d towers were checked", checked)
	}
}

func TestNothingLeavesItsPartOfTheFrame(t *testing.T) {
	eachKindOfMove(func(r *Renderer, k int) {
		var scene paint.Scene
		for _, shot := range []Shot{{Move: k, Bare: true}, {Move: k, Bare: true, Whole: k%30 == 0}} {
			if r.layOut(&scene, shot); !stageBox.Grow(4).Holds(scene.Bounds()) {
				t.Fatalf("N = %d, heights to %d, %+v: the board reaches %v", r.size, r.history.high, shot, scene.Bounds())
			}
		}
		if r.layOut(&scene, Shot{Move: k}); scene.Bounds() != frameBox {
			t.Fatalf("N = %d, heights to %d, move %d: the scene reaches %v", r.size, r.history.high, k, scene.Bounds())
		}
	})
}

func TestWindowStaysStillForACollapse(t *testing.T) {
	rows := make([][]int, 40)
	for r := range rows {
		rows[r] = make([]int, 40)
	}
	rows[20][20], rows[20][21], rows[19][20] = 10, 14, 13
	game := sim.Game{Board: must(sim.NewBoard(rows)), Budget: 9}
	r := New(play(game, "take 20 21\nput 0 0\ntake 20 21\ntake 19 20\nput 39 39\nput 20 20\nput 20 20"), lang.English)
	for k := 1; k <= r.replay.Len(); k++ {
		s, w := r.replay.Step(k), r.camera.windows[k]
		if !w.holds(s.Move.Tile) || (s.FallsAt == 7) != (w == r.camera.windows[7]) {
			t.Errorf("move %d, which falls at %d, has window %v", k, s.FallsAt, w)
		}
	}
}

// The fast 256-colour painter is checked against the plain full-colour one.
func TestIndexedFrameLooksLikeFullColour(t *testing.T) {
	r := New(wander(random("uniform", 30, 1, 20, 1), 50, 1), lang.English)
	var scene paint.Scene
	r.layOut(&scene, Shot{Move: 40})
	if n := differences(picture(r, Shot{Move: 40}), paint.RGBA(&scene, frameBox, 1), 24); n > frameWidth*frameHeight/500 {
		t.Errorf("%d pixels differ plainly", n)
	}
	if n := len(palette.Colours()); n > 255 {
		t.Errorf("%d colours leave none for a GIF's transparency", n)
	}
}

func TestScaledAndBarePictures(t *testing.T) {
	r := New(play(read("2 2 1 2 3 4"), "put 0 0"), lang.English)
	if large := picture(r, Shot{Move: 1, Scale: 1.5}); large.Bounds() != image.Rect(0, 0, 1920, 1200) ||
		color.RGBAModel.Convert(large.At(0, 0)) != art.Paper {
		t.Errorf("bounds %v, corner %v", large.Bounds(), large.At(0, 0))
	}
	bare := picture(r, Shot{Move: 1, Bare: true})
	size := bare.Bounds().Size()
	_, _, _, corner := bare.At(0, 0).RGBA()
	_, _, _, middle := bare.At(size.X/2, size.Y/2).RGBA()
	if corner != 0 || middle != 0xffff || size.X >= frameWidth {
		t.Errorf("size %v, alpha %d in the corner and %d in the middle", size, corner, middle)
	}
	if err := r.Check(Shot{Move: 2}); err == nil || !strings.Contains(err.Error(), "0 to 1") {
		t.Errorf("move 2 of 1: %v", err)
	}
}

func TestGIFShowsTheFrames(t *testing.T) {
	r := New(wander(random("uniform", 20, 1, 50, 2), 30, 2), lang.English)
	a := Animation{Moves: []int{0, 1, 2, 2, 30}, Delay: 200 * time.Millisecond, Hold: 3 * time.Second}
	var file bytes.Buffer
	decoded := must(gif.DecodeAll(must(&file, r.WriteGIF(t.Context(), &file, a))))
	if len(decoded.Image) != 5 || decoded.Delay[0] != 20 || decoded.Delay[4] != 300 || decoded.Image[3].Rect.Dx() != 1 {
		t.Fatalf("%d frames, delays %v", len(decoded.Image), decoded.Delay)
	}
	screen := image.NewPaletted(decoded.Image[0].Rect, decoded.Image[0].Palette)
	for i, frame := range decoded.Image {
		for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
			for x := frame.Rect.Min.X; x < frame.Rect.Max.X; x++ {
				if _, _, _, alpha := frame.At(x, y).RGBA(); alpha > 0 {
					screen.SetColorIndex(x, y, frame.ColorIndexAt(x, y))
				}
			}
		}
		if n := differences(screen, picture(r, Shot{Move: a.Moves[i]}), 0); n > 0 {
			t.Errorf("frame %d: %d pixels differ from the PNG", i, n)
		}
	}
}
