package draw

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"trolls/draw/internal/layout"
)

// A Width is a figure's width in print, in millimetres. The zero value leaves a figure its usual size.
type Width float64

// The limits of a Width.
const (
	MinWidth Width = 50
	MaxWidth Width = 1000
)

const mmInInch = 25.4

// The room for a figure on a page of A4, in millimetres.
const printWidth, printHeight = 160, 230

var units = map[string]float64{"mm": 1, "cm": 10, "in": mmInInch, "pt": mmInInch / 72}

// ParseWidth reads a length such as 84mm, 8.4cm, 3.3in or 238pt.
func ParseWidth(text string) (Width, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	digits := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz")
	number, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	unit, known := units[text[len(digits):]]
	if err != nil || !known {
		return 0, usagef("expected a number with mm, cm, in or pt, such as 84mm or 3.3in")
	}
	w := Width(number * unit)
	return w, w.check()
}

func (w Width) check() error {
	if inRange := MinWidth <= w && w <= MaxWidth; !inRange {
		return usagef("a figure can be from %v to %v wide, not %v", MinWidth, MaxWidth, w)
	}
	return nil
}

// String returns the width as ParseWidth reads it.
func (w Width) String() string {
	if w == 0 {
		return "0"
	}
	return fmt.Sprintf("%.6gmm", float64(w))
}

// pixels returns the width to lay a figure out in. At 160 pixels an inch the smallest text is 7.2 points.
// A figure wider than a frame has all the room that it can use, and is enlarged.
func (w Width) pixels() float64 {
	const density = 160
	if w == 0 {
		return 0
	}
	inches := float64(w) / mmInInch
	return math.Floor(inches * math.Min(density, math.Floor(layout.FrameBox.Width()/inches))) // pdfTeX takes a PNG's density to be whole
}

// usualDensity returns the pixels in an inch of a picture with no Width. At the least, small text
// is 7.5 points; a picture too large for a page has more. It is whole, or pdfTeX would round it.
func usualDensity(width, height float64) float64 {
	const least = 152
	return math.Max(least, math.Ceil(mmInInch*math.Max(width/printWidth, height/printHeight)))
}
