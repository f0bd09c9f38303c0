package draw

import (
	"context"
	"errors"
	"image"
	"io"
	"testing"

	"trolls/draw/lang"
	"trolls/sim"
)

// errorOf returns the error that all of some pictures give in every format, or nil if they differ.
func errorOf(pictures ...*Picture) error {
	first := pictures[0].WriteSVG(io.Discard)
	for _, p := range pictures {
		p.Bare()
		p.Darken()
		for _, err := range []error{p.WritePNG(io.Discard, 1), p.WriteSVG(io.Discard), p.WritePDF(io.Discard)} {
			if !errors.Is(err, first) || p.Size() != (image.Point{}) || p.Hotspots() != nil {
				return nil
			}
		}
	}
	return first
}

func second[T any](_ T, err error) error { return err }

func TestZeroValuesGiveErrors(t *testing.T) {
	var (
		en, out, ctx = lang.English, io.Discard, t.Context()
		noContext    context.Context
		town         = townPlay()
		r, at        = New(town, en), Position{Game: town.Game()}
		drawn        = must(r.Picture(Shot{}))
		film         = Animation{Moves: []int{0}}
		plays        = []Play{{"town", town}}
		offBoard     = []sim.Collapse{{Towers: []sim.Tile{{Row: 99}}, Moves: []int{1}}}
		anyError     = errors.New("any")
	)
	story := func(p [4]*Picture) error { return errorOf(p[:]...) }
	halves := func(p [2]*Picture) error { return errorOf(p[:]...) }
	type result struct{ got, want error }
	results := map[string]result{
		"Picture{}":            {errorOf(&Picture{}), errNoPicture},
		"a nil Picture":        {errorOf(nil), errNoPicture},
		"a PNG at scale 0":     {drawn.WritePNG(out, 0), errNoScale},
		"a PNG to nil":         {drawn.WritePNG(nil, 1), errNoWriter},
		"an SVG to nil":        {drawn.WriteSVG(nil), errNoWriter},
		"a PDF to nil":         {drawn.WritePDF(nil), errNoWriter},
		"Chart{}":              {errorOf(Chart{}.Picture(en), Chart{}.Sheet("", en)), errNoLines},
		"Line{}":               {errorOf(Chart{Lines: []Line{ScoreLine("", town), {}}}.Picture(en)), errNoLines},
		"ScoreLine of nil":     {errorOf(Chart{Lines: []Line{ScoreLine("", nil)}}.Picture(en)), errNoLines},
		"OutlookLine of nil":   {errorOf(Chart{Lines: []Line{OutlookLine("", nil), OutlookLine("", &sim.Review{})}}.Picture(en)), errNoLines},
		"a nil Comparison":     {errorOf(FinalBoards(nil, "", "", en), DifferenceMap(nil, "", "", en)), errNoReplay},
		"Comparison{}":         {errorOf(FinalBoards(&sim.Comparison{}, "", "", en), DifferenceMap(&sim.Comparison{}, "", "", en)), errNoReplay},
		"plays of two boards":  {errorOf(FinalBoards(sim.Compare(town, play(read("1 1 1"), "")), "", "", en)), anyError},
		"Collapse{}":           {story(r.Story(sim.Collapse{})), errNoTowers},
		"its sheet":            {errorOf(r.StorySheet(sim.Collapse{}, 2)), errNoTowers},
		"a foreign collapse":   {story(r.Story(sim.Collapse{Towers: []sim.Tile{{}}, Moves: []int{99}})), anyError},
		"Mistake{}":            {halves(r.Mistake(sim.Mistake{})), anyError},
		"a mistake's sheet":    {errorOf(r.MistakeSheet(sim.Mistake{})), anyError},
		"Difference{}":         {halves(r.Difference(sim.Difference{})), errNoTowers},
		"a foreign difference": {halves(r.Difference(sim.Difference{A: offBoard})), anyError},
		"Animation{}":          {r.WriteGIF(ctx, out, Animation{}), errNoMoves},
		"a GIF to nil":         {r.WriteGIF(ctx, nil, film), errNoWriter},
		"a GIF in nil":         {r.WriteGIF(noContext, out, film), errNoContext},
		"a reel to nil":        {r.WriteReel(ctx, nil), errNoWriter},
		"a reel in nil":        {r.WriteReel(noContext, out), errNoContext},
		"Reel{}":               {new(Reel).Write(out), errNoReel},
		"a replay for nil":     {(*Reel)(nil).AddReplay(ctx, r), errNoReel},
		"an inset of nil":      {func() error { reel := NewReel(); reel.AddInset("", nil); return reel.Write(out) }(), errNoPicture},
		"Picture{}, fitted":    {errorOf(new(Picture).Fit(400), (*Picture)(nil).Fit(400)), errNoPicture},
		"a frame to nil":       {r.WritePNG(nil, Shot{}), errNoWriter},
		"a sheet of nil":       {second(r.Sheet(nil, Shot{})), anyError},
		"Position{}":           {second(Position{}.Picture(nil, en)), errNoBoard},
		"Board{}":              {second(Position{Game: sim.Game{Board: &sim.Board{}}}.Picture(nil, en)), errNoBoard},
		"Position{}, Turn{}":   {Position{}.WriteTurn(out, Turn{}, en), errNoBoard},
		"a turn to nil":        {at.WriteTurn(nil, Turn{}, en), errNoWriter},
		"a turn off the board": {at.WriteTurn(out, Turn{Chosen: sim.Tile{Row: -1}}, en), anyError},
		"a turn too long":      {at.WriteTurn(out, Turn{Made: 1}, en), anyError},
		"a move off the board": {second(Position{town.Game(), []sim.Move{{Tile: sim.Tile{Col: 99}}}}.Picture(nil, en)), anyError},
		"Figure{}":             {second(Figure{}.Draw(Request{})), errNoFigure},
		"its GIF":              {second(Figure{}.Animation(town, Options{})), errNoFigure},
		"a GIF of nil":         {second(FigureNamed("towers").Animation(nil, Options{})), errNoReplay},
		"Request{}":            {second(FigureNamed("score").Draw(Request{})), errNoSolver},
		"no Review":            {second(FigureNamed("mistake").Draw(Request{Plays: plays})), errNoSolver},
		"Play{}":               {second(FigureNamed("map").Draw(Request{Plays: make([]Play, 2)})), errNoReplay},
	}
	for name, r := range map[string]*Renderer{
		"Renderer{}": {}, "a nil Renderer": nil, "New of nil": New(nil, en), "New of Replay{}": New(&sim.Replay{}, en),
		"NewReviewed of nil": NewReviewed(nil, en), "NewReviewed of Review{}": NewReviewed(&sim.Review{}, en),
	} {
		for method, err := range map[string]error{
			"Check": r.Check(Shot{}), "Picture": second(r.Picture(Shot{})), "Sheet": second(r.Sheet([]int{0}, Shot{})),
			"WritePNG": r.WritePNG(out, Shot{}), "WriteGIF": r.WriteGIF(ctx, out, film), "WriteReel": r.WriteReel(ctx, out),
			"WriteTurn": r.WriteTurn(out, Turn{}), "Story": story(r.Story(sim.Collapse{})), "StorySheet": errorOf(r.StorySheet(sim.Collapse{}, 0)),
			"Mistake": halves(r.Mistake(sim.Mistake{})), "MistakeSheet": errorOf(r.MistakeSheet(sim.Mistake{})), "Difference": halves(r.Difference(sim.Difference{})),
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
