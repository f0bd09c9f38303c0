package store

import (
	"os"
	"reflect"
	"testing"

	"trolls/cmd/internal/app"
	"trolls/sim"
)

// openReleased returns an app on a copy of what release 4d33695 stored. Never write those files again.
func openReleased(t *testing.T) (*app.App, app.Caller) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/released")); err != nil {
		t.Fatal(err)
	}
	drafts, games := Open(dir)
	a, err := app.New(app.Host{Drafts: drafts, Games: games})
	if err != nil {
		t.Fatal(err)
	}
	return a, app.Caller{Context: t.Context()}
}

func TestReleasedDraftsOpen(t *testing.T) {
	a, c := openReleased(t)
	want := app.Draft{
		Name: "моето поле", Budget: "4", Size: 2, Cells: [][]string{{"1", "x"}, {"", "6"}},
		Moves: "put 0 0\n# mine", Pasted: "5\n2\n1 2\n3", PastedName: "short.txt",
	}
	if got := a.Current(c.Words).Draft; !reflect.DeepEqual(got, want) {
		t.Errorf("the last draft is %+v", got)
	}
	others, err := a.Drafts(c, want)
	if err != nil || len(others) != 1 || others[0].Time != 1798368285711 {
		t.Fatalf("the others are %+v, %v", others, err)
	}
	large, err := a.Recall(c, app.DraftKey{Key: others[0].Key})
	if err != nil || large.Budget != "30" || len(large.Rows()) != 17 {
		t.Errorf("the large draft is %+v, %v", large, err)
	}
}

func TestReleasedGamesOpen(t *testing.T) {
	a, c := openReleased(t)
	var p app.Position
	expectAfter := func(do, score, left string) {
		t.Helper()
		_, err := a.Act(c, app.Act{Do: do, Version: p.Version, Chosen: &sim.Tile{}}, func(next app.Position) { p = next })
		if err != nil || p.Score != score || p.Left != left {
			t.Errorf("after %q the score is %s with %s moves left, want %s with %s: %v", do, p.Score, p.Left, score, left, err)
		}
	}
	expectAfter("", "22", "1")
	menu, err := a.GameMenu(c.Context, c.Words)
	if err != nil || !menu.Puzzles[1].Current || len(menu.Earlier) != 1 {
		t.Fatalf("the menu is %+v, %v", menu, err)
	}
	if _, err := a.OpenGame(c, menu.Earlier[0].GameChoice); err != nil {
		t.Fatal(err)
	}
	expectAfter("", "2", "7")
	expectAfter("redo", "1", "6")
}
