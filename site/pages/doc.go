// Package pages makes the pages of a replay, a review and a comparison, for package site and the commands.
// Its names may change in any release. A program of your own calls package site.
//
// Write shows the whole way. A play (play.go) is a replay and what is known of it. Each sheet is a
// function of a play, in a file of its own with a template of the same name: viewer, summary, review
// and compare. page.go puts any sheets under one head and one bar, and table.go lists a replay's files.
// Every page is rendered with a folder's links; alone.go then puts the linked files inside one that stands alone.
//
// A move is shown in two ways: by its own page, whose links are the controls, or by the player.
// The parts of a page that change, its slots, are rendered once in Go for both. In assets:
//
//	address.js           what all pages share, and the state as an address
//	pages.js             starts the player, or else keeps autoplay and the arrow keys
//	memory.js            sorts tables, and brings a page back as it was left
//	viewer.js            the player's state and controls
//	player.js, pace.js   the player, and its timing
//	film.js              the scenes and slots, in parts, which the app makes as needed
//	reel.js, painter.js  unpack scenes, and paint them
//	stage.js             fits them to a canvas, and runs their motions
//	map.js               the whole board from above, from heights.js and each move's changes
//
// Only the first three reach an old browser, so they are ES5. A folder's pages have no inline script or style.
//
// The player is given each piece once, as paths, and each scene as its changes to the one
// before; every 40th stands alone. Paths are smaller than sprites, stay sharp, and leave the
// canvas free to be saved, which a picture from file:// would bar.
//
// assets/Go-*.woff are the pictures' typeface, cut down with fontTools:
//
//	pyftsubset Go-Regular.ttf --unicodes=20-ff,400-45f,2010-2026,2190-2193,2212,25b2,25bc --no-hinting --name-IDs='*' --flavor=woff
package pages
