package browsertest

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"trolls/sim"
	"trolls/site/disk"
	"trolls/site/pages"
	"trolls/solve"
)

func TestUnderAStrictPolicy(t *testing.T) {
	home := serve(t, flawedReplay.dir(t), "default-src 'self'")
	b := open(t, home, "index.html")
	b.click("#play")
	b.until(`slider.value > 0 && !!document.querySelector(".live")`)
}

func TestUnderJenkinssPolicy(t *testing.T) {
	home := serve(t, flawedReplay.dir(t), "sandbox allow-same-origin; default-src 'none'; img-src 'self'; style-src 'self'")
	b := open(t, home, "index.html")
	// The policy drops inline styles, so a bar's length must not be one.
	b.await(`(bar => Math.abs(100 * bar.firstChild.getBoundingClientRect().width / bar.getBoundingClientRect().width -
		parseFloat(bar.firstChild.getAttribute("width"))) < 1)(document.querySelector(".track"))`, "true")
	b.until(`[...document.images].every(e => e.naturalWidth > 0)`)
	b.shoot("jenkins")
	b.click("#moves")
	b.at("move-0001.html")
	b.click("#next-mistake")
	b.says("#card .tag", "loss.proven")
	b.forgive(".js", ".woff", "sandboxed")
}

func TestPagesAreValidAndAccessible(t *testing.T) {
	onlyInFull(t)
	dir := flawedReplay.dir(t)
	review, err := solve.Review(t.Context(), flawed(t).Given, solve.ReviewOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for name, write := range map[string]func(io.Writer) error{
		"review.html": func(w io.Writer) error { return pages.WriteReview(w, review, pages.Options{}) },
		"compare.html": func(w io.Writer) error {
			return pages.WriteComparison(w, sim.Compare(review.Play, review.Best), [2]string{"old.txt", "new.txt"}, pages.Options{})
		},
	} {
		if err := disk.Write(filepath.Join(dir, name), 0o666, write); err != nil {
			t.Fatal(err)
		}
	}
	pages := []string{"index.html", "mistakes.html", "move-0000.html", "move-0001.html", "play/move-0040.html", "final.html", singleFile, "review.html", "compare.html"}
	paths := []string{filepath.Join(dir, "play/move-0003.html")}
	for _, page := range pages {
		paths = append(paths, filepath.Join(dir, page))
	}
	validate(t, paths...)
	home := serve(t, dir, "")
	b := open(t, home, "index.html")
	for _, page := range pages {
		b.visit(home + page)
		b.until(`!window.slider || !!document.querySelector(".live")`)
		b.passesAxe()
		b.inspect(strings.ReplaceAll(page, "/", "-"))
		b.useMedium(dark)
		b.inspect(strings.ReplaceAll(page, "/", "-") + "-dark")
		b.useMedium(medium{})
	}
}
