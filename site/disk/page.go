package disk

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
)

// A page that stands alone ends with a comment, which holds its seal.
const sealStart, sealEnd = "\n<!-- trolls ", " -->"

// A seal has an empty Checksum unless its page is a replay.
type seal struct {
	Stamp
	Page string `json:"page"` // a digest of all before the comment
}

// textDigest passes over carriage returns, which Windows and Git add to text.
func textDigest(page string) string {
	return fmt.Sprintf("%.12x", sha256.Sum256([]byte(strings.ReplaceAll(page, "\r", ""))))
}

// Seal has write make a page that holds the game, and ends the page with its sum.
func (g Game) Seal(out io.Writer, write func(io.Writer) error) error {
	var page strings.Builder
	if err := write(&page); err != nil {
		return err
	}
	text, _ := json.Marshal(seal{g.stamp(), textDigest(page.String())}) // It is only strings.
	_, err := fmt.Fprintf(out, "%s%s%s%s\n", page.String(), sealStart, text, sealEnd)
	return err
}

// WritePage is Write for a sealed page that holds the game, and asks CheckPage.
func (g Game) WritePage(path string, fill func(io.Writer) error) error {
	return writeIf(g.CheckPage, path, 0o666, fill)
}

// CheckPage returns a Refusal if a page that holds the game must not replace what is at path.
func (g Game) CheckPage(path string) error {
	if err := Check(path); err != nil {
		return err
	}
	page, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if len(page) == 0 {
		return err
	}
	old, sealed := readSeal(string(page))
	switch {
	case !sealed:
		return Refusal{path, "was edited, or is not a page that this version of trolls knows"}
	case g.Board == nil && old.Checksum != "":
		return Refusal{path, "is a replay"}
	case g.KeepOthers && !g.stamp().follows(old.Stamp):
		return Refusal{path, holdsOtherGame}
	}
	for _, name := range g.files() {
		only := old.OnlyCopies[name]
		if only != "" && only != g.digest(name) {
			return Refusal{path, isOnlyCopy}
		}
	}
	return nil
}

// readSeal reports false unless the page is as we wrote it.
func readSeal(page string) (s seal, sealed bool) {
	body, comment, _ := strings.Cut(page, sealStart)
	text := strings.TrimSuffix(strings.TrimSpace(comment), sealEnd)
	err := json.Unmarshal([]byte(text), &s)
	return s, err == nil && s.Page == textDigest(body)
}
