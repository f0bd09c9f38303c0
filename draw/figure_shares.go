package draw

import (
	"errors"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim/list"
	"trolls/sim/num"
)

// Shares are one program's parts of the best score on each board of a run, from 0 to 1.
type Shares struct {
	Name   string
	Boards []float64
}

func (s Shares) meanAndWorst() (mean, worst float64) {
	worst = 1
	for _, share := range s.Boards {
		mean, worst = mean+share, math.Min(worst, share)
	}
	return mean / math.Max(1, float64(len(s.Boards))), worst
}

func drawShares(req *request) (sheet, error) {
	if len(req.Run) == 0 {
		return sheet{}, errors.New("--view shares draws a run of the judge: give the folder of its --report")
	}
	programs := list.SortedBy(req.Run, func(s Shares) float64 {
		mean, _ := s.meanAndWorst()
		return -mean
	})
	words := req.Lang
	return sheet{
		heading: heading{title: words.Say("shares.title")}, count: 1, usual: 620, stretches: true,
		keys: []layout.Key{
			{Sample: art.Plate{Width: 28, Height: 16, Fill: art.Blue}, Text: words.Say("shares.mean", len(programs[0].Boards))},
			layout.LineKey(worstStyle, words.Say("shares.worst")), {Text: words.Say("shares.scale")},
		},
		panel: func(_ int, width, height float64) *Picture { return shareBars(programs, width, height, words) },
	}, nil
}

var worstStyle = art.Curve{Colour: art.Ink, Width: 5}

// nines counts the nines of a share: 0.99 has 2. Good programs differ only there.
func nines(share float64) float64 { return -math.Log10(1 - num.Clamp(share, 0, 1)) }

// shareBars has a bar for each program's mean, with a line in it as far as its worst board.
// The scale has a step for each nine that a mean needs, and a last one to 100%.
func shareBars(programs []Shares, width, height float64, words lang.Lang) *Picture {
	const valueRoom, axis, mostSteps = 76, 34, 5
	count := float64(len(programs))
	text, nameRoom, steps := layout.NoteStyle.In(art.Ink), 0.0, 2.0
	for _, s := range programs {
		nameRoom = num.Clamp(math.Ceil(text.Width(s.Name)), nameRoom, width/3)
		if mean, _ := s.meanAndWorst(); mean < 1 {
			steps = num.Clamp(math.Ceil(nines(mean))+1, steps, mostSteps)
		}
	}
	row := math.Floor(num.Clamp((height-axis)/count, 30, 120))
	left, right, bottom := math.Round(inset+nameRoom+12), width-inset-valueRoom, row*count
	at := func(share float64) float64 {
		if share >= 1 {
			return right
		}
		return math.Round(left + (right-left)*math.Min(nines(share), steps-0.2)/steps)
	}
	percent := func(share float64) string { return words.Share(int(share*1e9+1e-3), 1e9) }
	p, cv := newPicture(words)
	p.box = paint.Box{Right: width, Bottom: bottom + axis}
	free := width // The labels go from the right, and leave out one that would run into the last.
	for step, share := steps, 1.0; step >= 0; step, share = step-1, 1-math.Pow(10, 1-step) {
		x, half := at(share), text.Width(percent(share))/2
		cv.Fill(paint.Box{Left: x, Right: x + 1, Bottom: bottom + 4}, art.Rule)
		if x+half < free {
			cv.Write(layout.NoteStyle, percent(share), paint.Pt(x, bottom+axis/2), layout.Centre)
			free = x - half - 6
		}
	}
	for i, s := range programs {
		mean, worst := s.meanAndWorst()
		y := row * (float64(i) + 0.5)
		cv.Write(text, text.Clipped(s.Name, nameRoom), paint.Pt(left-12, y), layout.Right)
		cv.Fill(paint.Box{Left: left, Top: y - 0.3*row, Right: at(mean), Bottom: y + 0.3*row}, art.Blue)
		cv.PlaceLine(worstStyle, paint.Pt(left+2, y), paint.Pt(math.Max(left+2, at(worst)-2), y))
		cv.Write(layout.Bold(16, art.Ink), percent(mean), paint.Pt(width-inset, y), layout.Right)
	}
	return p
}
