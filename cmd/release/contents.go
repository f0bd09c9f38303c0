package main

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"
)

// sourceEntries is the top level of the source, less the version control's own.
var sourceEntries = []string{
	".ci", ".gitattributes", ".gitignore", ".golangci.yml", "README.md",
	"cmd", "draw", "fonts", "go.mod", "go.sum", "sim", "site", "solve", "testdata",
}

// A file is one entry of an archive.
type file struct {
	name string // with forward slashes
	data []byte
	mode fs.FileMode
}

// The modes of a file.
const (
	plain      = 0o644
	executable = 0o755
)

// contents gathers an archive's files. The output folder is never part of them.
func (j job) contents(outDir string) []file {
	files := j.build()
	addText := func(name string, text []byte) {
		if j.goos == "windows" {
			text = forNotepad(text)
		}
		files = append(files, file{name, text, plain})
	}
	addText("NOTICES.txt", j.notices())
	addText("CHANGELOG.md", j.read("cmd/release/CHANGELOG.md"))
	for _, name := range []string{"README.txt", "README.bg.txt"} {
		addText(name, j.read("cmd/release/guide/"+name))
	}
	for _, name := range must(fs.Glob(os.DirFS(j.root), "testdata/*.txt")) {
		addText("samples/"+path.Base(name), j.read(name))
	}
	if j.target == contestTarget {
		files = append(files, j.source(outDir)...)
	}
	return files
}

// read returns a file of the source.
func (j job) read(name string) []byte { return must(os.ReadFile(filepath.Join(j.root, name))) }

var lineEnd = regexp.MustCompile(`\r?\n`)

// forNotepad gives text the line ends that Windows 7's Notepad needs, and the
// mark by which it knows UTF-8. Boards are ASCII, and so get no mark to trip a rival's reader.
func forNotepad(text []byte) []byte {
	text = lineEnd.ReplaceAll(text, []byte("\r\n"))
	if utf8.RuneCount(text) < len(text) {
		return append([]byte("\ufeff"), text...)
	}
	return text
}

// litter matches the names of hidden files, and of what a build, a test or a replay leaves.
var litter = regexp.MustCompile(`^\.|(-replay|\.exe|\.test|\.prof)$`)

// source returns the source's files, in order of name.
func (j job) source(outDir string) (files []file) {
	outDir = must(filepath.Abs(outDir))
	add := func(name string, d fs.DirEntry, err error) error {
		check(err)
		isBelowTop := strings.Contains(name, "/")
		skipped := isBelowTop && (litter.MatchString(d.Name()) || filepath.Join(j.root, name) == outDir)
		switch {
		case skipped && d.IsDir():
			return fs.SkipDir
		case !skipped && d.Type().IsRegular():
			f := file{"source/" + name, j.read(name), plain}
			if bytes.HasPrefix(f.data, []byte("#!")) {
				f.mode = executable
			}
			files = append(files, f)
		}
		return nil
	}
	for _, entry := range sourceEntries {
		check(fs.WalkDir(os.DirFS(j.root), entry, add))
	}
	return files
}
