package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"io"
	"time"
)

// stamp is the time of every entry, so that archives do not depend on the clock.
var stamp = time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC)

// writeZip puts the files at the top, because Windows unpacks a zip into a folder of its own.
func writeZip(w io.Writer, files []file) {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: stamp}
		header.SetMode(f.mode)
		entry := must(archive.CreateHeader(header))
		must(entry.Write(f.data))
	}
	check(archive.Close())
}

// writeTarGz puts the files in a folder, because tar does not.
func writeTarGz(w io.Writer, files []file) {
	packed := gzip.NewWriter(w)
	archive := tar.NewWriter(packed)
	for _, f := range files {
		header := &tar.Header{Name: "trolls/" + f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: stamp}
		check(archive.WriteHeader(header))
		must(archive.Write(f.data))
	}
	check(archive.Close())
	check(packed.Close())
}
