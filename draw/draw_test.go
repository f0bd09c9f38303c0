package draw

import (
	"bytes"
	"cmp"
	"flag"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"math/rand"
	"os"
	"path/filepath"
	"slices"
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

func townPlay() *sim.Replay {
	return play(read(string(must(os.ReadFile("../testdata/town.txt")))), string(must(os.ReadFile("../testdata/town.moves.txt"))))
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
	town := townPlay()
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
		"after":     {town, lang.English, Shot{Move: 11, After: true, Radius: 2}},
		"victory":   {play(read("3 2 1 0 2 0"), "put 0 0\ntake 0 0"), lang.English, Shot{Move: 2}},
		"start":     {hills, lang.English, Shot{}},
		"window-bg": {hills, lang.Bulgarian, Shot{Move: 300}},
		"landscape": {hills, lang.English, Shot{Move: 400, Whole: true}},
	} {
		checkGolden(t, name, written(func(w io.Writer) error { return New(c.replay, c.words).WritePNG(w, c.shot) }))
	}
}

func checkGolden(t *testing.T, name string, file []byte) {
	t.Helper()
	path := filepath.Join("../testdata/golden", name+".png")
	if *update {
		must(0, os.WriteFile(path, file, 0o666))
	}
	// Where multiply and add are fused, as on arm64, a few pixels of an edge fall to the next colour.
	got, want := must(png.Decode(bytes.NewReader(file))), must(png.Decode(bytes.NewReader(must(os.ReadFile(path)))))
	if got.Bounds() != want.Bounds() || differences(got, want, 0) > 400 || differences(got, want, 40) > 20 {
		t.Errorf("%s has changed: if that is meant, run go test ./draw -update, and look at it", path)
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
	var e easel
	var p Picture
	checked := 0
	eachKindOfMove(func(r *Renderer, k int) {
		f, s := r.frame(Shot{Move: k}), r.replay.Step(k)
		if f.move == nil {
			return // the board was cleared
		}
		r.layOut(&p, f, false)
		img, v := e.paint(&p), newView(&f.sight, stageBox)
		for _, tile := range append(s.Fallen, s.Move.Tile) {
			tower := v.at(tile)
			if tower.height == 0 || tower.glass {
				continue
			}
			// Its number must show, on its own colour.
			label := v.numberBox(tower)
			seen := make(map[color.Color]float64)
			for y := int(label.Top); y < int(label.Bottom); y++ {
				for x := int(label.Left); x < int(label.Right); x++ {
					seen[img.At(x, y)] += 1 / (label.Width() * label.Height())
				}
			}
			if checked++; !tower.marked() || seen[tower.material.Colour()] < 0.05 && !v.anyGlass() || seen[tower.material.Lettering()] < 0.1 {
				t.Fatalf("N = %d, heights to %d, move %d: the tower at %v is hidden", r.size, r.tones.high, k, tile)
			}
		}
	})
	if checked < 1000 {
		t.Errorf("only %d towers were checked", checked)
	}
}

func TestATallerTowerIsNeverDrawnLower(t *testing.T) {
	eachKindOfMove(func(r *Renderer, k int) {
		s := r.sight(Shot{Move: k})
		columns := newView(&s, stageBox).columns
		slices.SortFunc(columns, func(a, b column) int { return a.height - b.height })
		if !slices.IsSortedFunc(columns, func(a, b column) int { return cmp.Compare(a.rise, b.rise) }) {
			t.Fatalf("N = %d, heights to %d, move %d", r.size, r.tones.high, k)
		}
	})
}

func TestNothingLeavesItsPartOfTheFrame(t *testing.T) {
	var p Picture
	eachKindOfMove(func(r *Renderer, k int) {
		for _, shot := range []Shot{{Move: k}, {Move: k, Whole: k%30 == 0, After: true, Radius: 1 + k%MaxRadius}} {
			if r.layOut(&p, r.frame(shot), true); !stageBox.Grow(4).Holds(p.scene.Bounds()) {
				t.Fatalf("N = %d, heights to %d, %+v: the board reaches %v", r.size, r.tones.high, shot, p.scene.Bounds())
			}
		}
		if r.layOut(&p, r.frame(Shot{Move: k}), false); p.scene.Bounds() != frameBox {
			t.Fatalf("N = %d, heights to %d, move %d: the scene reaches %v", r.size, r.tones.high, k, p.scene.Bounds())
		}
	})
}

func TestAPhonesDetailHoldsTheMoveAtAReadableSize(t *testing.T) {
	eachKindOfMove(func(r *Renderer, k int) {
		s := r.sight(Shot{Move: k})
		v := newView(&s, stageBox)
		if v.moved == nil {
			return
		}
		number := v.numberBox(v.moved)
		if box := v.detail(); !box.Holds(number) || number.Height()*370/box.Width() < 11 {
			t.Fatalf("N = %d, heights to %d, move %d: %v is shown in %v", r.size, r.tones.high, k, number, box)
		}
	})
}

func TestCaptions(t *testing.T) {
	cleared := New(play(read("3 2 1 0 2 0"), "put 0 0\ntake 0 0"), lang.English)
	unplayed := New(play(read("3 2 1 0 2 0"), ""), lang.English)
	for want, f := range map[string]*frame{
		"Move 1 of 2|2 towers fall at height 2|Board cleared!":    cleared.frame(Shot{Move: 1}),
		"After move 1|2 towers fell, for 3 points|Board cleared!": cleared.frame(Shot{Move: 1, After: true}),
		"Move 2 of 2|Nothing is left to do|Board cleared!":        cleared.frame(Shot{Move: 2}),
		"The start|3 cubes|":           unplayed.frame(Shot{}),
		"Final position|3 cubes left|": unplayed.frame(Shot{Whole: true}),
	} {
		if got := f.title + "|" + f.effect + "|" + f.banner; got != want || f.mood == art.Blunder {
			t.Errorf("got %q in mood %v, want %q", got, f.mood, want)
		}
	}
}

func TestALandscapeKeepsTrueProportions(t *testing.T) {
	s := New(play(random("uniform", 400, 1, 1000, 1), ""), lang.English).sight(Shot{})
	v := newView(&s, stageBox)
	for _, c := range v.columns {
		if share := c.rise / v.tall; share < 0.35 || share > 0.65 {
			t.Fatalf("a block of mean height %d is drawn at %.2f of the peak", c.height, share)
		}
	}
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
		s, w := r.replay.Step(k), r.windows[k]
		if !w.holds(s.Move.Tile) || (s.FallsAt == 7) != (w == r.windows[7]) {
			t.Errorf("move %d, which falls at %d, has window %v", k, s.FallsAt, w)
		}
	}
}

// The fast 256-colour painter is checked against the plain full-colour one.
func TestIndexedFrameLooksLikeFullColour(t *testing.T) {
	r := New(wander(random("uniform", 30, 1, 20, 1), 50, 1), lang.English)
	var p Picture
	r.layOut(&p, r.frame(Shot{Move: 40}), false)
	if n := differences(picture(r, Shot{Move: 40}), paint.RGBA(&p.scene, frameBox, 1), 24); n > frameWidth*frameHeight/500 {
		t.Errorf("%d pixels differ plainly", n)
	}
	if n := len(paint.NewPalette(art.Palette()).Colours()); n > 255 {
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
