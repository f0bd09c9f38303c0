package web

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"trolls/cmd/internal/app"
	"trolls/draw/lang"
	"trolls/sim"
)

// openReleased returns an app on a copy of what a release stored. Never write those files again.
// Release 4d33695 wrote "released", and c2b37fa "released-replays".
func openReleased(t *testing.T, folder string) (*app.App, app.Caller) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/"+folder)); err != nil {
		t.Fatal(err)
	}
	return app.New(app.Host{Store: store(dir)}), app.Caller{Context: t.Context()}
}

func TestReleasedDraftsOpen(t *testing.T) {
	a, c := openReleased(t, "released")
	want := app.Draft{
		Name: "моето поле", Budget: "4", Size: 2, Cells: [][]string{{"1", "x"}, {"", "6"}},
		Moves: "put 0 0\n# mine", Pasted: "5\n2\n1 2\n3", PastedName: "short.txt",
	}
	if got := a.Current(c.Words).Draft; !reflect.DeepEqual(got, want) {
		t.Errorf("the last draft is %+v", got)
	}
	drafts := a.Library(app.DraftKind)
	card, err := a.Card(c, drafts[1])
	if err != nil || len(drafts) != 2 || card.Time != 1798368285711 {
		t.Fatalf("the drafts are %+v, the older from %d: %v", drafts, card.Time, err)
	}
	large, err := a.Recall(c, drafts[1].ID)
	if err != nil || large.Budget != "30" || strings.Count(large.Typed(), "\n") != 2+17 {
		t.Errorf("the large draft is %+v, %v", large, err)
	}
}

func TestReleasedGamesOpen(t *testing.T) {
	a, c := openReleased(t, "released")
	var p app.Position
	games := a.Library(app.GameKind)
	id := games[0].ID
	expectAfter := func(do, score, left string) {
		t.Helper()
		_, err := a.Act(c, app.Act{Game: id, Do: do, Chosen: &sim.Tile{}}, func(next app.Position) { p = next })
		if err != nil || p.Score != score || p.Left != left {
			t.Errorf("after %q the score is %s with %s moves left, want %s with %s: %v", do, p.Score, p.Left, score, left, err)
		}
	}
	expectAfter("", "22", "1")
	menu, err := a.GameMenu(c, id)
	if err != nil || menu.Puzzle != "partners" || len(games) != 2 || a.LastGame() != games[0].URL() {
		t.Fatalf("the menu is %+v, among %v: %v", menu, games, err)
	}
	id = games[1].ID
	expectAfter("", "2", "7")
	expectAfter("redo", "1", "6")
	if now := a.Library(app.GameKind); len(now) != 2 || now[0] != games[1] {
		t.Errorf("after a move the games are %v", now)
	}
}

func TestReleasedReplaysAndTheirLinksOpen(t *testing.T) {
	a, c := openReleased(t, "released-replays")
	course, _ := a.Puzzles(c, app.Nothing{})
	if a.Language() != lang.Bulgarian || !course.Puzzles[0].Solved {
		t.Errorf("the language is %v, and the puzzles are %+v", a.Language(), course.Puzzles)
	}
	for id, link := range map[string]string{
		"da3c531c02eb": "example",
		"e624f0fbbc09": "high=20&kind=hills&moves=6&seed=7&size=4",
		"9b38f7cf6547": "board=2,2,1,2,4,6&play=p0.0&name=%D0%BC%D0%BE%D0%B5%D1%82%D0%BE",
	} {
		menu, err := a.ReplayMenu(c, id)
		if err != nil || menu.Link == "" {
			t.Errorf("%s is %+v, %v", id, menu, err)
		}
		// An id is a digest of the name, the board and the moves. Only a comment is not in a link.
		url, err := a.Watch(c, app.Source{Link: link})
		if err != nil || id != "9b38f7cf6547" && !strings.Contains(url, id) {
			t.Errorf("%s leads to %s, %v", link, url, err)
		}
	}
}
