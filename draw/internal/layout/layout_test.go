package layout

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"trolls/draw/internal/art"
	"trolls/sim"
)

// ramp returns a view whose towers rise from the back to the peak in front.
func ramp(side, peak int) View {
	return Survey(Camera{Window: Window{Side: side}, Peak: peak, Stride: 1}, func(t sim.Tile) Tower {
		return Tower{Height: (t.Row*side + t.Col + 1) * peak / (side * side)}
	})
}

func TestATallerTowerIsNeverDrawnLower(t *testing.T) {
	for side := 1; side <= LargestLabelled; side++ {
		for _, peak := range []int{3, 20, 1000, sim.MaxHeight} {
			v := ramp(side, peak)
			st := NewStage(&v, StageBox)
			sorted := slices.IsSortedFunc(st.columns, func(a, b column) int { return cmp.Compare(a.rise, b.rise) })
			if last := st.columns[side*side-1]; !sorted || last.rise != st.tall {
				t.Errorf("%d towers a side, to %d: in order: %v; the peak rises %v of %v", side, peak, sorted, last.rise, st.tall)
			}
		}
	}
}

func TestRiseIsInProportion(t *testing.T) {
	p := project(Camera{Window: Window{Side: 400}, Peak: 1000, Stride: 10, Relief: 0.1}, StageBox)
	if share := p.rise(500) / p.tall; share < 0.48 || share > 0.53 {
		t.Errorf("half the peak is drawn at %.2f of it", share)
	}
}

func TestOnlyATowerThatHidesTheActionIsGlass(t *testing.T) {
	heights := map[sim.Tile]int{{}: 1, {Row: 1, Col: 1}: 1000, {Row: 0, Col: 2}: 1000}
	v := Survey(Camera{Window: Window{Side: 3}, Peak: 1000, Stride: 1}, func(t sim.Tile) Tower { return Tower{Height: heights[t]} })
	v.Mark(sim.Tile{}, art.Moved, "")
	for _, c := range NewStage(&v, StageBox).columns {
		if c.glass != (c.tile == sim.Tile{Row: 1, Col: 1}) {
			t.Errorf("%v: glass is %v", c.tile, c.glass)
		}
	}
}

func TestAUsersTextIsClippedFromItsStart(t *testing.T) {
	for text, want := range map[string]string{"a\n中б": "a □б", "и\u0306": "й", strings.Repeat("m", 50) + "end": "…mmend"} {
		if got := NoteStyle.Clipped(text, NoteStyle.Face.Width("…mmend")); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
