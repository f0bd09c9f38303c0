package site

import "trolls/sim"

// A bar tops every page. It says where the reader is and how the play ends, and leads to the other pages.
type bar struct {
	Name, Outcome string
	Proven        bool // the play is the best there is
	Tabs          []tab
}

type tab struct {
	ID, Label, Href string
	Current         bool
}

// The ids of a replay's tabs.
const (
	movesTab   = "moves"
	reviewTab  = "review"
	summaryTab = "summary"
)

// bar returns the bar of a page. In a folder, root is the way from that page to the top.
func (w *writer) bar(f form, root, current string) bar {
	b := bar{Name: w.Name, Outcome: w.outcome, Proven: w.bounds.Optimal()}
	add := func(id, label, page, hash string) {
		switch f {
		case inFolder:
			b.Tabs = append(b.Tabs, tab{id, w.Lang.Say(label), root + page, id == current})
		case inOneFile:
			b.Tabs = append(b.Tabs, tab{id, w.Lang.Say(label), hash, id == current})
		}
	}
	add(movesTab, "stat.moves", pageName(w.firstMove()), moveHash(w.firstMove()))
	if len(w.mistakes) > 0 {
		add(reviewTab, "review.title", reviewPage, "#review-page")
	}
	add(summaryTab, "summary", indexPage, "#summary-page")
	return b
}

// sayOutcome says how the play ends, and whether that is proven best.
func (w *writer) sayOutcome() string {
	score, best := w.bounds.Score, w.bounds
	if w.Review != nil {
		best = w.Review.Bounds()
	} else if w.Solver != nil && w.Solver.Score() > score {
		best = sim.Bounds{Score: w.Solver.Score(), Ceiling: best.Ceiling, HasCeiling: best.HasCeiling}
	}
	switch {
	case w.bounds.Optimal():
		return w.Lang.Say("outcome.best", score)
	case best.Optimal():
		return w.Lang.Say("outcome.behind", score, best.Score)
	case best.Score > score:
		return w.Lang.Say("outcome.behind.found", score, best.Score)
	case best.HasCeiling:
		return w.Lang.Say("outcome.unproven", score, best.Ceiling)
	}
	return w.Lang.Say("outcome.unknown", score)
}
