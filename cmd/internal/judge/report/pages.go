package report

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"strings"

	"trolls/cmd/internal/judge"
	"trolls/draw/lang"
	"trolls/sim/list"
	"trolls/sim/num"
	"trolls/site/disk"
	"trolls/site/pages"
)

// FirstPage is where a reader starts.
const FirstPage = "index.html"

// mostCompared bounds the pages that compare two plays, of about 400 KB each. The other changes get a command.
const mostCompared = 30

//go:embed files
var files embed.FS

// A writer saves a report's files into a draft. After one has failed, it saves no more.
type writer struct {
	view
	frame *pages.Frame
	draft *disk.Draft
	alone bool // the page that is being written links to no other
	err   error
}

func newWriter(run *judge.Run, draft *disk.Draft) *writer {
	w := &writer{view: newView(run), draft: draft}
	own, _ := fs.Sub(files, "files") // The name is valid.
	w.frame = pages.NewFrame(w.Lang, own, w.funcs())
	return w
}

// Placeholder returns what a new folder holds while its first run is under way.
func Placeholder(words lang.Lang) func(*disk.Draft) error {
	return func(draft *disk.Draft) error {
		w := newWriter(&judge.Run{Words: words}, draft)
		w.page(FirstPage, pages.Sheet{Template: "unfinished", Data: words.Say("judge.unfinished"), Alone: true})
		return w.err
	}
}

// Write reviews a run, and replaces its folder's report. It tells progress of each play that it studies.
// If ctx ends or a review fails, the report is written without those reviews, and lacking says which failed.
func Write(ctx context.Context, run *judge.Run, to *judge.Folder, progress func(*judge.Play)) (lacking, err error) {
	err = to.Finish(run, func(draft *disk.Draft) error {
		w := newWriter(run, draft)
		w.err = w.frame.SaveAssets(draft)
		// A program's pages follow its reviews at once, because a page is far smaller than the game behind it.
		for i := 0; i < len(run.Standings) && w.err == nil; i++ {
			lacking = errors.Join(lacking, run.Standings[i].Review(ctx, progress))
			w.programPages(run.Standings[i])
		}
		lacking = errors.Join(lacking, w.changePages(ctx, progress))
		w.page(FirstPage, pages.Sheet{
			Title: w.Say("report.title", len(run.Programs), len(run.Rounds)), Template: "report.html", Data: run,
		})
		w.save("ranking.csv", disk.Bytes(Ranking(run).Format(CSV(w.Lang))))
		w.save("results.csv", disk.Bytes(results(run).Format(CSV(w.Lang))))
		return w.err
	})
	return lacking, err
}

func (w *writer) save(name string, write func(io.Writer) error) {
	if w.err == nil {
		w.err = w.draft.Save(name, write)
	}
}

func (w *writer) page(name string, sheet pages.Sheet) {
	w.alone = sheet.Alone
	w.save(name, func(out io.Writer) error { return w.frame.Write(out, sheet) })
}

// programPages writes a program's reviews, its page and any handout, and then lets go of the reviews.
func (w *writer) programPages(s *judge.Standing) {
	reviewed := list.Filter(s.Plays, func(p *judge.Play) bool { return p.Review != nil })
	for _, p := range reviewed {
		p.HasPage = true
		sheet := pages.Sheet{Title: w.reviewTitle(p), Template: "played", Data: p}
		w.page(link(p), withReview(sheet, p))
	}
	sheet := pages.Sheet{Title: s.Name + " · " + w.Say("product"), Template: "program.html", Data: s}
	w.page(fmt.Sprintf("program-%d.html", s.Number), sheet)
	if s.Entry {
		sheet.Alone = true
		w.page(handout(s), withReview(sheet, example(s)))
	}
	for _, p := range reviewed {
		p.Review = nil
	}
}

// example returns the play whose review a handout holds: that of the costliest cause that has one, or nil.
func example(s *judge.Standing) *judge.Play {
	for _, c := range s.Causes {
		if c.Example.HasPage {
			return c.Example
		}
	}
	return nil
}

func withReview(sheet pages.Sheet, p *judge.Play) pages.Sheet {
	if p != nil {
		sheet.Review = p.Review
		if p.CutShort() {
			sheet.StoppedBy = p.Verdict
		}
	}
	return sheet
}

// handout names an entry's page after its ID alone, so that the name stays when others join.
// A checksum stands for what the name leaves out, or tells it from one that differs only in case or in signs.
func handout(s *judge.Standing) string {
	name := disk.Slug(s.ID)
	alike := list.Filter(s.Run.Programs, func(p judge.Program) bool {
		return len(p.ID) == len(name) && strings.EqualFold(disk.Slug(p.ID), name)
	})
	if len(name) != len(s.ID) || len(alike) > 1 {
		name += fmt.Sprintf("-%08x", crc32.ChecksumIEEE([]byte(s.ID)))
	}
	return "entries/entry-" + name + ".html"
}

// changePages saves the rival's moves on every board that changed. The worst changes of each trial get a page.
func (w *writer) changePages(ctx context.Context, progress func(*judge.Play)) (lacking error) {
	changed := list.Filter(w.Trials, func(d *judge.Duel) bool { return len(d.Changes) > 0 })
	for t, d := range w.Trials {
		for i, c := range d.Changes {
			moves, err := c.Rival.Moves()
			if err != nil {
				continue // Without them the change leads to a review.
			}
			c.RivalFile = fmt.Sprintf("moves/%s-%d.txt", c.Play.ID, t+1)
			w.save(c.RivalFile, disk.Bytes(moves))
			if i >= num.Max(1, mostCompared/len(changed)) || ctx.Err() != nil {
				continue
			}
			progress(c.Play)
			comparison, err := c.Compare()
			if err != nil {
				lacking = errors.Join(lacking, fmt.Errorf("the report lacks a page on %s: %w", c.Board, err))
				continue
			}
			c.Page = fmt.Sprintf("change-%d-%d.html", t+1, c.Play.Round.Number)
			w.save(c.Page, func(out io.Writer) error {
				return w.frame.WriteComparison(out, comparison, [2]string{d.Title, d.Standing.Name}, c.Board)
			})
		}
	}
	return lacking
}
