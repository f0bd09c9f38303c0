package site

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site/disk"
)

//go:embed report/*.html
var reportTemplates embed.FS

// parseReportTemplates adds the report's templates to the viewer's, whose parts they use.
func parseReportTemplates(words lang.Lang, f form) (*templates, error) {
	t, err := parseTemplates(words, f)
	if err != nil {
		return nil, err
	}
	_, err = t.Funcs(template.FuncMap{
		"phrase": words.Phrase, "text": lang.Text, "int": lang.Int, "shift": words.Shift, "escaped": escaped,
		"around": func(key string, values ...lang.Value) surround { return around(words, key, values) },
		"reportBar": func(onFirstPage bool) bar {
			return bar{Name: words.Say("report.judge"), Tabs: []tab{{"report", words.Say("report.back"), indexPage, onFirstPage}}}
		},
		"reportStyle": func() template.CSS { return template.CSS(reportStyle) },
	}).ParseFS(reportTemplates, "report/*.html")
	return t, err
}

// A surround is the words on each side of an element, such as a link.
type surround struct{ Before, After template.HTML }

// around cuts a phrase at {1}, where the template puts an element. The values are {2} and on.
func around(words lang.Lang, key string, values []lang.Value) surround {
	before, after, _ := strings.Cut(words.Phrase(key, append([]lang.Value{lang.Text("{1}")}, values...)...), "{1}")
	return surround{escaped(before), escaped(after)}
}

// escaped escapes text that stands between tags, where an apostrophe may stay as it is.
func escaped(text string) template.HTML {
	return template.HTML(strings.ReplaceAll(template.HTMLEscapeString(text), "&#39;", "'"))
}

// files returns the report's pages and games. The reviews come first, since the other pages link only to those that were made.
func (v *reportView) files(dir string) ([]file, error) {
	alone, err := parseReportTemplates(v.words, inReport)
	if err != nil {
		return nil, err
	}
	linked, err := parseReportTemplates(v.words, inFolder)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, b := range v.Boards {
		if game, missing := b.Game, false; game != nil {
			if b.file, missing = chooseBoardFile(dir, b.Number, *game); missing {
				files = append(files, file{b.file, func(out io.Writer) error { return sim.WriteGame(out, *game) }})
			}
		}
	}
	for _, p := range v.Programs {
		own, err := p.files(alone)
		if err != nil {
			return nil, err
		}
		files = append(append(files, own...), page(p.Page(), linked, "reportprogram.html", p))
	}
	for _, trial := range v.Trials {
		for _, c := range trial.Changes {
			own, err := c.files(trial.Rival)
			if err != nil {
				return nil, err
			}
			files = append(files, own...)
		}
	}
	return append(files, page(indexPage, linked, "report.html", v)), nil
}

// files returns a program's moves, output and reviews, and totals its mistakes. Its handout holds the review of its worst board.
func (p *programView) files(t *templates) (files []file, err error) {
	var handout handoutPage
	for _, r := range p.Runs {
		files = append(files, copied(r.MovesFile(), r.Moves))
		for _, log := range r.Logs {
			files = append(files, file{log.Name, log.Write})
		}
		w, err := r.review()
		if err != nil {
			return nil, err
		} else if w == nil {
			continue
		}
		// It renders at once, because a page is far smaller than the game behind it.
		content, err := render(t, "reportreview.html", reviewedRun{r, w.summary()})
		if err != nil {
			return nil, err
		}
		files, r.Reviewed = append(files, text(r.ReviewPage(), string(content))), true
		p.addMistakes(r, w.Review.Totals())
		if bug := w.Review.Misreading().Diagnosis; bug != "" {
			p.Bug = w.Lang.Bug(bug)
		}
		if handout.Run == nil || r.Share.value < handout.Run.Share.value {
			handout.reviewedRun = reviewedRun{r, w.summary()}
		}
	}
	if p.Handout == "" {
		return files, nil
	}
	handout.Program = p
	content, err := render(t, "reporthandout.html", handout)
	return append(files, text(p.HandoutPage(), string(content))), err
}

// A handoutPage is what reporthandout.html shows. It has no run if none was reviewed.
type handoutPage struct {
	Program *programView
	reviewedRun
}

// files returns the rival's moves, and any page that compares them with the program's.
func (c *changeView) files(rival string) (files []file, err error) {
	if c.RivalMoves != nil {
		files = append(files, copied(c.RivalFile(), c.RivalMoves))
	}
	if c.Compare == nil {
		return files, nil
	}
	comparison := c.Compare()
	if comparison == nil {
		return files, nil
	}
	var content strings.Builder
	err = WriteComparison(&content, comparison, [2]string{rival, c.Run.Program.Name}, Options{Name: c.Run.Board.Name, Lang: c.Run.Share.words})
	c.Compared = true
	return append(files, text(c.Page(), content.String())), err
}

// chooseBoardFile names a board's file, and reports whether it has yet to be written.
// It passes over a name that another board has in dir, since that may be its only copy.
func chooseBoardFile(dir string, number int, game sim.Game) (name string, missing bool) {
	name = fmt.Sprintf("boards/%d.txt", number)
	for n := 2; ; n++ {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); err != nil {
			return name, true
		}
		if holdsGame(path, game) {
			return name, false
		}
		name = fmt.Sprintf("boards/%d-%d.txt", number, n)
	}
}

func holdsGame(path string, game sim.Game) bool {
	if !disk.IsFile(path) {
		return false
	}
	text, _ := os.ReadFile(path) // what cannot be read is no game
	held, _, err := sim.ReadGame(bytes.NewReader(text))
	return err == nil && reflect.DeepEqual(held, game)
}

func copied(name string, open func() io.Reader) file {
	return file{name, func(out io.Writer) error {
		_, err := io.Copy(out, open())
		return err
	}}
}

// A reviewedRun is what reportreview.html shows.
type reviewedRun struct {
	Run     *runView
	Summary summary
}

// review returns nil if the run has no review.
func (r *runView) review() (*writer, error) {
	if r.Review == nil {
		return nil, nil
	}
	review := r.Review()
	if review == nil {
		return nil, nil
	}
	best := review.Bounds()
	return newWriter(review.Play, Options{
		Name: r.Board.Name, Play: r.Program.Name, Lang: r.Share.words, Review: review, Ceiling: best.Ceiling, HasCeiling: best.HasCeiling,
	})
}
