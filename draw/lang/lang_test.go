package lang

import (
	"math"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"trolls/sim"
)

func TestPlurals(t *testing.T) {
	for got, want := range map[string]string{
		English.Say("effect.fell", 3, 1):   "3 towers fell, for 1 point",
		English.Say("effect.fell", 1, 21):  "1 tower fell, for 21 points",
		Bulgarian.Say("effect.fell", 3, 1): "Паднаха 3 кули за 1 точка",
		Bulgarian.Say("game", 4, 21):       "Поле 4 × 4, 21 хода",
		Bulgarian.Say("cubes.left", 1):     "Остава 1 кубче",
		Bulgarian.Say("cubes.left", 0):     "Остават 0 кубчета",
		Bulgarian.Say("effect.fell", 1, 1): "Падна 1 кула за 1 точка",
		English.Say("edit.cell"):           "Row {1}, column {2}",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestQualityNeverFlatters(t *testing.T) {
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
		got := English.Quality(sim.Bounds{Score: c.score, Ceiling: c.ceiling, HasCeiling: true})
		if got != c.want {
			t.Errorf("%d of %d: got %q, want %q", c.score, c.ceiling, got, c.want)
		}
	}
	if got := Bulgarian.Share(99_999, 100_000) + English.Share(1, 100_000); got != "99,99%<0.01%" {
		t.Errorf("got %q", got)
	}
}

func TestThreePluralForms(t *testing.T) {
	russian := catalogue{tag: language.Russian, forms: []plural.Form{plural.One, plural.Few, plural.Many}}
	for n, want := range map[int]string{0: "many", 1: "one", 2: "few", 5: "many", 11: "many", 21: "one", -22: "few", math.MaxInt32: "many"} {
		if got := russian.agree(n, "one|few|many"); got != want {
			t.Errorf("%d takes %q, want %q", n, got, want)
		}
	}
}

func TestValues(t *testing.T) {
	for got, want := range map[string]string{
		English.Say("compare.lead", 1200, "{1} a|b}"): "{1} a|b} scores 1,200 points more.",
		English.Say("edit.cell", 1000):                "Row 1000, column {2}",
		English.Say("no.such.key", 1):                 "no.such.key",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryLanguageIsFoundByItsCode(t *testing.T) {
	for i, code := range Codes() {
		if l, err := Parse(code); err != nil || l != All()[i] || l.Name() == "" {
			t.Errorf("%s is %v, named %q: %v", code, l, l.Name(), err)
		}
	}
	if _, err := Parse("xx"); err == nil {
		t.Error("an unknown code was taken")
	}
}
