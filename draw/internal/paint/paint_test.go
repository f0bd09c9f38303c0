package paint

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"math/rand"
	"slices"
	"testing"

	"github.com/fogleman/gg"

	"trolls/sim/num"
)

// A blob is a piece with solid parts, soft edges, a hole and a translucent part.
type blob struct {
	size   float64
	colour color.RGBA
}

func (b blob) Bounds() Box { return Around(Point{}, 2*b.size+4, 2*b.size+4) }

func (b blob) Draw(p *Pen) {
	p.Oval(0, 0, b.size, b.size).Trace(b.colour, 3)
	p.Box(Box{0, 0, b.size / 2, b.size / 2}).Paint(color.NRGBA{b.colour.R, b.colour.G, b.colour.B, 128})
}

// cube has 6×6×6 colours.
var cube = func() (all []color.RGBA) {
	for i := range 216 {
		all = append(all, color.RGBA{uint8(i / 36 * 51), uint8(i / 6 % 6 * 51), uint8(i % 6 * 51), 255})
	}
	return all
}()

var (
	palette = NewPalette([]Quota{{cube, len(cube)}})
	frame   = Box{10, 20, 130, 100}
)

// scatter covers the frame, and strews pieces and boxes over it and its edges. Some are cropped.
func scatter(rng *rand.Rand, count int) *Scene {
	s := &Scene{}
	s.Fill(frame, cube[215])
	for range count {
		at, piece := Pt(rng.Float64()*150, rng.Float64()*120), blob{float64(4 + 6*rng.Intn(3)), cube[40*rng.Intn(5)]}
		switch rng.Intn(4) {
		case 0:
			s.Fill(Around(at, 20, 9), piece.colour)
		case 1:
			s.PlaceBelow(piece, at, at.Y-3)
		default:
			s.Place(piece, at)
		}
	}
	return s
}

// slowIndexed is Atlas.Paint with no cache, no runs and no clipping but the image's own.
func slowIndexed(s *Scene, scale float64) *image.Paletted {
	img := image.NewPaletted(frame.pixels(scale), palette.Colours())
	s.eachShown(func(it *item) {
		area, colourAt := it.box.pixels(scale), func(image.Point) color.RGBA { return it.colour }
		if it.piece != nil {
			key, origin := it.stamp(scale)
			sprite := key.render(scale)
			area = sprite.Rect.Add(origin)
			area.Min.Y = max(area.Min.Y, round(it.box.Top*scale))
			colourAt = func(p image.Point) color.RGBA { return sprite.RGBAAt(p.X-origin.X, p.Y-origin.Y) }
		}
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				switch c := colourAt(image.Pt(x, y)); {
				case c.A >= 255-alphaSlack:
					img.SetColorIndex(x, y, palette.nearest(opaque(c)))
				case c.A > alphaSlack:
					img.SetColorIndex(x, y, palette.blendOf(c)[img.ColorIndexAt(x, y)])
				}
			}
		}
	})
	return img
}

func TestAtlasPaintsAsItsSlowTwinDoes(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	var got image.Paletted
	for _, scale := range []float64{1, 0.5, 1.5} {
		atlas := NewAtlas(palette, scale)
		for i := range 8 {
			s := scatter(rng, 30)
			atlas.Paint(&got, s, frame)
			if want := slowIndexed(s, scale); got.Rect != want.Rect.Sub(want.Rect.Min) || !bytes.Equal(got.Pix, want.Pix) {
				t.Fatalf("scene %d at scale %v differs", i, scale)
			}
		}
	}
}

func TestAFullAtlasStartsAgain(t *testing.T) {
	atlas := NewAtlas(palette, 1)
	atlas.sprite(stamp{piece: blob{4, cube[0]}})
	atlas.cached = mostCached
	if s := atlas.sprite(stamp{piece: blob{9, cube[0]}}); len(atlas.sprites) != 1 || atlas.cached != s.bytes() {
		t.Errorf("it holds %d sprites, in %d bytes", len(atlas.sprites), atlas.cached)
	}
}

// slowRGBA draws every piece in its place, with no sprites.
func slowRGBA(s *Scene) *image.RGBA {
	img := image.NewRGBA(frame.pixels(1).Sub(frame.pixels(1).Min))
	s.eachShown(func(it *item) {
		surface := raster{gg.NewContextForRGBA(img)}
		pen := newPen(surface).At(Pt(-frame.Left, -frame.Top))
		if it.piece == nil {
			pen.Box(it.box).Paint(it.colour)
			return
		}
		if it.cropped() {
			surface.DrawRectangle(0, it.box.Top-frame.Top, frame.Width(), 1000)
			surface.Clip()
		}
		it.piece.Draw(pen.At(it.at))
	})
	return img
}

