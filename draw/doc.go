// Package draw makes the pictures of a game. This writes the frame of a replay's first move:
//
//	err := draw.New(play, lang.English).WritePNG(file, draw.Shot{Move: 1})
//
// A Figure draws a picture for a report, as PNG, SVG, PDF or GIF. Figures lists them, and each
// has an example in README.md. The other names serve the pages and the app, and may change in any release.
//
// A zero value or a nil argument gives an error. Where a function returns only a
// Picture, the error comes from that picture's Write.
//
// # Inside
//
//	position ─▶ view ─▶ scene ─▶ PNG, GIF, SVG, PDF, or a reel for a browser
//
// Package view turns a position into what a picture shows, layout places that as a scene of art's
// pieces, paint paints it, and encode writes PNG and GIF. The dark theme restyles a finished scene,
// and an item carries its own motion, so every format shows the same fall.
//
// A figure is a row in figure.go and a file figure_*.go. Figure.Draw checks the request once. The
// figure's function returns a sheet: how many panels it has, their default width, and how to draw
// one in a given width. For print the sheet gets a size, its author's or its default, and is laid out
// once. For a slide it is laid out in smaller and smaller letters, until it fits.
//
// A PNG on paper at scale 1 has 256 colours. So a new flat colour belongs in art.Palette,
// and one that lies on the page also needs its swap in art/dark.go. Text is at least 16
// pixels, because a laptop shows a frame at about 70%.
package draw
