package draw

import (
	"math"
	"slices"
	"strings"
	"testing"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/solve"
)

// These tests are of what a figure must say to be right with no caption.

// count returns how many of a picture's pieces pass a test.
func count(p *Picture, is func(paint.Piece) bool) (n int) {
	p.scene.Restyle(paint.Theme{Piece: func(piece paint.Piece) paint.Piece {
		if is(piece) {
			n++
		}
		return piece
	}})
	return n
}

func countOf(p *Picture, wanted paint.Piece) int {
	return count(p, func(piece paint.Piece) bool { return piece == wanted })
}

func solved(t *testing.T, size, moves int) (*sim.Replay, solve.Plan) {
	game := random("uniform", size, 1, 1000, 1)
	game.Budget = moves
	plan := solve.Solve(t.Context(), game, solve.Options{})
	return must(sim.NewReplay(game, plan.Moves)), plan
}

func TestMistakesHaveTheirSumsAndAreMarkedOnTheChart(t *testing.T) {
	none := ""
	req := requestFor(t, Options{Width: 84, Title: &none}, Play{"walk", wander(townPlay().Game(), 40, 1)})
	costliest := must(req.Review(req.Plays[0].Replay)).Costliest()
	if sum := lang.English.Reckoning(costliest[0]); !says(laidOut(FigureNamed("mistake"), req), sum) {
		t.Errorf("the mistake lacks %q", sum)
	}
	chart := laidOut(FigureNamed("best"), req)
	for i, m := range costliest[:markedMistakes+1] {
		if says(chart, ": "+lang.English.Signed(-m.Points)) != (i < markedMistakes) {
			t.Errorf("mistake %d, of %d points, is marked wrongly", i+1, m.Points)
		}
	}
	if len(chart.Links()) != len(costliest) {
		t.Errorf("%d mistakes have %d links", len(costliest), len(chart.Links()))
	}
}

func TestAColumnsFrameClosesIn(t *testing.T) {
	best, _ := solved(t, 30, 200)
	p := figureOf("towers", New(best, lang.English), Options{Width: 84}, 9)
	labels := count(p, func(piece paint.Piece) bool { _, is := piece.(art.Label); return is })
	p.scene.Erase(art.Paper)
	if sky := p.scene.Bounds().Top; p.side != 5 || labels > 3 || sky > 20 {
		t.Errorf("it has %d towers a side, %d labels, and %v pixels of sky", p.side, labels, sky)
	}
}

func TestNoSizeOrTitleDropsALegend(t *testing.T) {
	t.Parallel()
	game, none := random("uniform", 120, 1, 1000, 1), ""
	game.Budget = 12
	explained := 0
	eachFigure(t, game, func(f Figure, req Request) {
		req.Width, req.Title = 84, &none
		s := must(f.draw(must(f.prepare(req))))
		keys := slices.Concat(s.keys, s.panel(s.count-1, s.sizeFor(req.Width).panel.X, 0).keys)
		for _, req.Bare = range []bool{false, true} {
			for _, key := range keys {
				if _, cut := key.Sample.(art.Section); cut && req.Bare && req.Whole {
					continue // It is for a close-up, for which this has no room.
				}
				if explained++; !says(laidOut(f, req), strings.ReplaceAll(key.Text, "\u00a0", "")) {
					t.Errorf("%s lacks %q", f.CommandLine(req.Options, "", ""), key.Text)
				}
			}
		}
	})
	if explained < 40 {
		t.Errorf("only %d keys were looked for", explained)
	}
}

func TestAVictorysFlagFitsASheetInAColumn(t *testing.T) {
	r := New(play(read("2 2 3 4 7 8"), "put 1 0\nput 0 0"), lang.English)
	for _, moves := range [][]int{{2, 2}, {0, 1, 2, 2}} {
		if p := figureOf("towers", r, Options{Width: 84, Whole: true}, moves...); !p.box.Holds(p.scene.Bounds()) {
			t.Errorf("it covers %v of %v", p.scene.Bounds(), p.box)
		}
	}
}

func TestNearSharesHaveBarsThatDiffer(t *testing.T) {
	p := shareBars([]Shares{{"a", []float64{0.9984}}, {"b", []float64{0.9977}}}, Width(84).or(0), 0, lang.English)
	img := paint.RGBA(&p.scene, p.box, 1)
	var lengths [2]float64
	for i, y := range []int{8, 38} {
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, y) == art.Blue {
				lengths[i]++
			}
		}
	}
	if lengths[0] < lengths[1]+10 || !says(p, "99.84%") || !says(p, "99.77%") {
		t.Errorf("the bars are %v pixels long, or lack their numbers", lengths)
	}
}

func TestWarningsAreInTheFiguresLanguage(t *testing.T) {
	town := Play{"名", townPlay()}
	for name, req := range map[string]Request{
		"score":  requestFor(t, Options{}, town, town),
		"towers": requestFor(t, Options{Moves: MoveList{{1, 12}}, Radius: 3, Width: 60}, town),
		"above":  requestFor(t, Options{Moves: MoveList{{1, 12}}, Whole: true, Pixels: Pixels{1920, 1080}}, town),
	} {
		english := must(FigureNamed(name).Draw(req)).Warnings
		req.Lang = lang.Bulgarian
		got := must(FigureNamed(name).Draw(req)).Warnings
		if len(got) == 0 || slices.ContainsFunc(got, func(w string) bool { return slices.Contains(english, w) }) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestPlayedCollapsesLeadToTheirMovesFromTheirPlaces(t *testing.T) {
	best, plan := solved(t, 30, 200)
	p := PricesChart(best, nil, plan.Prices, lang.English)
	links := p.Links()
	if len(links) < len(best.Collapses())*9/10 || countOf(p, playedDot) != len(links)+1 || countOf(p, bestDot) > 0 || countOf(p, poorDot) < 50 {
		t.Fatalf("%d collapses have %d links and %d dots", len(best.Collapses()), len(links), countOf(p, playedDot))
	}
	for _, a := range links {
		for _, b := range links {
			first, _ := best.CollapseOf(a.Move)
			second, _ := best.CollapseOf(b.Move)
			step := a.Box.Centre().To(b.Box.Centre())
			if first.Points > second.Points && step.Y < 0 || len(first.Moves) < len(second.Moves) && math.Signbit(step.X-1) {
				t.Fatalf("moves %d and %d are out of order", a.Move, b.Move)
			}
		}
	}
	if own := PricesChart(wander(best.Game(), 200, 1), best, plan.Prices, lang.English); countOf(own, bestDot) < 10 {
		t.Error("another play lacks the best play's collapses")
	}
}

func TestAChartOfPricesIsSmallAndNeedsNoPricesOrCollapses(t *testing.T) {
	t.Parallel()
	best, plan := solved(t, 1000, 1000)
	if size := len(fileOf(PricesChart(best, nil, plan.Prices, lang.English), SVG, 1)); size > 60_000 {
		t.Errorf("the largest board's chart has %d bytes", size)
	}
	if p := PricesChart(play(read("1 1 5"), "take 0 0"), nil, nil, lang.English); !says(p, "no price") || p.scene.Bounds() != p.box {
		t.Errorf("an empty chart does not say why, or covers %v of %v", p.scene.Bounds(), p.box)
	}
}
