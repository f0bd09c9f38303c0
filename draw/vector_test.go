package draw

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/xml"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"trolls/draw/internal/paint"
	"trolls/draw/lang"
)

// samples returns each figure of the table in several sizes, themes and languages, and the looks that the gallery lacks.
func samples(t *testing.T) map[string]*Picture {
	town := townPlay()
	r, hills := New(town, lang.English), New(wander(random("hills", 100, 1, 1000, 1), 100, 1), lang.Bulgarian)
	all := map[string]*Picture{
		"frame":     figureOf("towers", r, Options{Theme: Dark}, 23),
		"collapse":  figureOf("towers", r, Options{Width: 84}, town.Collapses()[0].At()),
		"bare":      figureOf("towers", r, Options{Radius: 2, After: true, Bare: true}, 11),
		"landscape": figureOf("towers", hills, Options{Whole: true}),
	}
	for _, f := range Figures() {
		req := exampleOf(t, f).Request
		req.Width, req.Theme = 84, Light
		all[f.Name+" in a column"] = laidOut(f, req)
		req.Width, req.Pixels, req.Theme, req.Lang = 0, Pixels{1440, 810}, Dark, lang.Bulgarian
		all[f.Name+" on a slide"] = laidOut(f, req)
	}
	return all
}

// coarse lays a picture on white, and averages squares of its pixels, since no two programs shade an edge alike.
func coarse(img image.Image, size image.Point) image.Image {
	const side = 4
	white := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(white, white.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(white, white.Rect, img, image.Point{}, draw.Over)
	small := image.NewRGBA(image.Rectangle{Max: size.Div(side)})
	for i := range small.Pix {
		x, y, sum := i%small.Stride/4, i/small.Stride, 0
		for j := range side * side {
			sum += int(white.Pix[white.PixOffset(x*side+j%side, y*side+j/side)+i%4])
		}
		small.Pix[i] = uint8(sum / (side * side))
	}
	return small
}

// need skips a test that lacks a program, except in CI.
func need(t *testing.T, program string) {
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
		t.Fatalf("CI must run this test: %v", err)
	} else if err != nil {
		t.Skip(err)
	}
}

func TestAPDFsWordsCanBeCopied(t *testing.T) {
	need(t, "pdftotext")
	title := "Ѝ (100%) \\ Й"
	req := requestFor(t, Options{Format: PDF, Width: 84, Title: &title, Names: []string{"И\u0306ордан"}},
		Play{"town", townPlay()})
	req.Lang = lang.Bulgarian
	read := exec.Command("pdftotext", "-", "-")
	read.Stdin = bytes.NewReader(drawn("score", req))
	text := string(must(read.Output()))
	for _, want := range []string{title, "Йордан, 419", req.Lang.Say("ceiling.at", 419)} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}

func TestVectorsLookLikeThePNG(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs two other programs on every sample")
	}
	const scale, slack = 2, 60 // That forgives an edge that lies a pixel off, as it may in a slide's PNG.
	for program, format := range map[string]struct {
		name string
		args func(width, height string) []string
	}{
		"rsvg-convert": {SVG, func(w, h string) []string { return []string{"-w", w, "-h", h} }},
		"pdftocairo": {PDF, func(w, h string) []string {
			return []string{"-png", "-singlefile", "-scale-to-x", w, "-scale-to-y", h, "-", "-"}
		}},
	} {
		t.Run(program, func(t *testing.T) {
			t.Parallel()
			need(t, program)
			for name, p := range samples(t) {
				want := paint.RGBA(&p.scene, p.box, cmp.Or(float64(p.pixels.Across)/p.box.Width(), scale))
				size := want.Rect.Size()
				var complaints bytes.Buffer
				render := exec.Command(program, format.args(strconv.Itoa(size.X), strconv.Itoa(size.Y))...)
				render.Stdin, render.Stderr = bytes.NewReader(fileOf(p, format.name, 1)), &complaints
				rendered, err := render.Output()
				if err != nil || complaints.Len() > 0 {
					t.Fatalf("%s: %v: %s", name, err, &complaints)
				}
				got := must(png.Decode(bytes.NewReader(rendered)))
				if n := differences(coarse(got, size), coarse(want, size), slack); n > 2 {
					t.Errorf("%s differs plainly from its PNG in %d places", name, n)
				}
			}
		})
	}
}

