package site

import (
	"fmt"
	"math"

	"trolls/draw"
	"trolls/sim"
)

const largestStar = 5 // only equal neighbours make a larger collapse

// A summary is what index.html shows.
type summary struct {
	Name                        string
	Size, Budget, Played, First int
	Bounds                      sim.Bounds
	Verdict, Comparison         string
	ClearedAt                   int // 0 if the board is not
	Shares                      []*share
	Review                      *reviewText
	Start, Final, Curve         exhibit
	Story                       *exhibit
	BySize, Spent               []bar
	Ledger                      []entry
	Board, Moves                *file // Board is nil where it is too large to hold
}

// An exhibit is pictures that belong together, and the command that makes them as one figure.
type exhibit struct {
	Title   string
	Figures []figure
	Command string
	Last    int // the last move that a click may lead to
}

func (e exhibit) files() (files []file) {
	for _, f := range e.Figures {
		files = append(files, f.File)
	}
	return files
}

// files lists the summary's pictures, but for the start, which is a move's too.
func (s summary) files() []file {
	files := append(s.Final.files(), s.Curve.files()...)
	if s.Story != nil {
		files = append(files, s.Story.files()...)
	}
	if s.Review != nil {
		files = append(files, s.Review.files()...)
	}
	return files
}

// A share is a score against a greater number.
type share struct {
	Percent, Of string
	Width       float64
}

// A bar is one row of a bar chart.
type bar struct {
	Label, Class string
	Count        int
	Width        float64 // per cent of the longest
}

func (w *writer) exhibit(title, command string, figures ...figure) exhibit {
	return exhibit{title, figures, command, w.replay.Len()}
}

func (w *writer) newSummary() summary {
	game, board, moves := w.replay.Game(), w.boardFile(), w.movesFile()
	curve := draw.Chart{Lines: []draw.Line{draw.ScoreLine(w.Lang.Say("score"), w.replay)}, Bounds: w.bounds}
	s := summary{
		Name: w.Name, Size: game.Board.Size(), Budget: game.Budget, Played: w.replay.Len(), First: w.firstMove(),
		Bounds: w.bounds, Verdict: w.Lang.Quality(w.bounds), Comparison: w.comparison(), Review: w.reviewText(),
		Start: w.exhibit("", w.command("image", "--move 0", "start.png"), w.start),
		Final: w.exhibit("", w.command("image", "--whole", "final.png"), w.final),
		Curve: w.exhibit(w.Lang.Say("curve"), w.command("chart", "", "score.svg"),
			newFigure(curvePicture, curve.Picture(w.Lang), w.Lang.Say("alt.curve", w.replay.Score(), w.replay.Len()))),
		Story: w.story(), BySize: w.bySize(), Spent: w.spent(), Ledger: w.ledger(), Board: &board, Moves: &moves,
	}
	s.ClearedAt, _ = w.replay.Cleared()
	if score := w.replay.Score(); score >= 0 { // a loss is no share of anything
		if w.HasCeiling {
			s.Shares = append(s.Shares, w.share(score, "of.ceiling", w.Ceiling))
		}
		s.Shares = append(s.Shares, w.share(score, "of.cubes", w.replay.Tally(0).CubesLeft))
	}
	return s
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

// story shows the richest collapse in four close-ups.
func (w *writer) story() *exhibit {
	richest := sim.Richest(w.replay.Collapses(), 1)
	if len(richest) == 0 {
		return nil
	}
	c := richest[0]
	e := w.exhibit(w.Lang.Say("story.title", c.Points, len(c.Moves)), w.command("image", fmt.Sprintf("--view story --move %d", c.At()), "story.png"))
	for i, panel := range w.pictures.Story(c) {
		e.Figures = append(e.Figures, newFigure(fmt.Sprintf("img/story-%d.png", i+1), panel, w.Lang.Say("alt.story."+fmt.Sprint(i+1))))
	}
	return &e
}

func (w *writer) bySize() (bars []bar) {
	if len(w.replay.Collapses()) == 0 {
		return nil
	}
	for size := 2; size <= largestStar; size++ {
		bars = append(bars, bar{Label: w.Lang.Say("towers", size), Class: roleNames[sim.Collapsing]})
	}
	larger := bar{Label: w.Lang.Say("towers.more", largestStar+1), Class: roleNames[sim.Collapsing]}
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

func (w *writer) spent() (bars []bar) {
	counts := make(map[string]int)
	for k := 1; k <= w.replay.Len(); k++ {
		counts[w.role(k)]++
	}
	for _, role := range []string{roleNames[sim.ClosingIn], roleNames[sim.Collapsing], roleNames[sim.Spare], roleNames[sim.Wasted], idle} {
		if role != idle || counts[role] > 0 {
			bars = append(bars, bar{Label: w.Lang.Say("role." + role), Class: role, Count: counts[role]})
		}
	}
	return scaled(bars)
}

func scaled(bars []bar) []bar {
	longest := 0
	for _, b := range bars {
		if b.Count > longest {
			longest = b.Count
		}
	}
	for i := range bars {
		bars[i].Width = barWidth(bars[i].Count, longest)
	}
	return bars
}
