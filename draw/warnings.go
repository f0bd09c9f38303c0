package draw

import (
	"fmt"
	"strings"

	"trolls/draw/internal/layout"
	"trolls/sim/num"
)

// letterWarnings names the letters that the typeface lacks, in each of the author's words that the figure shows.
func (f Figure) letterWarnings(req Request) (warnings []string) {
	check := func(text, remedy string) {
		var named []string
		seen := make(map[rune]bool)
		_, lacked := layout.Legible(text)
		for _, r := range lacked {
			if !seen[r] {
				seen[r], named = true, append(named, fmt.Sprintf("%#U", r))
			}
		}
		if len(named) > 0 {
			warnings = append(warnings, fmt.Sprintf("the typeface lacks %s, so %q is drawn with %c%s", strings.Join(named, ", "), text, layout.StandIn, remedy))
		}
	}
	if req.Title != nil {
		check(*req.Title, "")
	}
	for i, p := range req.Plays {
		if i < len(req.Names) {
			check(p.Name, "")
		} else if f.MaxPlays > 1 {
			check(p.Name, ": --name gives a play another name")
		}
	}
	for _, program := range req.Run {
		check(program.Name, "")
	}
	return warnings
}

// heightWarnings tells of a figure whose Width is a page's, and whose height is not.
func heightWarnings(p *Picture) []string {
	const pageWidth = 210
	height := p.box.Height() / p.density() * mmInInch
	if p.width == 0 || p.width > pageWidth || height <= printHeight {
		return nil
	}
	return []string{fmt.Sprintf("the figure is %.0f mm tall, and a page has room for about %d: show less, or give a larger --width", height, printHeight)}
}

// radiusWithin returns as much of a radius as a width has room for, and a warning if that is less. A width of 0 sets no limit.
func radiusWithin(radius, size int, spacing layout.Spacing, width float64) (int, []string) {
	side := spacing.Side(width)
	if width == 0 || num.Min(2*radius+1, size) <= side {
		return radius, nil
	}
	most := (side - 1) / 2
	return most, []string{fmt.Sprintf("the heights of --radius %d could not be read at this width, so the figure has --radius %d", radius, most)}
}
