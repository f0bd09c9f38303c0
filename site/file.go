package site

import (
	"bytes"
	"encoding/base64"
	"html/template"
	"image/png"
	"io"
	"path"
	"sync"
)

// A file is one file of a folder, which a single page can also hold in itself.
type file struct {
	name  string
	write func(io.Writer) error
}

// Name returns the file's path in a folder.
func (f file) Name() string { return f.name }

// kept returns the file, made only once however often it is written.
func (f file) kept() file {
	var once sync.Once
	var content bytes.Buffer
	var err error
	return file{f.name, func(out io.Writer) error {
		if once.Do(func() { err = f.write(&content) }); err != nil {
			return err
		}
		_, err := out.Write(content.Bytes())
		return err
	}}
}

var mediaTypes = map[string]string{".png": "image/png", ".svg": "image/svg+xml", ".txt": "text/plain;charset=utf-8", ".woff": "font/woff"}

// dataURL returns the file as an address that holds it.
func (f file) dataURL() (template.URL, error) {
	var content bytes.Buffer
	err := f.write(&content)
	if err == nil && path.Ext(f.name) == ".png" {
		err = repack(&content)
	}
	return template.URL("data:" + mediaTypes[path.Ext(f.name)] + ";base64," + base64.StdEncoding.EncodeToString(content.Bytes())), err
}

// repack makes a PNG a fifth smaller. Frames are packed for speed, but one file is for sending.
func repack(file *bytes.Buffer) error {
	picture, err := png.Decode(file)
	if file.Reset(); err != nil {
		return err
	}
	return png.Encode(file, picture)
}

func text(name, content string) file {
	return file{name, func(out io.Writer) error {
		_, err := io.WriteString(out, content)
		return err
	}}
}
