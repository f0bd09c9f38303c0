package sim

import (
	"bytes"
	"errors"
	"maps"
	"strings"
	"testing"
)

const commented = "# a pair\n#\n#   of 5\tand 6 \nput 1 2\n  #тук \x1b[31m<b>\u202e\ntake 0 0\n# the end\n"

func commentsOf(r *Replay) map[int]string {
	comments := map[int]string{}
	for k := 1; k <= r.Len()+1; k++ {
		if r.Comment(k) != "" {
			comments[k] = r.Comment(k)
		}
	}
	return comments
}

func checkCommentsSurvive(t *testing.T, r *Replay) {
	t.Helper()
	var text bytes.Buffer
	if err := WriteReplay(&text, r); err != nil {
		t.Fatal(err)
	}
	if again, _, err := ReadReplay(&text, r.Game()); err != nil || again.Len() != r.Len() || !maps.Equal(commentsOf(again), commentsOf(r)) {
		t.Fatalf("%v does not read back: %v", commentsOf(r), err)
	}
}

func TestACommentBelongsToTheNextMove(t *testing.T) {
	game := mustRead(t, clean)
	for _, game.Budget = range []int{2, 9} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			r, warnings, err := ReadReplay(strings.NewReader(strings.ReplaceAll(commented, "\n", lineEnd)), game)
			if err != nil || len(warnings) != 1 || warnings[0].Kind != CommentLine || warnings[0].Line != 1 {
				t.Fatal(warnings, err)
			}
			if want := map[int]string{1: "a pair\n\n  of 5 and 6", 2: "тук ?[31m<b>?", 3: "the end"}; !maps.Equal(commentsOf(r), want) {
				t.Errorf("got %#v", commentsOf(r))
			}
			checkCommentsSurvive(t, r)
		}
	}
}

func TestNoCommentAfterTheGamesEndIsAFault(t *testing.T) {
	game := mustRead(t, clean)
	game.Budget = 1
	for after, want := range map[string]string{
		"# of a move too many\ntake 0 0\n":                   "",
		"#" + strings.Repeat("я", maxComment+1) + "\n# more": strings.Repeat("я", maxComment-1) + "…",
	} {
		r, _, err := ReadReplay(strings.NewReader("put 1 2\n"+after), game)
		if err != nil {
			t.Fatal(err)
		}
		if r.Comment(2) != want {
			t.Errorf("got %.30q, want %.30q", r.Comment(2), want)
		}
		checkCommentsSurvive(t, r)
	}
}

func TestOnlyTheJuryRefusesAComment(t *testing.T) {
	game, list := mustRead(t, clean), "put 1 2\n# next\ntake 0 0\n"
	if moves, _, err := ReadMoves(strings.NewReader(list), game); err != nil || len(moves) != 2 {
		t.Errorf("got %v, %v", moves, err)
	}
	var p *Problem
	if moves, _, err := ReadJuryMoves(strings.NewReader(list), game); len(moves) != 1 || !errors.As(err, &p) || p.Kind != BadMove || p.Line != 2 {
		t.Errorf("the jury got %v, %v", moves, err)
	}
}

func TestCommentsAreBounded(t *testing.T) {
	game := mustRead(t, clean)
	for list, want := range map[string]Problem{
		"put 0 0\n#" + strings.Repeat("я", maxComment+1): {Kind: LongComment, Line: 2, Found: "2", Expected: "4000"},
		strings.Repeat("# 123456789\n", 1e5):             {Kind: LongComment, Line: 401, Found: "1", Expected: "4000"},
		strings.Repeat("#\n", 1e6):                       {Kind: Endless, Line: 524289, Expected: "1 MB without a height or a move"},
	} {
		_, _, err := ReadReplay(strings.NewReader(list), game)
		checkProblem(t, list, err, want)
	}
}
