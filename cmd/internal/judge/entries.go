package judge

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"trolls/cmd/internal/judge/proc"
	"trolls/sim/list"
	"trolls/site/disk"
)

var (
	// studentPart matches a pattern as far as the name that has its first star.
	studentPart = regexp.MustCompile(`^[^*]*\*[^/\\]*`)
	// secondUpload matches the end of main-1.py, as Canvas names one, and of main (1).py, as a browser does.
	secondUpload = regexp.MustCompile(`[-_ (]\d+\)?(\.\w+)?$`)
)

// entries makes a command of each student's file. The pattern's first word with a * finds them, and a * in a later
// word stands for the same. A student is named after the file or the folder that the first * matches.
func (c *Contest) entries(pattern string, shell bool) (commands []Command, err error) {
	wild := ""
	for _, word := range proc.Word.FindAllString(pattern, -1) {
		if wild == "" && strings.Contains(word, "*") {
			wild = filepath.Clean(proc.Unquote(word))
		}
	}
	if wild == "" {
		const advice = "put it in quotes, or the shell expands it first"
		return nil, fmt.Errorf("--entries %s has no *: %s", printable(pattern), advice)
	}
	paths := globStars(wild)
	if len(paths) == 0 {
		return nil, fmt.Errorf("--entries: no file matches %s", printable(wild))
	}
	students := studentPart.FindString(wild)
	for _, student := range globStars(students) {
		own := list.Filter(paths, func(path string) bool {
			return path == student || strings.HasPrefix(path, student+string(filepath.Separator))
		})
		name := strings.Join(matchStars(students, student), " ")
		isReport := IsFolder(student) || c.Folder != nil && IsSameFolder(student, c.Folder.dir)
		if len(own) == 0 && disk.IsFolder(student) && !isReport {
			commands = append(commands, Command{Name: name, lacks: wild[len(students)+1:]})
		}
		for _, path := range own {
			stars := matchStars(wild, path)
			if len(own) > 1 {
				name = strings.Join(stars, " ")
			}
			commands = append(commands, Command{Line: fillStars(pattern, stars, shell), Name: name, path: path})
		}
	}
	ending := filepath.Ext(wild)
	for _, path := range globStars(strings.TrimSuffix(wild, ending) + "*" + ending) {
		if matchStars(wild, path) == nil && secondUpload.MatchString(path) {
			c.remark("judge.passed.over", printable(path))
		}
	}
	return commands, nil
}

// matchStars returns what each * of a pattern stands for in a path, or nil if they do not match.
func matchStars(pattern, path string) []string {
	// A regular expression must be UTF-8. The U+FFFD that takes the place of any other byte matches that byte.
	expression := strings.ReplaceAll(regexp.QuoteMeta(string([]rune(pattern))), `\*`, `(.*)`)
	found := regexp.MustCompile(`^(?is)` + expression + `$`).FindStringSubmatch(path)
	if found == nil {
		return nil
	}
	return found[1:]
}

// fillStars puts what was matched in place of each word's stars. It quotes those words, as a student chose the name.
func fillStars(pattern string, matched []string, shell bool) string {
	return proc.Word.ReplaceAllStringFunc(pattern, func(word string) string {
		parts := strings.Split(proc.Unquote(word), "*")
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

// Each of these parts a name into a word at one end, with the signs beside it, and the rest.
var endWords = []*regexp.Regexp{
	regexp.MustCompile(`^(?P<rest>.*[^-_. ])(?P<word>[-_. ]+[^-_. ]+)$`),
	regexp.MustCompile(`^(?P<word>[^-_. ]+[-_. ]+)(?P<rest>[^-_. ].*)$`),
}

// names returns the programs' IDs, less the words that all the entries end with, or start with.
func (r *Run) names() []string {
	names := ids(r.Programs)
	var entries []*string
	for i, p := range r.Programs {
		if p.Entry {
			entries = append(entries, &names[i])
		}
	}
	for _, end := range endWords {
		word := func(name *string) string { return end.ReplaceAllString(*name, "$word") }
		for len(entries) > 1 && end.MatchString(*entries[0]) && len(list.GroupBy(entries, word)) == 1 {
			for _, name := range entries {
				*name = end.ReplaceAllString(*name, "$rest")
			}
		}
	}
	return distinct(names)
}
