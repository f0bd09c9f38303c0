// Package doctest follows the README, and the links of every page.
package doctest

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	source = os.DirFS("../../..")
	// folders are the top level of the source, which a user's own files may lie beside.
	folders = []string{".ci", "cmd", "draw", "fonts", "sim", "site", "solve", "testdata"}

	code        = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")
	link        = regexp.MustCompile(`\]\(([^)#]*)(?:#([^)]*))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\pL\d -]`)
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, page string) string {
	t.Helper()
	text, err := fs.ReadFile(source, page)
	check(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// pages lists the manual, less the README.
func pages(t *testing.T) (names []string) {
	t.Helper()
	for _, folder := range folders {
		check(t, fs.WalkDir(source, folder, func(name string, _ fs.DirEntry, err error) error {
			if path.Base(name) == "README.md" {
				names = append(names, name)
			}
			return err
		}))
	}
	return names
}

// anchors returns those that GitHub gives a page's headings.
func anchors(text string) (all []string) {
	for _, found := range heading.FindAllStringSubmatch(text, -1) {
		all = append(all, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-"))
	}
	return all
}

func TestEveryLinkLeadsSomewhereOutsideInternal(t *testing.T) {
	for _, page := range append(pages(t), "README.md", "cmd/release/CHANGELOG.md") {
		for _, found := range link.FindAllStringSubmatch(code.ReplaceAllString(read(t, page), ""), -1) {
			file, anchor, target := found[1], found[2], page
			if strings.HasPrefix(file, "https://") {
				continue
			} else if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if _, err := fs.Stat(source, target); err != nil || strings.Contains(target, "internal/") {
				t.Errorf("%s links to %s, which is missing or internal", page, target)
			} else if anchor != "" && !slices.Contains(anchors(read(t, target)), anchor) {
				t.Errorf("%s links to #%s, which %s lacks", page, anchor, target)
			}
		}
	}
}

func TestTheREADMEListsEveryPage(t *testing.T) {
	for _, page := range pages(t) {
		if !strings.Contains(read(t, "README.md"), "]("+page+")") {
			t.Errorf("it has no link to %s", page)
		}
	}
}
