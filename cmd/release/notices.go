package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"sort"
	"strings"

	"trolls/cmd/internal/cli"
	"trolls/sim/list"
)

const noticesHead = `Trolls %s contains the software below, whose licences follow.

Portions of this software are copyright The FreeType Project (www.freetype.org)
and the Freetype-Go Authors, and are used under the FreeType License.
`

// furtherNotices are the terms that a module keeps outside its licence file.
var furtherNotices = map[string][]string{
	"github.com/golang/freetype": {"licenses/ftl.txt"},
	"golang.org/x/image":         {"font/gofont/ttfs/README"},
}

type module struct {
	path, version, dir string
}

var licenceName = regexp.MustCompile(`^(LICENSE|COPYING|NOTICE)(\.|$)`)

// notices gathers the licence of Go and of every module that is linked in for the target.
func (j job) notices() []byte {
	text := fmt.Appendf(nil, noticesHead, cli.Version)
	for _, m := range j.modules() {
		for _, name := range m.licenceFiles() {
			terms := bytes.ToValidUTF8(must(os.ReadFile(filepath.Join(m.dir, name))), []byte("?"))
			text = fmt.Appendf(text, "\n%s\n%s %s: %s\n\n%s", strings.Repeat("=", 78), m.path, m.version, name, terms)
		}
	}
	return text
}

func (j job) modules() (modules []module) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}{{end}}{{end}}"
	lines := strings.Split(must(j.onPrograms("list", "-deps", "-f", format)), "\n")
	sort.Strings(lines)
	for _, line := range list.Unique(lines) {
		fields := strings.Split(line, "\t")
		modules = append(modules, module{fields[0], fields[1], fields[2]})
	}
	// Some packagers strip Go's own licence file. Its x modules carry the same one.
	dir := must(j.run("list", "-modfile="+j.modFile, "-m", "-f", "{{.Dir}}", "golang.org/x/text"))
	return append([]module{{"The Go standard library", must(j.run("env", "GOVERSION")), dir}}, modules...)
}

func (m module) licenceFiles() []string {
	names := list.Filter(list.Map(must(os.ReadDir(m.dir)), fs.DirEntry.Name), licenceName.MatchString)
	if names == nil {
		log.Fatal(m.path, " has no licence file")
	}
	return append(names, furtherNotices[m.path]...)
}
