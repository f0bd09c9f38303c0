package disk

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"trolls/sim"
)

// played returns a game of one move, which came from the sources.
func played(seed int64, sources ...string) Game {
	game, err := sim.Random(sim.Recipe{Size: 3, Budget: 1, Kind: "uniform", Low: 1, High: 99, Seed: seed})
	check(err)
	replay, err := sim.NewReplay(game, make([]sim.Move, 1))
	check(err)
	return Game{Game: game, Replay: replay, Sources: sources}
}

func unasked(g Game) Game {
	g.KeepOthers = true
	return g
}

func sealed(g Game) string {
	var page strings.Builder
	check(g.Seal(&page, writeText("<p>one\n<p>two")))
	return page.String()
}

func TestWhichPagesAreReplaced(t *testing.T) {
	const older = "<p>\n<!-- trolls source 1a checksum 2b -->\n"
	one, other, review := played(1), played(2), Game{}
	for name, c := range map[string]struct {
		old      string
		next     Game
		replaced bool
	}{
		"an empty file":              {"", one, true},
		"another's page":             {"<p>mine", one, false},
		"another game":               {sealed(other), one, true},
		"another game, unasked":      {sealed(other), unasked(one), false},
		"the same game, unasked":     {sealed(one), unasked(one), true},
		"other line ends":            {strings.ReplaceAll(sealed(one), "\n", "\r\n"), unasked(one), true},
		"an edit":                    {"!" + sealed(one), one, false},
		"a note at the end":          {sealed(one) + "<p>mine", one, false},
		"a piped board":              {sealed(played(2, "-")), one, false},
		"a shell's text":             {sealed(played(2, "/dev/stdin")), one, false},
		"a game from the app":        {sealed(unasked(other)), one, false},
		"a piped board, held again":  {sealed(played(1, "-")), one, true},
		"a review":                   {sealed(review), one, true},
		"a review, unasked":          {sealed(review), unasked(one), false},
		"a review, by a review":      {sealed(review), review, true},
		"a replay, by a review":      {sealed(one), review, false},
		"version 1.1's":              {older, one, false},
		"version 1.1's, unasked":     {older, unasked(one), false},
		"version 1.1's, by a review": {older, review, false},
	} {
		path := filepath.Join(tree{"a.html": c.old}.write(t.TempDir()), "a.html")
		err := c.next.WritePage(path, writeNew)
		if (content(path) == "new") != c.replaced || errors.As(err, new(Refusal)) == c.replaced {
			t.Errorf("%s: error %v left %q", name, err, content(path))
		}
	}
}

func TestAPageThatAnotherRunFinishedMeanwhileIsKept(t *testing.T) {
	dir := t.TempDir()
	path, theirs := filepath.Join(dir, "a.html"), sealed(played(2))
	err := unasked(played(1)).WritePage(path, func(out io.Writer) error {
		check(os.WriteFile(path, []byte(theirs), 0o666))
		return writeNew(out)
	})
	if files := read(dir); !errors.As(err, new(Refusal)) || files["a.html"] != theirs || len(files) != 2 {
		t.Errorf("error %v left %v", err, files)
	}
}
