package main

import (
	"io"
	"os"
	"path/filepath"

	"trolls/cmd/internal/onepage"
)

// writePage writes the app as one page.
func (j job) writePage(out io.Writer) error {
	built, err := j.build()
	if err != nil {
		return err
	}
	goRoot, err := j.run(j.target, "env", "GOROOT")
	if err != nil {
		return err
	}
	parts := onepage.Parts{Program: built[0].data}
	if parts.Runtime, err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return err
	}
	if parts.Notices, err = j.notices(); err != nil {
		return err
	}
	return onepage.Write(out, parts)
}
