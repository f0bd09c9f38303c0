package layout

import (
	"cmp"
	"math/rand"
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
			sorted := slices.IsSortedFunc(st.columns, func(a, b *column) int { return cmp.Compare(a.rise, b.rise) })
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

func TestOnlyWhatStandsInTheWayIsCut(t *testing.T) {
	rows := [][]int{
		{900, 900, 900, 900},
		{900, 1, 900, 900},
		{900, 100, 900, 400},
		{900, 900, 400, 900},
	}
	v := Survey(Camera{Window: Window{Side: 4}, Peak: 1000, Stride: 1}, func(t sim.Tile) Tower { return Tower{Height: rows[t.Row][t.Col]} })
	v.Mark(sim.Tile{Row: 1, Col: 1}, art.Moved, "")
	var cut []sim.Tile
	for _, c := range NewStage(&v, StageBox).columns {
		if c.cut {
			cut = append(cut, c.tile)
		}
	}
	if want := []sim.Tile{{Row: 1, Col: 2}, {Row: 2, Col: 2}, {Row: 3, Col: 3}}; !slices.Equal(cut, want) {
		t.Errorf("cut %v, want %v", cut, want)
	}
}

func TestACutTowerShowsItsNumber(t *testing.T) {
	rng, cuts := rand.New(rand.NewSource(1)), 0
	for range 300 {
		side, peak := 2+rng.Intn(6), []int{3, 20, 1000, sim.MaxHeight}[rng.Intn(4)]
		v := Survey(Camera{Window: Window{Side: side}, Peak: peak, Stride: 1}, func(sim.Tile) Tower { return Tower{Height: rng.Intn(peak + 1)} })
		v.Mark(sim.Tile{Row: rng.Intn(side), Col: rng.Intn(side)}, art.Moved, "")
		for _, c := range NewStage(&v, StageBox).columns {
			if c.cut {
				cuts++
			}
			if c.cut && !c.readable {
				t.Fatalf("%d towers a side, to %d: the number at %v is hidden", side, peak, c.tile)
			}
		}
	}
	if cuts < 300 {
		t.Errorf("only %d towers were cut", cuts)
	}
}

func TestAUsersTextIsClippedFromItsStart(t *testing.T) {
	for text, want := range map[string]string{"a\n中б": "a □б", "и\u0306": "й", strings.Repeat("m", 50) + "end": "…mmend"} {
		if got := NoteStyle.Clipped(text, NoteStyle.Width("…mmend")); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
