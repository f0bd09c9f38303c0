package pages

import (
	"context"
	"html/template"
	"io"
	"io/fs"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/site/disk"
)

// A Frame gives a report's own sheets the head, the bar and the look of our pages.
type Frame struct {
	words     lang.Lang
	templates *template.Template
	assets    []file
}

// NewFrame takes a report's templates, *.html, and its style sheet, report.css.
// They may use our functions and the parts in templates/parts.html, and these functions of their own.
func NewFrame(words lang.Lang, own fs.FS, funcs template.FuncMap) *Frame {
	templates := template.Must(newTemplates(words, nil).Funcs(funcs).ParseFS(own, "*.html"))
	return &Frame{words, templates, list.Concat(pageAssets, []file{asset(own, "report.css")})}
}

// SaveAssets saves what the pages need, unless they stand alone.
func (f *Frame) SaveAssets(draft *disk.Draft) error {
	return save(context.Background(), draft, f.assets...)
}

// A Sheet is one page of a report: a template with its data, and below it any review.
type Sheet struct {
	Title, Template string
	Data            any
	Alone           bool // it needs no other file, and links to none
	Review          *sim.Review
	// StoppedBy is the fault that left the review's last moves unplayed, if there was one.
	// The lesson on those moves is then that fault's remedy.
	StoppedBy sim.MistakeKind
}

// reportTabs lead back to a report's first page. Without the dot, a single file would take it for its own summary.
var reportTabs = []tab{{"report", "report.back", "./" + indexPage}}

// Write writes a page.
func (f *Frame) Write(out io.Writer, s Sheet) error {
	own, err := render(f.templates, s.Template, s.Data)
	if err != nil {
		return err
	}
	content := page{Title: s.Title, Alone: s.Alone, Own: template.HTML(own)}
	content.Bar.Name = f.words.Say("report.judge")
	var held []file
	if s.Alone {
		held = f.assets
	} else {
		content.Bar.Tabs = reportTabs
	}
	if s.Review != nil {
		p, err := reviewedPlay(s.Review, Options{Lang: f.words})
		if err != nil {
			return err
		}
		content.Review = newReview(p)
		content.Review.fitReport(f.words, s.StoppedBy)
		held = list.Concat(held, content.Review.files())
	}
	return holding(content.file(f.templates, ""), held).write(out)
}

// fitReport gives a fault its own lesson.
func (s *reviewSheet) fitReport(words lang.Lang, stoppedBy sim.MistakeKind) {
	for i := range s.Lessons {
		l := &s.Lessons[i]
		if l.Kind == sim.UnplayedMoves && stoppedBy != "" {
			l.Cause, l.Remedy = words.Say("report.stopped"), words.Say("remedy."+string(stoppedBy))
			l.Fault, l.Cure = words.Say("verdict."+string(stoppedBy)), l.Remedy
			l.Mistake.Fault = l.Fault
		}
	}
}

// WriteComparison is the function of that name, with a link back to the report.
func (f *Frame) WriteComparison(out io.Writer, c *sim.Comparison, names [2]string, game string) error {
	return writeComparison(out, c, names, Options{Name: game, Lang: f.words}, reportTabs)
}
