package draw

import (
	"image"
	"reflect"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

// The looks of the dots differ in shape too, so that they can be told apart in greyscale.
var (
	playedDot = art.Disc(11, art.Ember, art.Peach, 1)
	bestDot   = art.Emblem{Mark: art.Better, Size: 16, Solid: true}
	passedDot = art.Plate{Width: 8, Height: 8, Radius: 4, Edge: art.Ink, Border: 1.2}
	poorDot   = art.Plate{Width: 4, Height: 4, Radius: 2, Fill: art.Material{Tone: 1}.Colour()}
)

// A dot is a collapse on the chart of prices. Its X is its moves, and its Y its points.
type dot struct {
	image.Point
	move int // at which it falls, if it leads there
}

// A series is dots of one look. Of those that are nearer than its gap, in pixels, only the first is drawn.
type series struct {
	layout.Key
	gap  float64
	dots []dot
}

func drawPrices(req *request) (sheet, error) {
	solved, err := req.Solve()
	if err != nil {
		return sheet{}, err
	}
	s := pricesChart(req.Plays[0].Replay, solved.Replay, solved.Prices, req.Lang)
	if len(req.Names) > 0 {
		s.keys[0].Text = req.Names[0]
	}
	return s, nil
}

// PricesChart draws for a page the collapses that a board offers, by their moves and points, with those of
// a play marked. The best play and the prices may be nil.
func PricesChart(play, best *sim.Replay, prices *sim.Prices, words lang.Lang) *Picture {
	if best == nil {
		best = play
	}
	if err := checkReplays(play, best); err != nil {
		return &Picture{err: err}
	}
	return pricesChart(play, best, prices, words).forPage(words)
}

func pricesChart(play, best *sim.Replay, prices *sim.Prices, words lang.Lang) sheet {
	named := func(look paint.Piece, text string, gap float64) *series {
		return &series{Key: layout.Key{Sample: look, Text: text}, gap: gap}
	}
	played := named(playedDot, words.Say("prices.played", len(play.Collapses())), 2)
	better := named(bestDot, words.Say("prices.best", len(best.Collapses())), 4)
	passed, poor := named(passedDot, words.Say("prices.passed"), 6), named(poorDot, words.Say("prices.poor"), 6)
	reach := image.Pt(4, 4)
	add := func(to *series, moves, points, at int) {
		to.dots = append(to.dots, dot{image.Pt(moves, points), at})
		reach = image.Pt(num.Max(reach.X, moves), num.Max(reach.Y, points))
	}
	for _, c := range play.Collapses() {
		add(played, len(c.Moves), c.Points, c.At())
	}
	own := !reflect.DeepEqual(play.Moves(), best.Moves())
	for _, c := range best.Collapses() {
		reach.X = num.Max(reach.X, num.Min(2*len(c.Moves), play.Game().Budget)) // Show what lies beyond the best play's.
		if own {
			add(better, len(c.Moves), c.Points, 0)
		}
	}
	line := layout.Key{Text: words.Say("prices.none")}
	if prices != nil {
		line = layout.LineKey(layout.LineStyles[0], words.Say("prices.line", words.Rate(prices.Worth())))
		prices.Offers(play.Game(), func(o sim.Offer) {
			switch {
			case prices.Profit(o.Points, o.Moves) > 0:
				add(passed, o.Moves, o.Points, 0)
			case o.Moves <= reach.X:
				add(poor, o.Moves, o.Points, 0)
			}
		})
	}
	all := list.Filter([]*series{played, better, passed, poor}, func(s *series) bool { return s == played || s.dots != nil })
	keys := append(list.Map(all, func(s *series) layout.Key { return s.Key }), line)
	if len(all) == 1 && played.dots == nil {
		keys[0] = layout.Key{Text: words.Say("prices.empty")}
	}
	reach.Y += reach.Y / 20
	return chart(layout.Plot{Reach: reach}, "prices.title", "prices.axes", keys, words, func(p *Picture, axes layout.Axes) {
		if prices != nil {
			p.canvas(words).PlaceLine(layout.LineStyles[0], axes.Ray(prices.Worth())...)
		}
		for i := len(all) - 1; i >= 0; i-- {
			all[i].place(p, axes)
		}
	})
}

// place draws the dots, thinned so that a large board costs no more than the chart has room for.
func (s *series) place(p *Picture, axes layout.Axes) {
	taken := make(map[paint.Point]bool)
	for _, d := range s.dots {
		at := axes.At(d.X, d.Y).Round()
		cell := paint.Pt(at.X/s.gap, at.Y/s.gap).Round()
		if taken[cell] {
			continue
		}
		taken[cell] = true
		p.scene.Place(s.Sample, at)
		if d.move > 0 {
			p.links = append(p.links, Link{Move: d.move, Box: paint.Around(at, 12, 12)})
		}
	}
}
