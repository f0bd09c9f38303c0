package site

import (
	"io"
	"path"
	"strings"

	"trolls/draw"
)

// figureWidth is what a page's pictures are laid out for. A phone of 320 pixels shows their least text at 11.
const figureWidth = 420

// A figure is a picture on a page.
type figure struct {
	Light, Dark   file // with no Dark, the light one serves both themes
	Width, Height int
	Alt           string
	Hotspots      []draw.Hotspot
	picture       *draw.Picture
}

// Scene names the figure in the player's reel.
func (f figure) Scene() string {
	return strings.TrimSuffix(path.Base(f.Light.name), path.Ext(f.Light.name))
}

// forPage returns a picture at a page's width, less any caption: the page has its own.
func forPage(picture *draw.Picture) *draw.Picture {
	fitted := picture.Fit(figureWidth)
	fitted.Uncaption()
	return fitted
}

// newFigure paints a picture in both themes, in the format that its name ends with.
func newFigure(name, alt string, picture *draw.Picture) figure {
	light, dark := forPage(picture), forPage(picture)
	dark.Darken()
	ending := path.Ext(name)
	paint := func(name string, p *draw.Picture) file {
		if ending == ".svg" {
			return file{name, p.WriteSVG}.kept()
		}
		return file{name, func(out io.Writer) error { return p.WritePNG(out, 1) }}.kept()
	}
	return figure{
		paint(name, light), paint(strings.TrimSuffix(name, ending)+"-dark"+ending, dark),
		light.Size().X, light.Size().Y, alt, light.Hotspots(), light,
	}
}
