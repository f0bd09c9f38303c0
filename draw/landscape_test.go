package draw

import (
	"image"
	"math"
	"slices"
	"testing"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

func TestALandscapeKeepsTrueProportions(t *testing.T) {
	v := New(play(random("uniform", 400, 1, 1000, 1), ""), lang.English).play.Frame(Shot{})
	for _, tower := range v.Towers {
		if share := float64(tower.Height) / float64(v.Peak); share < 0.35 || share > 0.65 {
			t.Fatalf("a block of mean height %d is drawn at %.2f of the peak", tower.Height, share)
		}
	}
}

func TestAHundredTowersASideAreTheTrueOnes(t *testing.T) {
	replay := wander(random("uniform", 100, 1, 9, 1), 200, 1)
	f := New(replay, lang.English).play.Frame(Shot{Move: 200, Whole: true})
	if len(f.Towers) != 100*100 {
		t.Fatalf("it has %d towers", len(f.Towers))
	}
	for i, tower := range f.Towers {
		if want := replay.Height(200, sim.Tile{Row: i / 100, Col: i % 100}); tower.Height != want {
			t.Fatalf("tower %d has %d cubes, want %d", i, tower.Height, want)
		}
	}
}

// only paints those pieces of a picture that pass a test, on nothing.
func only(p *Picture, keep func(paint.Piece) bool) *image.RGBA {
	var scene paint.Scene
	scene.Include(&p.scene, paint.Point{})
	scene.Restyle(paint.Theme{Piece: func(piece paint.Piece) paint.Piece {
		if keep(piece) {
			return piece
		}
		return dye{}
	}})
	return paint.RGBA(&scene, p.box, 1)
}

func TestAFinalLandscapeHasEachCollapseInItsPlace(t *testing.T) {
	t.Parallel()
	isSite := func(piece paint.Piece) bool { _, ok := piece.(art.Site); return ok }
	for kind, size := range map[string]int{"uniform": 20, "hills": 90, "pyramid": 101, "ramp": 500} {
		r := New(wander(random(kind, size, 1, 12, 1), 200, 1), lang.English)
		shot := Shot{Move: 200, Whole: true}
		f, sites := r.play.Frame(shot), only(frameOf(r, shot), isSite)
		blank := only(frameOf(r, shot), func(paint.Piece) bool { return false })
		plan := f.Stage().Plan()
		// marked reports whether a site is straight above a tile, and no higher than a tower can be.
		marked := func(tile sim.Tile) bool {
			row, col := (float64(tile.Row)+0.5)/float64(plan.Span)-0.5, (float64(tile.Col)+0.5)/float64(plan.Span)-0.5
			x, ground := plan.Foot[0]+(col-row)*plan.Pitch[0], plan.Foot[1]+(col+row)*plan.Pitch[1]
			for up := 0.0; up <= plan.Rise[0]+plan.Rise[1]*float64(f.Peak); up++ {
				if sites.RGBAAt(int(math.Round(x)), int(ground-up)) != blank.RGBAAt(int(math.Round(x)), int(ground-up)) {
					return true
				}
			}
			return false
		}
		for _, c := range r.play.Collapses() {
			if !marked(c.Place()) {
				t.Errorf("%s: the collapse at %v has no mark", kind, c.Place())
			}
		}
		richest := sim.Richest(r.play.Collapses(), 1)[0]
		if f.Pins[0].Tile != richest.Place() || f.CloseUp.Towers[f.CloseUp.Index(richest.Place())].Height != richest.Height {
			t.Errorf("%s: the first pin and its close-up do not show %+v", kind, richest)
		}
		for _, p := range pinTips(frameOf(r, shot)) {
			if sites.RGBAAt(int(p.X), int(p.Y)) != art.Ember {
				t.Errorf("%s: the pin at %v stands on no collapse", kind, p)
			}
		}
		if start := only(frameOf(r, Shot{}), isSite); slices.Equal(start.Pix, sites.Pix) || len(r.play.Frame(Shot{}).Falls) > 0 {
			t.Errorf("%s: the start has collapses too", kind)
		}
	}
}

// pinTips returns where the stems of a picture's pins start.
func pinTips(p *Picture) (tips []paint.Point) {
	p.scene.Restyle(paint.Theme{Piece: func(piece paint.Piece) paint.Piece {
		if stem, ok := piece.(*art.Curve); ok && stem.Inscribed {
			tips = append(tips, stem.Points[0])
		}
		return piece
	}})
	return tips
}

func TestNoPinsLabelCrossesAPicturesEdge(t *testing.T) {
	t.Parallel()
	isPlate := func(piece paint.Piece) bool { _, ok := piece.(art.Plate); return ok }
	for seed := range int64(40) {
		r := New(wander(random("uniform", 15, 990, 1000, seed), 60, seed), lang.English)
		labels := only(must(r.Picture(Shot{Move: 60, Whole: true})), isPlate)
		for y := range labels.Rect.Max.Y {
			if labels.RGBAAt(0, y) == art.Rust || labels.RGBAAt(labels.Rect.Max.X-1, y) == art.Rust {
				t.Errorf("seed %d: a label is cut at y = %d", seed, y)
				break
			}
		}
	}
}
