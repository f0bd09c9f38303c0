package proc

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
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
	words := Word.FindAllString(line, -1)
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, `"`, "")
	}
	return words, nil
}

// ShellSyntax is a part of a command line that only a shell would understand.
type ShellSyntax struct {
	Meaning, Text string
}

const aVariable = "a variable"

func (s *ShellSyntax) Error() string {
	if s.Meaning == aVariable {
		return fmt.Sprintf("there is no shell to set a variable (%s): add --shell", s.Text)
	}
	return fmt.Sprintf("there is no shell to read %s (%s): add --shell, or put double quotes round what is meant as an argument", s.Meaning, s.Text)
}

// findShellSyntax looks in a whole command line, or only in its arguments.
func findShellSyntax(line string, whole bool) *ShellSyntax {
	bare := quotedText.ReplaceAllString(line, `"..."`)
	if found := assignment.FindString(bare); whole && found != "" {
		return &ShellSyntax{aVariable, found}
	}
	for _, syntax := range shellPatterns {
		if found := syntax.pattern.FindStringSubmatch(bare); found != nil {
			return &ShellSyntax{syntax.meaning, found[1]}
		}
	}
	return nil
}