func TestVectorsAreSmallRepeatableAndNeedNoFont(t *testing.T) {
	r := New(wander(random("uniform", 1000, 1, 1000, 1), 1000, 1), lang.English)
	foreign := regexp.MustCompile(`<text|<image|/Type1|/Subtype /Image`)
	for radius := 1; radius <= MaxRadius; radius++ {
		for _, format := range []string{SVG, PDF} {
			paint := func() []byte {
				return fileOf(figureOf("towers", r, Options{Radius: radius}, r.play.Collapses()[0].At()), format, 1)
			}
			file := paint()
			if len(file) >= 300_000 || foreign.Match(file) || !bytes.Equal(file, paint()) {
				t.Errorf("radius %d, %q: %d bytes, with %q, or other bytes a second time", radius, file[:4], len(file), foreign.Find(file))
			}
		}
	}
}

func TestAScaledPNGIsSharperNotLarger(t *testing.T) {
	p := figureOf("towers", New(townPlay(), lang.English), Options{}, 1)
	for _, scale := range []float64{0.5, 1, 1.5} {
		file := fileOf(p, PNG, scale)
		_, chunk, _ := bytes.Cut(file, []byte("pHYs"))
		pixels := must(png.Decode(bytes.NewReader(file))).Bounds().Dx()
		if mm := 1000 * float64(pixels) / float64(binary.BigEndian.Uint32(chunk)); math.Abs(mm-159.4) > 0.1 || chunk[8] != 1 {
			t.Errorf("at scale %v it is %v mm wide", scale, mm)
		}
	}
	if page := "/MediaBox [0 0 451.76 282.35]"; !bytes.Contains(fileOf(p, PDF, 1), []byte(page)) {
		t.Errorf("the PDF lacks %s, which is 159.4 mm wide", page)
	}
}

// contrast is WCAG's ratio.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		r, g, b, _ := c.RGBA()
		linear := func(x uint32) float64 { return math.Pow((float64(x)/0xffff+0.055)/1.055, 2.4) }
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestDarkLabelsCanBeReadOnGitHub(t *testing.T) {
	p := figureOf("towers", New(townPlay(), lang.English), Options{Bare: true, Theme: Dark}, 0)
	img := paint.RGBA(&p.scene, p.box, 2)
	last := bytes.LastIndexByte(img.Pix, 255) / 4 // the lowest opaque pixel is of an axis's number
	label := img.At(last%img.Rect.Dx(), last/img.Rect.Dx())
	if ratio := contrast(label, color.RGBA{0x0d, 0x11, 0x17, 255}); ratio < 7 || img.RGBAAt(0, 0).A > 0 {
		t.Errorf("the contrast is %.2f, and the corner %v", ratio, img.RGBAAt(0, 0))
	}
}

func TestTwoSVGsShareNoIDAndEachHasATitle(t *testing.T) {
	r, seen := New(townPlay(), lang.English), map[string]bool{}
	for _, k := range []int{10, 11} {
		file := fileOf(figureOf("towers", r, Options{}, k), SVG, 1)
		var svg struct {
			Title  string `xml:"title"`
			Groups []struct {
				ID string `xml:"id,attr"`
			} `xml:"defs>g"`
		}
		must(0, xml.Unmarshal(file, &svg))
		if !strings.HasPrefix(svg.Title, lang.English.Say("move.title", k, 40)) || len(svg.Groups) == 0 {
			t.Errorf("move %d has the title %q, and %d pieces", k, svg.Title, len(svg.Groups))
		}
		for _, g := range svg.Groups {
			if seen[g.ID] {
				t.Fatalf("both have the id %s", g.ID)
			}
			seen[g.ID] = true
		}
	}
}
