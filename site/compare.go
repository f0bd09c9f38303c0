package site

import (
	"io"
	"strings"

	"trolls/draw"
	"trolls/sim"
	"trolls/site/internal/origin"
)

// A comparePage is what compare.html shows.
type comparePage struct {
	Bar          bar
	Lead         string
	Size, Budget int
	Plays        [2]comparedPlay
	Map          exhibit
	Pairs        []pair
	Differences  []differenceText
	Spare        int
}

type comparedPlay struct {
	Letter, Name string
	Score        int
	Only         string // its collapses that the other lacks
}

type differenceText struct {
	sim.Difference
	OfA, OfB string
}

// WriteComparison writes where two plays differ as one small page. The names are
// the plays'. Of the options it uses the game's name and the language.
func WriteComparison(out io.Writer, c *sim.Comparison, names [2]string, opts Options) error {
	words, game := opts.Lang, c.A.Game()
	valid := func(name string) string { return strings.ToValidUTF8(name, "?") }
	differences := newFigure("map.png", words.Say("alt.map"), draw.DifferenceMap(c, words.Say("map.only")+" A", words.Say("map.only")+" B", words))
	p := comparePage{
		Bar: bar{Name: valid(opts.Name)}, Lead: words.Lead(c), Size: game.Board.Size(), Budget: game.Budget, Spare: c.Spare(),
		Plays: [2]comparedPlay{
			{"A", valid(names[0]), c.A.Score(), words.Haul(c.OnlyA)}, {"B", valid(names[1]), c.B.Score(), words.Haul(c.OnlyB)},
		},
		Map: exhibit{Title: prose{{Text: words.Say("map.title")}}, Figures: []figure{differences}},
	}
	pictures := draw.New(c.A, words)
	for i, d := range c.Differences {
		text := differenceText{d, words.Haul(d.A), words.Haul(d.B)}
		p.Differences = append(p.Differences, text)
		if i < pairsShown {
			halves := newPair("", [2]string{"A. " + text.OfA, "B. " + text.OfB}, pictures.Difference(d))
			halves.Title = prose{{Text: words.Difference(d)}}
			p.Pairs = append(p.Pairs, halves)
		}
	}
	t, err := parseTemplates(words, inReport)
	if err != nil {
		return err
	}
	return origin.WritePage(out, page("", t, "compare.html", p).write)
}
