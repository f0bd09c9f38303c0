package sim

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A ProblemKind names a fault in a board or a list of moves.
type ProblemKind string

// Faults that stop a reader.
const (
	BadBudget    ProblemKind = "bad-budget"
	BadSize      ProblemKind = "bad-size"
	BadHeight    ProblemKind = "bad-height"
	EmptyCell    ProblemKind = "empty-cell"
	MixedCommas  ProblemKind = "mixed-commas"
	NoBoard      ProblemKind = "no-board"
	NoSize       ProblemKind = "no-size"
	NoHeader     ProblemKind = "no-header"
	SwappedCN    ProblemKind = "swapped-c-n"
	RowLength    ProblemKind = "row-length"
	LineLength   ProblemKind = "line-length"
	MissingRows  ProblemKind = "missing-rows"
	ExtraRow     ProblemKind = "extra-row"
	MovesAsBoard ProblemKind = "moves-as-board"
	BoardAsMoves ProblemKind = "board-as-moves"
	BadMove      ProblemKind = "bad-move"
	OffBoard     ProblemKind = "off-board"
	LongComment  ProblemKind = "long-comment"
	Binary       ProblemKind = "binary"
	Endless      ProblemKind = "endless"
)

// CountsFromOne is a likely cause of OffBoard.
const CountsFromOne ProblemKind = "counts-from-one"

// Oddities that a reader accepts with a warning.
const (
	TitleLine       ProblemKind = "title-line"
	EqualNeighbours ProblemKind = "equal-neighbours"
	PastContest     ProblemKind = "past-contest"
	TallTower       ProblemKind = "tall-tower"
	LooseMoves      ProblemKind = "loose-moves"
	CommentLine     ProblemKind = "comment-line"
	ExtraLines      ProblemKind = "extra-lines"
)

// wordings are the problems in English, written as package lang writes its phrases. {1} is what was found
// and {2} what was expected; {3} and {4} are the first tile's row and column, and {5} and {6} the second's.
var wordings = map[ProblemKind]string{
	BadBudget:    `found "{1}", expected C, the number of moves: a whole number from 1 to the limit of {2}`,
	BadSize:      `found "{1}", expected N, the board's size: a whole number from 1 to the limit of {2}`,
	BadHeight:    `row {3}, column {4}: found "{1}", expected a height: a whole number from 0 to the limit of {2}`,
	EmptyCell:    `row {3}, column {4}: found an empty cell, expected a height (0 for an empty tile)`,
	MixedCommas:  `row {3}: found a comma among other separators, expected whole numbers with no decimal or thousands comma`,
	NoBoard:      `found no board: the input is empty, expected C, N and N rows of heights`,
	NoSize:       `found {1} {1|number|numbers}, expected N, the board's size, alone on its line: C or N is missing`,
	NoHeader:     `found a grid {1} wide without C and N: write the number of moves and the size, {1}, on two lines above it`,
	SwappedCN:    `C and N look swapped: the grid is {1} wide but N is {2}; the number of moves comes first, then the size`,
	RowLength:    `row {3}: found {1} {1|height|heights}, expected {2}`,
	LineLength:   `found {1} {1|height|heights} on the line of C and N, expected none or all {2}`,
	MissingRows:  `rows are missing: found {1}, expected {2}`,
	ExtraRow:     `found an extra row that starts with "{1}", expected the end of the board at its size, {2}`,
	MovesAsBoard: `found the move "{1}", expected a board: are the board and the moves swapped?`,
	BoardAsMoves: `found "{1}", expected a move: this looks like a board; are the board and the moves swapped?`,
	BadMove:      `found "{1}", expected "put ROW COLUMN" or "take ROW COLUMN"`,
	OffBoard:     `"{1}" is off the board: expected a row and a column from 0 to {2}`,
	LongComment:  `the comment on move {1} runs on past the limit of {2} characters`,
	Binary:       `found binary data (byte {1}), expected plain text; save a spreadsheet as CSV`,
	Endless:      `the input runs on past the limit of {2}`,

	CountsFromOne: `the list seems to count from 1`,

	TitleLine:       `skipped the title "{1}"`,
	EqualNeighbours: `equal neighbours: row {3}, column {4} and row {5}, column {6} both have height {1}; they stand until a move lands beside them at that height`,
	PastContest:     `{1} is past the contest's limit of {2}`,
	TallTower:       `a height of {1} is past the contest's limit of {2}`,
	LooseMoves:      `the jury's format is stricter: plain ASCII, lower case, single spaces and no blank lines, as in "{2}"`,
	CommentLine:     `the jury would not take a comment such as "{1}": it expects nothing but moves`,
	ExtraLines:      `ignored "{1}" and all after it: the game ends at move {2}`,
}

