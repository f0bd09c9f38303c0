package judge

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"trolls/sim/list"
	"trolls/site/disk"
)

// ignoresCase says that the system takes IN1.TXT and in1.txt for one name.
var ignoresCase = runtime.GOOS == "windows" || runtime.GOOS == "darwin"

// glob is filepath.Glob as a shell has it: in natural order, with no hidden names, and with the system's view of case.
// A malformed pattern matches nothing, and a plain path stands for itself.
func glob(pattern string) (paths []string) {
	pattern = filepath.Clean(pattern)
	parent, name := filepath.Dir(pattern), filepath.Base(pattern)
	if !isPattern(pattern) || parent == pattern {
		return []string{pattern}
	}
	for _, dir := range glob(parent) {
		names := visibleNames(dir)
		if name[0] == '.' && disk.IsFolder(filepath.Join(dir, name)) { // A hidden folder may be asked for by name.
			names = []string{name}
		}
		for _, found := range names {
			matched, _ := filepath.Match(fold(name), fold(found))
			if matched {
				paths = append(paths, filepath.Join(dir, found))
			}
		}
	}
	return paths
}

// globStars is glob, with the other signs of a pattern as plain text.
func globStars(pattern string) []string {
	return glob(strings.NewReplacer("[", "[[]", "?", "[?]").Replace(pattern))
}

func isPattern(path string) bool { return strings.ContainsAny(path, "*?[") }

func fold(name string) string {
	if ignoresCase {
		return strings.ToLower(name)
	}
	return name
}

// Digits matches a whole number.
var Digits = regexp.MustCompile(`\d+`)

// visibleNames lists a folder with 2 before 10, and without what systems and their archivers leave there.
func visibleNames(dir string) (names []string) {
	entries, _ := os.ReadDir(dir) // What cannot be read holds nothing.
	keys := make(map[string]string)
	pad := func(number string) string { return fmt.Sprintf("%020s", number) }
	for _, e := range entries {
		name := e.Name()
		if name[0] != '.' && name != "__MACOSX" && name != "__pycache__" {
			names = append(names, name)
			keys[name] = Digits.ReplaceAllStringFunc(strings.ToLower(name), pad)
		}
	}
	return list.SortedBy(names, func(name string) string { return keys[name] })
}
