package draw

import (
	"errors"
	"image"
	"io"
	"testing"

	"trolls/draw/lang"
	"trolls/sim"
)

// errorOf returns the error that all of some pictures give in every format, or nil if they differ.
func errorOf(pictures ...*Picture) error {
	first := pictures[0].Write(io.Discard, SVG, 1)
	for _, p := range pictures {
		p.Bare()
		for _, format := range []string{PNG, SVG, PDF} {
			err := p.Dark().Write(io.Discard, format, 1)
			if !errors.Is(err, first) || p.Size() != (image.Point{}) || p.Links() != nil {
				return nil
			}
		}
	}
	return first
}

func second[T any](_ T, err error) error { return err }

func withPlays(r Request, plays ...Play) Request {
	r.Plays = plays
	return r
}

func TestZeroValuesGiveErrors(t *testing.T) {
	var (
		en, out, ctx = lang.English, io.Discard, t.Context()
		town         = townPlay()
		r, at        = New(town, en), Position{Game: town.Game()}
		start        = must(r.Picture(Shot{}))
		film         = ofPlay(r, Options{Format: GIF})
		other        = Play{"other", play(read("1 1 1"), "")}
		offBoard     = []sim.Collapse{{Towers: []sim.Tile{{Row: 99}}, Moves: []int{1}}}
		anyError     = errors.New("any")
	)
	figure := func(name string, r Request) error { return second(FigureNamed(name).Draw(r)) }
	story := func(p [4]*Picture) error { return errorOf(p[:]...) }
	halves := func(p [2]*Picture) error { return errorOf(p[:]...) }
	type result struct{ got, want error }
	results := map[string]result{
		"Picture{}":            {errorOf(&Picture{}), errNoPicture},
		"a nil Picture":        {(*Picture)(nil).Write(out, PNG, 1), errNoPicture},
		"a PNG at scale 0":     {start.Write(out, PNG, 0), errNoScale},
		"a PNG to nil":         {start.Write(nil, PNG, 1), errNoWriter},
		"an SVG to nil":        {start.Write(nil, SVG, 1), errNoWriter},
		"a PDF to nil":         {start.Write(nil, PDF, 1), errNoWriter},
		"a picture as a GIF":   {start.Write(out, GIF, 1), anyError},
		"a chart of nil":       {errorOf(PricesChart(nil, nil, nil, en)), errNoReplay},
		"a chart of Review{}":  {errorOf(BestChart(nil, "", en), BestChart(&sim.Review{}, "", en)), errNoReview},
		"a nil Comparison":     {errorOf(DifferenceMap(nil, "", "", en)), errNoReplay},
		"Comparison{}":         {errorOf(DifferenceMap(&sim.Comparison{}, "", "", en)), errNoReplay},
		"plays of two boards":  {figure("differences", requestFor(t, Options{}, film.Plays[0], other)), anyError},
		"Collapse{}":           {story(r.Story(sim.Collapse{})), errNoTowers},
		"a foreign collapse":   {story(r.Story(sim.Collapse{Towers: []sim.Tile{{}}, Moves: []int{99}})), anyError},
		"Mistake{}":            {halves(r.Mistake(sim.Mistake{})), anyError},
		"Difference{}":         {halves(r.Difference(sim.Difference{})), errNoTowers},
		"a foreign difference": {halves(r.Difference(sim.Difference{A: offBoard})), anyError},
		"a GIF to nil":         {must(FigureNamed("towers").Draw(film)).Write(ctx, nil), errNoWriter},
		"a reel to nil":        {r.WriteReel(ctx, nil), errNoWriter},
		"Reel{}":               {new(Reel).Write(out), errNoReel},
		"an inset of nil":      {func() error { reel := NewReel(); reel.AddInset("", nil); return reel.Write(out) }(), errNoPicture},
		"a frame to nil":       {r.WritePNG(nil, Shot{}), errNoWriter},
		"Position{}":           {second(Position{}.Picture(nil, en)), errNoBoard},
		"Board{}":              {second(Position{Game: sim.Game{Board: &sim.Board{}}}.Picture(nil, en)), errNoBoard},
		"Position{}, Turn{}":   {Position{}.WriteTurn(out, Turn{}, en), errNoBoard},
		"a turn to nil":        {at.WriteTurn(nil, Turn{}, en), errNoWriter},
		"a turn off the board": {at.WriteTurn(out, Turn{Chosen: sim.Tile{Row: -1}}, en), anyError},
		"a turn too long":      {at.WriteTurn(out, Turn{Made: 1}, en), anyError},
		"a move off the board": {second(Position{town.Game(), []sim.Move{{Tile: sim.Tile{Col: 99}}}}.Picture(nil, en)), anyError},
		"Figure{}":             {second(Figure{}.Draw(Request{})), errNoFigure},
		"a GIF of nil":         {figure("towers", withPlays(film, Play{})), errNoReplay},
		"Request{}":            {second(FigureNamed("score").Draw(Request{})), anyError},
		"no Solve":             {second(FigureNamed("score").Draw(Request{Options: Usual()})), errNoSolver},
		"nothing traded":       {errorOf(r.Traded(sim.Mistake{Loss: sim.Loss{First: 1}})), errNoTowers},
		"no Review":            {figure("mistake", Request{Options: Usual(), Plays: film.Plays}), errNoSolver},
		"Play{}":               {figure("map", withPlays(ofPlay(r, Options{}), Play{}, Play{})), errNoReplay},
	}
	for name, r := range map[string]*Renderer{
		"Renderer{}": {}, "a nil Renderer": nil, "New of nil": New(nil, en), "New of Replay{}": New(&sim.Replay{}, en),
	} {
		for method, err := range map[string]error{
			"Picture": second(r.Picture(Shot{})), "WritePNG": r.WritePNG(out, Shot{}),
			"WriteReel": r.WriteReel(ctx, out),
			"Story":     story(r.Story(sim.Collapse{})), "Mistake": halves(r.Mistake(sim.Mistake{})),
			"Traded": errorOf(r.Traded(sim.Mistake{})), "Difference": halves(r.Difference(sim.Difference{A: offBoard})),
		} {
			results[name+", "+method] = result{err, errNoReplay}
		}
		if d := r.Detail(Shot{}); d.Rows != nil {
			t.Errorf("%s has the detail %v", name, d)
		}
	}
	for name, c := range results {
		if c.got == nil || !errors.Is(c.want, anyError) && !errors.Is(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}
