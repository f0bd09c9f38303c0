package draw

import (
	"image/color"
	"testing"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

// leastContrast paints a picture with and without what is written on its towers, and compares each digit with what it covers.
func leastContrast(p *Picture) (least float64, pixels int) {
	with, blank := paint.RGBA(&p.scene, p.box, 1), new(Picture)
	blank.scene.Include(&p.scene, paint.Point{})
	blank.scene.Restyle(paint.Theme{Piece: func(piece paint.Piece) paint.Piece {
		if l, ok := piece.(art.Letter); ok && l.Inscribed {
			l.Rune = ' '
			return l
		}
		return piece
	}})
	without, least := paint.RGBA(&blank.scene, p.box, 1), 21.0
	for i := 0; i < len(with.Pix); i += 4 {
		ink, behind := color.RGBA{with.Pix[i], with.Pix[i+1], with.Pix[i+2], 255}, color.RGBA{without.Pix[i], without.Pix[i+1], without.Pix[i+2], 255}
		if ink != behind && (ink == art.Ink || ink == art.White) {
			least, pixels = min(least, contrast(ink, behind)), pixels+1
		}
	}
	return least, pixels
}

func TestEveryHeightStandsOutFromWhatIsBehindIt(t *testing.T) {
	t.Parallel()
	check := func(r *Renderer, k int) {
		p := frameOf(r, Shot{Move: k})
		for _, theme := range []string{"light", "dark"} {
			if least, pixels := leastContrast(p); least < 4.5 || pixels == 0 {
				t.Errorf("%s, move %d, %s: the least contrast of %d pixels is %.2f", describe(r), k, theme, pixels, least)
			}
			p = p.Dark()
		}
	}
	for _, k := range []int{3, 14, 15, 16, 27} {
		check(New(townPlay(), lang.English), k)
	}
	if !testing.Short() {
		eachKindOfMove(func(r *Renderer, k int) {
			if k == 24 && r.play.Size%3 == 0 && !r.play.ClearedBy(k) {
				check(r, k)
			}
		})
	}
}

func TestAPhonesDetailHoldsTheMoveAtAReadableSize(t *testing.T) {
	eachKindOfMove(func(r *Renderer, k int) {
		v := r.play.Frame(Shot{Move: k}).View
		if v.Move == nil {
			return
		}
		stage := layout.NewStage(&v, layout.StageBox)
		number := stage.Number(v.Move.Move.Tile)
		if box := stage.Focus(); !box.Holds(number) || number.Height()/0.73*320/box.Width() < 10.999 {
			t.Fatalf("%s, move %d: %v is shown in %v", describe(r), k, number, box)
		}
	})
}

func TestAPagesPictureCanBeReadOnAPhone(t *testing.T) {
	const shownAt = 296 // a page's figure, within the margins of 320 pixels
	town, wide := townPlay(), wander(random("uniform", 200, 990, 1000, 1), 60, 1)
	for _, replay := range []*sim.Replay{town, wide} {
		r, c := New(replay, lang.Bulgarian), replay.Collapses()[0]
		for name, p := range map[string]*Picture{
			"start": must(r.Picture(Shot{})), "move": must(r.Picture(Shot{Move: c.At()})), "story": r.Story(c)[1],
			"pair":  r.Difference(sim.Difference{A: []sim.Collapse{c}})[0],
			"chart": PricesChart(replay, nil, nil, lang.Bulgarian),
			"map":   DifferenceMap(sim.Compare(replay, replay), "a", "b", lang.Bulgarian),
		} {
			least := 99.0
			for _, l := range letters(p) {
				least = min(least, l.Face.Size)
			}
			if shown := least * shownAt / float64(p.Size().X); shown < 11 {
				t.Errorf("%s, %s: it is %d wide, and has text of %.1f pixels on a phone", describe(r), name, p.Size().X, shown)
			}
		}
	}
}
