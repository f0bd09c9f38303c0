package report

import (
	"fmt"
	"strings"
	"testing"

	"trolls/cmd/internal/cli"
	"trolls/cmd/internal/judge"
	"trolls/sim/list"
)

// handouts returns the names of the pages of a class.
func handouts(ids ...string) []string {
	run := &judge.Run{Head: judge.Head{Programs: list.Map(ids, func(id string) judge.Program { return judge.Program{ID: id} })}}
	return list.Map(run.Programs, func(p judge.Program) string {
		return handout(&judge.Standing{Program: p, Run: run})
	})
}

func TestAStudentsPageKeepsItsNameWhenAnotherJoins(t *testing.T) {
	long := strings.Repeat("Konstantinova ", 3)
	for _, pair := range [][2]string{{long + "Ann", long + "Bea"}, {"=10", "10"}, {"Ann", "Ann Lee"}} {
		both := handouts(pair[0], pair[1])
		if both[0] == both[1] || both[0] != handouts(pair[0])[0] || both[1] != handouts(pair[1])[0] {
			t.Errorf("%q get %q", pair, both)
		}
	}
	if both := handouts("ann", "Ann"); strings.EqualFold(both[0], both[1]) {
		t.Errorf("on Windows %q are one file", both)
	}
}

func TestAStudentsNumberIsANumberUnlessASpreadsheetWouldChangeIt(t *testing.T) {
	for name, want := range map[string]string{"81234": "81234", "0812": "'0812", "1e5": "'1e5", "=1": "'=1"} {
		table := cli.Table{Header: []string{"a"}, Rows: []cli.Row{{nameCell(&judge.Standing{Name: name})}}}
		if csv := table.Format(cli.CSV); string(csv) != "a\n"+want+"\n" {
			t.Errorf("%s is written %q", name, csv)
		}
	}
}

func TestATrialShowsBothEndsAndATotalThatFell(t *testing.T) {
	d := &judge.Duel{
		Standing: &judge.Standing{Name: "new"}, Title: "old",
		Boards: 10, Samples: 5, Wins: 5, Losses: 5, Mean: 0.1, Total: 90, RivalTotal: 100,
	}
	for i := range 10 {
		d.Changes = append(d.Changes, &judge.Change{Board: fmt.Sprint("board-", i), Score: 2 * i, RivalScore: 9})
	}
	d.LargestLosses = d.Changes[:judge.LargestNamed]
	text := newView(&judge.Run{}).trialText(d, "")
	for _, want := range []string{"board-0", "board-2", "board-7", "board-9", "4 more", "total fell", "5 samples"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}
