package site

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

const largestStar = 5 // only equal neighbours make a larger collapse

// A summary is what the pages say of the play as a whole.
type summary struct {
	Name                   string
	Size, Budget, Played   int
	Bounds                 sim.Bounds
	Verdict, Comparison    string
	Diagnosis, ReviewTitle string
	Cleared                prose
	Shares                 []*share
	Review                 *reviewView
	Start, Final, Curve    exhibit
	Story                  *exhibit
	StoryNote              prose
	BySize, Spent          []barRow
	Ledger                 []entry
	Board, Moves           *file // Board is nil where it is too large to hold
}

// A summaryPage is what index.html and mistakes.html show.
type summaryPage struct {
	Bar bar
	summary
}

func (s summary) figures() []figure {
	exhibits := []exhibit{s.Start, s.Final, s.Curve}
	if s.Story != nil {
		exhibits = append(exhibits, *s.Story)
	}
	if s.Review != nil {
		exhibits = append(exhibits, s.Review.Curve, s.Review.Map)
		for _, l := range s.Review.Lessons {
			exhibits = append(exhibits, l.Example.exhibit)
		}
	}
	return figuresOf(exhibits...)
}

func (s summary) files() (files []file) {
	for _, f := range s.figures() {
		files = append(files, f.Light, f.Dark)
	}
	if s.Review != nil {
		for _, m := range s.Review.mistakes {
			files = append(files, m.Picture.Light, m.BetterPlay)
		}
	}
	return files
}

// A share is a score against a greater number.
type share struct {
	Percent, Of string
	Width       float64
}

// A barRow is one row of a bar chart.
type barRow struct {
	Label, Class string
	Count        int
	Width        float64 // per cent of the longest
}

func (w *writer) newSummary() summary {
	game, board, moves := w.replay.Game(), w.boardFile(), w.movesFile()
	curve := draw.Chart{Lines: []draw.Line{draw.ScoreLine(w.Lang.Say("score"), w.replay)}, Bounds: w.bounds}
	s := summary{
		Name: w.Name, Size: game.Board.Size(), Budget: game.Budget, Played: w.replay.Len(),
		Bounds: w.bounds, Verdict: w.Lang.Quality(w.bounds), Comparison: w.comparison(), Review: w.reviewView(),
		Start: w.wholes[0](), Final: w.wholes[w.finalPosition()](), Cleared: w.cleared(),
		Curve: w.exhibit(w.Lang.Say("curve"), w.command("chart", "", "score.svg"),
			newFigure(curvePicture, w.Lang.Say("alt.curve", w.replay.Score(), w.replay.Len()), curve.Picture(w.Lang))),
		BySize: w.bySize(), Spent: w.spent(), Ledger: w.ledger(), Board: &board, Moves: &moves,
	}
	s.Diagnosis, s.ReviewTitle = w.diagnosis, strings.TrimSuffix(w.Lang.Say("review.title")+" · "+w.Name, " · ")
	if w.Play != "" && w.Name != "" {
		s.ReviewTitle = w.Lang.Phrase("review.of", lang.Text(w.Play), lang.Text(w.Name))
	}
	for _, richest := range sim.Richest(w.replay.Collapses(), 1) {
		s.Story, s.StoryNote = w.story(richest)
	}
	if score := w.replay.Score(); score >= 0 { // a loss is no share of anything
		if w.HasCeiling {
			s.Shares = append(s.Shares, w.share(score, "of.ceiling", w.Ceiling))
		}
		s.Shares = append(s.Shares, w.share(score, "of.cubes", w.replay.Tally(0).CubesLeft))
	}
	return s
}

// cleared says at which move the board is cleared, if it is.
func (w *writer) cleared() prose {
	if victory, _ := w.replay.Cleared(); victory > 0 {
		return w.mentions(w.Lang.Say("cleared.at", victory), victory)
	}
	return nil
}

func (w *writer) wholeBoard(position int, name, command string) func() exhibit {
	return lazy(func() exhibit {
		return w.exhibit(w.title(position), command, newFigure(name, w.inWords(position), w.picture(position)))
	})
}

func (w *writer) share(part int, key string, whole int) *share {
	return &share{w.Lang.Share(part, whole), w.Lang.Say(key, whole), barWidth(part, whole)}
}

func barWidth(part, whole int) float64 {
	if part <= 0 || whole <= 0 {
		return 0
	}
	return math.Ceil(float64(part)*1000/float64(whole)) / 10
}

// comparison sets the play against our solver's, where there is no review to say more.
func (w *writer) comparison() string {
	switch {
	case w.Review != nil:
		return w.Lang.Standing(w.Review)
	case w.Solver == nil:
		return ""
	}
	switch ours, theirs := w.Solver.Score(), w.replay.Score(); {
	case ours > theirs:
		return w.Lang.Say("rival.ahead", ours, ours-theirs)
	case ours < theirs:
		return w.Lang.Say("rival.behind", ours, theirs-ours)
	default:
		return w.Lang.Say("rival.level", ours)
	}
}

// story shows a collapse in four close-ups. The note links the last move's gain, which they show, to the whole.
func (w *writer) story(c sim.Collapse) (e *exhibit, note prose) {
	story := w.exhibit(w.Lang.Say("story.title", c.Points, len(c.Moves)), w.command("image", fmt.Sprintf("--view story --move %d", c.At()), "story.png"))
	for i, panel := range w.pictures.Story(c) {
		n := strconv.Itoa(i + 1)
		story.Figures = append(story.Figures, newFigure("img/story-"+n+".png", w.Lang.Say("alt.story."+n), panel))
	}
	note = w.movesBetween(c.Moves[0], c.At())
	if len(c.Moves) > 1 {
		note = append(note, span{Text: ". " + w.Lang.Say("story.part", w.replay.Step(c.At()).Gain, c.Points)})
	}
	return &story, note
}

func (w *writer) bySize() (bars []barRow) {
	if len(w.replay.Collapses()) == 0 {
		return nil
	}
	for size := 2; size <= largestStar; size++ {
		bars = append(bars, barRow{Label: w.Lang.Say("towers", size), Class: roleNames[sim.Collapsing]})
	}
	larger := barRow{Label: w.Lang.Say("towers.more", largestStar+1), Class: roleNames[sim.Collapsing]}
	for _, c := range w.replay.Collapses() {
		if size := len(c.Towers); size <= largestStar {
			bars[size-2].Count++
		} else {
			larger.Count++
		}
	}
	if larger.Count > 0 {
		bars = append(bars, larger)
	}
	return scaled(bars)
}

func (w *writer) spent() (bars []barRow) {
	counts := make(map[string]int)
	for k := 1; k <= w.replay.Len(); k++ {
		counts[w.role(k)]++
	}
	for _, role := range []string{roleNames[sim.ClosingIn], roleNames[sim.Collapsing], roleNames[sim.Spare], roleNames[sim.Wasted], idle} {
		if role != idle || counts[role] > 0 {
			bars = append(bars, barRow{Label: w.Lang.Say("role." + role), Class: role, Count: counts[role]})
		}
	}
	return scaled(bars)
}

func scaled(bars []barRow) []barRow {
	longest := 0
	for _, b := range bars {
		longest = num.Max(longest, b.Count)
	}
	for i := range bars {
		bars[i].Width = barWidth(bars[i].Count, longest)
	}
	return bars
}
