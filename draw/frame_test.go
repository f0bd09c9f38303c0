package draw

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"testing"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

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
		"after":     {town, lang.English, Shot{Move: 11, After: true, Radius: 2}},
		"victory":   {play(read("3 2 1 0 2 0"), "put 0 0\ntake 0 0"), lang.English, Shot{Move: 2}},
		"start":     {hills, lang.English, Shot{}},
		"window-bg": {hills, lang.Bulgarian, Shot{Move: 300}},
		"landscape": {hills, lang.English, Shot{Move: 400, Whole: true}},
	} {
		checkGolden(t, name, written(func(w io.Writer) error { return New(c.replay, c.words).WritePNG(w, c.shot) }))
	}
	bare := Options{Moves: MoveList{{3, 3}}, Bare: true, Scale: 0.5}
	checkGolden(t, "bare", drawn("towers", ofPlay(New(example, lang.English), bare)))
}

// eachKindOfMove visits a spread of moves on boards of every shape.
func eachKindOfMove(visit func(r *Renderer, k int)) {
	for i, size := range []int{1, 2, 3, 4, 7, 10, 12, 13, 30, 200} {
		for j, span := range [][2]int{{1, 3}, {1, 20}, {1, 1000}, {990, 1000}, {1, sim.MaxHeight}} {
			seed := int64(i*10 + j)
			r := New(wander(random("uniform", size, span[0], span[1], seed), 60, seed), lang.Lang(j%2))
			for k := 1; k <= r.play.Len(); k++ {
				if k%6 == 0 || r.play.Step(k).Role == sim.Collapsing {
					visit(r, k)
				}
			}
		}
	}
}

func TestTowersOfTheMoveAreVisible(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it paints some 700 frames")
	}
	var img image.Paletted
	atlas := palettes[false].newAtlas(1)
	var p Picture
	checked := 0
	eachKindOfMove(func(r *Renderer, k int) {
		f := r.play.Frame(Shot{Move: k})
		if f.Move == nil {
			return // the board was cleared
		}
		p.setFrame(f, r.play.Words)
		atlas.Paint(&img, &p.scene, p.box)
		stage := layout.NewStage(&f.View, layout.StageBox)
		for _, tile := range append(f.Move.Fallen, f.Move.Move.Tile) {
			tower := f.Towers[f.Index(tile)]
			label := stage.Number(tile)
			if tower.Height == 0 {
				continue
			}
			// Its number must show, on its own colour.
			seen, m := make(map[color.Color]float64), tower.Material
			for y := int(label.Top); y < int(label.Bottom); y++ {
				for x := int(label.Left); x < int(label.Right); x++ {
					seen[img.At(x, y)] += 1 / (label.Width() * label.Height())
				}
			}
			checked++
			if m.Mark == art.Unmarked || seen[m.Colour()] < 0.05 || seen[m.Lettering()] < 0.1 {
				t.Fatalf("%s, move %d: the tower at %v is hidden", describe(r), k, tile)
			}
		}
	})
	if checked < 1000 {
		t.Errorf("only %d towers were checked", checked)
	}
}

func TestNothingLeavesItsPartOfTheFrame(t *testing.T) {
	t.Parallel()
	scenery := layout.StageBox
	scenery.Top = 0 // A marker can rise beside the caption.
	eachKindOfMove(func(r *Renderer, k int) {
		for _, shot := range []Shot{{Move: k}, {Move: k, Whole: k%30 == 0, After: true, Radius: 1 + k%MaxRadius}} {
			var p Picture
			p.canvas(r.play.Words).PlaceStage(layout.NewStage(&r.play.Frame(shot).View, layout.StageBox))
			if !scenery.Grow(4).Holds(p.scene.Bounds()) {
				t.Fatalf("%s, %+v: the board reaches %v", describe(r), shot, p.scene.Bounds())
			}
		}
		p := frameOf(r, Shot{Move: k})
		if p.scene.Bounds() != layout.FrameBox {
			t.Fatalf("%s, move %d: the scene reaches %v", describe(r), k, p.scene.Bounds())
		}
	})
}

