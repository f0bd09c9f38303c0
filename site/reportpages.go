package site

import (
	"html/template"
	"io"

	"trolls/draw/lang"
	"trolls/sim"
)

// files returns the report's pages and games. The reviews come first, since the other pages link only to those that were made.
func (v *reportView) files() ([]file, error) {
	t, err := parseTemplates(lang.English, inReport)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, p := range v.Programs {
		for _, r := range p.Runs {
			files = append(files, r.movesFile())
			content, err := r.reviewPage(t)
			if err != nil {
				return nil, err
			}
			if r.Reviewed = content != nil; r.Reviewed {
				files = append(files, text(r.ReviewPage(), string(content)))
			}
		}
	}
	for _, b := range v.Boards {
		if game := b.Game; game != nil {
			files = append(files, file{b.file(), func(out io.Writer) error { return sim.WriteGame(out, *game) }})
		}
	}
	if t, err = parseTemplates(lang.English, inFolder); err != nil {
		return nil, err
	}
	for _, p := range v.Programs {
		files = append(files, page(p.Page(), t, "reportprogram.html", p))
	}
	return append(files, page(indexPage, t, "report.html", v)), nil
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
func (r *runView) reviewPage(t *template.Template) ([]byte, error) {
	if r.Review == nil {
		return nil, nil
	}
	review := r.Review()
	if review == nil {
		return nil, nil
	}
	best := review.Bounds()
	w, err := newWriter(review.Play, Options{Name: r.Board.Name, Review: review, Ceiling: best.Ceiling, HasCeiling: best.HasCeiling})
	if err != nil {
		return nil, err
	}
	return render(t, "reportreview.html", reviewedRun{r, w.summary})
}
