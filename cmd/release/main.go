// Release builds trolls.html, and the archives that users download and contestants hand in.
//
//	go run ./cmd/release -o DIR [--go120 PATH] [--only TARGET]
//
// The same source and Go versions give the same archives, byte for byte.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"

	"trolls/cmd/internal/onepage"
	"trolls/sim/list"
	"trolls/site/disk"
)

const checksumFile = "SHA256SUMS"

const missingGo120 = `trolls-windows7.zip, the contest entry, was not built: it needs Go 1.20, the last for Windows 7.
Get it in one of these ways, and run again with --go120 PATH:
  go install golang.org/dl/go1.20.14@latest && go1.20.14 download     (PATH is go1.20.14)
  micromamba create -p ~/go120 -c conda-forge go-nocgo=1.20.14        (PATH is ~/go120/bin/go)`

// A target is one archive, or the page.
type target struct {
	name, goos, goarch string
}

var (
	webTarget     = target{"web", "js", "wasm"}
	contestTarget = target{"windows7", "windows", "amd64"}
	targets       = []target{
		webTarget,
		{"linux-amd64", "linux", "amd64"},
		{"linux-arm64", "linux", "arm64"},
		{"macos-amd64", "darwin", "amd64"},
		{"macos-arm64", "darwin", "arm64"},
		{"windows-amd64", "windows", "amd64"},
	}
)

func main() {
	dir := flag.String("o", "", "the `folder` for the archives")
	go120 := flag.String("go120", "", "the `path` of a Go 1.20 go command, for the Windows 7 archive")
	only := flag.String("only", "", "build one `target`, such as web, for trolls.html, or linux-amd64")
	flag.Parse()
	log.SetFlags(0)
	if *dir == "" || flag.NArg() > 0 {
		log.Print("usage: go run ./cmd/release -o DIR [--go120 PATH] [--only TARGET]")
		flag.PrintDefaults()
		os.Exit(2)
	}
	log.SetPrefix("release: ")
	jobs := must(plan(*go120, *only))
	check(os.MkdirAll(*dir, 0o777))
	var sums []byte
	for _, j := range jobs {
		log.SetPrefix("release: " + j.name + ": ")
		var made bytes.Buffer
		name := j.write(&made, *dir)
		save(*dir, name, made.Bytes())
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(made.Bytes()), name)
	}
	if *only != "" { // The list would lack the rest of a release that is there.
		return
	}
	save(*dir, checksumFile, sums)
	if *go120 == "" {
		fmt.Fprintln(os.Stderr, missingGo120)
	}
}

// check ends the release at its first error, as nothing can be made up for.
func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// plan returns every job, or only the named one.
func plan(go120, only string) ([]job, error) {
	current := currentGo()
	jobs := list.Map(targets, func(t target) job { return job{t, current} })
	if go120 != "" {
		old, err := oldGo(go120, current.root)
		if err != nil {
			return nil, fmt.Errorf("--go120: %w", err)
		}
		jobs = append(jobs, job{contestTarget, old})
	}
	jobs = list.Filter(jobs, func(j job) bool { return only == "" || j.name == only })
	if jobs == nil {
		names := strings.Join(list.Map(targets, func(t target) string { return t.name }), ", ")
		return nil, fmt.Errorf("--only %s: choose from %s, or %s with --go120", only, names, contestTarget.name)
	}
	return jobs, nil
}

// write makes a target's file, and returns its name. The output folder is never part of it.
func (j job) write(w io.Writer, outDir string) (name string) {
	switch j.goos {
	case "js":
		j.writePage(w)
		return onepage.Name
	case "windows":
		writeZip(w, j.contents(outDir))
		return "trolls-" + j.name + ".zip"
	}
	writeTarGz(w, j.contents(outDir))
	return "trolls-" + j.name + ".tar.gz"
}

func save(dir, name string, content []byte) {
	path := filepath.Join(dir, name)
	check(disk.Write(path, 0o666, disk.Bytes(content)))
	fmt.Println(path)
}
