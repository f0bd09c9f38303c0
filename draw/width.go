package draw

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"trolls/draw/internal/layout"
)

// A Width is a figure's width in print, in millimetres. The zero value leaves a figure its default size.
type Width float64

const minWidth, maxWidth Width = 50, 1000

const mmInInch = 25.4

// The room for a figure on a page of A4, in millimetres.
const printWidth, printHeight = 160, 230

var units = map[string]float64{"mm": 1, "cm": 10, "in": mmInInch, "pt": mmInInch / 72}

// Set reads a length such as 84mm, 8.4cm, 3.3in or 238pt.
func (w *Width) Set(text string) error {
	text = strings.ToLower(strings.TrimSpace(text))
	digits := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz")
	number, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	unit, known := units[text[len(digits):]]
	if err != nil || !known {
		return usagef("expected a number with mm, cm, in or pt, such as 84mm or 3.3in")
	}
	*w = Width(number * unit)
	return w.check()
}

func (w Width) check() error {
	if minWidth <= w && w <= maxWidth {
		return nil
	}
	return usagef("a figure can be from %v to %v wide, not %v", minWidth, maxWidth, w)
}

// String returns the width as Set reads it.
func (w Width) String() string {
	if w == 0 {
		return "0"
	}
	return fmt.Sprintf("%.6gmm", float64(w))
}

// Type names the value in a command's help.
func (Width) Type() string { return "length" }

// or returns the pixels to lay a figure out in, given its default. At 160 pixels an inch the smallest text is
// 7.2 points. A figure wider than a frame has all the room that it can use, and is enlarged.
func (w Width) or(usual float64) float64 {
	const density = 160
	if w == 0 {
		return usual
	}
	inches := float64(w) / mmInInch
	// pdfTeX takes a PNG's density to be whole.
	return math.Floor(inches * math.Min(density, math.Floor(layout.FrameBox.Width()/inches)))
}

// usualDensity returns the pixels in an inch of a picture with no Width. At the least, small text
// is 7.5 points; a picture too large for a page has more. It is whole, or pdfTeX would round it.
func usualDensity(width, height float64) float64 {
	const least = 152
	return math.Max(least, math.Ceil(mmInInch*math.Max(width/printWidth, height/printHeight)))
}
