package main

import (
	"log"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/cli"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/site/disk"
)

// tableFlags send a command's table to standard output, or to a file.
type tableFlags struct {
	format string // or "" for no table
	file   string // or "" for standard output
}

// register adds --table to a command that already has --json.
func (t *tableFlags) register(cmd *cobra.Command, what string) {
	choiceFlag(cmd, &t.format, "table", "print "+what+" as a table", cli.CSV, cli.CSV2, cli.Markdown)
	cmd.MarkFlagsMutuallyExclusive("table", "json")
	if cmd.Flag("output") == nil {
		cmd.Flags().StringVarP(&t.file, "output", "o", "", "also write "+what+" as a table: FILE.csv or FILE.md")
	}
}

var tableEndings = []string{".csv", ".md"}

// check takes the format from the file's ending, and refuses a bad name before any work is done.
func (t *tableFlags) check() error {
	if t.file == "" {
		return nil
	}
	if err := checkEnding(t.file, tableEndings); err != nil {
		return err
	}
	format := endingOf(t.file)[1:]
	if t.format == "" {
		t.format = format
	}
	if (t.format == cli.Markdown) != (format == cli.Markdown) {
		return misusef("--table %s does not suit the name %q", t.format, t.file)
	}
	return disk.Check(t.file)
}

// printed reports whether the table takes the place of the command's text.
func (t *tableFlags) printed() bool { return t.format != "" && t.file == "" }

// write does nothing if no table was asked for.
func (t *tableFlags) write(rows cli.Table) error {
	switch {
	case t.format == "":
		return nil
	case t.printed():
		_, err := os.Stdout.Write(rows.Format(t.format))
		return err
	}
	err := disk.Write(t.file, 0o666, disk.Bytes(rows.Format(t.format)))
	if err == nil {
		log.Println("wrote", t.file)
	}
	return err
}

// writeAbout writes a table about the play that is the last argument. Its last column is
// comments, which a report leaves out if there are none. A spreadsheet's columns never vary,
// and start with the play's name, so that the rows of several plays can be pooled.
func (t *tableFlags) writeAbout(rows cli.Table, args []string) error {
	if t.format != cli.Markdown {
		name := shortNames(args[len(args)-1:])[0]
		rows.Header = append([]string{"play"}, rows.Header...)
		rows.Rows = list.Map(rows.Rows, func(row cli.Row) cli.Row { return append(cli.Row{name}, row...) })
		return t.write(rows)
	}
	last := len(rows.Header) - 1
	for _, row := range rows.Rows {
		if row[last] != "" {
			return t.write(rows)
		}
	}
	rows.Header, rows.Rows = rows.Header[:last], list.Map(rows.Rows, func(row cli.Row) cli.Row { return row[:last] })
	return t.write(rows)
}

// ledger has a row for each collapse, in the order in which they fall.
func ledger(r *sim.Replay) cli.Table {
	return cli.Table{
		Header: []string{"first move", "falls at", "row", "column", "towers", "height", "moves", "points", "points a move", "comments"},
		Rows: list.Map(r.Collapses(), func(c sim.Collapse) cli.Row {
			place := c.Place()
			return cli.Row{
				c.Moves[0], c.At(), place.Row, place.Col, len(c.Towers), c.Height, len(c.Moves), c.Points,
				cli.Decimal(c.Rate(), 1), comments(r, c.Moves),
			}
		}),
	}
}

// mistakeTable has a row for each mistake, the costliest first.
func mistakeTable(r *sim.Review, words lang.Lang) cli.Table {
	return cli.Table{
		Header: []string{"first move", "last move", "row", "column", "points lost", "proven", "kind", "advice", "comments"},
		Rows: list.Map(r.Costliest(), func(m sim.Mistake) cli.Row {
			var moves []int
			for k := m.First; k <= m.Last && k <= r.Play.Len(); k++ {
				moves = append(moves, k)
			}
			return cli.Row{
				m.First, m.Last, m.Place.Row, m.Place.Col, m.Points, m.Proven,
				words.Fault(m.Kind), words.Advice(r.Play, m), comments(r.Play, moves),
			}
		}),
	}
}

// comments joins what the list of moves said of some of them, without repeats in a row.
func comments(r *sim.Replay, moves []int) string {
	var all []string
	for _, said := range list.Map(moves, r.Comment) {
		if said != "" && (len(all) == 0 || said != all[len(all)-1]) {
			all = append(all, said)
		}
	}
	return strings.Join(all, " / ")
}
