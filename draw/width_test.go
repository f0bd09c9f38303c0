package draw

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/png"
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
			Solve:  func() (Solution, error) { return Solution{best, plan.Bounds(), plan.Prices}, nil },
			Review: func(*sim.Replay) (*sim.Review, error) { return review, nil },
		}
		all := []Options{{}}
		switch f.Name {
		case "towers", "above":
			all, req.Plays[0].Replay = moves, best
		case "story":
			all, req.Plays[0].Replay = moves[len(moves)-2:], best
		case "shares":
			req = exampleOf(t, f).Request
		}
		for _, o := range all {
			req.Options = filled(o)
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
			for j, width := range []Width{minWidth, 84, 121, 160, 400} {
				req.Width, req.Lang = width, lang.Lang((i+j)%2)
				p, what := laidOut(f, req), fmt.Sprintf("N = %d, %v", size, f.CommandLine(req.Options, "", ""))
				if p.box.Width() != width.or(0) || !p.box.Grow(2).Holds(p.scene.Bounds()) {
					t.Errorf("%s: it covers %v of %v", what, p.scene.Bounds(), p.box)
				}
				if slices.ContainsFunc(letters(p), func(l art.Letter) bool { return l.Face.Size*72/p.density() < 7 }) {
					t.Errorf("%s: it has text under 7 points", what)
				}
				tall := p.box.Height() / p.density() * mmInInch
				if 84 <= width && width <= 210 && req.Radius == 0 && tall > printHeight {
					t.Errorf("%s: it is %.0f mm tall", what, tall)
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
		o := Options{Highlights: true}
		must(0, o.Width.Set(text))
		p := figureOf("story", New(townPlay(), lang.English), o)
		widths := []float64{
			number(`width="([\d.]+)mm"`, fileOf(p, SVG, 1)),
			number(`/MediaBox \[0 0 ([\d.]+)`, fileOf(p, PDF, 1)) * mmInInch / 72,
		}
		for _, scale := range []float64{1, 0.7} {
			file := fileOf(p, PNG, scale)
			_, chunk, _ := bytes.Cut(file, []byte("pHYs"))
			widths = append(widths, 1000*float64(must(png.DecodeConfig(bytes.NewReader(file))).Width)/float64(binary.BigEndian.Uint32(chunk)))
		}
		if slices.ContainsFunc(widths, func(got float64) bool { return math.Abs(got-mm) > mm/5000 }) {
			t.Errorf("%s gives %v mm in SVG, PDF and two PNGs", text, widths)
		}
	}
	for _, text := range []string{"", "84", "mm", "84px", "8,4cm", "-84mm", "1mm", "40in", "1e999mm", "NaNmm"} {
		if w := new(Width); w.Set(text) == nil {
			t.Errorf("%q is read as %v", text, w)
		}
	}
}

func TestBarePicturesOfAWidthLineUp(t *testing.T) {
	eachKindOfGame(func(r *Renderer) {
		box := figureOf("towers", r, Options{Bare: true, Width: 84}, 0).box
		for k := 1; k <= r.play.Len(); k += 7 {
			if p := figureOf("towers", r, Options{Bare: true, Width: 84}, k); p.box != box {
				t.Fatalf("%s: move %d has %v, and the start %v", describe(r), k, p.box, box)
			}
		}
	})
}

func TestEveryFigureTakesTheAuthorsWords(t *testing.T) {
	t.Parallel()
	own, none := "Mine 字", ""
	eachFigure(t, townPlay().Game(), func(f Figure, req Request) {
		usual := laidOut(f, req)
		req.Title = &none
		untitled := laidOut(f, req)
		if len(letters(untitled)) > len(letters(usual)) || f.Command == "chart" && untitled.Size().Y >= usual.Size().Y {
			t.Errorf("%v still has a heading", f.CommandLine(req.Options, "", ""))
		}
		req.Title = &own
		if f.takes("name", PNG) {
			req.Names = []string{"И\u0306ордан"}
		}
		p, warnings := laidOut(f, req), must(f.Draw(req)).Warnings
		if !says(p, "Mine □") || says(p, "Йордан") != f.takes("name", PNG) || says(p, "cut short") ||
			len(warnings) != 1 || !strings.Contains(warnings[0], "U+5B57 '字'") {
			t.Errorf("%v lacks the title or the name, or warns of %q", f.CommandLine(req.Options, "", ""), warnings)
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
		{"score", requestFor(t, Options{}, town, town), "--view best"},
		{"score", requestFor(t, Options{}, town, walk), ""},
		{"map", requestFor(t, Options{}, walk, other), "--name"},
		{"towers", requestFor(t, Options{Whole: true}, other), ""},
		{"towers", requestFor(t, Options{Moves: MoveList{{5, 5}}, Radius: 3, Width: 60}, town), "has --radius 2"},
		{"towers", requestFor(t, Options{Moves: MoveList{{5, 5}}, Radius: 5, Width: 84}, town), ""},
		{"towers", requestFor(t, Options{Moves: MoveList{{1, 12}}, Width: 84}, town), "mm tall"},
	} {
		got := must(FigureNamed(c.figure).Draw(c.Request)).Warnings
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
