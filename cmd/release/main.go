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
	"os"
	"path/filepath"
	"strings"

	"trolls/cmd/internal/onepage"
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
	webTarget      = target{"web", "js", "wasm"}
	currentTargets = []target{
		webTarget,
		{"linux-amd64", "linux", "amd64"},
		{"linux-arm64", "linux", "arm64"},
		{"macos-amd64", "darwin", "amd64"},
		{"macos-arm64", "darwin", "arm64"},
		{"windows-amd64", "windows", "amd64"},
	}
	contestTarget = target{"windows7", "windows", "amd64"}
)

func main() {
	dir := flag.String("o", "", "the `folder` for the archives")
	go120 := flag.String("go120", "", "the `path` of a Go 1.20 go command, for the Windows 7 archive")
	only := flag.String("only", "", "build one `target`, such as web, for trolls.html, or linux-amd64")
	flag.Parse()
	if *dir == "" || flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/release -o DIR [--go120 PATH] [--only TARGET]")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err := release(*dir, *go120, *only); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
	if *go120 == "" && *only == "" {
		fmt.Fprintln(os.Stderr, missingGo120)
	}
}

type job struct {
	target
	toolchain
}

func release(dir, go120, only string) error {
	jobs, err := plan(go120, only)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, j := range jobs {
		name, content, err := j.make(dir)
		if err == nil {
			err = save(dir, name, content)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", j.name, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), name)
	}
	if only != "" { // the list would lack the rest of a release that is there
		return nil
	}
	return save(dir, checksumFile, sums.Bytes())
}

// make returns the name and the content of a target's file. The output folder is never part of it.
func (j job) make(outDir string) (name string, content []byte, err error) {
	var made bytes.Buffer
	if j.target == webTarget {
		err = j.writePage(&made)
		return onepage.Name, made.Bytes(), err
	}
	files, err := j.contents(outDir)
	if err != nil {
		return "", nil, err
	}
	name, pack := "trolls-"+j.name+".tar.gz", writeTarGz
	if j.goos == "windows" {
		name, pack = "trolls-"+j.name+".zip", writeZip
	}
	err = pack(&made, files)
	return name, made.Bytes(), err
}

// plan returns every job, or only the named one.
func plan(go120, only string) ([]job, error) {
	current, err := currentGo()
	if err != nil {
		return nil, err
	}
	var jobs []job
	for _, t := range currentTargets {
		jobs = append(jobs, job{t, current})
	}
	if go120 != "" {
		old, err := oldGo(go120, current.root)
		if err != nil {
			return nil, err
		}
		jobs = append(jobs, job{contestTarget, old})
	}
	if only == "" {
		return jobs, nil
	}
	var names []string
	for _, j := range jobs {
		if names = append(names, j.name); j.name == only {
			return []job{j}, nil
		}
	}
	return nil, fmt.Errorf("--only %s: choose from %s, or %s with --go120", only, strings.Join(names[:len(currentTargets)], ", "), contestTarget.name)
}

func save(dir, name string, content []byte) error {
	path := filepath.Join(dir, name)
	err := disk.Write(path, 0o666, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
	if err == nil {
		fmt.Println(path)
	}
	return err
}
