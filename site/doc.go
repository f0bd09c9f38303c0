// Package site writes a replay as static pages: a folder of them, or one file.
// README.md describes both.
//
// The viewer has one state and one set of controls, over three sources of positions:
// the player, a script that goes page by page, and plain links. The parts of a page that
// change, its slots, are rendered once in Go for all three. In assets:
//
//	address.js           the state as an address
//	viewer.js            the state and the controls
//	pages.js             goes page by page, and loads the player if it can
//	player.js, pace.js   the player, and its timing
//	film.js              the scenes and slots, in parts, which the app makes as needed
//	reel.js, painter.js  unpack scenes, and paint them
//	summary.js           sorts tables, and follows clicks on charts
//
// The player is given each piece once, as paths, and each scene as its changes to the one
// before; every 40th stands alone. Paths are smaller than sprites, stay sharp, and leave the
// canvas free to be saved, which a picture from file:// would bar. All but the player's
// scripts are ES5, and a folder's pages have no inline script or style.
//
// assets/Go-*.woff are the pictures' typeface, cut down with fontTools:
//
//	pyftsubset Go-Regular.ttf --unicodes=20-ff,400-45f,2010-2026,2190-2193,2212,25b2,25bc --no-hinting --name-IDs='*' --flavor=woff
package site
