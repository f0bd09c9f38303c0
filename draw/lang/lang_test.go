package lang

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"trolls/fonts"
	"trolls/sim"
)

var catalogue = func() map[string]phrase {
	all := make(map[string]phrase)
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}()

func TestNoKeyIsInTwoTables(t *testing.T) {
	for _, table := range tables {
		for key, entry := range table {
			if first, _ := lookUp(key); first != entry || catalogue[key] != entry {
				t.Errorf("%s has two phrases", key)
			}
		}
	}
}

func TestPlurals(t *testing.T) {
	for got, want := range map[string]string{
		English.Say("effect.closing", 3, 1):   "3 towers fall in 1 move",
		English.Say("effect.closing", 2, 21):  "2 towers fall in 21 moves",
		Bulgarian.Say("effect.closing", 3, 1): "3 кули ще паднат след 1 ход",
		Bulgarian.Say("game", 4, 21):          "Поле 4 × 4, 21 хода",
		Bulgarian.Say("cubes.left", 1):        "Остава 1 кубче",
		Bulgarian.Say("cubes.left", 0):        "Остават 0 кубчета",
		English.Say("edit.cell"):              "Row {1}, column {2}",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestVerdictNeverFlatters(t *testing.T) {
	for _, c := range []struct {
		score, ceiling int
		want           string
	}{
		{36, 36, "optimal"},
		{4_999_999, 5_000_000, "within 0.001% of the ceiling"},
		{10836, 10841, "within 0.047% of the ceiling"},
		{2, 3, "1 below the ceiling"},
		{5, 6, "within 16.67% of the ceiling"},
		{-2, 0, "2 below the ceiling"},
	} {
		if got := English.Verdict(c.score, c.ceiling); got != c.want {
			t.Errorf("%d of %d: got %q, want %q", c.score, c.ceiling, got, c.want)
		}
	}
	if got := Bulgarian.Share(99_999, 100_000) + English.Share(1, 100_000); got != "99,99%<0.01%" {
		t.Errorf("got %q", got)
	}
}

func TestEveryPhraseIsWholeInEveryLanguage(t *testing.T) {
	placeholders := func(text string) []string {
		found := regexp.MustCompile(`\{\d#?\}`).FindAllString(text, -1)
		slices.Sort(found)
		return slices.Compact(found)
	}
	for key, entry := range catalogue {
		for l, text := range entry {
			if text == "" || !slices.Equal(placeholders(text), placeholders(entry[English])) {
				t.Errorf("%s in %v: %q", key, Lang(l), text)
			}
			for _, r := range text + "→−·" {
				if _, ok := (fonts.Face{Size: 16}).Outline(r, 1); !ok {
					t.Errorf("%s in %v: the font lacks %q", key, Lang(l), r)
				}
			}
		}
	}
}

// Say cannot fail, so a mistyped key would otherwise show only in a page.
func TestSourceAndCatalogueAgree(t *testing.T) {
	var source strings.Builder
	root := os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !regexp.MustCompile(`^(draw|site|cmd)/.*\.(go|html)$`).MatchString(name) ||
			strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, "catalogue.go") {
			return err
		}
		text, err := fs.ReadFile(root, name)
		source.Write(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, use := range regexp.MustCompile(`(?:Say\(|say )"([\w.]*\w)"`).FindAllStringSubmatch(source.String(), -1) {
		if _, ok := catalogue[use[1]]; !ok {
			t.Errorf("the catalogue lacks %q", use[1])
		}
	}
	for key := range catalogue {
		family := key[:strings.LastIndex(key, ".")+1]
		if !strings.Contains(source.String(), `"`+key+`"`) && (family == "" || !strings.Contains(source.String(), `"`+family+`"`)) {
			t.Errorf("nothing says %q", key)
		}
	}
	for _, kind := range regexp.MustCompile(`ProblemKind = "(.*)"`).FindAllSubmatch(must(fs.ReadFile(root, "sim/problem.go")), -1) {
		if bulgarianProblems[sim.ProblemKind(kind[1])] == "" {
			t.Errorf("no Bulgarian for %s", kind[1])
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
