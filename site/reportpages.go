package site

import (
	"html/template"
	"io"

	"trolls/draw/lang"
)

// reportFiles returns a report's pages, moves and assets.
// The reviews and comparisons come first, since the other pages link only to those that were made.
func reportFiles(v *reportView) ([]file, error) {
	t, files := newTemplates(v.Lang, nil), joinFiles(reportAssets)
	for _, p := range v.Programs {
		own, err := programFiles(t, p, v.Lang)
		if err != nil {
			return nil, err
		}
		files = append(files, own...)
	}
	for _, trial := range v.Trials {
		for _, c := range trial.Changes {
			files = append(files, changeFiles(c, trial.Rival, v.Lang)...)
		}
	}
	title := v.Lang.Say("report.title", len(v.Programs), len(v.Boards))
	index := page{Title: joinTitle(title, v.Lang.Say("product")), Bar: reportBar(v.Lang), Report: v}
	index.Bar.Current = reportTab
	return append(files, index.file(t, indexPage)), nil
}

const reportTab = "report"

func reportBar(words lang.Lang) bar {
	return bar{Name: words.Say("report.judge"), Tabs: []tab{{reportTab, "report.back", indexPage}}}
}

// programFiles returns a program's page, moves, output and reviews, and totals its mistakes.
// Its handout holds the review of its worst board.
func programFiles(t *template.Template, p *programView, words lang.Lang) ([]file, error) {
	own := page{Title: joinTitle(words.Say("report.runs"), p.Name), Bar: reportBar(words), Program: p}
	files := []file{own.file(t, p.Page())}
	handout := page{
		Title: joinTitle(p.Name, words.Say("product")), Bar: bar{Name: own.Bar.Name}, Alone: true, Program: p,
	}
	var worst *runView
	for _, r := range p.Runs {
		files = append(files, copied(r.MovesFile(), r.Moves))
		for _, log := range r.Logs {
			files = append(files, file{log.Name, log.Write})
		}
		sheet, err := reviewRun(r, words)
		if err != nil {
			return nil, err
		}
		if sheet == nil {
			continue
		}
		// It is made at once, because a page is far smaller than the game behind it.
		reviewed := page{Title: sheet.Title, Bar: own.Bar, Review: sheet, Run: r}
		files = append(files, holding(reviewed.file(t, r.ReviewPage()), sheet.files()).made())
		if worst == nil || r.Share.value < worst.Share.value {
			worst, handout.Review = r, sheet
		}
	}
	if p.Handout == "" {
		return files, nil
	}
	held := reportAssets
	if worst != nil {
		held = append(handout.Review.files(), held...)
	}
	return append(files, holding(handout.file(t, p.HandoutPage()), held).made()), nil
}

// reviewRun adds a run's mistakes to its program's. It returns nil if the run has no review.
func reviewRun(r *runView, words lang.Lang) (*reviewSheet, error) {
	if r.Review == nil {
		return nil, nil
	}
	review := r.Review()
	if review == nil {
		return nil, nil
	}
	p, err := reviewedPlay(review, Options{Name: r.Board.Name, Play: r.Program.Name, Lang: words})
	if err != nil {
		return nil, err
	}
	r.Reviewed = true
	r.Program.addMistakes(r, review.Totals())
	if bug := review.Misreading().Diagnosis; bug != "" {
		r.Program.Bug = words.Bug(bug)
	}
	return newReview(p), nil
}

// changeFiles returns the rival's moves, and any page that compares them with the program's.
func changeFiles(c *changeView, rival string, words lang.Lang) (files []file) {
	if c.RivalMoves != nil {
		files = append(files, copied(c.RivalFile(), c.RivalMoves))
	}
	if c.Compare == nil {
		return files
	}
	comparison := c.Compare()
	if comparison == nil {
		return files
	}
	c.Compared = true
	names := [2]string{rival, c.Run.Program.Name}
	opts := Options{Name: c.Run.Board.Name, Lang: words}
	compared := file{c.Page(), func(out io.Writer) error { return WriteComparison(out, comparison, names, opts) }}
	return append(files, compared.made())
}

func copied(name string, open func() io.Reader) file {
	return file{name, func(out io.Writer) error {
		_, err := io.Copy(out, open())
		return err
	}}
}
