package pages

import (
	"bytes"
	"encoding/base64"
	"errors"
	"image/png"
	"path"
	"regexp"
	"strings"

	"trolls/sim/list"
)

// standAlone returns a page that holds the files that it shows, and a player for the viewer's scenes, if it has any.
// The single file, a review and a comparison differ only in their sheets.
func standAlone(v *viewer, content page, scenes file, files []file) file {
	content.Alone = true
	first, end := v.span()
	if first == end {
		return holding(content.file(v.templates, singleFile), list.Concat(files, pageAssets))
	}
	content.Player = append([]file{scenes, heightsFile(v.play)}, playerAssets...)
	content.Viewer = &viewerSheet{controls: v.controls, Position: first, Toggle: "#viewer", VariationsOnly: v.pageless}
	linked := content.file(v.templates, "").edited(singleFile, func(html string) (string, error) {
		go scenes.made() // They take as long as all the pictures, so another core starts on them.
		// The player paints the dark pictures, which takes far less room.
		html = strings.ReplaceAll(html, "<source srcset=", "<source data-painted=")
		return relink(html, withinFile), nil
	})
	return holding(linked, list.Concat(files, viewerAssets, content.Player, []file{timelineFile(v.play)}))
}

// withinFile turns a link to one of a replay's pages into the hash that shows the same in one file.
func withinFile(link string) string {
	if _, hash, ok := strings.Cut(link, "#"); ok {
		return "#" + hash
	}
	if k, ok := moveOf(link); ok {
		return moveHash(k)
	}
	if hash := pageHashes[link]; hash != "" {
		return hash
	}
	return link
}

var pageHashes = map[string]string{finalPage: "#move=final", indexPage: "#summary-page", reviewPage: "#review-page"}

var (
	assetTag = regexp.MustCompile(`<(?:link rel="stylesheet" href|script src)="(assets/[^"]*)">`)
	fontLink = regexp.MustCompile(`[\w-]+\.woff`)
)

// holding returns a page with each of the files that it links to inside it. Its other links stay.
func holding(linked file, files []file) file {
	return linked.edited(linked.Name, func(html string) (string, error) {
		var failure error
		read := func(f file) string {
			text, err := f.text()
			failure = errors.Join(failure, err)
			return text
		}
		dataURL := func(link string) string {
			f, ok := named(files, link)
			mediaType := mediaTypes[path.Ext(link)]
			if !ok || mediaType == "" {
				return link
			}
			if mediaType == "image/png" {
				f = f.edited(link, repack)
			}
			return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString([]byte(read(f)))
		}
		// Scripts and styles come last, since they have quotes that would mislead relink.
		html = assetTag.ReplaceAllStringFunc(relink(html, dataURL), func(tag string) string {
			f, ok := named(files, assetTag.FindStringSubmatch(tag)[1])
			switch {
			case !ok:
				return tag
			case path.Ext(f.Name) == ".js":
				return "<script>" + read(f)
			}
			holdFont := func(font string) string { return dataURL("assets/" + font) }
			return "<style>" + fontLink.ReplaceAllStringFunc(read(f), holdFont) + "</style>"
		})
		return html, failure
	})
}

var mediaTypes = map[string]string{
	".png": "image/png", ".svg": "image/svg+xml", ".txt": "text/plain;charset=utf-8", ".woff": "font/woff",
}

// repack makes a PNG a fifth smaller. Frames are packed for speed, but one file is for sending.
func repack(content string) (string, error) {
	picture, err := png.Decode(strings.NewReader(content))
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	err = png.Encode(&packed, picture)
	return packed.String(), err
}
