// Samefolder checks that two folders hold the same files. It compares pictures
// and scenes unpacked, because two versions of deflate may pack them differently.
package main

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"html"
	"image"
	"image/draw"
	"image/png"
	"io"
	"io/fs"
	"log"
	"os"
	"path"
	"reflect"
	"regexp"
)

func main() {
	a, b := os.DirFS(os.Args[1]), os.DirFS(os.Args[2])
	names := list(a)
	if len(names) == 0 || !reflect.DeepEqual(names, list(b)) {
		log.Fatal("the folders do not hold the same names")
	}
	for _, name := range names {
		if !same(name, must(fs.ReadFile(a, name)), must(fs.ReadFile(b, name))) {
			log.Fatalf("%s differs", name)
		}
	}
	fmt.Println(len(names), "files are the same")
}

// packed finds the pictures and the deflated scenes that a page or a script holds.
var packed = regexp.MustCompile(`(image/png;base64,|"scenes":"|"fillings":")([^"]*)`)

func same(name string, a, b []byte) bool {
	switch path.Ext(name) {
	case ".txt": // Windows ends its lines with a carriage return too
		return bytes.Equal(a, bytes.ReplaceAll(b, []byte("\r\n"), []byte("\n")))
	case ".png":
		return bytes.Equal(unpack(a), unpack(b))
	}
	return bytes.Equal(packed.ReplaceAllFunc(a, unpackHeld), packed.ReplaceAllFunc(b, unpackHeld))
}

func unpackHeld(match []byte) []byte {
	text := html.UnescapeString(string(packed.FindSubmatch(match)[2]))
	return unpack(must(base64.StdEncoding.DecodeString(text)))
}

// unpack returns the pixels of a PNG, or else what zlib has packed.
func unpack(data []byte) []byte {
	if !bytes.HasPrefix(data, []byte("\x89PNG")) {
		return must(io.ReadAll(must(zlib.NewReader(bytes.NewReader(data)))))
	}
	picture := must(png.Decode(bytes.NewReader(data)))
	pixels := image.NewNRGBA(picture.Bounds())
	draw.Draw(pixels, pixels.Rect, picture, image.Point{}, draw.Src)
	return fmt.Append(pixels.Pix, pixels.Rect)
}

func list(folder fs.FS) (names []string) {
	err := fs.WalkDir(folder, ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && name != ".trolls-sums" { // those are of the packed bytes
			names = append(names, name)
		}
		return err
	})
	return must(names, err)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
