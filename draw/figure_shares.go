package draw

import (
	"errors"
	"math"
	"sort"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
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
	programs := append([]Shares(nil), req.Run...)
	sort.SliceStable(programs, func(i, j int) bool {
		a, _ := programs[i].meanAndWorst()
		b, _ := programs[j].meanAndWorst()
		return a > b
	})
	s := single(620, func(width float64) *Picture { return shareBars(programs, width, req.Lang) })
	s.title, s.text = req.Lang.Say("shares.title"), req.Lang.Say("shares.key", len(programs[0].Boards))
	return s, nil
}

// shareBars has a bar for each program's mean, which is darker as far as its worst board.
func shareBars(programs []Shares, width float64, words lang.Lang) *Picture {
	const inset, row, thickness, valueRoom, axis, labelRoom = 16, 30, 18, 76, 34, 64
	text, nameRoom := layout.NoteStyle.In(art.Ink), 0.0
	for _, s := range programs {
		nameRoom = math.Min(width/3, math.Max(nameRoom, math.Ceil(text.Face.Width(s.Name))))
	}
	left, right, bottom := math.Round(inset+nameRoom+12), width-inset-valueRoom, row*float64(len(programs))
	at := func(share float64) float64 { return math.Round(left + share*(right-left)) }
	p, cv := newPicture(paint.Box{Right: width, Bottom: bottom + axis}, words)
	for quarter := 0; quarter <= 4; quarter++ {
		x := at(float64(quarter) / 4)
		cv.Fill(paint.Box{Left: x, Right: x + 1, Bottom: bottom + 4}, art.Card)
		if crowded := right-left < 4*labelRoom; quarter%4 == 0 || !crowded {
			cv.Write(layout.NoteStyle, words.Share(quarter, 4), paint.Pt(x, bottom+axis/2), layout.Centre)
		}
	}
	for i, s := range programs {
		mean, worst := s.meanAndWorst()
		y := row * (float64(i) + 0.5)
		cv.Write(text, text.Clipped(s.Name, nameRoom), paint.Pt(left-12, y), layout.Right)
		cv.Fill(paint.Box{Left: left, Top: y - thickness/2, Right: at(mean), Bottom: y + thickness/2}, art.Blue)
		cv.Fill(paint.Box{Left: left, Top: y - thickness/6, Right: at(worst), Bottom: y + thickness/6}, art.Ink)
		cv.Write(layout.Bold(16, art.Ink), words.Share(int(mean*1e9+1e-3), 1e9), paint.Pt(width-inset, y), layout.Right)
	}
	return p
}
