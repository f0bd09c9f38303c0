package origin

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"trolls/site/disk"
)

// A page that stands alone ends with a comment, which holds a pageStamp.
const stampStart, stampEnd = "\n<!-- trolls ", " -->"

// A pageStamp has no Stamp unless its page is a replay.
type pageStamp struct {
	*Stamp
	Page string `json:"page"` // a digest of all before the comment
}

// WritePage has write make a page that holds no game, and stamps it.
func WritePage(out io.Writer, write func(io.Writer) error) error {
	return writeStamped(out, nil, write)
}

// WritePage has write make a page that holds g, and stamps it.
func (g Game) WritePage(out io.Writer, write func(io.Writer) error) error {
	stamp := g.stamp()
	return writeStamped(out, &stamp, write)
}

func writeStamped(out io.Writer, stamp *Stamp, write func(io.Writer) error) error {
	var page strings.Builder
	if err := write(&page); err != nil {
		return err
	}
	text, err := json.Marshal(pageStamp{stamp, digestText(strings.ReplaceAll(page.String(), "\r", ""))})
	if err == nil {
		_, err = fmt.Fprintf(out, "%s%s%s%s\n", page.String(), stampStart, text, stampEnd)
	}
	return err
}

// readStamp returns the stamp of the game in a page of ours, or nil if it holds none. An edited page is refused.
func readStamp(path string) (*Stamp, error) {
	page := readText(path)
	at := strings.LastIndex(page, stampStart)
	if at < 0 && strings.Contains(page, `"scenes":"`) {
		return &Stamp{}, nil // a folder's replay.html, or an earlier version's replay of a pipe
	} else if at < 0 {
		return nil, nil
	}
	text, after, _ := strings.Cut(page[at+len(stampStart):], stampEnd)
	var stamp pageStamp
	var earlier Stamp // that form has no digest of the page
	if _, err := fmt.Sscanf(text, "source %s checksum %s", &earlier.Source, &earlier.Checksum); err == nil && strings.TrimSpace(after) == "" {
		return &earlier, nil
	}
	if json.Unmarshal([]byte(text), &stamp) != nil || stamp.Page != digestText(page[:at]) || strings.TrimSpace(after) != "" {
		return nil, disk.Refusal{Path: path, Reason: "was edited"}
	}
	return stamp.Stamp, nil
}

// ClaimPage returns a disk.Refusal if a page that holds no game must not replace ours at path.
func ClaimPage(path string) error {
	old, err := readStamp(path)
	if old != nil {
		return disk.Refusal{Path: path, Reason: "is a replay"}
	}
	return err
}

// ClaimPage returns a disk.Refusal if the page of g must not replace ours at path. With KeepOthers it returns ErrTaken for another file's.
func (g Game) ClaimPage(path string) error {
	old, err := readStamp(path)
	switch {
	case err != nil:
		return err
	case old != nil && g.wouldLose(*old):
		return disk.Refusal{Path: path, Reason: isOnlyCopy}
	case g.KeepOthers && (old == nil || !g.follows(*old)):
		return ErrTaken
	}
	return nil
}

// wouldLose reports whether a page has a board or moves that exist neither elsewhere nor in g.
func (g Game) wouldLose(old Stamp) bool {
	for name, digest := range old.OnlyCopies {
		if g.digest(name) != digest {
			return true
		}
	}
	return old.Checksum == ""
}
