// Samefolder checks that two folders hold the same files. It compares pictures
// by their pixels, because two versions of deflate may pack them differently.
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"io/fs"
	"log"
	"os"
	"path"
	"reflect"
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

func same(name string, a, b []byte) bool {
	if path.Ext(name) == ".txt" { // Windows ends its lines with a carriage return too
		b = bytes.ReplaceAll(b, []byte("\r\n"), []byte("\n"))
	}
	if path.Ext(name) != ".png" {
		return bytes.Equal(a, b)
	}
	return reflect.DeepEqual(must(png.Decode(bytes.NewReader(a))), must(png.Decode(bytes.NewReader(b))))
}

func list(folder fs.FS) (names []string) {
	err := fs.WalkDir(folder, ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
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
