package pages

import (
	"context"
	"io"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/site/disk"
)

// Listed is how many mistakes, or places, a page or a terminal lists at first.
const Listed = 10

// WriteReview writes a review as one page, in which each better play can be watched.
// Of the options it uses the names and the language.
func WriteReview(out io.Writer, review *sim.Review, opts Options) error {
	p, err := reviewedPlay(review, opts)
	if err != nil {
		return err
	}
	v := newViewer(p, nil)
	r := newReview(p)
	content := page{Title: r.Title, Bar: newBar(p, ""), Review: r}
	single := standAlone(v, content, wholeRecording(context.Background(), v, r.figures()), r.files())
	return disk.Game{}.Seal(out, single.write)
}

// A reviewSheet is what review.html shows. A play with no mistake has only a title and a result.
type reviewSheet struct {
	result
	Title         string
	Curve, Map    exhibit
	Worth         string
	Ranges        bool     // some losses are not pinned to one move
	Lessons       []lesson // of the kinds that the play has, the costliest first
	OtherLessons  []lesson
	Shown, Others []*mistake
	OthersLose    string
	mistakes      []*mistake // the costliest first
}

// A lesson is a kind of mistake: what it cost, and how to cure it.
type lesson struct {
	lang.Lesson
	Kind          sim.MistakeKind
	Fault, Points string
	Mistakes      int
	Width         float64
	Mistake       *mistake // the costliest of the kind
	Loss          prose    // of that mistake
	Example       exhibit  // of that mistake
}

var mistakeKinds = []sim.MistakeKind{
	sim.UnplayedMoves, sim.WastedMoves, sim.SpareMoves, sim.TowerLeftOut, sim.WrongHeight,
	sim.PoorCollapse, sim.RicherMissed, sim.WrongPartner, sim.PoorFit, sim.WrongOrder,
}

func newReview(p *play) *reviewSheet {
	s := &reviewSheet{result: p.result, Title: joinTitle(p.Say("review.title"), p.opts.Name)}
	if p.opts.Play != "" && p.opts.Name != "" {
		s.Title = p.Say("review.of", p.opts.Play, p.opts.Name)
	}
	r := p.review
	if r == nil {
		return s
	}
	best := p.Say("best.found")
	if r.Bounds().Optimal() {
		best = p.Say("best.possible")
	}
	curve := draw.BestChart(r, best, p.Lang)
	s.Curve = newChart(p, best, p.command("best", 0, "best.svg"),
		newFigure("review/best.svg", p.Say("alt.best", r.Best.Score(), p.Score()), curve))
	differences := draw.DifferenceMap(sim.Compare(p.Replay, r.Best), p.Say("map.played"), p.Say("map.best"), p.Lang)
	s.Map = newChart(p, p.Say("map.title"), p.command("map", 0, "map.png"),
		newFigure("review/map.png", p.Say("alt.map"), differences))
	s.Worth = p.Worth(r)
	for _, loss := range r.Losses {
		s.Ranges = s.Ranges || loss.First < loss.Last && loss.First <= p.Len()
	}
	s.mistakes = list.SortedBy(p.mistakes, func(m *mistake) int { return -m.Points })
	s.Shown = list.First(s.mistakes, Listed)
	s.Others, s.OthersLose = s.mistakes[len(s.Shown):], p.Others(r.Costliest()[len(s.Shown):])
	s.Lessons, s.OtherLessons = lessons(p, s.mistakes)
	return s
}

func (s *reviewSheet) figures() []figure {
	figures := figuresOf(s.Curve, s.Map)
	for _, l := range s.Lessons {
		figures = append(figures, l.Example.Figures...)
	}
	return figures
}

// files lists the review's figures, and each better play as a picture and as moves.
func (s *reviewSheet) files() []file {
	files := filesOf(s.figures())
	for _, m := range s.mistakes {
		files = append(files, m.Inset.file(), m.BetterPlay)
	}
	return files
}

// newLesson describes a kind of mistake, which is a part of so many lost points.
func newLesson(words lang.Lang, t sim.Total, lost int) lesson {
	return lesson{
		Lesson: words.Lesson(t), Kind: t.Kind, Fault: words.Fault(t.Kind),
		Points: words.Points(t.Points, t.Proven), Mistakes: t.Mistakes, Width: barWidth(t.Points, lost),
	}
}

// lessons returns those that a play needs, given its mistakes from the costliest, and the others.
func lessons(p *play, mistakes []*mistake) (needed, others []lesson) {
	worst := map[sim.MistakeKind]*mistake{}
	for _, m := range mistakes {
		known := worst[m.Kind]
		if known == nil || known.Mixed && !m.Mixed { // One fault makes a plainer example.
			worst[m.Kind] = m
		}
	}
	for _, total := range p.review.Totals() {
		l := newLesson(p.Lang, total, p.review.Lost())
		l.Mistake = worst[total.Kind]
		l.Loss = mentions(p, p.Loss(l.Mistake.Loss), l.Mistake.First, l.Mistake.Last)
		l.Example = example(p, l.Mistake)
		needed = append(needed, l)
	}
	for _, kind := range mistakeKinds {
		if worst[kind] == nil {
			others = append(others, newLesson(p.Lang, sim.Total{Kind: kind}, 0))
		}
	}
	return needed, others
}

// example shows what was played, what was better, and what that trades for it.
func example(p *play, m *mistake) exhibit {
	stem := mistakeName(m.First, "pair")
	captions := [2]string{p.Say("pair.played") + ". " + p.Haul(m.Played), m.Inset.Alt}
	e := closeUps(stem, captions, p.pictures.Mistake(m.Mistake))
	if m.TradedInset != nil {
		e.Figures = append(e.Figures, newFigure(stem+"-3.png", m.TradedInset.Alt, m.TradedInset.picture()))
	}
	e.Command = p.command("mistake", m.First, "mistake.png")
	return e
}
