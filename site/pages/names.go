package pages

import (
	"fmt"
	"regexp"
	"strconv"

	"trolls/site/disk"
)

// The paths in a replay folder, which are also its links.
const (
	indexPage       = "index.html"
	reviewPage      = "mistakes.html"
	singleFile      = "replay.html"
	finalPage       = "final.html"
	finalPicture    = "img/final.png"
	curvePicture    = "img/curve.svg"
	timelinePicture = "img/timeline.svg"
	styleFile       = "assets/style.css"
	playerFile      = "assets/player.js"
	scenesFile      = "assets/scenes.js"
	boardFile       = disk.BoardFile
	movesFile       = disk.MovesFile
	recordFile      = "replay.json"
)

func pageName(k int) string { return fmt.Sprintf("move-%04d.html", k) }

// moveHash leads to a move within one file.
func moveHash(k int) string { return fmt.Sprintf("#move=%d", k) }

var moveFile = regexp.MustCompile(`move-(\d{4,5})\.(html|png)$`)

// moveOf returns the move whose page or picture a file is.
func moveOf(name string) (k int, ok bool) {
	found := moveFile.FindStringSubmatch(name)
	if found == nil {
		return 0, false
	}
	k, _ = strconv.Atoi(found[1]) // They are few digits.
	return k, true
}

func playName(k int) string { return "play/" + pageName(k) }

func pictureName(k int) string { return fmt.Sprintf("img/move-%04d.png", k) }

// mistakeName names a file about the mistake that starts at a move.
func mistakeName(first int, ending string) string {
	return fmt.Sprintf("review/move-%04d-%s", first, ending)
}

// baseNames lists the files that every replay of so many moves has, apart from
// its record. The record lists any others.
func baseNames(moves int) []string {
	names := []string{indexPage, finalPage, finalPicture, curvePicture, styleFile, playerFile, boardFile, movesFile}
	for k := 0; k <= moves; k++ {
		names = append(names, pageName(k), playName(k), pictureName(k))
	}
	return names
}

// replayName matches the files that a replay of any version may have, apart from its record.
var replayName = regexp.MustCompile(`^((index|final|replay|mistakes|(play/)?move-\d+)\.html|(board|moves)\.txt|` +
	`assets/(style|viewer|dark)\.css|(assets|img|review)/[\w-]+\.(js|woff|svg|png|txt))$`)
