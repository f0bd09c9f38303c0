package main

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/table"
	"trolls/draw/lang"
	"trolls/sim"
)

// The values of --table.
const (
	csvTable      = "csv"
	markdownTable = "md"
)

// tableFlag adds --table to a command that already has --json.
func tableFlag(cmd *cobra.Command, format *string, what string) {
	choiceFlag(cmd, format, "table", "print "+what+" as a table", csvTable, markdownTable)
	*format, cmd.Flag("table").DefValue = "", ""
	cmd.MarkFlagsMutuallyExclusive("table", "json")
}

func writeTable(t table.Table, format string) error {
	if format == csvTable {
		return t.WriteCSV(os.Stdout)
	}
	return t.WriteMarkdown(os.Stdout)
}

// printTable prints a table about the play that is the last argument. Its last column is
// comments, which a report leaves out if there are none. A spreadsheet's columns never vary,
// and start with the play's name, so that the rows of several plays can be pooled.
func printTable(t table.Table, format string, args []string) error {
	if format == csvTable {
		name := shortNames(args[len(args)-1:])[0]
		t.Header = append([]string{"play"}, t.Header...)
		t.Rows = convert(t.Rows, func(row table.Row) table.Row { return append(table.Row{table.Text(name)}, row...) })
		return writeTable(t, format)
	}
	last := len(t.Header) - 1
	for _, row := range t.Rows {
		if row[last] != (table.Cell{}) {
			return writeTable(t, format)
		}
	}
	t.Header, t.Rows = t.Header[:last], convert(t.Rows, func(row table.Row) table.Row { return row[:last] })
	return writeTable(t, format)
}

// ledger has a row for each collapse, in the order in which they fall.
func ledger(r *sim.Replay) table.Table {
	return table.Table{
		Header: []string{"first move", "falls at", "row", "column", "towers", "height", "moves", "points", "points a move", "comments"},
		Rows: convert(r.Collapses(), func(c sim.Collapse) table.Row {
			return append(table.Numbers(c.Moves[0], c.At(), c.Place().Row, c.Place().Col, len(c.Towers), c.Height, len(c.Moves), c.Points),
				table.Rate(c.Rate()), comments(r, c.Moves))
		}),
	}
}

// mistakeTable has a row for each mistake, the costliest first.
func mistakeTable(r *sim.Review, words lang.Lang) table.Table {
	return table.Table{
		Header: []string{"first move", "last move", "row", "column", "points lost", "proven", "kind", "advice", "comments"},
		Rows: convert(r.Costliest(), func(m sim.Mistake) table.Row {
			var moves []int
			for k := m.First; k <= m.Last && k <= r.Play.Len(); k++ {
				moves = append(moves, k)
			}
			proven := "no"
			if m.Proven {
				proven = "yes"
			}
			return append(table.Numbers(m.First, m.Last, m.Place.Row, m.Place.Col, m.Points),
				table.Text(proven), table.Text(words.Fault(m.Kind)), table.Text(words.Advice(r.Play, m)), comments(r.Play, moves))
		}),
	}
}

// comments joins what the list of moves said of some of them, without repeats in a row.
func comments(r *sim.Replay, moves []int) table.Cell {
	var all []string
	for _, k := range moves {
		if said := r.Comment(k); said != "" && (len(all) == 0 || said != all[len(all)-1]) {
			all = append(all, said)
		}
	}
	return table.Text(strings.Join(all, " / "))
}
