package encode

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"io"
	"time"
)

// unchanged is the transparent index: such a pixel shows the frame before.
const unchanged = 255

// A GIF writes a looping animation a frame at a time, storing only what
// changes. It stands in for image/gif, which needs every frame in memory.
// Frames must share a size and a palette of at most 255 colours.
type GIF struct {
	w     io.Writer
	shown *image.Paletted
	data  bytes.Buffer
	out   []byte
}

// NewGIF returns an encoder that writes to w.
func NewGIF(w io.Writer) *GIF { return &GIF{w: w} }

// Add writes a frame, which shows for delay.
func (g *GIF) Add(img *image.Paletted, delay time.Duration) error {
	g.out = g.out[:0]
	if g.shown == nil {
		g.start(img)
	}
	area := g.changes(img)
	if err := g.compress(img, area); err != nil {
		return err
	}
	const keepAndTransparent = 1<<2 | 1
	g.out = append(g.out, 0x21, 0xf9, 4, keepAndTransparent)
	g.words(int((delay + 5*time.Millisecond) / (10 * time.Millisecond)))
	g.out = append(g.out, unchanged, 0, 0x2c)
	g.words(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	g.out = append(g.out, 0, 8) // no palette of its own; 8 bits a pixel
	for g.data.Len() > 0 {
		block := g.data.Next(255)
		g.out = append(append(g.out, byte(len(block))), block...)
	}
	g.out = append(g.out, 0)
	_, err := g.w.Write(g.out)
	return err
}

// Close ends the animation.
func (g *GIF) Close() error {
	_, err := g.w.Write([]byte{0x3b})
	return err
}

func (g *GIF) start(img *image.Paletted) {
	g.shown = image.NewPaletted(img.Rect, nil)
	for i := range g.shown.Pix {
		g.shown.Pix[i] = unchanged // no frame holds it, so all of the first one differs
	}
	g.out = append(g.out, "GIF89a"...)
	g.words(img.Rect.Dx(), img.Rect.Dy())
	g.out = append(g.out, 0xf7, 0, 0) // a palette of 256 follows
	g.out = append(g.out, triples(img.Palette)...)
	g.out = append(g.out, make([]byte, 3*(256-len(img.Palette)))...)
	g.out = append(g.out, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...) // loop for ever
}

func (g *GIF) words(values ...int) {
	for _, v := range values {
		g.out = binary.LittleEndian.AppendUint16(g.out, uint16(v))
	}
}

func row(img *image.Paletted, y, from, to int) []byte {
	return img.Pix[img.PixOffset(from, y):][:to-from]
}

// changes returns the box round what differs from the frame before: one pixel if nothing does.
func (g *GIF) changes(img *image.Paletted) image.Rectangle {
	var area image.Rectangle
	width := img.Rect.Dx()
	for y := 0; y < img.Rect.Dy(); y++ {
		now, before := row(img, y, 0, width), row(g.shown, y, 0, width)
		if bytes.Equal(now, before) {
			continue
		}
		left, right := 0, width
		for now[left] == before[left] {
			left++
		}
		for now[right-1] == before[right-1] {
			right--
		}
		area = area.Union(image.Rect(left, y, right, y+1))
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

func (g *GIF) compress(img *image.Paletted, area image.Rectangle) error {
	z := lzw.NewWriter(&g.data, lzw.LSB, 8)
	line := make([]byte, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		now, before := row(img, y, area.Min.X, area.Max.X), row(g.shown, y, area.Min.X, area.Max.X)
		for x, index := range now {
			line[x] = index
			if index == before[x] {
				line[x] = unchanged
			}
		}
		copy(before, now)
		if _, err := z.Write(line); err != nil {
			return err
		}
	}
	return z.Close()
}