func TestRGBAPaintsAsItsSlowTwinDoes(t *testing.T) {
	s := &Scene{}
	s.Fill(Box{0, 0, 60, 200}, cube[100])
	s.Place(blob{16, cube[30]}, Pt(55, 50))
	s.Place(blob{16, cube[30]}, Pt(100+1.0/3, 90))
	s.PlaceBelow(blob{16, cube[180]}, Pt(70, 60), 55)
	got, want := RGBA(s, frame, 1), slowRGBA(s)
	for i := range want.Pix {
		if num.Abs(int(got.Pix[i])-int(want.Pix[i])) > 12 {
			t.Fatalf("(%d, %d) has %d, want %d", i%want.Stride/4, i/want.Stride, got.Pix[i], want.Pix[i])
		}
	}
}

func TestBlendIsNearTheTrueMix(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 2000 {
		under, over, alpha := rng.Intn(216), cube[rng.Intn(216)], rng.Intn(256)
		mix := func(u, o uint8) uint8 { return uint8((int(o)*alpha + int(u)*(255-alpha)) / 255) }
		u := palette.colours[under]
		want := color.RGBA{mix(u.R, over.R), mix(u.G, over.G), mix(u.B, over.B), 255}
		got := palette.colours[palette.blendOf(color.RGBA{mix(0, over.R), mix(0, over.G), mix(0, over.B), uint8(alpha)})[under]]
		// The coarse table may be 5 out in each channel, both from the mix and from its choice.
		slack := 2 * math.Sqrt(float64(distance(color.RGBA{R: 5, B: 5}, color.RGBA{G: 5})))
		if best := palette.colours[palette.nearest(want)]; math.Sqrt(float64(distance(got, want))) > math.Sqrt(float64(distance(best, want)))+slack {
			t.Fatalf("%v at %d over %v gives %v, not %v", over, alpha, u, got, best)
		}
	}
}

func TestAQuotaGoesToTheWorstServedColours(t *testing.T) {
	black, dim, white := cube[0], color.RGBA{9, 9, 9, 255}, cube[215]
	got := NewPalette([]Quota{{[]color.RGBA{black}, 5}, {[]color.RGBA{dim, white, black}, 1}}).Colours()
	if !slices.Equal(got, color.Palette{black, white}) {
		t.Errorf("got %v", got)
	}
}

func TestFreezePosesItemsBetweenKeys(t *testing.T) {
	piece := blob{4, cube[0]}
	track := &Track{Keys: []Key{{Time: 1}, {Time: 3, X: 1, Y: 1, Fade: 1}}, Passing: true}
	for time, want := range map[float64][]item{
		0: {{piece: piece, at: Pt(5, 5), box: Box{Top: uncropped}}, {piece: piece, at: Pt(5, 5), box: Box{Top: 2}}},
		2: {{piece: posed{piece, 0.5, 1, 0}, at: Pt(10, 15), box: Box{Top: uncropped}}, {piece: posed{piece, 0.5, 1, 0}, at: Pt(10, 5), box: Box{Top: 12}}},
		9: {},
	} {
		var s Scene
		s.Moving(track, Pt(10, 20), func() {
			s.Place(piece, Pt(5, 5))
			s.PlaceBelow(piece, Pt(5, 5), 2)
		})
		s.eachShown(func(*item) { t.Error("a passing item is in the still picture") })
		s.Freeze(time)
		if !slices.Equal(s.items, want) {
			t.Errorf("at %v: got %+v, want %+v", time, s.items, want)
		}
	}
}

func TestRestyleSwapsFillsAndPieces(t *testing.T) {
	build := func(c color.RGBA) *Scene {
		s := &Scene{}
		s.Fill(Box{10, 20, 40, 40}, c)
		s.Place(ring{c}, Pt(70, 60))
		return s
	}
	s, swaps := build(cube[5]), Swaps{cube[5]: cube[180]}
	s.Restyle(Theme{Piece: swaps.On, Fills: swaps})
	if !bytes.Equal(RGBA(s, frame, 1).Pix, RGBA(build(cube[180]), frame, 1).Pix) {
		t.Error("the restyled scene differs from one drawn in the new colour")
	}
}

// A ring is an opaque piece.
type ring struct{ colour color.RGBA }

func (ring) Bounds() Box   { return Around(Point{}, 24, 24) }
func (r ring) Draw(p *Pen) { p.Oval(0, 0, 10, 10).Trace(r.colour, 3) }

func TestAPathsRelativeStepsDoNotDrift(t *testing.T) {
	p := newPen(nil).Shape(Pt(1, 1), Pt(1.004, 3), Pt(1.008, 3), Pt(-2, 1)).Line(Pt(2, 2)).Bend(Pt(3, 2), Pt(3, 4))
	if got, want := p.path.String(), "m1 1v2h0.01l-3.01-2zm1 1q1 0 1 2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
