package lang

import (
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"

	"trolls/sim/num"
)

// A Value is a number or a text that goes into a phrase.
type Value struct {
	number int
	text   string
	isText bool
}

// Int is a number for a phrase, which may group its digits and make words agree with it.
func Int(n int) Value { return Value{number: n} }

// Text is a text for a phrase, such as a name or another phrase. It goes in as it is, braces and all.
func Text(s string) Value { return Value{text: s, isText: true} }

// Say is Phrase, for values that are all numbers.
func (l Lang) Say(key string, numbers ...int) string {
	values := make([]Value, 0, 4) // on the stack, for nearly every phrase
	for _, n := range numbers {
		values = append(values, Int(n))
	}
	return l.Phrase(key, values...)
}

// Phrase returns the phrase with its values filled in, or the key itself if there is no such phrase.
func (l Lang) Phrase(key string, values ...Value) string {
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
func (l Lang) fill(placeholder string, values []Value) string {
	i := int(placeholder[0] - '1')
	if i >= len(values) {
		return "{" + placeholder + "}"
	}
	switch v, style := values[i], placeholder[1:]; {
	case strings.HasPrefix(style, "|"):
		return catalogues[l].agree(v.number, style[1:])
	case v.isText:
		return v.text
	case style == "#":
		return l.Number(v.number)
	default:
		return strconv.Itoa(v.number)
	}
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
