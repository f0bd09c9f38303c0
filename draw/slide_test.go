package draw

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"

	"trolls/draw/internal/art"
	"trolls/draw/lang"
)

func TestEveryFigureFillsItsSlide(t *testing.T) {
	t.Parallel()
	for i, size := range []int{2, 30} {
		game := random("uniform", size, 1, []int{9, 1000}[i], 1)
		game.Budget = 12
		eachFigure(t, game, func(f Figure, req Request) {
			for j, pixels := range []Pixels{{1920, 1080}, {1024, 768}, {1080, 1920}, {maxPixels, minPixels}} {
				req.Pixels, req.Lang = pixels, lang.Lang((i+j)%2)
				p, what := laidOut(f, req), fmt.Sprintf("N = %d, %v", size, f.CommandLine(req.Options, "", ""))
				p.scene.Erase(art.Paper)
				ink := p.scene.Bounds()
				if !p.box.Holds(ink) || j < 3 && ink.Width() < 0.7*p.box.Width() && ink.Height() < 0.7*p.box.Height() {
					t.Errorf("%s: it covers %v of %v", what, ink, p.box)
				}
				if j == 0 && !req.Highlights && 16*p.zoom() < 22 {
					t.Errorf("%s: its least text has %.1f pixels", what, 16*p.zoom())
				}
			}
		})
	}
}

func TestASlideHasExactlyItsPixels(t *testing.T) {
	t.Parallel()
	for i, f := range Figures() {
		req := exampleOf(t, f).Request
		req.Pixels = []Pixels{{960, 540}, {333, 777}, {1001, 201}}[i%3]
		got := must(png.DecodeConfig(bytes.NewReader(drawn(f.Name, req))))
		req.Format = SVG
		size := fmt.Sprintf(`width="%d" height="%d"`, req.Pixels.Across, req.Pixels.Down)
		if (Pixels{got.Width, got.Height}) != req.Pixels || !bytes.Contains(drawn(f.Name, req), []byte(size)) {
			t.Errorf("%s at %v: the PNG is %d×%d, or the SVG lacks %s", f.Name, req.Pixels, got.Width, got.Height, size)
		}
	}
	pdf := drawn("score", requestFor(t, Options{Format: PDF, Pixels: Pixels{1920, 1080}}))
	if page := "/MediaBox [0 0 960.00 540.00]"; !bytes.Contains(pdf, []byte(page)) {
		t.Errorf("the PDF lacks %s, which is a slide's", page)
	}
	for _, text := range []string{"", "1920", "1920x", "x1080", "0x0", "-1920x1080", "1920x1080x2", "19.2x1080", "199x200", "200x7681", strings.Repeat("9", 30) + "x200"} {
		if p := new(Pixels); p.Set(text) == nil {
			t.Errorf("%q is read as %v", text, p)
		}
	}
}
