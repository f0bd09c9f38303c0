// Package encode writes pictures as PNG and GIF.
package encode

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"

	"github.com/klauspost/compress/flate"
)

// level 1 leaves a frame 6% larger than level 3 does, and takes a quarter less time.
const level = 1

// A PNG writes opaque paletted pictures, and reuses its buffers. It stands in
// for image/png, whose deflate cannot be swapped for a faster one.
type PNG struct {
	deflate *flate.Writer
	file    []byte
	data    bytes.Buffer
}

// Encode writes img to w, with its density in pixels an inch.
func (e *PNG) Encode(w io.Writer, img *image.Paletted, density float64) error {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	if err := e.compress(img); err != nil {
		return err
	}
	const depth, indexedColour = 8, 3
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	e.file = append(e.file[:0], "\x89PNG\r\n\x1a\n"...)
	e.chunk("IHDR", append(header, depth, indexedColour, 0, 0, 0))
	e.densityChunk(density)
	e.chunk("PLTE", triples(img.Palette))
	e.chunk("IDAT", e.data.Bytes())
	e.chunk("IEND", nil)
	_, err := w.Write(e.file)
	return err
}

// FullColour is image/png's Encode, with a density, which that cannot state.
func FullColour(w io.Writer, img image.Image, density float64) error {
	var plain bytes.Buffer
	if err := png.Encode(&plain, img); err != nil {
		return err
	}
	const headerEnd = 8 + 25 // the signature and IHDR, which must come first
	e := PNG{file: bytes.Clone(plain.Next(headerEnd))}
	e.densityChunk(density)
	_, err := w.Write(append(e.file, plain.Bytes()...))
	return err
}

func (e *PNG) densityChunk(density float64) {
	const metres, metresInInch = 1, 0.0254
	each := binary.BigEndian.AppendUint32(nil, uint32(density/metresInInch+0.5))
	e.chunk("pHYs", append(append(each, each...), metres))
}

func (e *PNG) compress(img *image.Paletted) (err error) {
	e.data.Reset()
	if e.deflate == nil {
		e.deflate, err = flate.NewWriter(&e.data, level)
		if err != nil {
			return err
		}
	}
	e.deflate.Reset(&e.data)
	e.data.WriteString("\x78\x01") // zlib's header
	check := newAdler()
	noFilter := []byte{0}
	for y := 0; y < img.Rect.Dy(); y++ {
		for _, part := range [][]byte{noFilter, img.Pix[y*img.Stride:][:img.Rect.Dx()]} {
			check.add(part)
			if _, err := e.deflate.Write(part); err != nil {
				return err
			}
		}
	}
	err = e.deflate.Close()
	e.data.Write(binary.BigEndian.AppendUint32(nil, check.sum()))
	return err
}

func (e *PNG) chunk(name string, data []byte) {
	e.file = binary.BigEndian.AppendUint32(e.file, uint32(len(data)))
	start := len(e.file)
	e.file = append(append(e.file, name...), data...)
	e.file = binary.BigEndian.AppendUint32(e.file, crc32.ChecksumIEEE(e.file[start:]))
}

func triples(palette color.Palette) []byte {
	rgb := make([]byte, 0, 3*256)
	for _, c := range palette {
		r, g, b, _ := c.RGBA()
		rgb = append(rgb, byte(r>>8), byte(g>>8), byte(b>>8))
	}
	return rgb
}
