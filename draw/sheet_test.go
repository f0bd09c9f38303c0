package draw

import (
	"bytes"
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
		for _, shot := range []Shot{{}, {Radius: 1}, {Radius: 4, After: true}, {Whole: true}, {Above: true}, {Above: true, Whole: true}} {
			shot.Bare = true
			start := must(r.Picture(shot)).box
			for shot.Move = 0; shot.Move <= r.frames.replay.Len(); shot.Move++ {
				if p := must(r.Picture(shot)); p.box != start || !p.box.Holds(p.scene.Bounds()) {
					t.Fatalf("%s, %+v: %v is cropped to %v, and the start to %v", describe(r), shot, p.scene.Bounds(), p.box, start)
				}
			}
		}
	})
}

func TestPanelsHaveOneSizeAndLoseNothing(t *testing.T) {
	eachKindOfGame(func(r *Renderer) {
		for _, moves := range [][]int{{0, 1, 2}, {0, 1, 2, r.frames.replay.Len() / 2, r.frames.replay.Len()}} {
			for _, shot := range []Shot{{}, {Radius: 3, After: true}, {Whole: true}, {Above: true}} {
				var sizes []image.Point
				for i, c := range sheetCameras(&r.frames.playback, moves, shot.Radius, layout.LargestLabelled) {
					shot.Move = moves[i]
					p := captioned(movePanel(&r.frames.playback, shot, c, narrowGround, 0), r.frames, shot)
					sizes = append(sizes, p.Size())
					if p.Size() != sizes[0] || !p.box.Grow(2).Holds(p.scene.Bounds()) {
						t.Fatalf("%s, %+v: %v in %v, after %v", describe(r), shot, p.scene.Bounds(), p.box, sizes)
					}
				}
			}
		}
	})
}

func TestASheetSharesACameraWhereItCan(t *testing.T) {
	r := New(play(random("uniform", 40, 1, 1000, 1), "put 20 20\nput 22 23\nput 20 21\nput 3 3"), lang.English)
	near, far := sheetCameras(&r.frames.playback, []int{0, 1, 2, 3}, 0, layout.LargestLabelled), sheetCameras(&r.frames.playback, []int{1, 4}, 0, layout.LargestLabelled)
	if len(slices.Compact(near)) != 1 || !near[0].Holds(sim.Tile{Row: 20, Col: 20}) || !near[0].Holds(sim.Tile{Row: 22, Col: 23}) {
		t.Errorf("near moves have %v", near)
	}
	if far[0].Side != far[1].Side || !far[1].Holds(sim.Tile{Row: 3, Col: 3}) {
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
		if box := must(r.Sheet(moves, Shot{})).box; usualDensity(box.Width(), box.Height()) > 220 {
			t.Errorf("%d panels make %v", len(moves), box)
		}
	}
}

func TestFinalBoardsMarkWhereAPlayTookMore(t *testing.T) {
	game := read("2 2 1 2 5 9")
	a, b := play(game, "put 0 0\ntake 1 1"), play(game, "take 1 0\ntake 1 1")
	marks := func(own, other *sim.Replay) (marked []bool) {
		for _, seen := range gains(&New(own, lang.English).frames.playback, other, art.Moved).Towers {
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
		Chart{Lines: []Line{ScoreLine(name, town)}}.Picture(lang.English),
		FinalBoards(sim.Compare(town, town), name, name, lang.Bulgarian),
	} {
		if p.scene.Bounds() != p.box || bytes.Contains(written(p.WriteSVG), []byte("long")) {
			t.Errorf("the scene reaches %v of %v, or the name is markup", p.scene.Bounds(), p.box)
		}
	}
}

func TestALongHeadingLeavesTheUsualSize(t *testing.T) {
	town := Play{"town", townPlay()}
	size := func(title string) image.Point {
		return must(FigureNamed("score").Draw(request(t, Options{Title: &title}, town))).Size()
	}
	if short, long := size("Scores"), size("The plays make the same collapses, and score alike"); long != short {
		t.Errorf("it is %v, and %v under a short heading", long, short)
	}
}
