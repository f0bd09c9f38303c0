package pages

import (
	"context"
	"fmt"
	"io"
	"strings"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
	"trolls/site/disk"
)

const (
	placesPictured = 3
	placesWatched  = 200 // The rest have only their rows, or the page would be too large to send.
)

// A comparisonSheet is what compare.html shows.
type comparisonSheet struct {
	Game, Lead    string
	Plays         [2]comparedPlay
	Account       []lang.Term
	Map           exhibit
	Pairs         []exhibit
	Shown, Others []place
}

type comparedPlay struct {
	*sim.Replay
	Letter, Name string
	Only         string // its collapses that the other lacks
}

// A place is where the plays differ.
type place struct {
	sim.Difference
	ID    string
	Sides [2]side
}

// A side is what one play does in a place.
type side struct {
	Haul  string
	Watch *leap
}

// WriteComparison writes where two plays differ as one page, in which each place can be watched.
// The names are the plays'. Of the options it uses the game's name and the language.
func WriteComparison(out io.Writer, c *sim.Comparison, names [2]string, opts Options) error {
	return writeComparison(out, c, names, opts, nil)
}

func writeComparison(out io.Writer, c *sim.Comparison, names [2]string, opts Options, tabs []tab) error {
	start, _ := sim.NewReplay(c.A.Game(), nil) // The viewer has no moves of its own, only variations.
	p := newPlay(start, Options{Name: opts.Name, Lang: opts.Lang}, true)
	v := newViewer(p, nil)
	var s *comparisonSheet
	s, v.variations = newComparison(p, c, names)
	v.branches = []Branch{NewBranch(c.A, 0, c.A.Len()), NewBranch(c.B, 0, c.B.Len())}
	content := page{
		Title: joinTitle(p.Say("compare.title"), p.opts.Name),
		Bar:   bar{Name: p.opts.Name, Outcome: s.Lead, Tabs: tabs}, Comparison: s,
	}
	figures := append(figuresOf(s.Pairs...), s.Map.Figures...)
	single := standAlone(v, content, wholeRecording(context.Background(), v, figures), filesOf(figures))
	return disk.Game{}.Seal(out, single.write)
}

// newComparison returns the sheet, and the variations that its places link to.
func newComparison(p *play, c *sim.Comparison, names [2]string) (*comparisonSheet, []variation) {
	shown := num.Min(Listed, len(c.Differences))
	differences := draw.DifferenceMap(c, "A", "B", p.Lang)
	s := &comparisonSheet{
		Game: p.Say("game", p.size(), p.Game().Budget), Lead: p.Lead(c), Account: p.Account(c, shown),
		Plays: [2]comparedPlay{
			{c.A, "A", strings.ToValidUTF8(names[0], "?"), p.Haul(c.OnlyA)},
			{c.B, "B", strings.ToValidUTF8(names[1], "?"), p.Haul(c.OnlyB)},
		},
		Map: newChart(p, p.Say("map.title"), "", newFigure("map.png", p.Say("alt.map"), differences)),
	}
	var places []place
	for i, d := range c.Differences {
		id, a, b := fmt.Sprint("place-", i+1), p.Haul(d.A), p.Haul(d.B)
		places = append(places, place{d, id, [2]side{{Haul: a}, {Haul: b}}})
		if i < placesPictured {
			pair := closeUps(id, [2]string{"A. " + a, "B. " + b}, p.pictures.Difference(d))
			pair.Title = p.Difference(d)
			s.Pairs = append(s.Pairs, pair)
		}
	}
	s.Shown, s.Others = places[:shown], places[shown:]
	return s, watchPlaces(p, s.Plays, places[:num.Min(placesWatched, len(places))])
}

// watchPlaces returns a variation for each side of each place, and gives the side the link that plays it.
func watchPlaces(p *play, plays [2]comparedPlay, places []place) (all []variation) {
	for _, at := range places {
		all = append(all, excerpt(p, plays[0], at, at.A), excerpt(p, plays[1], at, at.B))
	}
	schedule(all, p.final+1)
	watch := func(i int) *leap {
		return &leap{Label: p.Say("compare.watch", plays[i%2].Letter), Href: all[i].watch(p)}
	}
	for i := range all {
		places[i/2].Sides[i%2].Watch = watch(i)
		all[i].shared.Card.Watch = watch(i ^ 1) // It leads to the other side.
	}
	return all
}

// excerpt is a play's collapses in a place. If there is none, it shows how the play leaves the place.
func excerpt(p *play, named comparedPlay, at place, collapses []sim.Collapse) variation {
	tile := at.Place()
	v := variation{
		line: func() *sim.Replay { return named.Replay }, runs: runsOf(collapses, 0),
		opening: draw.Shot{Move: named.Len(), Place: &tile},
		shared: moment{
			Title:  p.Say("final.title"),
			Return: &leap{Label: p.Say("compare.play", named.Letter), Href: "#" + at.ID},
			Card: card{
				Kind: "variation", Kicker: plain(named.Letter + " · " + named.Name),
				Title: p.Difference(at.Difference), Text: plain(named.Letter + " · " + p.Haul(collapses)),
			},
		},
	}
	for _, run := range v.runs {
		v.opening.Move = num.Min(v.opening.Move, run[0]-1)
		v.shared.Title = p.Say("story.before", v.opening.Move+1)
	}
	return v
}
