package draw

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/png"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/solve"
)

// letters returns those of a picture, in the order that they are written.
func letters(p *Picture) (all []art.Letter) {
	p.scene.Restyle(paint.Theme{Piece: func(piece paint.Piece) paint.Piece {
		if l, ok := piece.(art.Letter); ok {
			all = append(all, l)
		}
		return piece
	}})
	return all
}

// says reports whether a picture has some words.
func says(p *Picture, words string) bool {
	var text []rune
	for _, l := range letters(p) {
		text = append(text, l.Rune)
	}
	return strings.Contains(string(text), strings.ReplaceAll(words, " ", ""))
}

// eachFigure visits every figure of a game, with each sort of option that it takes.
func eachFigure(t *testing.T, game sim.Game, visit func(Figure, Request)) {
	plan := solve.Solve(t.Context(), game, solve.Options{})
	best, walk := must(sim.NewReplay(game, plan.Moves)), wander(game, game.Budget, 1)
	review := must(solve.Review(t.Context(), walk, solve.ReviewOptions{}))
	moves := []Options{
		{Moves: MoveList{{0, 0}}}, {Moves: MoveList{{5, 5}}}, {Moves: MoveList{{5, 5}}, Radius: MaxRadius}, {Whole: true},
		{Moves: MoveList{{0, 3}}}, {Moves: MoveList{{1, 2}}, Whole: true}, {Highlights: true}, {Highlights: true, Radius: 3},
	}
	for _, f := range Figures() {
		req := Request{
			Plays:  []Play{{"a play with a rather long name, which has to be cut short", walk}, {"best", best}}[:min(2, f.MaxPlays)],
			Solve:  func() (*sim.Replay, sim.Bounds, error) { return best, plan.Bounds(), nil },
			Review: func(*sim.Replay) (*sim.Review, error) { return review, nil },
		}
		all := []Options{{}}
		switch f.Name {
		case "towers", "above":
			all, req.Plays[0].Replay = moves, best
		case "story":
			all, req.Plays[0].Replay = moves[len(moves)-2:], best
		case RunFigure:
			req = exampleOf(t, f).Request
		}
		for _, req.Options = range all {
			visit(f, req)
		}
	}
}

func TestEveryFigureFitsItsWidthWithLegibleText(t *testing.T) {
	t.Parallel()
	for i, size := range []int{3, 8, 12, 30, 200} {
		game := random("uniform", size, 1, []int{9, 1000, 99, 1000, 1000}[i], 1)
		game.Budget = 12
		eachFigure(t, game, func(f Figure, req Request) {
			for j, width := range []Width{MinWidth, 84, 121, 160, 400} {
				req.Width, req.Lang = width, lang.Lang((i+j)%2)
				p, what := must(f.Draw(req)), fmt.Sprintf("N = %d, %v, %v", size, req.Lang, f.Args(req.Options))
				if p.box.Width() != width.pixels() || !p.box.Grow(2).Holds(p.scene.Bounds()) {
					t.Errorf("%s: it covers %v of %v", what, p.scene.Bounds(), p.box)
				}
				if slices.ContainsFunc(letters(p), func(l art.Letter) bool { return l.Face.Size*72/p.density() < 7 }) {
					t.Errorf("%s: it has text under 7 points", what)
				}
				if tall := heightWarnings(p); width >= 84 && req.Radius == 0 && tall != nil {
					t.Errorf("%s: %s", what, tall)
				}
			}
		})
	}
}

