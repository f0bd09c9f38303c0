package sim

import (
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

var wordings = map[ProblemKind]string{
	BadBudget:    `found "{found}", expected C, the number of moves: a whole number from 1 to the limit of {expected}`,
	BadSize:      `found "{found}", expected N, the board's size: a whole number from 1 to the limit of {expected}`,
	BadHeight:    `row {row}, column {col}: found "{found}", expected a height: a whole number from 0 to the limit of {expected}`,
	EmptyCell:    `row {row}, column {col}: found an empty cell, expected a height (0 for an empty tile)`,
	MixedCommas:  `row {row}: found a comma among other separators, expected whole numbers with no decimal or thousands comma`,
	NoBoard:      `found no board: the input is empty, expected C, N and N rows of heights`,
	NoSize:       `found {found} numbers, expected N, the board's size, alone on its line: C or N is missing`,
	NoHeader:     `found a grid {found} wide without C and N: write the number of moves and the size, {found}, on two lines above it`,
	SwappedCN:    `C and N look swapped: the grid is {found} wide but N is {expected}; the number of moves comes first, then the size`,
	RowLength:    `row {row}: found {found} height{s}, expected {expected}`,
	LineLength:   `found {found} height{s} on the line of C and N, expected none or all {expected}`,
	MissingRows:  `rows are missing: found {found}, expected {expected}`,
	ExtraRow:     `found an extra row that starts with "{found}", expected the end of the board at its size, {expected}`,
	MovesAsBoard: `found the move "{found}", expected a board: are the board and the moves swapped?`,
	BoardAsMoves: `found "{found}", expected a move: this looks like a board; are the board and the moves swapped?`,
	BadMove:      `found "{found}", expected "put ROW COLUMN" or "take ROW COLUMN"`,
	OffBoard:     `"{found}" is off the board: expected a row and a column from 0 to {expected}`,
	LongComment:  `the comment on move {found} runs on past the limit of {expected} characters`,
	Binary:       `found binary data (byte {found}), expected plain text; save a spreadsheet as CSV`,
	Endless:      `the input runs on past the limit of {expected}`,

	TitleLine:       `skipped the title "{found}"`,
	EqualNeighbours: `equal neighbours: row {row}, column {col} and row {row2}, column {col2} both have height {found}; they stand until a move lands beside them at that height`,
	PastContest:     `{found} is past the contest's limit of {expected}`,
	TallTower:       `a height of {found} is past the contest's limit of {expected}`,
	LooseMoves:      `the jury's format is stricter: plain ASCII, lower case, single spaces and no blank lines, as in "{expected}"`,
	CommentLine:     `the jury would not take a comment such as "{found}": it expects nothing but moves`,
	ExtraLines:      `ignored "{found}" and all after it: the game ends at move {expected}`,
}

// A Problem is a reader's error or warning, in parts, so that a command can
// print it and a page can mark it.
type Problem struct {
	Kind     ProblemKind
	Line     int    // from 1; 0 if it has no one line
	Tiles    []Tile // the tiles at fault, if any
	Found    string
	Expected string
}

// Error describes the problem in English.
func (p *Problem) Error() string {
	text := p.Describe(wordings[p.Kind])
	if p.Line > 0 {
		return "line " + strconv.Itoa(p.Line) + ": " + text
	}
	return text
}

// Describe fills in a wording of the problem, such as a translation. It may
// use {found}, {expected}, {row}, {col}, {row2}, {col2}, and {s} for the plural of {found}.
func (p *Problem) Describe(wording string) string {
	var tiles [2]Tile
	copy(tiles[:], p.Tiles)
	plural := "s"
	if p.Found == "1" {
		plural = ""
	}
	return strings.NewReplacer(
		"{s}", plural, "{found}", p.Found, "{expected}", p.Expected,
		"{row}", strconv.Itoa(tiles[0].Row), "{col}", strconv.Itoa(tiles[0].Col),
		"{row2}", strconv.Itoa(tiles[1].Row), "{col2}", strconv.Itoa(tiles[1].Col),
	).Replace(wording)
}

// Warnings lists what the contest would not allow in the game.
func (g Game) Warnings() []*Problem {
	var found []*Problem
	past := func(kind ProblemKind, name string, value int) {
		if value > contestLimit {
			found = append(found, &Problem{
				Kind: kind, Found: name + strconv.Itoa(value), Expected: strconv.Itoa(contestLimit),
			})
		}
	}
	_, tallest := g.Board.Range()
	past(PastContest, "C = ", g.Budget)
	past(PastContest, "N = ", g.Board.size)
	past(TallTower, "", tallest)
	return append(found, g.Board.EqualNeighbours(1)...)
}

// excerpt makes input fit to quote in a message: short, and with nothing that a terminal would obey.
func excerpt(text string) string { return harmless(clip(text)) }

func clip(text string) string {
	const most = 40
	runes := []rune(strings.TrimSpace(text))
	if len(runes) > most {
		runes = append(runes[:most], '…')
	}
	return string(runes)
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
