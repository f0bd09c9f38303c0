// Release builds the archives that users download and contestants hand in.
//
//	go run ./cmd/release -o DIR [--go120 PATH]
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

	"trolls/site/disk"
)

const checksumFile = "SHA256SUMS"

const missingGo120 = `trolls-windows7.zip, the contest entry, was not built: it needs Go 1.20, the last for Windows 7.
Get it in one of these ways, and run again with --go120 PATH:
  go install golang.org/dl/go1.20.14@latest && go1.20.14 download     (PATH is go1.20.14)
  micromamba create -p ~/go120 -c conda-forge go-nocgo=1.20.14        (PATH is ~/go120/bin/go)`

// A target is one archive.
type target struct {
	name, goos, goarch string
}

var (
	currentTargets = []target{
		{"trolls-linux-amd64", "linux", "amd64"},
		{"trolls-linux-arm64", "linux", "arm64"},
		{"trolls-macos-amd64", "darwin", "amd64"},
		{"trolls-macos-arm64", "darwin", "arm64"},
		{"trolls-windows-amd64", "windows", "amd64"},
	}
	contestTarget = target{"trolls-windows7", "windows", "amd64"}
)

func main() {
	dir := flag.String("o", "", "the `folder` for the archives")
	go120 := flag.String("go120", "", "the `path` of a Go 1.20 go command, for the Windows 7 archive")
	flag.Parse()
	if *dir == "" || flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/release -o DIR [--go120 PATH]")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err := release(*dir, *go120); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
	if *go120 == "" {
		fmt.Fprintln(os.Stderr, missingGo120)
	}
}

type job struct {
	target
	toolchain
}

func release(dir, go120 string) error {
	jobs, err := plan(go120)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, j := range jobs {
		files, err := j.contents(dir)
		if err != nil {
			return fmt.Errorf("%s: %w", j.name, err)
		}
		name, pack := j.name+".tar.gz", writeTarGz
		if j.goos == "windows" {
			name, pack = j.name+".zip", writeZip
		}
		sum := sha256.New()
		if err := save(dir, name, func(w io.Writer) error { return pack(io.MultiWriter(w, sum), files) }); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sum.Sum(nil), name)
	}
	return save(dir, checksumFile, func(w io.Writer) error {
		_, err := sums.WriteTo(w)
		return err
	})
}

func plan(go120 string) ([]job, error) {
	current, err := currentGo()
	if err != nil {
		return nil, err
	}
	var jobs []job
	for _, t := range currentTargets {
		jobs = append(jobs, job{t, current})
	}
	if go120 == "" {
		return jobs, nil
	}
	old, err := oldGo(go120, current.root)
	return append(jobs, job{contestTarget, old}), err
}

func save(dir, name string, fill func(io.Writer) error) error {
	path := filepath.Join(dir, name)
	err := disk.Write(path, 0o666, fill)
	if err == nil {
		fmt.Println(path)
	}
	return err
}