func TestEveryFormatHasTheWidth(t *testing.T) {
	number := func(pattern string, file []byte) float64 {
		return must(strconv.ParseFloat(string(regexp.MustCompile(pattern).FindSubmatch(file)[1]), 64))
	}
	for text, mm := range map[string]float64{"84mm": 84, "12.1 CM": 121, "7in": 177.8, "720pt": 254} {
		p := must(FigureNamed("story").Draw(request(t, Options{Highlights: true, Width: must(ParseWidth(text))}, Play{"town", townPlay()})))
		widths := []float64{number(`width="([\d.]+)mm"`, written(p.WriteSVG)), number(`/MediaBox \[0 0 ([\d.]+)`, written(p.WritePDF)) * mmInInch / 72}
		for _, scale := range []float64{1, 0.7} {
			file := written(func(w io.Writer) error { return p.WritePNG(w, scale) })
			_, chunk, _ := bytes.Cut(file, []byte("pHYs"))
			widths = append(widths, 1000*float64(must(png.DecodeConfig(bytes.NewReader(file))).Width)/float64(binary.BigEndian.Uint32(chunk)))
		}
		if slices.ContainsFunc(widths, func(got float64) bool { return math.Abs(got-mm) > mm/5000 }) {
			t.Errorf("%s gives %v mm in SVG, PDF and two PNGs", text, widths)
		}
	}
	for _, text := range []string{"", "84", "mm", "84px", "8,4cm", "-84mm", "1mm", "40in", "1e999mm", "NaNmm"} {
		if w, err := ParseWidth(text); err == nil {
			t.Errorf("%q is read as %v", text, w)
		}
	}
}

func TestBarePicturesOfAWidthLineUp(t *testing.T) {
	eachKindOfGame(func(r *Renderer) {
		box := fittedShot(r.frames, Shot{Bare: true}, 529).box
		for k := 1; k <= r.frames.replay.Len(); k += 7 {
			if p := fittedShot(r.frames, Shot{Move: k, Bare: true}, 529); p.box != box {
				t.Fatalf("%s: move %d has %v, and the start %v", describe(r), k, p.box, box)
			}
		}
	})
}

func TestEveryFigureTakesTheAuthorsWords(t *testing.T) {
	t.Parallel()
	own, none := "Mine 字", ""
	eachFigure(t, townPlay().Game(), func(f Figure, req Request) {
		usual := must(f.Draw(req))
		req.Title = &none
		if p := must(f.Draw(req)); len(letters(p)) > len(letters(usual)) || f.Command == "chart" && p.Size().Y >= usual.Size().Y {
			t.Errorf("%v still has a heading", f.Args(req.Options))
		}
		req.Title = &own
		if f.Takes("name") {
			req.Names = []string{"И\u0306ордан"}
		}
		p := must(f.Draw(req))
		if !says(p, "Mine □") || says(p, "Йордан") != f.Takes("name") || says(p, "cut short") || len(p.Warnings()) != 1 || !strings.Contains(p.Warnings()[0], "U+5B57 '字'") {
			t.Errorf("%v lacks the title or the name, or warns of %q", f.Args(req.Options), p.Warnings())
		}
	})
}

func TestAFigureWarnsOfWhatSpoilsIt(t *testing.T) {
	town := Play{"town", townPlay()}
	walk, other := Play{"walk", wander(town.Replay.Game(), 40, 1)}, Play{"名", town.Replay}
	for _, c := range []struct {
		figure string
		Request
		want string // in its one warning, if any
	}{
		{"score", request(t, Options{}, town, town), "--view best"},
		{"score", request(t, Options{}, town, walk), ""},
		{"map", request(t, Options{}, walk, other), "--name"},
		{"towers", request(t, Options{Whole: true}, other), ""},
		{"towers", request(t, Options{Moves: MoveList{{5, 5}}, Radius: 3, Width: 60}, town), "has --radius 2"},
		{"towers", request(t, Options{Moves: MoveList{{5, 5}}, Radius: 5, Width: 84}, town), ""},
		{"towers", request(t, Options{Moves: MoveList{{1, 12}}, Width: 84}, town), "mm tall"},
	} {
		got := must(FigureNamed(c.figure).Draw(c.Request)).Warnings()
		if len(got) != min(1, len(c.want)) || !strings.Contains(strings.Join(got, ""), c.want) {
			t.Errorf("%s, %+v: got %q", c.figure, c.Options, got)
		}
	}
}

func TestAStoryEndsWithItsWholeCostAndGain(t *testing.T) {
	town := townPlay()
	c, _ := town.CollapseOf(11)
	if last := New(town, lang.English).Story(c)[3]; !says(last, "5 moves, 43 points") {
		t.Errorf("the collapse took %d moves and earned %d", len(c.Moves), c.Points)
	}
}
