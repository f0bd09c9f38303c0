package main

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func contestJob() job { return job{contestTarget, currentGo()} }

func TestNoticesNameEveryLinkedModule(t *testing.T) {
	text := contestJob().notices()
	for _, want := range []string{
		"The Go standard library", "fogleman/gg", "spf13/cobra", "mousetrap", "klauspost/compress",
		"The FreeType Project LICENSE", "Bigelow & Holmes",
	} {
		if !bytes.Contains(text, []byte(want)) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

func TestSourceLeavesOutLitter(t *testing.T) {
	j := contestJob()
	j.root = t.TempDir()
	litter := []string{"cmd/solve/solve.exe", "testdata/a-replay/index.html", "cmd/out/trolls.zip", "sim/.DS_Store"}
	var want []string
	for _, entry := range sourceEntries {
		want = append(want, entry+"/kept")
	}
	for _, name := range slices.Concat(want, litter) {
		path := filepath.Join(j.root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	files := j.source(filepath.Join(j.root, "cmd/out"))
	var got []string
	for _, f := range files {
		got = append(got, strings.TrimPrefix(f.name, "source/"))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestZipKeepsFilesAndModes(t *testing.T) {
	var packed bytes.Buffer
	writeZip(&packed, []file{{"solve", []byte("MZ"), executable}, {"a.txt", forNotepad([]byte("ход\n")), plain}})
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	f, err := archive.Open("a.txt")
	if err != nil {
		t.Fatal(err)
	}
	if text, _ := io.ReadAll(f); string(text) != "\ufeffход\r\n" || archive.File[0].Mode() != 0o755 {
		t.Errorf("text %q, mode %v", text, archive.File[0].Mode())
	}
}

func TestCurrentGoIsRefusedForWindows7(t *testing.T) {
	if _, err := plan("go", ""); err == nil || !strings.Contains(err.Error(), "needs Go 1.20") {
		t.Errorf("got %v", err)
	}
}
