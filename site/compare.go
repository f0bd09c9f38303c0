package site

import (
	"context"
	"fmt"
	"html/template"
	"io"
	"strings"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
	"trolls/site/internal/origin"
)

const (
	placesPictured = 3
	placesWatched  = 200 // the rest have only their rows, or the page would be too large to send
)

// A comparePage is what compare.html shows.
type comparePage struct {
	Viewer        *viewerPage
	Scenes        template.JS
	Lead          string
	Size, Budget  int
	Plays         [2]comparedPlay
	Account       []lang.Term
	Map           exhibit
	Pairs         []pair
	Shown, Others []placeView
}

type comparedPlay struct {
	Letter, Name string
	Score        int
	Only         string // its collapses that the other lacks
}

type placeView struct {
	sim.Difference
	ID    string
	Sides [2]sideView
}

// A sideView is what one play does in a place.
type sideView struct{ Haul, Watch, Label string }

// WriteComparison writes where two plays differ as one page, in which each place can be watched.
// The names are the plays'. Of the options it uses the game's name and the language.
func WriteComparison(out io.Writer, c *sim.Comparison, names [2]string, opts Options) error {
	words, game := opts.Lang, c.A.Game()
	start, _ := sim.NewReplay(game, nil) // the viewer has no play of its own, only variations
	w, err := newViewerWriter(start, Options{Name: opts.Name, Lang: words})
	if err != nil {
		return err
	}
	shown := num.Min(Listed, len(c.Differences))
	differences := newFigure("map.png", words.Say("alt.map"), draw.DifferenceMap(c, words.Say("map.only")+" A", words.Say("map.only")+" B", words))
	p := comparePage{
		Lead: words.Lead(c), Size: game.Board.Size(), Budget: game.Budget, Account: words.Account(c, shown),
		Plays: [2]comparedPlay{
			{"A", strings.ToValidUTF8(names[0], "?"), c.A.Score(), words.Haul(c.OnlyA)},
			{"B", strings.ToValidUTF8(names[1], "?"), c.B.Score(), words.Haul(c.OnlyB)},
		},
		Map: exhibit{Title: prose{{Text: words.Say("map.title")}}, Figures: []figure{differences}},
	}
	places := w.places(c, p.Plays)
	p.Shown, p.Others = places[:shown], places[shown:]
	figures := []figure{differences}
	for _, place := range places[:num.Min(placesPictured, len(places))] {
		halves := newPair(place.ID, [2]string{"A. " + place.Sides[0].Haul, "B. " + place.Sides[1].Haul}, w.pictures.Difference(place.Difference))
		halves.Title = prose{{Text: words.Difference(place.Difference)}}
		p.Pairs, figures = append(p.Pairs, halves), append(figures, halves.Figures...)
	}
	t, err := parseTemplates(words, inOneFile)
	if err != nil {
		return err
	}
	if p.Viewer, p.Scenes, err = w.heldViewer(t, w.recordingFile(context.Background(), figures)); err != nil {
		return err
	}
	p.Viewer.Bar, p.Viewer.Home = bar{Name: w.Name, Outcome: p.Lead}, "compare-page"
	return origin.WritePage(out, page("", t, "compare.html", p).write)
}

// places describes each difference, and gives the largest a variation in each play.
func (w *writer) places(c *sim.Comparison, plays [2]comparedPlay) (places []placeView) {
	var variations []variation
	for i, d := range c.Differences {
		place := placeView{d, fmt.Sprint("place-", i+1), [2]sideView{{Haul: w.Lang.Haul(d.A)}, {Haul: w.Lang.Haul(d.B)}}}
		if places = append(places, place); i < placesWatched {
			variations = append(variations, w.sideOf(place, 2*i, c.A, d.A, plays), w.sideOf(place, 2*i+1, c.B, d.B, plays))
		}
	}
	w.addVariations(variations)
	for i := range variations {
		side := &places[i/2].Sides[i%2]
		side.Watch, side.Label = w.watchLink(i), w.Lang.Phrase("compare.watch", lang.Text(plays[i%2].Letter))
	}
	return places
}

// sideOf is variation i, of A if i is even and else of B. With no collapse in the place, it shows how the play leaves it.
func (w *writer) sideOf(place placeView, i int, play *sim.Replay, collapses []sim.Collapse, plays [2]comparedPlay) variation {
	named, other := plays[i%2], plays[1-i%2]
	at, banner := place.Place(), w.Lang.Phrase("compare.play", lang.Text(named.Letter))
	v := variation{
		play: func() *sim.Replay { return play }, opening: draw.Shot{Move: play.Len(), Place: &at}, runs: runsOf(collapses, 0),
		banner: banner, title: w.Lang.Say("final.title"), back: "#" + place.ID,
		card: func() card {
			return card{
				Kind: "variation", Kicker: prose{{Text: named.Letter + " · " + named.Name}}, Title: w.Lang.Difference(place.Difference),
				Text:  prose{{Text: named.Letter + " · " + place.Sides[i%2].Haul}},
				Watch: &leap{Label: w.Lang.Phrase("compare.watch", lang.Text(other.Letter)), Href: w.watchLink(i ^ 1)},
			}
		},
	}
	for _, run := range v.runs {
		v.opening.Move = num.Min(v.opening.Move, run[0]-1)
		v.title = w.Lang.Say("story.before", v.opening.Move+1)
	}
	return v
}
