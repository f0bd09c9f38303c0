package lang

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"

	"trolls/fonts"
	"trolls/sim"
)

var (
	placeholder = regexp.MustCompile(`\{([1-9])(#|\|[^{}]*)?\}`)
	module      = os.DirFS("../..")
)

// shown lists the values that a phrase writes. Which words agree with them is the language's own affair.
func shown(text string) []string {
	found := slices.DeleteFunc(placeholder.FindAllString(text, -1), func(p string) bool { return strings.Contains(p, "|") })
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryLanguageHasEveryPhrase(t *testing.T) {
	for _, c := range catalogues {
		for key, original := range english.phrases {
			if text := c.phrases[key]; text == "" || !slices.Equal(shown(text), shown(original)) {
				t.Errorf("%s in %s is %q, which does not match %q", key, c.code, text, original)
			}
		}
		for key := range c.phrases {
			if english.phrases[key] == "" && !strings.HasPrefix(key, "problem.") {
				t.Errorf("%s is in %s, but not in English", key, c.code)
			}
		}
	}
}

func TestEveryLanguageHasEveryProblem(t *testing.T) {
	source, err := fs.ReadFile(module, "sim/problem.go")
	kinds := regexp.MustCompile(`ProblemKind = "(.*)"`).FindAllSubmatch(source, -1)
	if len(kinds) == 0 {
		t.Fatal("found no kinds of problem:", err)
	}
	values := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`70\d`).FindAllString(text, -1))))
	}
	for _, l := range All()[1:] {
		for _, kind := range kinds {
			p := &sim.Problem{Kind: sim.ProblemKind(kind[1]), Line: 700, Found: "701", Expected: "702", Tiles: []sim.Tile{{Row: 703, Col: 704}, {Row: 705, Col: 706}}}
			if p.Kind == sim.Endless {
				p.Expected = "a limit in English, which a translation leaves out"
			}
			if got := l.Problem(p); got == p.Error() || !slices.Equal(values(got), values(p.Error())) {
				t.Errorf("problem.%s in %v is %q, which does not match %q", p.Kind, l, got, p)
			}
		}
	}
}

func TestEveryPhraseIsWellFormed(t *testing.T) {
	for _, c := range catalogues {
		for n := range 200 {
			if form := plural.Cardinal.MatchPlural(c.tag, n, 0, 0, 0, 0); !slices.Contains(c.forms, form) {
				t.Fatalf("%s lacks the plural form of %d", c.code, n)
			}
		}
		letters := map[rune]bool{'→': true, '−': true, '·': true}
		for key, text := range c.phrases {
			if strings.ContainsAny(placeholder.ReplaceAllString(text, ""), "{}") {
				t.Errorf("%s in %s has a bad placeholder: %q", key, c.code, text)
			}
			for _, p := range placeholder.FindAllString(text, -1) {
				if forms := strings.Count(p, "|"); forms > 0 && forms != len(c.forms) {
					t.Errorf("%s in %s: %s needs %d forms", key, c.code, p, len(c.forms))
				}
			}
			for _, r := range text {
				letters[r] = true
			}
		}
		for r := range letters {
			if !(fonts.Face{}).Has(r) {
				t.Errorf("the font lacks %q, which %s needs", r, c.code)
			}
		}
	}
}

// sourceThatSpeaks returns the code and templates that may say a phrase, without the catalogues themselves.
func sourceThatSpeaks(t *testing.T) string {
	var source strings.Builder
	speaks := regexp.MustCompile(`^(sim|draw|site|cmd)/.*\.(go|html|js)$`)
	err := fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !speaks.MatchString(name) || strings.HasSuffix(name, "_test.go") {
			return err
		}
		text, err := fs.ReadFile(module, name)
		if !strings.Contains(string(text), "= catalogue{") {
			source.Write(text)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return source.String()
}

// Say cannot fail, so a mistyped key would otherwise show only in a page.
func TestSourceAndCatalogueAgree(t *testing.T) {
	source := sourceThatSpeaks(t)
	quoted := func(text string) bool { return strings.Contains(source, `"`+text+`"`) }
	said := map[string]bool{}
	for _, call := range regexp.MustCompile(`\b[Ss]ay[( ]"([\w.-]*\w)"`).FindAllStringSubmatch(source, -1) {
		key := call[1]
		said[key] = true
		if english.phrases[key] == "" && !strings.HasPrefix(key, "problem.") {
			t.Errorf("the catalogue lacks %q", key)
		}
	}
	for key := range english.phrases {
		// A key may also be held in a variable, or made of a family and a name or number, as in "role." + name.
		// A key of one word, such as "move", is too common a string to count unless it is said.
		dot := strings.LastIndex(key, ".")
		family, name := key[:dot+1], key[dot+1:]
		held := dot > 0 && (quoted(key) || quoted(family) && (quoted(name) || strings.Trim(name, "0123456789") == ""))
		if !said[key] && !held {
			t.Errorf("nothing says %q", key)
		}
	}
}

// A number followed by a fixed plural reads "1 moves". A word counts as a plural if any phrase
// of its language gives it as one, or if it is English and ends in s.
func TestEveryCountedNounHasItsForms(t *testing.T) {
	counted := regexp.MustCompile(`(× ?)?\{\d#?\} (\pL+)(?: (\pL+))?`) // the noun may follow an adjective
	notNouns := []string{"is", "was", "has", "as", "its", "this", "less", "earns", "loses", "scores"}
	fractional := []string{"review.worth"} // "1.0 points" is right
	for _, c := range catalogues {
		plurals := pluralsOf(c)
		for key, text := range c.phrases {
			for _, found := range counted.FindAllStringSubmatch(text, -1) {
				if found[1] != "" || slices.Contains(fractional, key) { // so is "1 × 1 cells"
					continue
				}
				for _, word := range found[2:] {
					if slices.Contains(notNouns, word) {
						break
					}
					if plurals[word] || c == &english && strings.HasSuffix(word, "s") {
						t.Errorf("%s in %s: %q needs its forms, as in {1|move|moves}: %s", key, c.code, word, text)
					}
				}
			}
		}
	}
}

// pluralsOf returns the words that a language's phrases give as plurals, right after their number.
func pluralsOf(c *catalogue) map[string]bool {
	forms := regexp.MustCompile(`\{\d#?\} \{\d\|(\pL+)\|([^}]*)\}`)
	plurals := map[string]bool{}
	for _, text := range c.phrases {
		for _, found := range forms.FindAllStringSubmatch(text, -1) {
			for _, word := range strings.Split(found[2], "|") {
				plurals[word] = plurals[word] || word != found[1]
			}
		}
	}
	return plurals
}
