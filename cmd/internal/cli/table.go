package cli

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"trolls/sim/list"
	"trolls/sim/num"
)

// A Table is rows of cells under a header, for a spreadsheet or a report. In either, a user's text stays text.
type Table struct {
	Header []string
	Rows   []Row
}

// A Row has a cell for each column. An int or a Decimal is a number, a bool is yes or no, and all else is text.
type Row []any

type decimal string

// Decimal returns a cell with so many decimals.
func Decimal(x float64, places int) any { return decimal(fmt.Sprintf("%.*f", places, x)) }

func isNumber(cell any) bool {
	switch cell.(type) {
	case int, decimal:
		return true
	}
	return false
}

// plain writes a cell on one line.
func plain(cell any) string {
	switch cell {
	case true:
		return "yes"
	case false:
		return "no"
	}
	return strings.Join(strings.Fields(fmt.Sprint(cell)), " ")
}

// The formats of a table.
const (
	CSV      = "csv"
	CSV2     = "csv2" // with semicolons and decimal commas, as Excel expects where those are the custom
	Markdown = "md"
)

// Format returns the table's file.
func (t Table) Format(format string) []byte {
	switch format {
	case CSV:
		return t.csv(',', ".")
	case CSV2:
		return t.csv(';', ",")
	}
	return t.markdown()
}

// A spreadsheet may take a cell that starts with no letter for a formula, a number or a date.
// Where the decimal mark is a comma, it also starts a new cell at a semicolon.
var (
	noLetterFirst = regexp.MustCompile(`^\PL`)
	laterFormula  = regexp.MustCompile(`;([ "]*[-=+@])`)
)

// csv puts an apostrophe before any text that a spreadsheet would evaluate.
func (t Table) csv(separator rune, decimalMark string) []byte {
	guard := func(text string) string {
		return noLetterFirst.ReplaceAllString(laterFormula.ReplaceAllString(text, ";'$1"), "'$0")
	}
	var file bytes.Buffer
	out := csv.NewWriter(&file)
	out.Comma = separator
	_ = out.WriteAll(append([][]string{t.Header}, t.cells(guard, decimalMark)...)) // A buffer takes all.
	if utf8.RuneCount(file.Bytes()) < file.Len() {
		return []byte("\ufeff" + file.String()) // Without the mark, Excel garbles all but ASCII.
	}
	return file.Bytes()
}

// markup is what GitHub or pandoc would change: their signs, and the runs that pandoc makes into dashes and an ellipsis.
var markup = regexp.MustCompile("[][\\\\`*_<>|&~$@^\"']|-{2,}|\\.{3,}")

// These are in letters.
const (
	pageLetters   = 86 // across Word's page, in its own typeface
	marginLetters = 3  // round a cell
	widestWord    = 16 // a longer one, such as an address, may break before it squeezes the numbers
)

// markdown is as GitHub and pandoc read it, with numbers to the right.
func (t Table) markdown() (file []byte) {
	rules := make([]string, len(t.Header))
	for i, width := range t.widths() {
		rules[i] = strings.Repeat("-", width) // pandoc shares a page's width out by these
		if len(t.Rows) > 0 && isNumber(t.Rows[0][i]) {
			rules[i] = rules[i][1:] + ":"
		}
	}
	escape := func(signs string) string { return `\` + strings.Join(strings.Split(signs, ""), `\`) }
	rows := t.cells(func(text string) string { return markup.ReplaceAllStringFunc(text, escape) }, ".")
	for _, row := range append([][]string{t.Header, rules}, rows...) {
		file = fmt.Appendf(file, "| %s |\n", strings.Join(row, " | "))
	}
	return file
}

// widths gives each column room for its longest word, and shares the rest of a page among the columns of sentences.
func (t Table) widths() []int {
	widths, wanted := make([]int, len(t.Header)), make([]int, len(t.Header))
	spare, allWanted := pageLetters, 0
	for i, header := range t.Header {
		word, cell := longestWord(header), 0
		for _, row := range t.Rows {
			text := plain(row[i])
			word = num.Max(word, longestWord(text))
			cell = num.Max(cell, utf8.RuneCountInString(text))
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
	text := func(cell any) string {
		if isNumber(cell) {
			return strings.Replace(plain(cell), ".", decimalMark, 1)
		}
		return escape(plain(cell))
	}
	return list.Map(t.Rows, func(row Row) []string { return list.Map(row, text) })
}
