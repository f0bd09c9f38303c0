package site

import "fmt"

// The paths in a replay folder, which are also its links.
const (
	indexPage    = "index.html"
	finalPage    = "final.html"
	finalPicture = "img/final.png"
	curvePicture = "img/curve.svg"
	styleFile    = "assets/style.css"
	scriptFile   = "assets/player.js"
	boardFile    = "board.txt"
	movesFile    = "moves.txt"
	recordFile   = "replay.json"
)

var subfolders = []string{"assets", "img", "play"}

func pageName(k int) string { return fmt.Sprintf("move-%04d.html", k) }

func playName(k int) string { return "play/" + pageName(k) }

func pictureName(k int) string { return fmt.Sprintf("img/move-%04d.png", k) }

// fileNames lists the files of a replay of so many moves, apart from its record.
// Anything else in the folder is the user's.
func fileNames(moves int) []string {
	names := []string{indexPage, finalPage, finalPicture, curvePicture, styleFile, scriptFile, boardFile, movesFile}
	for k := 0; k <= moves; k++ {
		names = append(names, pageName(k), playName(k), pictureName(k))
	}
	return names
}
