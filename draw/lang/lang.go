// Package lang holds the words of pictures and pages, in each language. Give English or Bulgarian
// to draw and site, or have one word a review:
//
//	fmt.Println(lang.English.Advice(play, mistake))
//
// A phrase has a key, such as "effect.closing", and a text in each language's file. The text
// refers to the phrase's values by number, in any order:
//
//	{1}             the first value: a text as it is, or a number in plain digits
//	{1#}            the number with its digits grouped, as in 1,000
//	{1|move|moves}  the words that agree with the number, one for each of the language's plural forms
//
// A placeholder that is given no value stays as it is, for a page's script to fill.
//
// To add a language, translate a copy of english.go and add it to catalogues.
//
// x/text groups the digits and chooses the plural form. Its message catalogue is not used, though it
// is as fast: it groups every number ("row 1,000") unless the caller wraps
// it, it writes %!d(BADINDEX) for a value left to a script, and each word that agrees with a number
// has to be declared in Go, outside its sentence.
package lang

import (
	"fmt"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"trolls/sim/list"
)

// A Lang is a language. The zero value is English.
type Lang int

// The first of the languages. All lists every one.
const (
	English Lang = iota
	Bulgarian
)

var catalogues = []*catalogue{
	English:   &english,
	Bulgarian: &bulgarian,
}

// A catalogue is all that there is of one language.
type catalogue struct {
	code    string        // as in a page's lang attribute
	name    string        // in the language itself
	forms   []plural.Form // those that whole numbers take, in the order in which the phrases give them
	phrases map[string]string

	// These follow from the code.
	tag     language.Tag
	printer *message.Printer
}

func init() {
	for _, c := range catalogues {
		c.tag = language.MustParse(c.code)
		c.printer = message.NewPrinter(c.tag)
	}
}

// All returns every language, English first.
func All() []Lang {
	all := make([]Lang, len(catalogues))
	for i := range all {
		all[i] = Lang(i)
	}
	return all
}

// Codes returns the code of every language, in the order of All.
func Codes() []string { return list.Map(All(), Lang.String) }

// Parse returns the language with a code such as "bg".
func Parse(code string) (Lang, error) {
	for _, l := range All() {
		if strings.EqualFold(code, l.String()) {
			return l, nil
		}
	}
	return English, fmt.Errorf("no language has the code %q: choose from %s", code, strings.Join(Codes(), ", "))
}

// String returns the language's code.
func (l Lang) String() string { return catalogues[l].code }

// Name returns what the language calls itself, such as "Български".
func (l Lang) Name() string { return catalogues[l].name }
