package site

import (
	"io"
	"path"
	"strings"

	"trolls/draw"
)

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

// newFigure paints a picture in both themes, in the format that its name ends with.
func newFigure(name, alt string, picture *draw.Picture) figure {
	ending := path.Ext(name)
	paint := func(name string, p *draw.Picture) file {
		return file{name, func(out io.Writer) error { return p.Write(out, ending[1:], 1) }}.kept()
	}
	return figure{
		paint(name, picture), paint(strings.TrimSuffix(name, ending)+"-dark"+ending, picture.Dark()),
		picture.Size().X, picture.Size().Y, alt, picture.Hotspots(), picture,
	}
}
