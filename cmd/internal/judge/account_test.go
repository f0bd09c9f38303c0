package judge

import (
	"fmt"
	"testing"

	"trolls/sim"
	"trolls/sim/list"
)

func TestEveryLostPointHasOneCause(t *testing.T) {
	left := func(points int) sim.Total { return sim.Total{Kind: sim.TowerLeftOut, Mistakes: 1, Points: points} }
	unplayed := sim.Total{Kind: sim.UnplayedMoves, Mistakes: 1, Points: 500}
	for _, c := range []struct {
		name          string
		verdict       Verdict
		played, score int // of 9 moves and 900 points
		found         []sim.Total
		want, main    string
	}{
		{"no move in time", timedOut, 0, 0, nil, "[timeout 900]", "timeout"},
		{"no move, reviewed", timedOut, 0, 0, []sim.Total{unplayed}, "[timeout 900]", "timeout"},
		{"a crash on the way", crashed, 3, 200, nil, "[crashed 600 not-reviewed 100]", "crashed"},
		{"the same, reviewed", crashed, 3, 200, []sim.Total{unplayed, left(200)},
			"[crashed 500 tower-left-out 200]", "crashed"},
		{"a crash after every move", crashed, 9, 800, []sim.Total{left(100)}, "[tower-left-out 100]", "tower-left-out"},
		{"stopping by choice", leftChildren, 3, 400, []sim.Total{unplayed}, "[unplayed-moves 500]", "unplayed-moves"},
		{"a review that finds more", fine, 9, 800, []sim.Total{left(130)}, "[tower-left-out 100]", "tower-left-out"},
		{"one that finds less", fine, 9, 800, []sim.Total{left(30)},
			"[not-reviewed 70 tower-left-out 30]", "tower-left-out"},
		{"a negative score", fine, 9, -50, nil, "[not-reviewed 950]", ""},
		{"the best", crashed, 3, 900, nil, "[]", ""},
	} {
		s := runOf(nil, fixture{best: 900, scores: []int{c.score}}).Standings[0]
		p := s.Plays[0]
		p.Verdict, p.Played, p.found, p.reviewed = c.verdict, c.played, c.found, c.found != nil
		if p.CutShort() {
			p.cutOff = 600
		}
		s.account()
		got, main := fmt.Sprint(list.Map(s.Causes, func(c Cause) string { return fmt.Sprint(c.Kind, " ", c.Points) })), ""
		if s.Main() != nil {
			main = string(s.Main().Kind)
		}
		if got != c.want || main != c.main {
			t.Errorf("%s: got %s, mainly %q", c.name, got, main)
		}
	}
}

func TestAFaultCostsWhatItsUnplayedMovesCouldEarn(t *testing.T) {
	board, err := sim.NewBoard([][]int{{400, 399}, {20, 50}})
	if err != nil {
		t.Fatal(err)
	}
	s := runOf(nil, fixture{best: 900, scores: []int{799}}).Standings[0]
	p := s.Plays[0]
	p.Verdict, p.Played = crashed, 1
	// The one move fells the tall pair, and the other eight can earn only a cube each.
	p.priceFault(t.Context(), sim.Game{Board: board, Budget: 9}, []sim.Move{{Action: sim.Take}})
	s.account()
	if main := s.Main(); main == nil || main.Points != 8 {
		t.Errorf("the causes are %v", s.Causes)
	}
}

func TestReviewsGoOnWhileTheyCouldChangeTheMainMistake(t *testing.T) {
	for score, want := range map[int]bool{900: true, 100: false} {
		board := fixture{best: 1000, scores: []int{score}}
		s := runOf(nil, fixture{best: 1000, scores: []int{0}}, board, board).Standings[0]
		s.Plays[0].Verdict, s.Plays[0].Played = crashed, 0
		s.account()
		if got := s.mainIsSettled(s.Plays[1:]); got != want {
			t.Errorf("with a crash that cost 1000 and two plays of %d, it is settled: %t", score, got)
		}
	}
}
