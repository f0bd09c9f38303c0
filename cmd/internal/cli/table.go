package cli

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"trolls/sim/num"
)

// A Table is rows of cells under a header, for a spreadsheet or a report. In either, a user's text stays text.
type Table struct {
	Header []string
	Rows   []Row
}

// A Row has a cell for each column.
type Row []Cell

// A Cell is a text or a number. The zero value is an empty text.
type Cell struct {
	value  string
	number bool
}

// Text returns a cell that stays text, on one line.
func Text(text string) Cell { return Cell{value: strings.Join(strings.Fields(text), " ")} }

// Rate returns a number with one decimal.
func Rate(x float64) Cell { return Decimal(x, 1) }

// Decimal returns a number with so many decimals.
func Decimal(x float64, places int) Cell { return Cell{fmt.Sprintf("%.*f", places, x), true} }

// Numbers returns a cell for each whole number.
func Numbers(numbers ...int) (cells Row) {
	for _, n := range numbers {
		cells = append(cells, Cell{fmt.Sprint(n), true})
	}
	return cells
}

// A spreadsheet may take a cell that starts with no letter for a formula, a number or a date.
// Where the decimal mark is a comma, it also starts a new cell at a semicolon.
var (
	noLetterFirst = regexp.MustCompile(`^\PL`)
	laterFormula  = regexp.MustCompile(`;([ "]*[-=+@])`)
)

// WriteCSV writes the table, with an apostrophe before any text that a spreadsheet would evaluate.
func (t Table) WriteCSV(w io.Writer) error { return t.writeCSV(w, ',', ".") }

// WriteCSV2 is WriteCSV with semicolons and decimal commas, as Excel expects where those are the custom.
func (t Table) WriteCSV2(w io.Writer) error { return t.writeCSV(w, ';', ",") }

func (t Table) writeCSV(w io.Writer, separator rune, decimalMark string) error {
	guard := func(text string) string {
		return noLetterFirst.ReplaceAllString(laterFormula.ReplaceAllString(text, ";'$1"), "'$0")
	}
	var file bytes.Buffer
	out := csv.NewWriter(&file)
	out.Comma = separator
	if err := out.WriteAll(append([][]string{t.Header}, t.cells(guard, decimalMark)...)); err != nil {
		return err
	}
	mark := ""
	if utf8.RuneCount(file.Bytes()) < file.Len() {
		mark = "\ufeff" // without it Excel garbles all but ASCII
	}
	_, err := io.WriteString(w, mark+file.String())
	return err
}

// markup is what GitHub or pandoc would change: their signs, and the runs that pandoc makes into dashes and an ellipsis.
var markup = regexp.MustCompile("[][\\\\`*_<>|&~$@^\"']|-{2,}|\\.{3,}")

// These are in letters.
const (
	pageLetters   = 86 // across Word's page, in its own typeface
	marginLetters = 3  // round a cell
	widestWord    = 16 // a longer one, such as an address, may break before it squeezes the numbers
)

// WriteMarkdown writes the table as GitHub and pandoc read it, with numbers to the right.
func (t Table) WriteMarkdown(w io.Writer) error {
	rules := make([]string, len(t.Header))
	for i, width := range t.widths() {
		rules[i] = strings.Repeat("-", width) // pandoc shares a page's width out by these
		if len(t.Rows) > 0 && t.Rows[0][i].number {
			rules[i] = rules[i][1:] + ":"
		}
	}
	escape := func(signs string) string { return `\` + strings.Join(strings.Split(signs, ""), `\`) }
	rows := t.cells(func(text string) string { return markup.ReplaceAllStringFunc(text, escape) }, ".")
	var file strings.Builder
	for _, row := range append([][]string{t.Header, rules}, rows...) {
		file.WriteString("| " + strings.Join(row, " | ") + " |\n")
	}
	_, err := io.WriteString(w, file.String())
	return err
}

// widths gives each column room for its longest word, and shares the rest of a page among the columns of sentences.
func (t Table) widths() []int {
	widths, wanted := make([]int, len(t.Header)), make([]int, len(t.Header))
	spare, allWanted := pageLetters, 0
	for i, header := range t.Header {
		word, cell := longestWord(header), 0
		for _, row := range t.Rows {
			word, cell = num.Max(word, longestWord(row[i].value)), num.Max(cell, utf8.RuneCountInString(row[i].value))
		}
		word = num.Min(word, widestWord)
		widths[i], wanted[i] = word+marginLetters, num.Max(cell-word, 0)
		spare, allWanted = spare-widths[i], allWanted+wanted[i]
	}
	for i := range widths {
		if wanted[i] > 0 && spare > 0 {
			widths[i] += wanted[i] * num.Min(spare, allWanted) / allWanted
		}
	}
	return widths
}

func longestWord(text string) (letters int) {
	for _, word := range strings.Fields(text) {
		letters = num.Max(letters, utf8.RuneCountInString(word))
	}
	return letters
}

// cells returns the rows as strings, with each text escaped.
func (t Table) cells(escape func(string) string, decimalMark string) [][]string {
	rows := make([][]string, len(t.Rows))
	for i, row := range t.Rows {
		for _, cell := range row {
			if cell.number {
				cell.value = strings.Replace(cell.value, ".", decimalMark, 1)
			} else {
				cell.value = escape(cell.value)
			}
			rows[i] = append(rows[i], cell.value)
		}
	}
	return rows
}
