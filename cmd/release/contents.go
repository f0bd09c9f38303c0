package main

import (
	"bytes"
	"embed"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

//go:embed guide
var guides embed.FS

// sourceEntries is the top level of the source, less the version control's own.
var sourceEntries = []string{
	".ci", ".gitattributes", ".gitignore", ".golangci.yml", "README.md",
	"cmd", "draw", "fonts", "go.mod", "go.sum", "sim", "site", "solve", "testdata",
}

// A file is one entry of an archive.
type file struct {
	name       string // with forward slashes
	data       []byte
	executable bool
}

// contents gathers an archive's files. The output folder is never part of them.
func (j job) contents(outDir string) ([]file, error) {
	files, err := j.build()
	if err != nil {
		return nil, err
	}
	texts, err := j.texts()
	if err != nil {
		return nil, err
	}
	for _, f := range texts {
		if j.goos == "windows" {
			f.data = forNotepad(f.data)
		}
		files = append(files, f)
	}
	if j.target != contestTarget {
		return files, nil
	}
	source, err := j.source(outDir)
	return append(files, source...), err
}

// texts returns the guides, the notices and the sample boards.
func (j job) texts() ([]file, error) {
	notices, err := j.notices()
	if err != nil {
		return nil, err
	}
	files := []file{{name: "NOTICES.txt", data: notices}}
	for _, name := range []string{"README.txt", "README.bg.txt"} {
		data, err := guides.ReadFile("guide/" + name)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: name, data: data})
	}
	samples, err := readTree(j.root, "testdata", func(name string, isDir bool) bool { return isDir || path.Ext(name) != ".txt" })
	for _, f := range samples {
		files = append(files, file{name: "samples/" + path.Base(f.name), data: f.data})
	}
	return files, err
}

// forNotepad gives text the line ends that Windows 7's Notepad needs, and the
// mark by which it knows UTF-8. Boards are ASCII, and so get no mark to trip a rival's reader.
func forNotepad(text []byte) []byte {
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\n"), []byte("\r\n"))
	if bytes.IndexFunc(text, func(r rune) bool { return r > 127 }) >= 0 {
		return append([]byte("\ufeff"), text...)
	}
	return text
}

func (j job) source(outDir string) ([]file, error) {
	outDir, err := filepath.Abs(outDir)
	if err != nil {
		return nil, err
	}
	isLitter := func(name string, _ bool) bool {
		base, ext := path.Base(name), path.Ext(name)
		return strings.HasPrefix(base, ".") || strings.HasSuffix(base, "-replay") ||
			ext == ".exe" || ext == ".test" || ext == ".prof" || filepath.Join(j.root, name) == outDir
	}
	var files []file
	for _, entry := range sourceEntries {
		tree, err := readTree(j.root, entry, isLitter)
		if err != nil {
			return nil, err
		}
		for _, f := range tree {
			files = append(files, file{"source/" + f.name, f.data, bytes.HasPrefix(f.data, []byte("#!"))})
		}
	}
	return files, nil
}

// readTree reads the files at and under entry, in order of name. Below entry it leaves out what skip picks.
func readTree(root, entry string, skip func(name string, isDir bool) bool) ([]file, error) {
	var files []file
	tree := os.DirFS(root)
	err := fs.WalkDir(tree, entry, func(name string, d fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		skipped := name != entry && skip != nil && skip(name, d.IsDir())
		if skipped && d.IsDir() {
			return fs.SkipDir
		}
		if skipped || !d.Type().IsRegular() {
			return nil
		}
		data, err := fs.ReadFile(tree, name)
		files = append(files, file{name: name, data: data})
		return err
	})
	return files, err
}
