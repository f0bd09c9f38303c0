package proc

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"trolls/sim/list"
)

// shellPatterns are what only a shell would understand, outside double quotes. They leave alone
// the same characters where they are plain data, as in it's, Main$Inner and -cp a.jar;b.jar.
var shellPatterns = []struct {
	pattern *regexp.Regexp
	meaning string
}{
	{regexp.MustCompile(`(?:^|[\s=])('[^']*'?)`), "single quotes"},
	{regexp.MustCompile(`(\d?[<>]+\S*)`), "a redirection"},
	{regexp.MustCompile(`(&&|\|\||[&;](?:\s|$))`), "a list of commands"},
	{regexp.MustCompile(`(\|)`), "a pipe"},
	{regexp.MustCompile("(?:^|[\\s=])(\\$[\\w{(]\\S*|%\\w+%|`\\S*|~/)"), "something to expand"},
}

// Word matches a word of a command line, with its double quotes.
var Word = regexp.MustCompile(`(?:"[^"]*"|[^\s\v\x85\pZ"])+`)

var (
	quotedText = regexp.MustCompile(`"[^"]*"`)
	assignment = regexp.MustCompile(`^[A-Za-z_]\w*=\S*`)
)

// split cuts a command line at spaces outside double quotes.
// A backslash is not special, so that a Windows path needs no escaping.
func split(line string) ([]string, error) {
	if strings.Count(line, `"`)%2 != 0 {
		return nil, errors.New("a double quote is not closed")
	}
	return list.Map(Word.FindAllString(line, -1), Unquote), nil
}

// Unquote returns a word of a command line without its double quotes.
func Unquote(word string) string { return strings.ReplaceAll(word, `"`, "") }

// findShellSyntax names a part that only a shell would understand, in a whole command line or only in its arguments.
func findShellSyntax(line string, whole bool) error {
	bare := quotedText.ReplaceAllString(line, `"..."`)
	if found := assignment.FindString(bare); whole && found != "" {
		return fmt.Errorf("there is no shell to set a variable (%s): add --shell", found)
	}
	for _, syntax := range shellPatterns {
		if found := syntax.pattern.FindStringSubmatch(bare); found != nil {
			return fmt.Errorf("there is no shell to read %s (%s): add --shell, "+
				"or put double quotes round what is meant as an argument", syntax.meaning, found[1])
		}
	}
	return nil
}
