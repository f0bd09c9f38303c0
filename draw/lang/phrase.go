package lang

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"

	"trolls/sim/num"
)

// Say returns the phrase with its values filled in, or the key itself if there is no such phrase.
// A value is a whole number, or a text such as a name or another phrase, which goes in as it is, braces and all.
func (l Lang) Say(key string, values ...any) string {
	rest, ok := catalogues[l].phrases[key]
	if !ok {
		return key
	}
	if len(values) == 0 {
		return rest
	}
	var said strings.Builder
	said.Grow(len(rest))
	for {
		before, after, found := strings.Cut(rest, "{")
		said.WriteString(before)
		if !found {
			return said.String()
		}
		var placeholder string
		placeholder, rest, _ = strings.Cut(after, "}")
		said.WriteString(l.fill(placeholder, values))
	}
}

// fill resolves one placeholder, given without its braces.
func (l Lang) fill(placeholder string, values []any) string {
	i := int(placeholder[0] - '1')
	if i >= len(values) {
		return "{" + placeholder + "}"
	}
	text, style := fmt.Sprint(values[i]), placeholder[1:]
	if style == "" {
		return text
	}
	number, err := strconv.Atoi(text)
	switch {
	case style != "#":
		return catalogues[l].agree(number, style[1:])
	case err == nil:
		return l.Number(number)
	}
	return text
}

// agree picks from choices, such as "move|moves", the one that agrees with n.
func (c *catalogue) agree(n int, choices string) (choice string) {
	wanted := plural.Cardinal.MatchPlural(c.tag, num.Abs(n), 0, 0, 0, 0)
	for _, form := range c.forms {
		choice, choices, _ = strings.Cut(choices, "|")
		if form == wanted {
			break
		}
	}
	return choice
}
