package draw

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
)

// smallestRubble is the narrowest tile on which rubble can be made out.
const smallestRubble = 40

// placeBoard adds the ground and all that stands on it.
func (v *view) placeBoard(scene *paint.Scene) {
	corner := v.window.corner
	scene.Place(art.Ground{Tiles: v.side, Tile: v.tile, Odd: (corner.Row+corner.Col)%2 == 1}, v.back)
	v.each(scene, v.placeShadow)
	v.each(scene, v.placeFloor)
	v.each(scene, v.placeTower)
}

func (v *view) each(scene *paint.Scene, place func(*paint.Scene, *tower)) {
	for i := range v.towers {
		place(scene, &v.towers[i])
	}
}

// heap picks among a piece's variants, the same one for a tile in every window.
func (v *view) heap(t *tower) int {
	tile := v.window.tile(t.row, t.col)
	return (tile.Row*2 + tile.Col) % art.Heaps
}

func (v *view) placeShadow(scene *paint.Scene, t *tower) {
	if t.height == 0 || v.side > largestLabelled {
		return
	}
	// Three lengths are enough to tell low from tall. None may hang off the ground.
	length := v.tile * (1 + math.Min(2, math.Floor(t.rise/v.tile*2.5))) / 10
	if t.col == v.side-1 {
		length = (v.tile - v.tower) / 4
	}
	scene.Place(art.Shadow{Width: v.tower, Length: math.Floor(length)}, t.foot)
}

func (v *view) placeFloor(scene *paint.Scene, t *tower) {
	if t.material.Highlighted() {
		scene.Place(art.Spot{Tile: v.tile, Material: t.material}, t.foot)
	}
	switch {
	case !t.fell || t.height > 0:
	case v.tile < smallestRubble:
		scene.Place(art.Ash{Width: v.tile}, t.foot)
	default:
		scene.Place(art.Rubble{Tile: v.tile, Heap: v.heap(t)}, t.foot)
	}
}

func (v *view) placeTower(scene *paint.Scene, t *tower) {
	if t.pin > 0 {
		head := t.foot.Plus(0, -t.pin)
		scene.Fill(paint.Rect(head.Plus(-1, 0), 2, t.pin), art.Scorch)
		scene.Place(art.Ash{Width: math.Min(v.tile, smallestRubble)}, head)
	}
	if t.height == 0 {
		return
	}
	scene.PlaceBelow(v.shaft(t.material), t.foot, t.top().Y)
	scene.Place(art.Cap{Width: v.tower, Material: t.material, Cut: t.cut && !t.material.Highlighted()}, t.top())
	if t.fell {
		scene.Place(art.Ash{Width: v.tower}, t.top())
	}
	if t.material == art.Falling {
		// The chips stay below the top, and so clear of its number.
		rise := 16 * math.Floor(math.Max(0, t.rise-v.tower*0.45)*0.7/16)
		scene.Place(art.Debris{Width: v.tower, Rise: rise, Heap: v.heap(t)}, t.foot)
	}
}

// label returns the tower's number, its style and the box of its ink.
func (v *view) label(t *tower) (string, style, paint.Box) {
	text := strconv.Itoa(t.height)
	s := bold(math.Max(smallest, math.Min(44, math.Round(v.tower*0.25))), t.material.Lettering())
	if t.cut && !t.material.Highlighted() {
		s.colour = art.Ink
	}
	s = s.within(text, v.tower*0.56)
	return text, s, s.box(text, t.top())
}

// placeNumbers writes each height whole or not at all: half a number is clutter.
func (v *view) placeNumbers(scene *paint.Scene) {
	if v.side > largestLabelled {
		return
	}
	for i := range v.towers {
		t := &v.towers[i]
		text, s, box := v.label(t)
		if t.height == 0 && t.material == art.Faulty {
			text = "?"
		} else if t.height == 0 {
			continue
		}
		if t.material.Highlighted() || box.Right-box.Left < v.tower*0.75 && v.inPlainView(i, box) {
			s.write(scene, text, t.top(), centre)
		}
	}
}

func (v *view) inPlainView(index int, label paint.Box) bool {
	for _, b := range v.over {
		if b.Overlaps(label) {
			return false
		}
	}
	for j := index + 1; j < len(v.towers); j++ {
		t := &v.towers[j]
		if math.Abs(t.foot.X-v.towers[index].foot.X) > v.tile {
			continue
		}
		if v.covers(t, label) || t.material == art.Falling && v.covers(t, label.Grow(art.Glow)) {
			return false
		}
	}
	return true
}

// placeAxes numbers the columns along the front left edge, and the rows along the front right.
func (v *view) placeAxes(scene *paint.Scene, words lang.Lang) {
	every := 1
	switch {
	case v.side > 20:
		every = 5
	case v.side > largestLabelled:
		every = 2
	}
	for i := 0; i < v.side; i += every {
		movedRow, movedCol := v.moved != nil && v.moved.row == i, v.moved != nil && v.moved.col == i
		v.placeTick(scene, v.foot(v.side-1, i), -1, v.window.corner.Col+i*v.stride, movedCol)
		v.placeTick(scene, v.foot(i, v.side-1), 1, v.window.corner.Row+i*v.stride, movedRow)
	}
	width := float64(v.side) * v.tile
	middle := v.back.Plus(0, width*3/8+art.Depth+48)
	noteStyle.write(scene, words.Say("column"), middle.Plus(-width/4-22, 0), right)
	noteStyle.write(scene, words.Say("row"), middle.Plus(width/4+22, 0), left)
}

func (v *view) placeTick(scene *paint.Scene, foot paint.Point, outwards float64, n int, moved bool) {
	text, s := strconv.Itoa(n), plain(17, art.Muted)
	half := s.face.Width(text) / 2
	at := foot.Plus(outwards*(v.tile/4+half*0.6+6), v.tile/8+art.Depth+12+half*0.25).Round()
	if moved {
		s = bold(17, art.White)
		scene.Place(art.Plate{Width: 2 * math.Ceil(half+6), Height: 22, Radius: 7, Fill: art.Navy}, at)
	}
	s.write(scene, text, at, centre)
}
