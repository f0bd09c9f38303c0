package main

import (
	"io"
	"os"
	"path/filepath"

	"trolls/cmd/internal/onepage"
)

// writePage writes the app as one page.
func (j job) writePage(out io.Writer) {
	goRoot := must(j.run("env", "GOROOT"))
	check(onepage.Write(out, onepage.Parts{
		Program: j.build()[0].data,
		Runtime: must(os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))),
		Notices: j.notices(),
	}))
}
