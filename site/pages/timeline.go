package pages

import (
	"fmt"
	"math"
	"strings"

	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

// A cursor is a position on the timeline, and the mistake that holds it, in per cent of its width.
type cursor struct{ At, From, Width float64 }

// The picture is stretched to fit. Its colours show on both themes.
const (
	timelineWidth, timelineHeight = 1000, 100
	curveDepth                    = 66 // The collapses' bars rise from below it.

	lostColour, scoreColour, collapseColour = "#d6336c", "#2f86d9", "#e8590c"

	timelineSVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -3 %[1]d %[2]d" preserveAspectRatio="none">
<path d="M0 %[3]dL%[4]sV%[3]dz" fill="%[5]s" opacity="0.2"/>
<path d="M%[4]s" fill="none" stroke="%[5]s" stroke-width="1.5" vector-effect="non-scaling-stroke"/>
<path d="%[6]s" stroke="%[7]s" stroke-width="4"/>
</svg>
`
)

// along returns how far along the timeline move k is, from 0 to 1.
func along(p *play, k int) float64 {
	return float64(num.Min(k, p.Len())) / float64(num.Max(1, p.Len()))
}

func newCursor(p *play, position int) cursor {
	percent := func(k int) float64 { return float64(int(along(p, k)*10_000)) / 100 }
	c := cursor{At: percent(position)}
	if i, within := p.mistakeAt(position); within {
		m := p.review.Mistakes[i]
		c.From, c.Width = percent(m.First-1), percent(num.Min(m.Last, p.Len())-m.First+1)
	}
	return c
}

// timelineFile lies behind the slider. With a review it shows the points lost, and without one the score.
func timelineFile(p *play) file {
	return newFile(timelinePicture, func() (string, error) { return timeline(p), nil })
}

func timeline(p *play) string {
	curve, base, colour := scoreCurve(p), curveDepth, scoreColour
	if p.review != nil {
		curve, base, colour = lostCurve(p), 0, lostColour
	}
	return fmt.Sprintf(timelineSVG,
		timelineWidth, timelineHeight+3, base, curve, colour, collapseMarks(p.Replay), collapseColour)
}

// point is a point of a curve, at move k and at a part of the way down.
func point(p *play, k, part, whole int) string {
	return fmt.Sprintf("%.1f %.1f ", timelineWidth*along(p, k), curveDepth*float64(part)/float64(whole))
}

func scoreCurve(p *play) string {
	var path strings.Builder
	low, high := 0, 1
	for k := 1; k <= p.Len(); k++ {
		low, high = num.Min(low, p.Tally(k).Score), num.Max(high, p.Tally(k).Score)
	}
	points := num.Clamp(p.Len(), 1, timelineWidth/2)
	for i := 0; i <= points; i++ {
		k := i * p.Len() / points
		path.WriteString(point(p, k, high-p.Tally(k).Score, high-low))
	}
	return path.String()
}

func lostCurve(p *play) string {
	var path strings.Builder
	for _, o := range p.review.Curve {
		path.WriteString(point(p, o.Move, p.review.Bounds().Score-o.Score, p.review.Lost()))
	}
	return path.String()
}

// collapseMarks draws a bar for the collapses of each hundredth of the game, since more bars would run together.
// Their heights run from the fewest points to the most, so that they show what varies.
func collapseMarks(play *sim.Replay) string {
	const stretches, shortest, tallest = 100, 7, 44
	groups := list.GroupBy(play.Collapses(), func(c sim.Collapse) int { return (c.At() - 1) * stretches / play.Len() })
	points, fewest, most := make([]int, len(groups)), math.MaxInt, 0
	for i, group := range groups {
		points[i] = list.Sum(group, func(c sim.Collapse) int { return c.Points })
		fewest, most = num.Min(fewest, points[i]), num.Max(most, points[i])
	}
	var path strings.Builder
	for i, group := range groups {
		rise := tallest - (tallest-shortest)*barWidth(most-points[i], most-fewest)/100
		fmt.Fprintf(&path, "M%d %dv%.0f", timelineWidth*group[len(group)-1].At()/play.Len(), timelineHeight, -rise)
	}
	return path.String()
}
