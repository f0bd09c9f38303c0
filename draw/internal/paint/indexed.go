package paint

import (
	"image"
	"image/color"
	"sync"
)

// mostCached bounds an atlas, in bytes. One replay's sprites take about a tenth of it.
const mostCached = 48 << 20

// An Atlas paints scenes at one scale in a palette's colours, and keeps the
// sprites that it has drawn. Goroutines may share one.
type Atlas struct {
	palette *Palette
	scale   float64
	mu      sync.RWMutex
	sprites map[stamp]*sprite
	cached  int
}

// NewAtlas returns an atlas with no sprites yet.
func NewAtlas(p *Palette, scale float64) *Atlas {
	return &Atlas{palette: p, scale: scale, sprites: make(map[stamp]*sprite)}
}

// Paint paints the part of the scene in frame, which must be covered. It reuses the memory of dst.
func (a *Atlas) Paint(dst *image.Paletted, s *Scene, frame Box) {
	if area := frame.pixels(a.scale); dst.Rect.Size() != area.Size() {
		*dst = *image.NewPaletted(area, a.palette.Colours())
	} else {
		dst.Rect = area
	}
	s.eachShown(func(it *item) {
		if it.piece == nil {
			fill(dst, it.box.pixels(a.scale), a.palette.index(it.colour))
			return
		}
		key, origin := it.stamp(a.scale)
		clip := dst.Rect
		if top := round(it.box.Top * a.scale); top > clip.Min.Y {
			clip.Min.Y = top
		}
		a.sprite(key).paint(dst, origin, clip, a.palette)
	})
	dst.Rect = dst.Rect.Sub(dst.Rect.Min)
}

func (a *Atlas) sprite(key stamp) *sprite {
	a.mu.RLock()
	s := a.sprites[key]
	a.mu.RUnlock()
	if s != nil {
		return s
	}
	s = quantise(key.render(a.scale), a.palette) // two goroutines may both draw it, and get the same
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.cached += s.bytes(); a.cached > mostCached {
		a.sprites, a.cached = make(map[stamp]*sprite), s.bytes()
	}
	a.sprites[key] = s
	return s
}

func fill(dst *image.Paletted, r image.Rectangle, index uint8) {
	if r = r.Intersect(dst.Rect); r.Empty() {
		return
	}
	first := dst.Pix[dst.PixOffset(r.Min.X, r.Min.Y):][:r.Dx()]
	for i := range first {
		first[i] = index
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(dst.Pix[dst.PixOffset(r.Min.X, y):], first)
	}
}

// A sprite is a piece as runs of pixels. Solid runs are copied as palette
// indices; only edges and shadows are blended.
type sprite struct {
	runs   []run // from the bottom up, so that cropping the top ends the loop
	solid  []uint8
	veiled []color.RGBA
}

func (s *sprite) bytes() int { return 20*cap(s.runs) + cap(s.solid) + 4*cap(s.veiled) }

type run struct {
	x, y, length, offset int32
	solid                bool
}

// Pixels within this much of clear or opaque count as such, which saves blending and bytes.
const alphaSlack = 24

func quantise(img *image.RGBA, p *Palette) *sprite {
	s := &sprite{}
	known := make(map[color.RGBA]uint8)
	for y := img.Rect.Max.Y - 1; y >= img.Rect.Min.Y; y-- {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			switch c := img.RGBAAt(x, y); {
			case c.A >= 255-alphaSlack:
				index, ok := known[c]
				if !ok {
					index = p.index(opaque(c))
					known[c] = index
				}
				s.extend(x, y, len(s.solid), true)
				s.solid = append(s.solid, index)
			case c.A > alphaSlack:
				s.extend(x, y, len(s.veiled), false)
				s.veiled = append(s.veiled, c)
			}
		}
	}
	return s
}

func opaque(c color.RGBA) color.RGBA {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	return color.RGBA{n.R, n.G, n.B, 255}
}

func (s *sprite) extend(x, y, offset int, solid bool) {
	if n := len(s.runs); n > 0 {
		if last := &s.runs[n-1]; int(last.y) == y && int(last.x+last.length) == x && last.solid == solid {
			last.length++
			return
		}
	}
	s.runs = append(s.runs, run{int32(x), int32(y), 1, int32(offset), solid})
}

func (s *sprite) paint(dst *image.Paletted, origin image.Point, clip image.Rectangle, p *Palette) {
	for _, r := range s.runs {
		x, y, from := origin.X+int(r.x), origin.Y+int(r.y), int(r.offset)
		if y < clip.Min.Y {
			return
		}
		end := x + int(r.length)
		if x < clip.Min.X {
			x, from = clip.Min.X, from+clip.Min.X-x
		}
		if end > clip.Max.X {
			end = clip.Max.X
		}
		if x >= end || y >= clip.Max.Y {
			continue
		}
		row := dst.Pix[dst.PixOffset(x, y):][:end-x]
		if r.solid {
			copy(row, s.solid[from:])
		} else {
			p.blend(row, s.veiled[from:])
		}
	}
}
