package draw

import (
	"bytes"
	"image"
	"image/gif"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/solve"
)

// These are the README's gallery.
func TestGoldenFigures(t *testing.T) {
	words, town := lang.English, townPlay()
	r, walk := New(town, words), wander(town.Game(), 40, 1)
	collapse, _ := town.CollapseOf(11)
	hasty := play(read("2 4 330 812 655 90 704 472 238 377 471 470 120 310 301 160 205 88"), "take 1 1\ntake 1 1")
	review := must(solve.Review(t.Context(), hasty, solve.ReviewOptions{}))
	chart := Chart{Lines: []Line{ScoreLine("best, 419", town), ScoreLine("random, "+words.Number(walk.Score()), walk)}}
	chart.Bounds = sim.Bounds{Ceiling: 419, HasCeiling: true}
	dark := must(r.Sheet([]int{9, 10, 11}, Shot{Above: true, Radius: 2}))
	dark.Darken()
	for name, p := range map[string]*Picture{
		"sheet":   must(r.Sheet([]int{9, 10, 11}, Shot{Radius: 1})),
		"above":   dark,
		"story":   r.StorySheet(collapse, 0),
		"mistake": New(hasty, words).MistakeSheet(review.Mistakes[0]),
		"finals":  FinalBoards(sim.Compare(walk, town), "random", "best", words),
		"chart":   chart.Sheet(words.Say("curve"), words),
	} {
		checkGolden(t, "figure-"+name, written(func(w io.Writer) error { return p.WritePNG(w, 1) }))
	}
}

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
		for _, shot := range []Shot{{}, {Radius: 1}, {Radius: 4, After: true}, {Whole: true}, {Above: true}, {Above: true, Whole: true}} {
			shot.Bare = true
			start := must(r.Picture(shot)).box
			for shot.Move = 0; shot.Move <= r.replay.Len(); shot.Move++ {
				if p := must(r.Picture(shot)); p.box != start || !p.box.Holds(p.scene.Bounds()) {
					t.Fatalf("N = %d, peak %d, %+v: %v is cropped to %v, and the start to %v", r.size, r.peak, shot, p.scene.Bounds(), p.box, start)
				}
			}
		}
	})
}

func TestPanelsHaveOneSizeAndLoseNothing(t *testing.T) {
	eachKindOfGame(func(r *Renderer) {
		for _, moves := range [][]int{{0, 1, 2}, {0, 1, 2, r.replay.Len() / 2, r.replay.Len()}} {
			for _, shot := range []Shot{{}, {Radius: 3, After: true}, {Whole: true}, {Above: true}} {
				var sizes []image.Point
				for i, c := range r.sheetCameras(moves, shot.Radius) {
					shot.Move = moves[i]
					p := r.captioned(r.panel(shot, c, narrowGround), shot)
					if sizes = append(sizes, p.Size()); p.Size() != sizes[0] || !p.box.Grow(2).Holds(p.scene.Bounds()) {
						t.Fatalf("N = %d, peak %d, %+v: %v in %v, after %v", r.size, r.peak, shot, p.scene.Bounds(), p.box, sizes)
					}
				}
			}
		}
	})
}

func TestASheetSharesACameraWhereItCan(t *testing.T) {
	r := New(play(random("uniform", 40, 1, 1000, 1), "put 20 20\nput 22 23\nput 20 21\nput 3 3"), lang.English)
	near, far := r.sheetCameras([]int{0, 1, 2, 3}, 0), r.sheetCameras([]int{1, 4}, 0)
	if len(slices.Compact(near)) != 1 || !near[0].holds(sim.Tile{Row: 20, Col: 20}) || !near[0].holds(sim.Tile{Row: 22, Col: 23}) {
		t.Errorf("near moves have %v", near)
	}
	if far[0].side != far[1].side || !far[1].holds(sim.Tile{Row: 3, Col: 3}) {
		t.Errorf("far moves have %v", far)
	}
	if _, err := r.Sheet(make([]int, MaxPanels+1), Shot{}); err == nil {
		t.Error("a sheet took too many panels")
	}
}

func TestSheetsPrintAboutAsLargeAsAFrame(t *testing.T) {
	r := New(wander(random("uniform", 40, 1, 1000, 1), 60, 1), lang.English)
	var moves []int
	for k := range MaxPanels {
		moves = append(moves, 5*k)
		if box := must(r.Sheet(moves, Shot{})).box; density(box.Width(), box.Height()) > 220 {
			t.Errorf("%d panels make %v", len(moves), box)
		}
	}
}

func TestFinalBoardsMarkWhereAPlayTookMore(t *testing.T) {
	game := read("2 2 1 2 5 9")
	a, b := play(game, "put 0 0\ntake 1 1"), play(game, "take 1 0\ntake 1 1")
	marks := func(own, other *sim.Replay) (marked []bool) {
		for _, seen := range New(own, lang.English).gains(other, art.Moved).towers {
			marked = append(marked, seen.material.Mark == art.Moved)
		}
		return marked
	}
	if got := append(marks(a, b), marks(b, a)...); !slices.Equal(got, []bool{true, true, false, false, false, false, true, false}) {
		t.Errorf("got %v", got)
	}
}

func TestAUsersNameStaysInItsPlace(t *testing.T) {
	if got := noteStyle.clipped("a\n中б", 100); got != "a??б" {
		t.Errorf("got %q", got)
	}
	name, town := strings.Repeat("<long>", 50), townPlay()
	for _, p := range []*Picture{
		Chart{Lines: []Line{ScoreLine(name, town)}}.Picture(lang.English),
		FinalBoards(sim.Compare(town, town), name, name, lang.Bulgarian),
	} {
		if p.scene.Bounds() != p.box || bytes.Contains(written(p.WriteSVG), []byte("long")) {
			t.Errorf("the scene reaches %v of %v, or the name is markup", p.scene.Bounds(), p.box)
		}
	}
}

func TestAFallInMotion(t *testing.T) {
	r := New(townPlay(), lang.English)
	a := Animation{Moves: []int{10, 11}, View: Shot{Radius: 2, Scale: 0.5}, Dark: true, Motion: true, Delay: time.Second, Hold: 2 * time.Second}
	film := must(gif.DecodeAll(bytes.NewReader(written(func(w io.Writer) error { return r.WriteGIF(t.Context(), w, a) }))))
	if runs := slices.Compact(slices.Clone(film.Delay)); !slices.Equal(runs, []int{100, 6, 100, 6, 200}) {
		t.Errorf("the delays are %v", film.Delay)
	}
	for i, frame := range film.Image[12:22] {
		if frame.Rect.Dy() < 50 {
			t.Errorf("nothing falls in frame %d", 12+i)
		}
	}
	still := must(r.Picture(Shot{Move: 10, Radius: 2}))
	still.Darken()
	first := film.Image[0]
	if n := differences(first, paint.RGBA(&still.scene, still.box, 0.5), 32); first.Rect.Dx() != 640 || n > 500 {
		t.Errorf("the first frame is %v, and %d pixels differ plainly from full colour", first.Rect, n)
	}
}
