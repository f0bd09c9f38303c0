package site

import (
	"fmt"
	"regexp"

	"trolls/site/internal/origin"
)

// SingleFile is the name, in a replay folder, of the whole replay as one page.
const SingleFile = "replay.html"

// generator marks a record as ours.
const generator = origin.Generator

// The paths in a replay folder, which are also its links.
const (
	indexPage       = "index.html"
	reviewPage      = "mistakes.html"
	finalPage       = "final.html"
	finalPicture    = "img/final.png"
	curvePicture    = "img/curve.svg"
	timelinePicture = "img/timeline.svg"
	styleFile       = "assets/style.css"
	playerFile      = "assets/player.js"
	scenesFile      = "assets/scenes.js"
	listFile        = "assets/files.txt"
	boardFile       = origin.BoardFile
	movesFile       = origin.MovesFile
	recordFile      = origin.RecordFile
)

func pageName(k int) string { return fmt.Sprintf("move-%04d.html", k) }

// moveHash leads to a move within one file.
func moveHash(k int) string { return fmt.Sprintf("#move=%d", k) }

func playName(k int) string { return "play/" + pageName(k) }

func pictureName(k int) string { return fmt.Sprintf("img/move-%04d.png", k) }

// mistakeName names a file about the mistake that starts at a move.
func mistakeName(first int, ending string) string {
	return fmt.Sprintf("review/move-%04d-%s", first, ending)
}

// baseNames lists the files that every replay of so many moves has, apart from
// its record. The record lists the others, and anything else is the user's.
func baseNames(moves int) []string {
	names := []string{indexPage, finalPage, finalPicture, curvePicture, styleFile, playerFile, boardFile, movesFile}
	for k := 0; k <= moves; k++ {
		names = append(names, pageName(k), playName(k), pictureName(k))
	}
	return names
}

const extraPattern = `(replay|mistakes)\.html|assets/(viewer|dark)\.css|(assets|img|review)/[\w-]+\.(js|woff|svg|png|txt)`

var (
	// extraName matches what a record may list.
	extraName = regexp.MustCompile(`^(` + extraPattern + `)$`)
	// replayName matches those and the base names.
	replayName = regexp.MustCompile(`^(` + extraPattern + `|(index|final|(play/)?move-\d+)\.html|(board|moves)\.txt|assets/style\.css)$`)
)
