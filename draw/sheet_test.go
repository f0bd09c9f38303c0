package draw

import (
	"bytes"
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/lang"
	"trolls/sim"
)

// eachKindOfGame visits a play on boards of every shape, one of which is cleared.
func eachKindOfGame(visit func(r *Renderer)) {
	visit(New(play(read("3 2 1 0 2 0"), "put 0 0\ntake 0 0"), lang.English))
	for i, size := range []int{1, 2, 5, 12, 13, 200} {
		for j, high := range []int{3, 1000, sim.MaxHeight} {
			visit(New(wander(random("uniform", size, 1, high, int64(i)), 30, int64(j)), lang.Lang((i+j)%2)))
		}
	}
}

func TestBarePicturesOfAViewHaveOneSizeAndLoseNothing(t *testing.T) {
	eachKindOfGame(func(r *Renderer) {
		for _, c := range []struct {
			figure string
			Options
		}{
			{"towers", Options{}}, {"towers", Options{Radius: 1}}, {"towers", Options{Radius: 4, After: true}},
			{"towers", Options{Whole: true}}, {"above", Options{}}, {"above", Options{Whole: true}},
		} {
			c.Bare = true
			start := figureOf(c.figure, r, c.Options, 0).box
			for k := 0; k <= r.play.Len(); k++ {
				if p := figureOf(c.figure, r, c.Options, k); p.box != start || !p.box.Holds(p.scene.Bounds()) {
					t.Fatalf("%s, %+v, move %d: %v is cropped to %v, and the start to %v",
						describe(r), c, k, p.scene.Bounds(), p.box, start)
				}
			}
		}
	})
}

func TestPanelsHaveOneSizeAndLoseNothing(t *testing.T) {
	eachKindOfGame(func(r *Renderer) {
		middle, last := r.play.Len()/2, r.play.Len()
		for _, moves := range []MoveList{{{0, 2}}, {{0, 2}, {middle, middle}, {last, last}}} {
			for i, o := range []Options{{}, {Radius: 3, After: true}, {Whole: true}, {}} {
				f := FigureNamed([]string{"towers", "above"}[i/3])
				o.Moves = moves
				s := must(f.draw(must(f.prepare(ofPlay(r, o)))))
				var sizes []image.Point
				for i := range s.count {
					p := s.panel(i, s.sizeFor(0).panel.X, 0)
					sizes = append(sizes, p.Size())
					if p.Size() != sizes[0] || !p.box.Grow(2).Holds(p.scene.Bounds()) {
						t.Fatalf("%s, %s, %+v: %v in %v, after %v",
							describe(r), f.Name, o, p.scene.Bounds(), p.box, sizes)
					}
				}
			}
		}
	})
}

func TestASheetSharesACameraWhereItCan(t *testing.T) {
	r := New(play(random("uniform", 40, 1, 1000, 1), "put 20 20\nput 22 23\nput 20 21\nput 3 3"), lang.English)
	near := r.play.SheetCameras([]int{0, 1, 2, 3}, 0, layout.LargestLabelled)
	far := r.play.SheetCameras([]int{1, 4}, 0, layout.LargestLabelled)
	if len(slices.Compact(near)) != 1 || !near[0].Holds(sim.Tile{Row: 20, Col: 20}) || !near[0].Holds(sim.Tile{Row: 22, Col: 23}) {
		t.Errorf("near moves have %v", near)
	}
	if far[0].Side != far[1].Side || !far[1].Holds(sim.Tile{Row: 3, Col: 3}) {
		t.Errorf("far moves have %v", far)
	}
}

func TestASheetRefusesTooManyCollapses(t *testing.T) {
	r := New(wander(random("uniform", 20, 1, 5, 1), 100, 1), lang.English)
	for _, name := range []string{"towers", "above"} {
		if _, err := FigureNamed(name).Draw(ofPlay(r, Options{Collapses: true})); !errors.As(err, new(UsageError)) {
			t.Errorf("%s of %d collapses: got %v", name, len(r.play.Collapses()), err)
		}
	}
}

func TestSheetsPrintAboutAsLargeAsAFrame(t *testing.T) {
	r := New(wander(random("uniform", 40, 1, 1000, 1), 60, 1), lang.English)
	var moves []int
	for k := range MaxPanels {
		moves = append(moves, 5*k)
		if box := figureOf("towers", r, Options{}, moves...).box; usualDensity(box.Width(), box.Height()) > 220 {
			t.Errorf("%d panels make %v", len(moves), box)
		}
	}
}

func TestFinalBoardsMarkWhereAPlayTookMore(t *testing.T) {
	game := read("2 2 1 2 5 9")
	a, b := play(game, "put 0 0\ntake 1 1"), play(game, "take 1 0\ntake 1 1")
	marks := func(own, other *sim.Replay) (marked []bool) {
		for _, seen := range New(own, lang.English).play.Gains(other, art.Moved).Towers {
			marked = append(marked, seen.Material.Mark == art.Moved)
		}
		return marked
	}
	if got := append(marks(a, b), marks(b, a)...); !slices.Equal(got, []bool{true, true, false, false, false, false, true, false}) {
		t.Errorf("got %v", got)
	}
}

func TestAUsersNameStaysInItsPlace(t *testing.T) {
	name, town := strings.Repeat("<long>", 50), townPlay()
	for _, p := range []*Picture{
		DifferenceMap(sim.Compare(town, town), name, name, lang.English),
		laidOut(FigureNamed("differences"),
			requestFor(t, Options{Lang: lang.Bulgarian}, Play{name, town}, Play{name, town})),
	} {
		if p.scene.Bounds() != p.box || bytes.Contains(fileOf(p, SVG, 1), []byte("long")) {
			t.Errorf("the scene reaches %v of %v, or the name is markup", p.scene.Bounds(), p.box)
		}
	}
}

func TestALongHeadingLeavesTheUsualSize(t *testing.T) {
	town := Play{"town", townPlay()}
	size := func(title string) image.Point {
		return laidOut(FigureNamed("score"), requestFor(t, Options{Title: &title}, town)).Size()
	}
	if short, long := size("Scores"), size("The plays make the same collapses, and score alike"); long != short {
		t.Errorf("it is %v, and %v under a short heading", long, short)
	}
}
