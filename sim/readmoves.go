package sim

import (
	"bufio"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"trolls/sim/internal/scan"
)

// maxComment bounds the characters of one move's comment, and so a list's memory.
const maxComment = 4000

// ReadMoves reads the game's moves, one a line, up to its budget, and skips
// comments. It returns the warnings too. A fault in the text is a *Problem, and
// comes with the moves before it.
func ReadMoves(r io.Reader, game Game) ([]Move, []*Problem, error) {
	list := moveReader{game: game}
	err := list.read(r)
	return list.moves, list.warnings, err
}

// MoveFaults reads on where ReadMoves stops, for an editor to mark each bad line.
func MoveFaults(r io.Reader, game Game) (faults, warnings []*Problem) {
	list := moveReader{game: game, patient: true}
	var last *Problem
	if errors.As(list.read(r), &last) {
		list.faults = append(list.faults, last)
	}
	return list.faults, list.warnings
}

// ReadJuryMoves is like ReadMoves, but a comment is a bad line, as it is to the jury.
func ReadJuryMoves(r io.Reader, game Game) ([]Move, []*Problem, error) {
	list := moveReader{game: game, jury: true}
	err := list.read(r)
	return list.moves, list.warnings, err
}

// ReadReplay reads moves as ReadMoves does, and plays them. The replay keeps their comments.
func ReadReplay(r io.Reader, game Game) (*Replay, []*Problem, error) {
	list := moveReader{game: game}
	if err := list.read(r); err != nil {
		return nil, list.warnings, err
	}
	replay, err := NewReplay(game, list.moves)
	if err != nil {
		return nil, list.warnings, err
	}
	replay.comments = list.comments
	return replay, list.warnings, nil
}

type moveReader struct {
	*scan.Source
	game Game
	jury bool
	// patient lets a bad line stand for a move, and keeps its fault.
	patient bool
	faults  []*Problem
	marked  bool // the text starts with a byte-order mark, or with something else that is not ASCII

	moves      []Move
	comments   map[int]string // by the number of the move that follows
	commentCut bool           // the closing one has reached maxComment
	warnings   []*Problem
}

func (l *moveReader) read(r io.Reader) error {
	in := bufio.NewReader(r)
	first, _ := in.Peek(1) // the source meets any error again
	l.marked = len(first) > 0 && first[0] >= utf8.RuneSelf
	l.Source, l.comments = scan.NewSource(in), map[int]string{}
	for {
		text, line, skipped := l.TextLine()
		full := len(l.moves) >= l.game.Budget
		comment, isComment := strings.CutPrefix(strings.TrimLeftFunc(text, scan.IsBlank), "#")
		var p *Problem
		switch {
		case full && text == "":
			return nil // nothing after the last move is a fault
		case full && (l.jury || !isComment):
			delete(l.comments, len(l.moves)+1) // it is about the ignored line
			l.warn(problem(ExtraLines, line, text, l.game.Budget))
			return nil
		case !full && (l.Err() != nil || text == ""):
			return inputError(l.Err())
		case isComment && !l.jury:
			l.warn(problem(CommentLine, line, text, ""))
			p = l.addComment(comment, line)
		default:
			p = l.addMove(text, line, skipped)
		}
		if p == nil {
			continue
		}
		switch {
		case l.Binary != nil:
			return inputError(l.Binary)
		case !l.patient || p.Kind != BadMove && p.Kind != OffBoard || len(l.faults) == maxFaults:
			return p
		}
		l.faults = append(l.faults, p)
		l.moves = append(l.moves, Move{})
	}
}

// warn keeps the first warning of each kind.
func (l *moveReader) warn(p *Problem) {
	for _, w := range l.warnings {
		if w.Kind == p.Kind {
			return
		}
	}
	l.warnings = append(l.warnings, p)
}

func (l *moveReader) addMove(text string, line int, skipped bool) *Problem {
	m, isMove := parseMove(text)
	switch {
	case !isMove && len(l.moves) == 0 && l.startsBoard(text):
		return problem(BoardAsMoves, line, text, "")
	case !isMove:
		return problem(BadMove, line, text, "")
	case !l.game.Board.Contains(m.Tile):
		p := problem(OffBoard, line, text, l.game.Board.size-1)
		if l.countsFromOne(m) {
			p.Cause = CountsFromOne
		}
		return p
	}
	if l.marked || l.SkippedZero || skipped || text != m.String() {
		l.warn(problem(LooseMoves, line, text, m))
	}
	l.moves = append(l.moves, m)
	l.Progress()
	return nil
}

// countsFromOne reports whether the moves so far, and one more, would all be on a board that counted from 1.
func (l *moveReader) countsFromOne(next Move) bool {
	for _, m := range append(l.moves, next) {
		if !l.game.Board.Contains(Tile{m.Tile.Row - 1, m.Tile.Col - 1}) {
			return false
		}
	}
	return true
}

// addComment adds a line to the next move's comment, or after the last move to the closing one.
func (l *moveReader) addComment(text string, line int) *Problem {
	if l.commentCut {
		return nil
	}
	k := len(l.moves) + 1
	text = harmless(strings.TrimRightFunc(strings.TrimPrefix(text, " "), scan.IsBlank))
	if earlier := l.comments[k]; earlier != "" {
		text = earlier + "\n" + text
	}
	if utf8.RuneCountInString(text) > maxComment {
		if k <= l.game.Budget {
			return problem(LongComment, line, k, maxComment)
		}
		text, l.commentCut = string([]rune(text)[:maxComment-1])+"…", true // nothing after the game's end is a fault
	}
	l.comments[k] = text
	return nil
}

var actions = map[string]Action{"put": Put, "take": Take}

func parseMove(text string) (Move, bool) {
	words := scan.Words(text)
	if len(words) != 3 {
		return Move{}, false
	}
	row, rowErr := strconv.Atoi(words[1])
	col, colErr := strconv.Atoi(words[2])
	action, known := actions[strings.ToLower(words[0])]
	return Move{action, Tile{row, col}}, known && rowErr == nil && colErr == nil
}

// startsBoard reports whether a first line and what follows look like a board,
// rather than, say, a score above the moves.
func (l *moveReader) startsBoard(first string) bool {
	count := countNumbers(first)
	if count < 0 {
		return false // without waiting for another line, which someone may have to type
	}
	second, _, _ := l.TextLine()
	more := countNumbers(second)
	return more >= 0 && count+more > 1
}

// countNumbers returns the number of words on a line, or -1 if any is not a number.
func countNumbers(text string) int {
	words := scan.Words(text)
	for _, word := range words {
		if !scan.ParseField(word).Numeric {
			return -1
		}
	}
	return len(words)
}
