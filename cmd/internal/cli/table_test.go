package cli

import (
	"strings"
	"testing"
)

func TestTextStaysText(t *testing.T) {
	type named string
	for _, c := range []struct {
		cell          any
		csv, markdown string
	}{
		{-3, "-3", "-3"},
		{Decimal(2.75, 1), "2.8", "2.8"},
		{true, "yes", "yes"},
		{named("=1"), "'=1", "=1"},
		{"plain, with a comma", `"plain, with a comma"`, "plain, with a comma"},
		{"=1+1", "'=1+1", "=1+1"},
		{"\t@SUM(A1)", "'@SUM(A1)", `\@SUM(A1)`},
		{"a.org/x--y^2... it's", "a.org/x--y^2... it's", `a.org/x\-\-y\^2\.\.\. it\'s`},
		{"-3", "'-3", "-3"},
		{"1/2", "'1/2", "1/2"},
		{"a; =1", "a;' =1", "a; =1"},
		{"one\ntwo", "one two", "one two"},
		{`a|b\ <i>*c*</i> [d](e)`, `a|b\ <i>*c*</i> [d](e)`, `a\|b\\ \<i\>\*c\*\</i\> \[d\](e)`},
	} {
		table := Table{[]string{"x"}, []Row{{c.cell}}}
		if csv := string(table.Format(CSV)); csv != "x\n"+c.csv+"\n" {
			t.Errorf("%v as CSV: %q", c.cell, csv)
		}
		if markdown := string(table.Format(Markdown)); !strings.HasSuffix(markdown, "|\n| "+c.markdown+" |\n") {
			t.Errorf("%v as Markdown: %q", c.cell, markdown)
		}
	}
}

func TestCyrillicIsMarkedForExcel(t *testing.T) {
	if csv := (Table{[]string{"x"}, []Row{{"кула"}}}).Format(CSV); string(csv) != "\ufeffx\nкула\n" {
		t.Errorf("got %q", csv)
	}
}

func TestSentencesLeaveRoomForNumbers(t *testing.T) {
	sentence := strings.Repeat("some words ", 30)
	table := Table{[]string{"move", "points lost", "kind", "advice"}, []Row{{7, 1234567, "a poor collapse", sentence}}}
	widths, whole := table.widths(), 0
	for _, width := range widths {
		whole += width
	}
	if whole > pageLetters || widths[1] < len("1234567")+marginLetters || widths[3] < pageLetters/2 {
		t.Errorf("columns of %v letters, on a page of %d", widths, pageLetters)
	}
}
