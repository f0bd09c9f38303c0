// Package lang holds the words of pictures and pages, in each language.
package lang

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"trolls/sim"
)

// A Lang is a language. The zero value is English.
type Lang int

// The languages.
const (
	English Lang = iota
	Bulgarian
)

var codes = [...]string{English: "en", Bulgarian: "bg"}

// A phrase is one message in every language.
type phrase [len(codes)]string

// Parse returns the language with a code such as "bg".
func Parse(code string) (Lang, error) {
	for l, known := range codes {
		if strings.EqualFold(code, known) {
			return Lang(l), nil
		}
	}
	return English, fmt.Errorf("no language has the code %q: choose from %s", code, strings.Join(codes[:], ", "))
}

// String returns the language's code.
func (l Lang) String() string { return codes[l] }

// Say returns the catalogue's message with the numbers filled in, or the key
// itself if there is none. In a message {1} is the first number, {1#} is the
// same with its digits grouped, and {1|tower|towers} is the form that agrees with it.
func (l Lang) Say(key string, numbers ...int) string {
	entry, ok := lookUp(key)
	if !ok {
		return key
	}
	var said strings.Builder
	for rest := entry[l]; ; {
		before, inside, found := strings.Cut(rest, "{")
		if said.WriteString(before); !found {
			return said.String()
		}
		inside, rest, _ = strings.Cut(inside, "}")
		said.WriteString(l.fill(inside, numbers))
	}
}

// fill resolves one placeholder. Both languages have one form for 1 and one for
// all other numbers; the Bulgarian second form is the counting one, "2 хода".
func (l Lang) fill(placeholder string, numbers []int) string {
	i := int(placeholder[0] - '1')
	if i >= len(numbers) {
		return "{" + placeholder + "}" // left for a page's script to fill
	}
	one, other, hasForms := strings.Cut(strings.TrimPrefix(placeholder[1:], "|"), "|")
	switch n := numbers[i]; {
	case placeholder[1:] == "#":
		return l.Number(n)
	case !hasForms:
		return strconv.Itoa(n)
	case n == 1 || n == -1:
		return one
	}
	return other
}

// Verdict is Quality, for a score that has a ceiling.
func (l Lang) Verdict(score, ceiling int) string {
	return l.Quality(sim.Bounds{Score: score, Ceiling: ceiling, HasCeiling: true})
}

// Quality says how a score stands against its ceiling. It rounds against the
// score, so that it never claims more than is true.
func (l Lang) Quality(b sim.Bounds) string {
	switch {
	case !b.HasCeiling || b.Check() != nil:
		return l.Say("verdict.none")
	case b.Optimal():
		return l.Say("verdict.optimal")
	}
	score, ceiling := b.Score, b.Ceiling
	if ceiling == 0 {
		return l.Say("verdict.below", -score)
	}
	const whole = 100_000 // thousandths of a per cent
	switch gap := ((ceiling-score)*whole + ceiling - 1) / ceiling; {
	case gap < whole/1000:
		return l.Say("verdict.within") + " " + l.percent(gap, 3) + " " + l.Say("verdict.of")
	case gap <= whole/4:
		return l.Say("verdict.within") + " " + l.percent((gap+9)/10, 2) + " " + l.Say("verdict.of")
	}
	return l.Say("verdict.below", ceiling-score)
}

// Share gives part as a percentage of whole, rounded down so that 100% means all of it.
// A loss is no share.
func (l Lang) Share(part, whole int) string {
	if whole == 0 || part < 0 {
		return "–"
	}
	if part > 0 && part*10_000 < whole {
		return "<" + l.percent(1, 2)
	}
	return l.percent(part*10_000/whole, 2)
}

// percent writes a number that is given in units of its last decimal.
func (l Lang) percent(units, decimals int) string {
	text := strconv.FormatFloat(float64(units)/math.Pow10(decimals), 'f', -1, 64)
	return strings.Replace(text, ".", l.Say("decimal.mark"), 1) + "%"
}

// Effect says in a few words what move k of a replay achieved.
func (l Lang) Effect(r *sim.Replay, k int) string {
	victory, cleared := r.Cleared()
	switch s := r.Step(k); {
	case cleared && k > victory:
		return l.Say("effect.none")
	case s.Role == sim.Collapsing:
		return l.Say("effect.collapse", len(s.Fallen), s.After)
	case s.Role == sim.ClosingIn:
		return l.Say("effect.closing", len(r.Step(s.FallsAt).Fallen), s.FallsAt-k)
	case s.Role == sim.Wasted:
		return l.Say("effect.wasted")
	case s.Move.Action == sim.Put:
		return l.Say("effect.put")
	}
	return l.Say("effect.take")
}
