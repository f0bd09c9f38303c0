package draw

import (
	"bytes"
	"image"
	"image/gif"
	"slices"
	"testing"
	"time"

	"trolls/draw/internal/paint"
	"trolls/draw/lang"
)

func TestGIFShowsTheFrames(t *testing.T) {
	r := New(wander(random("uniform", 20, 1, 50, 2), 30, 2), lang.English)
	moves := MoveList{{0, 2}, {2, 2}, {30, 30}}
	file := drawn("towers", ofPlay(r, Options{Format: GIF, Moves: moves, Delay: 200 * time.Millisecond}))
	decoded := must(gif.DecodeAll(bytes.NewReader(file)))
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
		if n := differences(screen, picture(r, Shot{Move: []int{0, 1, 2, 2, 30}[i]}), 0); n > 0 {
			t.Errorf("frame %d: %d pixels differ from the PNG", i, n)
		}
	}
}

func TestAFallInMotion(t *testing.T) {
	r := New(townPlay(), lang.English)
	o := Options{
		Format: GIF, Moves: MoveList{{10, 11}}, Highlights: true,
		Radius: 2, Scale: 0.5, Theme: Dark, Delay: time.Second, Hold: 2 * time.Second,
	}
	film := must(gif.DecodeAll(bytes.NewReader(drawn("towers", ofPlay(r, o)))))
	if runs := slices.Compact(slices.Clone(film.Delay)); !slices.Equal(runs, []int{6, 100, 6, 200}) {
		t.Errorf("the delays are %v", film.Delay)
	}
	for i, frame := range film.Image[11:21] {
		if frame.Rect.Dy() < 50 {
			t.Errorf("nothing falls in frame %d", 11+i)
		}
	}
	o.Highlights = false
	first := must(gif.DecodeAll(bytes.NewReader(drawn("towers", ofPlay(r, o))))).Image[0]
	still := frameOf(r, Shot{Move: 10, Radius: 2}).Dark()
	if n := differences(first, paint.RGBA(&still.scene, still.box, 0.5), 32); first.Rect.Dx() != 640 || n > 500 {
		t.Errorf("the first frame is %v, and %d pixels differ plainly from full colour", first.Rect, n)
	}
}
