package judge

import (
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"sort"
	"strings"

	"trolls/cmd/internal/judge/proc"
	"trolls/site/disk"
)

var (
	commandWord = regexp.MustCompile(`(?:"[^"]*"|[^\s"])+`)
	onlyStars   = strings.NewReplacer("[", "[[]", "?", "[?]") // other signs of a pattern are plain text
)

// expandEntries makes a command of each file that a pattern's first word with a * matches, and names it after what the * stood for.
// A * in a later word stands for the same.
func expandEntries(pattern string, shell bool, log io.Writer) (commands []Command, err error) {
	wild := ""
	for _, word := range commandWord.FindAllString(pattern, -1) {
		if wild == "" && strings.Contains(word, "*") {
			wild = filepath.Clean(strings.ReplaceAll(word, `"`, ""))
		}
	}
	if wild == "" {
		return nil, fmt.Errorf("--entries %s has no *: put it in quotes, or the shell expands it first", printable(pattern))
	}
	paths, _ := filepath.Glob(onlyStars.Replace(wild)) // with only stars it cannot be malformed
	sortNaturally(paths)
	stars := regexp.MustCompile(`^(?s)` + strings.ReplaceAll(regexp.QuoteMeta(wild), `\*`, `(.*)`) + `$`)
	for _, path := range paths {
		if parts := stars.FindStringSubmatch(path); parts != nil && !strings.HasPrefix(parts[1], ".") {
			commands = append(commands, Command{Line: fillStars(pattern, parts[1:], shell), Name: strings.Join(parts[1:], " ")})
		}
	}
	if len(commands) == 0 {
		return nil, fmt.Errorf("--entries: no file matches %s", printable(wild))
	}
	warnOfEmptyFolders(wild, paths, log)
	return commands, nil
}

// fillStars puts what was matched in place of each word's stars, and quotes those words, since a student chose the name.
func fillStars(pattern string, matched []string, shell bool) string {
	return commandWord.ReplaceAllStringFunc(pattern, func(word string) string {
		parts := strings.Split(strings.ReplaceAll(word, `"`, ""), "*")
		if len(parts) == 1 {
			return word
		}
		path := parts[0]
		if path == "" {
			path = "." + string(filepath.Separator) // or the name could be an option, or a program on the PATH
		}
		for i, part := range parts[1:] {
			path += matched[i%len(matched)] + part
		}
		if shell {
			return proc.Quote(path)
		}
		return `"` + path + `"`
	})
}

// warnOfEmptyFolders names each student's folder that lacks the file, as that student would otherwise go unmarked unnoticed.
func warnOfEmptyFolders(wild string, matches []string, log io.Writer) {
	if !strings.Contains(filepath.Dir(wild), "*") {
		return
	}
	used := make(map[string]bool)
	for _, path := range matches {
		used[filepath.Dir(path)] = true
	}
	folders, _ := filepath.Glob(onlyStars.Replace(filepath.Dir(wild)))
	for _, dir := range folders {
		if !used[dir] && disk.IsFolder(dir) && !strings.HasPrefix(filepath.Base(dir), ".") {
			fmt.Fprintf(log, "warning: %s has no %s, so it is not entered\n", printable(dir), printable(filepath.Base(wild)))
		}
	}
}

// sortNaturally puts 2 before 10, and ignores case.
func sortNaturally(names []string) {
	keys := make(map[string]string, len(names))
	for _, name := range names {
		keys[name] = digits.ReplaceAllStringFunc(strings.ToLower(name), func(n string) string { return fmt.Sprintf("%020s", n) })
	}
	sort.SliceStable(names, func(i, j int) bool { return keys[names[i]] < keys[names[j]] })
}
