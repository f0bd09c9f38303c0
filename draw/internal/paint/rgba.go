package paint

import (
	"image"
	"image/draw"
)

// RGBA paints the part of the scene in frame in full colour, at any scale.
// What the scene leaves uncovered is transparent.
func RGBA(s *Scene, frame Box, scale float64) *image.RGBA {
	img := image.NewRGBA(frame.pixels(scale))
	sprites := make(map[stamp]*image.RGBA)
	s.eachShown(func(it *item) {
		if it.piece == nil {
			draw.Draw(img, it.box.pixels(scale), image.NewUniform(it.colour), image.Point{}, draw.Src)
			return
		}
		key, origin := it.stamp(scale)
		if sprites[key] == nil {
			sprites[key] = key.render(scale)
		}
		area := sprites[key].Rect.Add(origin)
		if top := round(it.box.Top * scale); top > area.Min.Y {
			area.Min.Y = top
		}
		draw.Draw(img, area, sprites[key], area.Min.Sub(origin), draw.Over)
	})
	img.Rect = img.Rect.Sub(img.Rect.Min)
	return img
}
