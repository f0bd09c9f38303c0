package origin

import (
	"bytes"
	"fmt"
	"io"
	"os"
)

// pageStamp ends a page that holds a whole replay.
const pageStamp = "<!-- trolls source %s checksum %s -->\n"

// StampPage ends the page of g with its stamp.
func (g Game) StampPage(out io.Writer) (err error) {
	if stamp := g.stamp(); stamp.Source != "" {
		_, err = fmt.Fprintf(out, "\n"+pageStamp, stamp.Source, stamp.Checksum)
	}
	return err
}

// MayReplacePage reports whether what is at path can go unasked.
func (g Game) MayReplacePage(path string) bool {
	if _, err := os.Lstat(path); err != nil {
		return true
	}
	page, _ := os.ReadFile(path) // what cannot be read has no stamp
	lastLine := page[bytes.LastIndexByte(bytes.TrimSpace(page), '\n')+1:]
	var old Stamp
	_, err := fmt.Sscanf(string(lastLine), pageStamp, &old.Source, &old.Checksum)
	return err == nil && g.follows(old)
}
