package paint

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"hash/crc32"
	"image/color"
	"io"
	"math"
	"strconv"
)

// SVG writes the part of the scene in frame as vectors. Each piece is defined once, and letters are outlines, so no
// font is needed. Its ids start with a digest of the picture, so that two can stand in one page.
// Each of the frame's pixels is so many of a unit, such as "mm", or "" for pixels.
func SVG(w io.Writer, s *Scene, frame Box, title string, scale float64, unit string) error {
	const own = "\x00" // stands for the digest until that is known
	var defs, body svg
	ids := make(map[Piece]int)
	crops := make(map[float64]int)
	s.eachShown(func(it *item) {
		if it.piece == nil {
			newPen(&body).Box(it.box).Paint(it.colour)
			return
		}
		if ids[it.piece] == 0 {
			ids[it.piece] = len(ids) + 1
			fmt.Fprintf(&defs, `<g id="%sp%d">`, own, len(ids))
			it.piece.Draw(newPen(&defs))
			defs.WriteString("</g>\n")
		}
		use := fmt.Sprintf(`<use xlink:href="#%sp%d" x="%s" y="%s"/>`, own, ids[it.piece], decimal(it.at.X), decimal(it.at.Y))
		if top := it.box.Top; it.cropped() {
			if crops[top] == 0 {
				crops[top] = len(crops) + 1
				fmt.Fprintf(&defs, `<clipPath id="%sc%d"><path d="%s"/></clipPath>`+"\n",
					own, len(crops), newPen(nil).Box(Box{frame.Left, top, frame.Right, frame.Bottom}).path)
			}
			use = fmt.Sprintf(`<g clip-path="url(#%sc%d)">%s</g>`, own, crops[top], use)
		}
		body.WriteString(use + "\n")
	})
	var name bytes.Buffer
	_ = xml.EscapeText(&name, []byte(title)) // a buffer takes all
	size := fmt.Sprintf(`width="%.6g%s" height="%.6g%[2]s"`, frame.Width()*scale, unit, frame.Height()*scale)
	file := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" `+
		`%s viewBox="%v %v %v %v" stroke-linecap="round" stroke-linejoin="round">`+"\n<title>%s</title>\n<defs>\n%s</defs>\n%s</svg>\n",
		size, frame.Left, frame.Top, frame.Width(), frame.Height(), &name, &defs, &body)
	_, err := w.Write(bytes.ReplaceAll(file, []byte(own), []byte("t"+strconv.FormatUint(uint64(crc32.ChecksumIEEE(file)), 36))))
	return err
}

// svg is the surface of SVG elements.
type svg struct{ bytes.Buffer }

func (s *svg) draw(p path, in ink) {
	fmt.Fprintf(s, `<path d="%s"`, p)
	if in.width == 0 {
		fmt.Fprintf(s, ` fill="%s"`, hex(in.colour))
	} else {
		fmt.Fprintf(s, ` fill="none" stroke="%s" stroke-width="%s"`, hex(in.colour), decimal(in.width))
	}
	if in.dash > 0 {
		fmt.Fprintf(s, ` stroke-dasharray="%s"`, decimal(in.dash))
	}
	if in.colour.A < 255 {
		fmt.Fprintf(s, ` opacity="%s"`, decimal(float64(in.colour.A)/255))
	}
	s.WriteString("/>")
}

// String returns the path as SVG writes it. Steps are relative, which nearly halves
// a wall of bricks, and run between rounded points, so that their errors do not add up.
func (p path) String() string {
	var text []byte
	var start, at Point
	for i := range p {
		verb, steps, from := p[i].verb+'a'-'A', make([]float64, 0, 6), at
		for _, q := range p[i].used() {
			at = Pt(hundredths(q.X), hundredths(q.Y))
			steps = append(steps, at.X-from.X, at.Y-from.Y)
		}
		switch {
		case verb == 'm':
			start = at
		case verb == 'z':
			at = start
		case verb == 'l' && at.X == from.X:
			verb, steps = 'v', steps[1:]
		case verb == 'l' && at.Y == from.Y:
			verb, steps = 'h', steps[:1]
		}
		text = append(text, verb)
		for j, step := range steps {
			number := decimal(step)
			if j > 0 && number[0] != '-' {
				text = append(text, ' ')
			}
			text = append(text, number...)
		}
	}
	return string(text)
}

func hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// hundredths rounds to what a vector format keeps. Adding 0 turns −0 into 0.
func hundredths(x float64) float64 { return math.Round(x*100)/100 + 0 }

func decimal(x float64) string { return strconv.FormatFloat(hundredths(x), 'f', -1, 64) }
