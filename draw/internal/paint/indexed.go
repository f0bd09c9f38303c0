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
		a.sprite(key).paint(dst, origin, clip)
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
	a.cached += s.bytes()
	if a.cached > mostCached {
		a.sprites, a.cached = make(map[stamp]*sprite), s.bytes()
	}
	a.sprites[key] = s
	return s
}

func fill(dst *image.Paletted, r image.Rectangle, index uint8) {
	r = r.Intersect(dst.Rect)
	if r.Empty() {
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

// A sprite is a piece as runs of palette indices, which are copied, and the
// translucent pixels of its edges, which are blended. Both lists go from the
// bottom up, so that cropping the top only shortens them.
type sprite struct {
	runs  []run
	solid []uint8
	veils []veil
}

type run struct{ x, y, from, to int32 } // its pixels are solid[from:to]

type veil struct {
	x, y int16
	over *blend
}

func (s *sprite) bytes() int { return 16*cap(s.runs) + cap(s.solid) + 16*cap(s.veils) }

// Pixels within this much of clear or opaque count as such, which saves blending and bytes.
const alphaSlack = 24

func quantise(img *image.RGBA, p *Palette) *sprite {
	s := &sprite{}
	known := make(map[color.RGBA]uint8)
	var last color.RGBA // most pixels repeat the one before
	var index uint8
	for y := img.Rect.Max.Y - 1; y >= img.Rect.Min.Y; y-- {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			switch c := img.RGBAAt(x, y); {
			case c.A >= 255-alphaSlack:
				if c != last {
					var ok bool
					index, ok = known[c]
					if !ok {
						index = p.index(opaque(c))
						known[c] = index
					}
					last = c
				}
				s.extend(int32(x), int32(y), index)
			case c.A > alphaSlack:
				s.veils = append(s.veils, veil{int16(x), int16(y), p.blendOf(c)})
			}
		}
	}
	s.shareRuns()
	return s
}

// shareRuns makes equal runs copy from one place. Sky and masonry repeat, and then stay in the processor's cache.
func (s *sprite) shareRuns() {
	first := make(map[string]run)
	for i, r := range s.runs {
		pixels := string(s.solid[r.from:r.to])
		if same, ok := first[pixels]; ok {
			s.runs[i].from, s.runs[i].to = same.from, same.to
		} else {
			first[pixels] = r
		}
	}
}

func opaque(c color.RGBA) color.RGBA {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	return color.RGBA{n.R, n.G, n.B, 255}
}

func (s *sprite) extend(x, y int32, index uint8) {
	end := int32(len(s.solid))
	s.solid = append(s.solid, index)
	if n := len(s.runs) - 1; n >= 0 && s.runs[n].y == y && s.runs[n].x+end-s.runs[n].from == x {
		s.runs[n].to++
		return
	}
	s.runs = append(s.runs, run{x, y, end, end + 1})
}

func (s *sprite) paint(dst *image.Paletted, origin image.Point, clip image.Rectangle) {
	clip = clip.Sub(origin)
	pix, stride, zero := dst.Pix, dst.Stride, dst.PixOffset(origin.X, origin.Y)
	for _, r := range s.runs {
		x, y, pixels := int(r.x), int(r.y), s.solid[r.from:r.to]
		if y < clip.Min.Y {
			break
		}
		if x < clip.Min.X || x+len(pixels) > clip.Max.X || y >= clip.Max.Y {
			part := image.Rect(x, y, x+len(pixels), y+1).Intersect(clip)
			if part.Empty() {
				continue
			}
			x, pixels = part.Min.X, pixels[part.Min.X-x:part.Max.X-x]
		}
		if at := zero + y*stride + x; len(pixels) == 1 { // as in most of a letter, where a call would cost more
			pix[at] = pixels[0]
		} else {
			copy(pix[at:], pixels)
		}
	}
	for _, v := range s.veils {
		x, y := int(v.x), int(v.y)
		if y < clip.Min.Y {
			break
		}
		if x >= clip.Min.X && x < clip.Max.X && y < clip.Max.Y {
			under := &pix[zero+y*stride+x]
			*under = v.over[*under]
		}
	}
}
