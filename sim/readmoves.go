package sim

import (
	"io"
	"strconv"
	"strings"
)

// ReadMoves reads the game's moves, one a line, up to its budget. It returns
// the warnings too. A fault in the text is a *Problem, and comes with the moves before it.
func ReadMoves(r io.Reader, game Game) ([]Move, []*Problem, error) {
	in := newSource(r)
	var moves []Move
	var warnings []*Problem
	for len(moves) < game.Budget {
		text, line, skipped := in.textLine()
		if in.err != nil || text == "" {
			return moves, warnings, in.err
		}
		m, p := checkMove(text, game.Board)
		if p != nil {
			if len(moves) == 0 && in.startsBoard(text) {
				p.Kind = BoardAsMoves
			}
			p.Line = line
			return moves, warnings, p
		}
		if loose := in.encoded || skipped || text != m.String(); loose && len(warnings) == 0 {
			warnings = append(warnings, &Problem{Kind: LooseMoves, Line: line, Found: excerpt(text), Expected: m.String()})
		}
		moves = append(moves, m)
		in.idle = 0
	}
	if text, line, _ := in.textLine(); text != "" {
		warnings = append(warnings, &Problem{
			Kind: ExtraLines, Line: line, Found: excerpt(text), Expected: strconv.Itoa(game.Budget),
		})
	}
	return moves, warnings, nil
}

// textLine returns the next line that has any words, its number, and whether
// lines were skipped to reach it. At the end of the input the text is empty.
func (s *source) textLine() (text string, line int, skipped bool) {
	for r := '\n'; r != endOfInput; skipped = true {
		var b strings.Builder
		line = s.line
		for r = s.next(); r != '\n' && r != endOfInput; r = s.next() {
			b.WriteRune(r)
		}
		if strings.TrimFunc(b.String(), separatesWords) != "" {
			return b.String(), line, skipped
		}
	}
	return "", line, skipped
}

func separatesWords(r rune) bool { return isBlank(r) || r == ',' || r == ';' || r == '"' }

func checkMove(text string, board *Board) (Move, *Problem) {
	m, ok := parseMove(text)
	switch {
	case ok && board.Contains(m.Tile):
		return m, nil
	case ok:
		return m, &Problem{Kind: OffBoard, Found: excerpt(text), Expected: strconv.Itoa(board.size - 1)}
	}
	return m, &Problem{Kind: BadMove, Found: excerpt(text)}
}

func parseMove(text string) (Move, bool) {
	words := strings.FieldsFunc(text, separatesWords)
	if len(words) != 3 {
		return Move{}, false
	}
	row, rowErr := strconv.Atoi(words[1])
	col, colErr := strconv.Atoi(words[2])
	for _, a := range []Action{Put, Take} {
		if strings.ToLower(words[0]) == a.String() {
			return Move{a, Tile{row, col}}, rowErr == nil && colErr == nil
		}
	}
	return Move{}, false
}

// startsBoard reports whether a first line and what follows look like a board,
// rather than, say, a score above the moves.
func (s *source) startsBoard(first string) bool {
	count := countNumbers(first)
	if count < 0 {
		return false // without waiting for another line, which someone may have to type
	}
	second, _, _ := s.textLine()
	more := countNumbers(second)
	return more >= 0 && count+more > 1
}

// countNumbers returns the number of words on a line, or -1 if any is not a number.
func countNumbers(text string) int {
	words := strings.FieldsFunc(text, separatesWords)
	for _, word := range words {
		if !parseField(word).numeric {
			return -1
		}
	}
	return len(words)
}
