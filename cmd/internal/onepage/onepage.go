// Package onepage writes the whole app as one HTML file: a shell that shows the app's
// pages in its own document, and a worker that answers for the server.
package onepage

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/base64"
	"errors"
	"html/template"
	"io"

	"trolls/cmd/internal/page"
	"trolls/draw/lang"
)

// Name is the file's.
const Name = "trolls.html"

//go:embed shell.html *.js
var files embed.FS

// Parts are what a Go toolchain gives.
type Parts struct {
	Program []byte // the worker, as WebAssembly
	Runtime []byte // the script that runs it
	Notices []byte
}

// A shell is what shell.html shows. It holds the files that the start page cannot wait for the program to make.
type shell struct {
	Held             map[string]page.Reply // by address; a page's starts with its language
	Runtime, Notices string
	Shared           template.JS // the script that knows which browsers can run the pages
	Program          template.HTML
}

// Write writes the page.
func Write(out io.Writer, parts Parts) error {
	s := shell{Held: map[string]page.Reply{}, Runtime: string(parts.Runtime), Notices: string(parts.Notices)}
	for _, words := range lang.All() {
		for _, address := range page.FirstAddresses(words) {
			reply, err := page.Fixed(words, address)
			if err != nil {
				return err
			}
			if address == page.StartPage {
				address = words.String() + address
			}
			s.Held[address] = reply
		}
	}
	s.Shared = template.JS(s.Held["/assets/address.js"].Body)
	var packed bytes.Buffer
	z, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err := z.Write(parts.Program)
	if err := errors.Join(err, z.Close()); err != nil {
		return err
	}
	s.Program = template.HTML(base64.StdEncoding.EncodeToString(packed.Bytes())) // escaping its + signs would add a sixteenth
	funcs := template.FuncMap{"script": script, "source": source, "languages": lang.All}
	t, err := template.New("shell.html").Funcs(funcs).ParseFS(files, "shell.html")
	if err != nil {
		return err
	}
	return t.Execute(out, s)
}

func source(name string) (string, error) {
	text, err := files.ReadFile(name)
	return string(text), err
}

func script(name string) (template.JS, error) {
	text, err := source(name)
	return template.JS(text), err
}
