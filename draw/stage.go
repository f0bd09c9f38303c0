package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// The parts of a frame.
var (
	frameBox   = paint.Box{Right: frameWidth, Bottom: frameHeight}
	stageBox   = paint.Box{Left: 12, Top: 10, Right: 968, Bottom: 786}
	captionBox = paint.Box{Left: 0, Top: 0, Right: 400, Bottom: 136}
	robotAt    = paint.Pt(92, 738)
	shamanAt   = paint.Pt(892, 738)
)

const (
	groundWidth  = 916 // at most
	groundFront  = 742 // the y of its front corner, at most
	markerRoom   = 88  // kept free above a tower that is ever moved
	thinnestCube = 7   // thinner ones could not be counted
)

// A stage is the isometric projection of side × side tiles. Columns run down to
// the right and rows down to the left.
type stage struct {
	side  int
	back  paint.Point // the ground's back corner
	tile  float64     // a tile's width; its depth is half that
	tower float64     // a tower's width
	tall  float64     // the height of a tower of peak cubes
	cube  float64     // the height of one cube, or 0 if they are too thin to show
	peak  int
}

// fitStage returns the largest stage on which nothing runs into the caption or
// off the top. For each tile, most gives its greatest height and whether a marker ever stands on it.
func fitStage(side, peak int, most func(row, col int) (height int, marked bool)) stage {
	for tile := math.Min(560, widestTile(side)); ; tile -= 2 {
		s := newStage(side, peak, tile)
		if room := s.headroom(most); room >= 0 || tile <= 12 {
			s.back.Y -= math.Floor(math.Max(0, math.Min(room/2, 70)))
			return s
		}
	}
}

// widestTile is even, so that every tower stands on a whole pixel.
func widestTile(side int) float64 { return 2 * math.Floor(groundWidth/2/float64(side)) }

func newStage(side, peak int, tile float64) stage {
	s := stage{side: side, tile: tile, peak: peak, tower: 2 * math.Round(tile*0.32)}
	s.back = paint.Pt(stageBox.Centre().X, groundFront-float64(side)*tile/2)
	s.tall = math.Round(tile * math.Min(1.5, 0.6+0.3*float64(side))) // a tiny board needs its room for the ground
	if cube := math.Floor(math.Min(s.tower*0.58, s.tall/float64(peak))); cube >= thinnestCube {
		s.cube, s.tall = cube, cube*float64(peak)
	}
	return s
}

func (s stage) headroom(most func(row, col int) (int, bool)) float64 {
	room := math.Inf(1)
	for row := 0; row < s.side; row++ {
		for col := 0; col < s.side; col++ {
			height, marked := most(row, col)
			top := s.foot(row, col).Plus(0, -s.rise(height))
			room = math.Min(room, clearance(paint.Around(top, s.tower, s.tower/2+24)))
			if marked {
				room = math.Min(room, clearance(paint.Around(top, 70, 2*markerRoom)))
			}
		}
	}
	return room
}

// clearance returns how far b can rise before it meets the caption or the top of the stage.
func clearance(b paint.Box) float64 {
	if b.Left < captionBox.Right {
		return b.Top - captionBox.Bottom
	}
	return b.Top - stageBox.Top
}

// foot returns the middle of a tile. It may lie off the stage, for the axes' numbers.
func (s stage) foot(row, col int) paint.Point {
	return s.back.Plus(float64(col-row)*s.tile/2, float64(col+row+1)*s.tile/4).Round()
}

// rise returns how tall a tower is drawn. Even one cube among thousands has some thickness.
func (s stage) rise(height int) float64 {
	switch {
	case height == 0:
		return 0
	case s.cube > 0:
		return s.cube * float64(height)
	}
	return math.Round(4 + (s.tall-4)*float64(height)/float64(s.peak))
}

// stump returns the height to which a tower is cut when it hides the move.
func (s stage) stump() float64 { return math.Round(s.tile / 9) }

func (s stage) shaft(m art.Material) art.Shaft {
	return art.Shaft{Width: s.tower, Height: s.tall, Cube: s.cube, Material: m}
}
