package layout

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// placeAxes numbers the columns along the front left edge, and the rows along the front right.
func (st stageCanvas) placeAxes() {
	if st.Unnumbered {
		return
	}
	every, s := 1, st.view
	for _, n := range []int{2, 4, 5, 10, 20, 50} {
		if float64(every)*st.step < 19 && (n != 4 || s.Stride > 1) {
			every = n
		}
	}
	for i := 0; i < st.side; i += every {
		col, row := s.Corner.Col+i*s.Stride, s.Corner.Row+i*s.Stride
		st.placeTick(st.foot(st.side-1, i), -1, col, st.pointed != nil && st.pointed.tile.Col == col)
		st.placeTick(st.foot(i, st.side-1), 1, row, st.pointed != nil && st.pointed.tile.Row == row)
	}
	n := float64(st.side)
	middle, aside := st.back.Plus(0, n*st.step*1.5+art.Depth+62).Round(), math.Round(n*st.tile/4+30)
	if name := Plain(st.leastText(), art.Muted); middle.Y+name.Size/2 < st.box.Bottom {
		st.Write(name, st.Words.Say("column"), middle.Plus(-aside, 0), Right)
		st.Write(name, st.Words.Say("row"), middle.Plus(aside, 0), Left)
	}
}

func (st stageCanvas) placeTick(foot paint.Point, outwards float64, n int, moved bool) {
	text, s := strconv.Itoa(n), Plain(math.Max(17, st.leastText()), art.Muted)
	half := s.Width(text) / 2
	at := foot.Plus(outwards*(st.tile/4+half*0.7+8), st.step/2+art.Depth+s.Size*0.8+half*0.2).Round()
	if moved {
		st.PlaceBadge(Bold(s.Size, art.White), text, art.Navy, at)
		return
	}
	st.Write(s, text, at, Centre)
}
