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

// reportWords is the language of a report.
const reportWords = lang.English

//go:embed report/*.html
var reportTemplates embed.FS

// parseReportTemplates adds the report's templates to the viewer's, whose parts they use.
func parseReportTemplates(f form) (*templates, error) {
	t, err := parseTemplates(reportWords, f)
	if err != nil {
		return nil, err
	}
	funcs := template.FuncMap{"phrase": reportWords.Phrase, "text": lang.Text, "int": lang.Int, "around": around, "escaped": escaped, "reportBar": reportBar}
	_, err = t.Funcs(funcs).ParseFS(reportTemplates, "report/*.html")
	return t, err
}

func reportBar(onFirstPage bool) bar {
	return bar{Name: reportWords.Say("report.judge"), Tabs: []tab{{"report", reportWords.Say("report.back"), indexPage, onFirstPage}}}
}

// A surround is the words on each side of an element, such as a link.
type surround struct{ Before, After template.HTML }

// around cuts a phrase at {1}, where the template puts an element. The values are {2} and on.
func around(key string, values ...lang.Value) surround {
	before, after, _ := strings.Cut(reportWords.Phrase(key, append([]lang.Value{lang.Text("{1}")}, values...)...), "{1}")
	return surround{escaped(before), escaped(after)}
}

// escaped escapes text that stands between tags, where an apostrophe may stay as it is.
func escaped(text string) template.HTML {
	return template.HTML(strings.ReplaceAll(template.HTMLEscapeString(text), "&#39;", "'"))
}

// files returns the report's pages and games. The reviews come first, since the other pages link only to those that were made.
func (v *reportView) files(dir string) ([]file, error) {
	t, err := parseReportTemplates(inReport)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, b := range v.Boards {
		if game := b.Game; game != nil && b.chooseFile(dir) {
			files = append(files, file{b.file, func(out io.Writer) error { return sim.WriteGame(out, *game) }})
		}
	}
	for _, p := range v.Programs {
		for _, r := range p.Runs {
			files = append(files, r.movesFile())
			content, err := r.reviewPage(t)
			if err != nil {
				return nil, err
			}
			r.Reviewed = content != nil
			if r.Reviewed {
				files = append(files, text(r.ReviewPage(), string(content)))
			}
		}
	}
	if t, err = parseReportTemplates(inFolder); err != nil {
		return nil, err
	}
	for _, p := range v.Programs {
		files = append(files, page(p.Page(), t, "reportprogram.html", p))
	}
	return append(files, page(indexPage, t, "report.html", v)), nil
}

// chooseFile names the board's file, and reports whether it has yet to be written.
// It passes over a name that another board has in dir, since that may be its only copy.
func (b *boardView) chooseFile(dir string) (missing bool) {
	b.file = fmt.Sprintf("boards/%d.txt", b.Number)
	for n := 2; ; n++ {
		path := filepath.Join(dir, b.file)
		if _, err := os.Lstat(path); err != nil {
			return true
		}
		if holdsGame(path, *b.Game) {
			return false
		}
		b.file = fmt.Sprintf("boards/%d-%d.txt", b.Number, n)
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

func (r *runView) movesFile() file {
	return file{r.MovesFile(), func(out io.Writer) error {
		_, err := io.Copy(out, r.Moves())
		return err
	}}
}

// A reviewedRun is what reportreview.html shows.
type reviewedRun struct {
	Run     *runView
	Summary summary
}

// reviewPage returns nil if the run has no review. It renders at once, because a page is far smaller than the game behind it.
func (r *runView) reviewPage(t *templates) ([]byte, error) {
	if r.Review == nil {
		return nil, nil
	}
	review := r.Review()
	if review == nil {
		return nil, nil
	}
	best := review.Bounds()
	w, err := newWriter(review.Play, Options{Name: r.Board.Name, Play: r.Program.Name, Review: review, Ceiling: best.Ceiling, HasCeiling: best.HasCeiling})
	if err != nil {
		return nil, err
	}
	return render(t, "reportreview.html", reviewedRun{r, w.summary})
}
