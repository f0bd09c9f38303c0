package paint

import (
	"io"
	"time"

	"codeberg.org/go-pdf/fpdf"
)

// PDF writes the part of the scene in frame as one page of vectors, at a
// density in pixels an inch. Its letters are text, in an embedded typeface.
func PDF(w io.Writer, s *Scene, frame Box, title string, density float64) error {
	const pointsInInch = 72
	scale := pointsInInch / density
	size := fpdf.SizeType{Wd: frame.Width() * scale, Ht: frame.Height() * scale}
	page := pdf{fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: size})}
	page.SetCatalogSort(true) // with these three, one scene always gives the same bytes
	page.SetCreationDate(time.Unix(0, 0).UTC())
	page.SetModificationDate(time.Unix(0, 0).UTC())
	page.SetTitle(title, true)
	page.SetLineCapStyle("round")
	page.SetLineJoinStyle("round")
	page.AddPage()

	page.TransformBegin()
	page.TransformScale(100*scale, 100*scale, 0, 0)
	page.TransformTranslate(-frame.Left, -frame.Top)
	var line textRun
	s.eachShown(func(it *item) {
		glyph, isLetter := it.piece.(Glyph)
		if isLetter && line.extend(glyph, it.at) {
			return
		}
		page.write(line)
		line = textRun{}
		if isLetter {
			line.extend(glyph, it.at)
		} else {
			page.place(it, frame)
		}
	})
	page.write(line)
	page.TransformEnd()
	return page.Output(w)
}

// pdf is the surface of a PDF page.
type pdf struct{ *fpdf.Fpdf }

// place draws a piece round a moved origin, so that its copies are the same text, which deflate finds.
// The library's templates would be smaller still, but cannot be translucent.
func (d pdf) place(it *item, frame Box) {
	if it.piece == nil {
		newPen(d).Box(it.box).Paint(it.colour)
		return
	}
	if it.cropped() {
		d.ClipRect(frame.Left, it.box.Top, frame.Width(), frame.Bottom-it.box.Top, false)
		defer d.ClipEnd()
	}
	d.TransformBegin()
	d.TransformTranslate(it.at.X, it.at.Y)
	it.piece.Draw(newPen(d))
	d.TransformEnd()
}

func (d pdf) write(line textRun) {
	if line.text == "" {
		return
	}
	weight := ""
	if line.face.Bold {
		weight = "B"
	}
	d.AddUTF8FontFromBytes("Go", weight, line.face.File()) // only the first call counts
	d.SetFont("Go", weight, line.face.Size)
	// The library writes no colour for text if it is that of the last fill, even where the page has dropped that since.
	r, g, b := int(line.colour.R), int(line.colour.G), int(line.colour.B)
	d.SetFillColor(r, g, b)
	d.SetTextColor(r, g, b)
	d.Text(line.start.X, line.start.Y, line.text)
}

func (d pdf) draw(p path, in ink) {
	if in.colour.A < 255 {
		d.SetAlpha(float64(in.colour.A)/255, "Normal")
		defer d.SetAlpha(1, "Normal")
	}
	r, g, b := int(in.colour.R), int(in.colour.G), int(in.colour.B)
	if in.width == 0 {
		d.SetFillColor(r, g, b)
		d.follow(p)
		d.DrawPath("F")
		return
	}
	if in.dash > 0 {
		d.SetDashPattern([]float64{in.dash}, 0)
		defer d.SetDashPattern(nil, 0)
	}
	d.SetDrawColor(r, g, b)
	d.SetLineWidth(in.width)
	d.follow(p)
	d.DrawPath("D")
}

func (d pdf) follow(p path) {
	for _, s := range p {
		switch a, b, c := s.points[0], s.points[1], s.points[2]; s.verb {
		case 'M':
			d.MoveTo(a.X, a.Y)
		case 'L':
			d.LineTo(a.X, a.Y)
		case 'Q': // PDF has only cubic curves
			x, y := d.GetXY()
			d.curve(Pt((x+2*a.X)/3, (y+2*a.Y)/3), Pt((b.X+2*a.X)/3, (b.Y+2*a.Y)/3), b)
		case 'C':
			d.curve(a, b, c)
		case 'Z':
			d.ClosePath()
		}
	}
}

// curve rounds its points, since the library would spend five decimals on each.
func (d pdf) curve(a, b, c Point) {
	h := hundredths
	d.CurveBezierCubicTo(h(a.X), h(a.Y), h(b.X), h(b.Y), h(c.X), h(c.Y))
}
