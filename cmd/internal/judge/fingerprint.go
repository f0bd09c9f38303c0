package judge

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"trolls/cmd/internal/judge/proc"
	"trolls/draw/lang"
	"trolls/sim/list"
	"trolls/site/disk"
)

// mostTraced bounds the files of one program.
const mostTraced = 2000

var (
	identifier = regexp.MustCompile(`[\pL\pN_-]+`)
	// module matches the files that a script may load by the first word of their name, and any folder.
	module = regexp.MustCompile(`^[^.]*$|\.(py|pyd|so|[cm]?js|ts|rb|p[lm]|php|lua|class|java|exe|bat)$`)
	// searchesElsewhere matches the ways in which a script reaches beyond the folders that we look in.
	searchesElsewhere = regexp.MustCompile(`\.\.[/\\]|sys\.path|importlib|\$LOAD_PATH`)
	// startsPrograms matches a script whose words may be programs on the PATH.
	startsPrograms = regexp.MustCompile(`^#!.*sh\b|subprocess|child_process|\.(sh|bat|cmd)$`)
)

// A trace follows a program to every file that it names, and to those that they name.
// It errs on the side of too many, which costs only a needless play.
type trace struct {
	folders []string // where any of its files may look, besides its own
	seen    map[string]bool
	digests string
	doubt   string // the key of a phrase on why it may have missed a file
}

// takeFingerprint sums up all that the program is made of, and notes any reason why that may not be all.
func (p *Program) takeFingerprint(options proc.Options, words lang.Lang) {
	command := p.command
	t := trace{folders: []string{filepath.Clean(command.Dir)}, seen: make(map[string]bool)}
	for _, variable := range []string{"PYTHONPATH", "NODE_PATH", "CLASSPATH"} {
		t.folders = append(t.folders, filepath.SplitList(os.Getenv(variable))...)
	}
	switch {
	case p.Ours:
		t.add(command.Path)
	case command.Line != "":
		t.doubt = "doubt.shell"
	case command.MayInterpret() && command.Script() < 0:
		t.doubt = "doubt.script"
	default:
		for _, path := range append(command.Files(), command.Args...) {
			t.follow(path)
		}
		// A word that is no file may be a module, as in python3 -m solver book.txt.
		others := list.Filter(command.Args, func(arg string) bool { return !proc.IsPath(arg) })
		t.followNames(".", "", []byte(strings.Join(others, " ")))
	}
	p.Fingerprint = digest([]byte(fmt.Sprint(p.given.Line, options, t.digests)))
	if t.doubt != "" {
		p.doubt = words.Say(t.doubt)
	}
}

// add counts a file's contents, and returns them.
func (t *trace) add(path string) []byte {
	content, _ := os.ReadFile(path) // What cannot be read counts as empty.
	t.digests += digest(content)
	return content
}

// follow adds a file and those that it names, or all that a folder holds. A report is no part of a program.
func (t *trace) follow(path string) {
	path = filepath.Clean(path)
	if t.seen[path] || IsFolder(path) {
		return
	}
	if len(t.seen) > mostTraced {
		t.doubt = "doubt.elsewhere"
		return
	}
	t.seen[path] = true
	if disk.IsFile(path) {
		t.followNames(filepath.Dir(path), path, t.add(path))
	} else if disk.IsFolder(path) {
		for _, name := range visibleNames(path) {
			t.follow(filepath.Join(path, name))
		}
	}
}

// followNames follows each file that some content names in full. Source code also names a module by its first word.
func (t *trace) followNames(dir, path string, content []byte) {
	words := make(map[string]bool)
	isSource := !bytes.Contains(content, []byte{0}) && (module.MatchString(filepath.Base(path)) || path == "")
	if isSource || startsPrograms.MatchString(path) || strings.HasSuffix(path, ".class") {
		isShell := startsPrograms.Match(content) || startsPrograms.MatchString(path)
		for _, word := range identifier.FindAllString(string(content), -1) {
			if isShell && !words[word] {
				program, _ := exec.LookPath(word)
				t.add(program)
			}
			words[word] = true
		}
		if searchesElsewhere.Match(content) {
			t.doubt = "doubt.elsewhere"
		}
	}
	for _, folder := range append([]string{dir}, t.folders...) {
		for _, name := range visibleNames(folder) {
			first, _, hasEnding := strings.Cut(name, ".")
			if words[first] && module.MatchString(name) || hasEnding && bytes.Contains(content, []byte(name)) {
				t.follow(filepath.Join(folder, name))
			}
		}
	}
}