func TestTheRobotDoesNotCheerAtAMistake(t *testing.T) {
	town := townPlay()
	poor, good := town.Collapses()[0], town.Collapses()[1]
	loss := sim.Loss{First: poor.Moves[0], Last: poor.At()}
	r, moments := New(town, lang.English), Moments(town, &sim.Review{Play: town, Mistakes: []sim.Mistake{{Loss: loss}}})
	atPoor, atGood := r.play.Frame(moments[poor.At()].Shot).Mood, r.play.Frame(moments[good.At()].Shot).Mood
	if atPoor != art.Blunder || atGood != art.Triumph {
		t.Errorf("its moods are %v at the mistake and %v after it", atPoor, atGood)
	}
}

func TestCaptions(t *testing.T) {
	say := lang.English.Say
	cleared := New(play(read("3 2 1 0 2 0"), "put 0 0\ntake 0 0"), lang.English).play
	unplayed := New(play(read("3 2 1 0 2 0"), ""), lang.English).play
	for want, f := range map[[3]string]*layout.Frame{
		{say("move.title", 1, 2), lang.English.Effect(cleared.Replay, 1), say("cleared")}: cleared.Frame(Shot{Move: 1}),
		{say("after.title", 1), say("effect.fell", 2, 3), say("cleared")}:                 cleared.Frame(Shot{Move: 1, After: true}),
		{say("move.title", 2, 2), lang.English.Effect(cleared.Replay, 2), say("cleared")}: cleared.Frame(Shot{Move: 2}),
		{say("start.title"), say("cubes", 3)}:                                             unplayed.Frame(Shot{}),
		{say("final.title"), say("cubes.left", 3)}:                                        unplayed.Frame(Shot{Whole: true}),
	} {
		if got := [3]string{f.Title, f.Effect, f.Banner}; got != want || f.Mood == art.Blunder {
			t.Errorf("got %q in mood %v, want %q", got, f.Mood, want)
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
	for k := 1; k <= r.play.Len(); k++ {
		s, w := r.play.Step(k), r.play.Frame(Shot{Move: k}).Window
		if !w.Holds(s.Move.Tile) || (s.FallsAt == 7) != (w == r.play.Frame(Shot{Move: 7}).Window) {
			t.Errorf("move %d, which falls at %d, has window %v", k, s.FallsAt, w)
		}
	}
}

// The fast 256-colour painter is checked against the plain full-colour one.
func TestIndexedFrameLooksLikeFullColour(t *testing.T) {
	r := New(wander(random("uniform", 30, 1, 20, 1), 50, 1), lang.English)
	p := frameOf(r, Shot{Move: 40})
	if n := differences(picture(r, Shot{Move: 40}), paint.RGBA(&p.scene, p.box, 1), 24); n > p.Size().X*p.Size().Y/500 {
		t.Errorf("%d pixels differ plainly", n)
	}
	if n := len(paint.NewPalette(art.Palette()).Colours()); n > 255 {
		t.Errorf("%d colours leave none for a GIF's transparency", n)
	}
}

func TestScaledAndBarePictures(t *testing.T) {
	r := New(play(read("2 2 1 2 3 4"), "put 0 0"), lang.English)
	decoded := func(o Options) image.Image {
		o.Moves = MoveList{{1, 1}}
		return must(png.Decode(bytes.NewReader(drawn("towers", ofPlay(r, o)))))
	}
	if large := decoded(Options{Scale: 1.5}); large.Bounds() != image.Rect(0, 0, 1920, 1200) ||
		color.RGBAModel.Convert(large.At(0, 0)) != art.Paper {
		t.Errorf("bounds %v, corner %v", large.Bounds(), large.At(0, 0))
	}
	bare := decoded(Options{Bare: true})
	size := bare.Bounds().Size()
	_, _, _, corner := bare.At(0, 0).RGBA()
	_, _, _, middle := bare.At(size.X/2, size.Y/2).RGBA()
	if corner != 0 || middle != 0xffff || size.X >= 1280 {
		t.Errorf("size %v, alpha %d in the corner and %d in the middle", size, corner, middle)
	}
	if r.check(Shot{Move: 1}) != nil || r.check(Shot{Move: 2}) == nil {
		t.Error("the last move that can be drawn is not 1")
	}
}
