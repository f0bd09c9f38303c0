// Package onepage writes the whole app as one HTML file: a shell that shows the app's
// pages in its own document, and a worker that answers for the server.
package onepage

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/base64"
	"html/template"
	"io"

	"trolls/cmd/internal/page"
	"trolls/draw/lang"
)

// Name is the file's.
const Name = "trolls.html"

var (
	//go:embed shell.html
	shellHTML string
	//go:embed *.js
	scripts embed.FS
)

// Parts are what a Go toolchain gives.
type Parts struct {
	Program []byte // the worker, as WebAssembly
	Runtime []byte // the script that runs it
	Notices []byte
}

// A shell is what shell.html shows. It holds the files that the start page cannot wait for the program to make.
type shell struct {
	Held            map[string]page.Reply // by address; a page's starts with its language
	Worker, Notices string
	Shared          template.JS // the script that knows which browsers can run the pages
	Scripts         template.JS
	Program         template.HTML
}

// Write writes the page.
func Write(out io.Writer, parts Parts) error {
	held := map[string]page.Reply{}
	for _, words := range lang.All() {
		for _, address := range page.FirstAddresses(words) {
			reply, err := page.Fixed(words, address)
			if err != nil {
				return err
			}
			if address == page.StartPage {
				address = words.String() + address
			}
			held[address] = reply
		}
	}
	var packed bytes.Buffer
	z, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // The level is valid, and a buffer cannot fail.
	_, _ = z.Write(parts.Program)
	_ = z.Close()
	t := template.Must(template.New("").Funcs(template.FuncMap{"languages": lang.All}).Parse(shellHTML))
	return t.Execute(out, shell{
		Held:    held,
		Worker:  string(parts.Runtime) + joined("worker.js"),
		Notices: string(parts.Notices),
		Shared:  template.JS(held["/assets/address.js"].Body),
		Scripts: template.JS(joined("document.js", "store.js", "program.js", "shell.js")),
		Program: template.HTML(base64.StdEncoding.EncodeToString(packed.Bytes())), // escaping its + signs would add a sixteenth
	})
}

func joined(names ...string) (all string) {
	for _, name := range names {
		text, _ := scripts.ReadFile(name) // it is built in
		all += string(text)
	}
	return all
}
