package cli

import (
	"strings"
	"testing"
)

func TestTextStaysText(t *testing.T) {
	for _, c := range []struct {
		cell          Cell
		csv, markdown string
	}{
		{Numbers(-3)[0], "-3", "-3"},
		{Rate(2.75), "2.8", "2.8"},
		{Text("plain, with a comma"), `"plain, with a comma"`, "plain, with a comma"},
		{Text("=1+1"), "'=1+1", "=1+1"},
		{Text("\t@SUM(A1)"), "'@SUM(A1)", `\@SUM(A1)`},
		{Text("a.org/x--y^2... it's"), "a.org/x--y^2... it's", `a.org/x\-\-y\^2\.\.\. it\'s`},
		{Text("-3"), "'-3", "-3"},
		{Text("1/2"), "'1/2", "1/2"},
		{Text("a; =1"), "a;' =1", "a; =1"},
		{Text("one\ntwo"), "one two", "one two"},
		{Text(`a|b\ <i>*c*</i> [d](e)`), `a|b\ <i>*c*</i> [d](e)`, `a\|b\\ \<i\>\*c\*\</i\> \[d\](e)`},
	} {
		var csv, markdown strings.Builder
		table := Table{[]string{"x"}, []Row{{c.cell}}}
		if err := table.WriteCSV(&csv); err != nil || csv.String() != "x\n"+c.csv+"\n" {
			t.Errorf("%v as CSV: %q, %v", c.cell, &csv, err)
		}
		if err := table.WriteMarkdown(&markdown); err != nil || !strings.HasSuffix(markdown.String(), "|\n| "+c.markdown+" |\n") {
			t.Errorf("%v as Markdown: %q, %v", c.cell, &markdown, err)
		}
	}
}

func TestCyrillicIsMarkedForExcel(t *testing.T) {
	var csv strings.Builder
	if err := (Table{[]string{"x"}, []Row{{Text("кула")}}}).WriteCSV(&csv); err != nil || csv.String() != "\ufeffx\nкула\n" {
		t.Errorf("got %q, %v", &csv, err)
	}
}

func TestSentencesLeaveRoomForNumbers(t *testing.T) {
	sentence := strings.Repeat("some words ", 30)
	table := Table{[]string{"move", "points lost", "kind", "advice"}, []Row{append(Numbers(7, 1234567), Text("a poor collapse"), Text(sentence))}}
	widths, whole := table.widths(), 0
	for _, width := range widths {
		whole += width
	}
	if whole > pageLetters || widths[1] < len("1234567")+marginLetters || widths[3] < pageLetters/2 {
		t.Errorf("columns of %v letters, on a page of %d", widths, pageLetters)
	}
}
