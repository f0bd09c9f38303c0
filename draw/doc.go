// Package draw makes the pictures of a game. Drawing reads one way:
//
//	position ─▶ frame ─▶ scene ─▶ PNG, GIF, SVG, PDF, or a reel for a browser
//
// A Renderer draws any position of a replay, and a Position draws a draft or a game in
// progress. Figures lists the kinds of figure that the commands and the pages offer.
//
// A zero value or a nil argument gives an error. Where a function returns only a
// Picture, the error comes from that picture's Write methods.
//
// # Inside
//
// Package layout turns a frame into a scene of art's pieces, paint paints it, and encode
// writes PNG and GIF. The dark theme restyles a finished scene, and an item carries its own
// motion, so every format shows the same fall. Here, each file uses only those before it:
// snapshot.go, tracker.go, playback.go, frame.go, renderer.go, the figures' files, figure.go.
//
// A PNG on paper at scale 1 has 256 colours. So a new flat colour belongs in art.Palette,
// and one that lies on the page also needs its swap in art/dark.go. Text is at least 16
// pixels, because a laptop shows a frame at about 70%.
package draw
