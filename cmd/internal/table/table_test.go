package table

import (
	"strings"
	"testing"
)

func TestTextStaysText(t *testing.T) {
	for _, c := range []struct {
		cell          any
		csv, markdown string
	}{
		{-3, "-3", "-3"},
		{2.75, "2.8", "2.8"},
		{"plain, with a comma", `"plain, with a comma"`, "plain, with a comma"},
		{"=1+1", "'=1+1", "=1+1"},
		{"\t@SUM(A1)", "'@SUM(A1)", "@SUM(A1)"},
		{"-3", "'-3", "-3"},
		{"1/2", "'1/2", "1/2"},
		{"a; =1", "a;' =1", "a; =1"},
		{"one\ntwo", "one two", "one two"},
		{`a|b\ <i>*c*</i> [d](e)`, `a|b\ <i>*c*</i> [d](e)`, `a\|b\\ \<i\>\*c\*\</i\> \[d\](e)`},
	} {
		var csv, markdown strings.Builder
		table := Table{[]string{"x"}, [][]any{{c.cell}}}
		if err := table.WriteCSV(&csv); err != nil || csv.String() != "x\n"+c.csv+"\n" {
			t.Errorf("%q as CSV: %q, %v", c.cell, &csv, err)
		}
		if err := table.WriteMarkdown(&markdown); err != nil || !strings.HasSuffix(markdown.String(), "|\n| "+c.markdown+" |\n") {
			t.Errorf("%q as Markdown: %q, %v", c.cell, &markdown, err)
		}
	}
}

func TestCyrillicIsMarkedForExcel(t *testing.T) {
	var csv strings.Builder
	if err := (Table{[]string{"x"}, [][]any{{"кула"}}}).WriteCSV(&csv); err != nil || csv.String() != "\ufeffx\nкула\n" {
		t.Errorf("got %q, %v", &csv, err)
	}
}
