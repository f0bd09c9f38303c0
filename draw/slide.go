package draw

import (
	"fmt"
	"math"
	"strings"

	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim/num"
)

// Pixels are the exact size of a figure for a slide. The zero value leaves a figure its default size.
type Pixels struct{ Across, Down int }

const minPixels, maxPixels = 200, 7680

// slideArea is what a slide is laid out in if it can be, whatever its pixels.
// Its least text is then 3% of a wide slide's height, which is 16 points in PowerPoint.
const slideArea = 960 * 540

// slideDensity gives 1920 × 1080 pixels the size of PowerPoint's slide.
const slideDensity = 144

// Set reads a size such as 1920x1080.
func (p *Pixels) Set(text string) error {
	if _, err := fmt.Sscanf(strings.ToLower(text), "%dx%d\n", &p.Across, &p.Down); err != nil {
		return usagef("expected a width and a height, such as 1920x1080")
	}
	return p.check()
}

func (p Pixels) check() error {
	if num.Min(p.Across, p.Down) < minPixels || num.Max(p.Across, p.Down) > maxPixels {
		return usagef("each side can have from %d to %d pixels", minPixels, maxPixels)
	}
	return nil
}

func (p Pixels) given() bool { return p != Pixels{} }

// String returns the size as Set reads it.
func (p Pixels) String() string {
	if !p.given() {
		return ""
	}
	return fmt.Sprintf("%dx%d", p.Across, p.Down)
}

// Type names the value in a command's help.
func (Pixels) Type() string { return "WxH" }

// slide lays the sheet out in a slide's shape, with letters as large as let all of it fit.
func (s sheet) slide(pixels Pixels, words lang.Lang) *Picture {
	across, down := float64(pixels.Across), float64(pixels.Down)
	for zoom := math.Sqrt(across * down / slideArea); ; zoom *= 0.95 {
		if p := s.within(across/zoom-2*inset, down/zoom-2*inset, words); p != nil {
			p.box = p.scene.Bounds().Grow(2*inset - 2) // What leaves room to spare is enlarged.
			zoom = math.Min(across/p.box.Width(), down/p.box.Height())
			return p.onPaper(paint.Box{Right: across / zoom, Bottom: down / zoom})
		}
	}
}

// within lays the sheet out with the largest panels that fit a size. It returns nil if none do.
func (s sheet) within(width, height float64, words lang.Lang) *Picture {
	const panelShape, lowestChart = 0.75, 240
	whole, largest := size{width: width, title: slideTitleSize}, 0.0
	if s.count == 1 && !s.stretches && s.title != "" && width > 1.5*height {
		whole.aside = width / 3
	}
	for columns := 1; columns <= s.count; columns++ {
		each := (whole.width - whole.aside) / float64(columns)
		if fits := math.Min(each, panelShape*height/float64(s.rows(columns))); fits > largest {
			largest, whole.columns, whole.panel = fits, columns, paint.Pt(math.Floor(each), height)
		}
	}
	for whole.panel.X >= s.least() && whole.panel.Y >= lowestChart {
		p := s.picture(whole, words)
		over := math.Ceil(p.box.Height() - height)
		switch {
		case over <= 0:
			return p
		case s.stretches:
			whole.panel.Y -= over
		default:
			whole.panel.X -= math.Ceil(4 + whole.panel.X*over/p.box.Height())
		}
	}
	return nil
}
