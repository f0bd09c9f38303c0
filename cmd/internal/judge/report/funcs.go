package report

import (
	"fmt"
	"html/template"
	"strings"

	"trolls/cmd/internal/judge"
)

// funcs are what the templates add to those of every page.
func (w *writer) funcs() template.FuncMap {
	return template.FuncMap{
		"share": w.share, "grade": grade, "part": part, "cost": w.cost, "fault": w.fault, "usage": w.usage,
		"duels": w.duels, "record": w.record, "findings": w.findings, "explain": w.explain, "example": example,
		"reviewTitle": w.reviewTitle, "entry": entry, "link": link, "lesson": lesson, "handout": handout,
		"command": command, "join": strings.Join,
		"alone": func() bool { return w.alone },
		"width": func(s judge.Share) string { return fmt.Sprintf("%.1f", 100*s) },
		"seconds": func(format string, x float64) string {
			return w.decimal(format, x) + "\u00a0" + w.Say("report.seconds")
		},
	}
}

// grade is the class that colours a share. The key in report.html gives the same steps.
func grade(s judge.Share) string {
	switch {
	case s >= 1:
		return "best"
	case s >= 0.99:
		return "near"
	case s >= 0.9:
		return "fair"
	case s >= 0.5:
		return "poor"
	}
	return "dire"
}

// entry is the address of a play on its program's page.
func entry(p *judge.Play) string {
	return fmt.Sprintf("program-%d.html#board-%d", p.Standing.Number, p.Round.Number)
}

// link leads to the most that the report has on a play.
func link(p *judge.Play) string {
	if p.HasPage {
		return "review-" + p.ID + ".html"
	}
	return entry(p)
}

// lesson leads to the evidence of a cause.
func lesson(c judge.Cause) string {
	if c.Total.Mistakes > 0 && c.Example.HasPage {
		return link(c.Example) + "#lesson-" + string(c.Kind)
	}
	return link(c.Example)
}

// command starts a command on a round's board, which works in the report's folder. The plays' files follow it.
func command(name string, r *judge.Round) string {
	if r.Seed == nil {
		return "trolls " + name + " " + r.File
	}
	return fmt.Sprintf("trolls gen --kind %s --size %d --moves %d --seed %d | trolls %s -",
		r.Kind, r.Size, r.Budget, *r.Seed, name)
}

func (v view) reviewTitle(p *judge.Play) string { return v.Say("review.of", p.Standing, p.Board) }

// explain says in paragraphs what a cause cost, where that shows best, and what to do about it.
func (v view) explain(c judge.Cause) []string {
	cost := v.Say("report.cost", v.cost(c), v.share(part(c)), c.Example.Board)
	if c.Total.Mistakes == 0 {
		return []string{c.Advice, cost}
	}
	l := v.Lesson(c.Total)
	return []string{l.Cause, v.Say("lesson.cure") + " " + l.Cure, cost}
}

// usage says what a play used besides time on the clock, and whether it is an earlier run's.
func (v view) usage(p *judge.Play) string {
	var parts []string
	if p.CPU != nil {
		parts = append(parts, v.Say("report.cpu", v.decimal("%.2f", *p.CPU)))
	}
	if p.PeakMB != nil {
		parts = append(parts, v.Say("report.memory", v.decimal("%.0f", *p.PeakMB)))
	}
	if p.Reused {
		parts = append(parts, v.Say("report.reused"))
	}
	return strings.Join(parts, " · ")
}
