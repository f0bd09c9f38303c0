package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sort"
	"strings"

	"trolls/cmd/internal/cli"
)

const noticesHead = `Trolls %s contains the software below, whose licences follow.

Portions of this software are copyright The FreeType Project (www.freetype.org)
and the Freetype-Go Authors, and are used under the FreeType License.
`

// furtherNotices are the terms that a module keeps outside its licence file.
var furtherNotices = map[string]string{
	"github.com/golang/freetype": "licenses/ftl.txt",
	"golang.org/x/image":         "font/gofont/ttfs/README",
}

type module struct {
	path, version, dir string
}

// notices gathers the licence of Go and of every module that is linked in for the target.
func (j job) notices() ([]byte, error) {
	modules, err := j.modules()
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, noticesHead, cli.Version)
	for _, m := range modules {
		names, err := m.licenceFiles()
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			terms, err := os.ReadFile(filepath.Join(m.dir, name))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(&text, "\n%s\n%s %s: %s\n\n%s", strings.Repeat("=", 78), m.path, m.version, name, bytes.ToValidUTF8(terms, []byte("?")))
		}
	}
	return text.Bytes(), nil
}

func (j job) modules() ([]module, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}{{end}}{{end}}"
	list, err := j.run(j.target, append([]string{"list", "-modfile=" + j.modFile, "-deps", "-f", format}, j.programs()...)...)
	if err != nil {
		return nil, err
	}
	lines := strings.Split(list, "\n")
	sort.Strings(lines)
	var modules []module
	for i, line := range lines {
		if fields := strings.Split(line, "\t"); len(fields) == 3 && (i == 0 || line != lines[i-1]) {
			modules = append(modules, module{fields[0], fields[1], fields[2]})
		}
	}
	goVersion, err := j.run(j.target, "env", "GOVERSION")
	// Some packagers strip Go's own licence file. Its x modules carry the same one.
	for _, m := range modules {
		if m.path == "golang.org/x/text" {
			return append([]module{{"The Go standard library", goVersion, m.dir}}, modules...), err
		}
	}
	return nil, errors.New("found no copy of Go's licence among the modules")
}

func (m module) licenceFiles() ([]string, error) {
	entries, err := os.ReadDir(m.dir)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, e := range entries {
		if stem, _, _ := strings.Cut(e.Name(), "."); stem == "LICENSE" || stem == "COPYING" || stem == "NOTICE" {
			names = append(names, e.Name())
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("%s has no licence file", m.path)
	}
	if further, ok := furtherNotices[m.path]; ok {
		names = append(names, further)
	}
	return names, nil
}