// A Problem is a reader's error or warning, in parts, so that a command can
// print it and a page can mark it.
type Problem struct {
	Kind     ProblemKind
	Line     int    // from 1; 0 if it has no one line
	Tiles    []Tile // the tiles at fault, if any
	Found    string
	Expected string
	Cause    ProblemKind // a likely one, if any
}

// problem quotes what was found in a way that is fit for a message. The line is 0 if there is no one line.
func problem(kind ProblemKind, line int, found, expected any, tiles ...Tile) *Problem {
	return &Problem{Kind: kind, Line: line, Tiles: tiles, Found: excerpt(fmt.Sprint(found)), Expected: fmt.Sprint(expected)}
}

// Error describes the problem in English.
func (p *Problem) Error() string {
	text := p.fill(wordings[p.Kind])
	if p.Cause != "" {
		text += "; " + wordings[p.Cause]
	}
	if p.Line > 0 {
		return fmt.Sprintf("line %d: %s", p.Line, text)
	}
	return text
}

var (
	placeholder = regexp.MustCompile(`\{\d\}`)
	pluralForms = regexp.MustCompile(`\{1\|([^|}]*)\|([^|}]*)\}`)
)

func (p *Problem) fill(wording string) string {
	var tiles [2]Tile
	copy(tiles[:], p.Tiles)
	form := "$2"
	if p.Found == "1" {
		form = "$1"
	}
	values := []any{p.Found, p.Expected, tiles[0].Row, tiles[0].Col, tiles[1].Row, tiles[1].Col}
	return placeholder.ReplaceAllStringFunc(pluralForms.ReplaceAllString(wording, form), func(place string) string {
		return fmt.Sprint(values[place[1]-'1'])
	})
}

// Warnings lists what the contest would not allow in the game.
func (g Game) Warnings() []*Problem {
	var found []*Problem
	past := func(kind ProblemKind, name string, value int) {
		if value > contestLimit {
			found = append(found, problem(kind, 0, fmt.Sprint(name, value), contestLimit))
		}
	}
	_, tallest := g.Board.Range()
	past(PastContest, "C = ", g.Budget)
	past(PastContest, "N = ", g.Board.size)
	past(TallTower, "", tallest)
	return append(found, g.Board.EqualNeighbours(1)...)
}

// counted writes a number and its noun, as in "1 move" and "2 moves".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// excerpt makes input fit to quote in a message: short, and with nothing that a terminal would obey.
func excerpt(text string) string {
	const most = 40
	runes := []rune(strings.TrimSpace(text))
	if len(runes) > most {
		runes = append(runes[:most], '…')
	}
	return harmless(string(runes))
}

// undecoded matches a run of words in another code page. Some of their bytes pass for UTF-8 by chance.
var undecoded = regexp.MustCompile(`[^[:ascii:]]*\x{FFFD}[^[:ascii:]]*( +[^[:ascii:]]*\x{FFFD}[^[:ascii:]]*)*`)

// harmless replaces whatever is not text, such as a terminal's escape codes.
func harmless(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case !strconv.IsGraphic(r):
			return '?'
		}
		return r
	}, undecoded.ReplaceAllString(text, "…"))
}
