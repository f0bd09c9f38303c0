package app

import (
	"bytes"
	"errors"
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
)

// A Delivery is files or pasted texts, in any order: a board, its moves, or both.
//
// It is sent as a line of JSON and then the files' own bytes, since their encoding is for the readers to find.
type Delivery struct {
	Files  []NamedFile `json:"files"`
	As     string      `json:"as"`     // "board" or "moves", if the user's button or box was for one of them
	Review bool        `json:"review"` // a board alone is not enough
}

// A NamedFile has no name if it was pasted.
type NamedFile struct {
	Name    string `json:"name"`
	Size    int    `json:"size"`
	Content []byte `json:"-"`
}

// attach shares out the bytes that followed a delivery's JSON.
func (d *Delivery) attach(contents []byte) error {
	for i, f := range d.Files {
		if f.Size < 0 || f.Size > len(contents) {
			return errors.New("a file is cut short")
		}
		d.Files[i].Content, contents = contents[:f.Size], contents[f.Size:]
	}
	return nil
}

// A likeness says how much a file is like a board. Of two files, the one that is more so is the board.
type likeness int

const (
	likeMoves likeness = iota
	likeNothing
	likeProse // such as a solver's traceback
	likeBinary
	likeBoard   // one with a fault, or with no C
	likeNumbers // such a board with nothing but numbers at its start
	likeGame
)

// leastBoard is the likeness at which a file that comes alone is the board, by the delivery's As.
var leastBoard = map[string]likeness{"board": likeNothing, "": likeBinary, "moves": likeGame}

// A sniffed file has been through the reader of boards.
type sniffed struct {
	NamedFile
	grid sim.Grid
	err  error
	kind sim.ProblemKind // of err
}

func sniff(name string, content []byte) *sniffed {
	f := &sniffed{NamedFile: NamedFile{Name: name, Content: content}}
	f.grid, f.err = sim.ReadGrid(bytes.NewReader(content))
	var p *sim.Problem
	if errors.As(f.err, &p) {
		f.kind = p.Kind
	}
	return f
}

// likenesses has the faults that say a file is no board. Any other fault is in a board's rows.
var likenesses = map[sim.ProblemKind]likeness{
	sim.MovesAsBoard: likeMoves, sim.NoBoard: likeNothing, sim.Binary: likeBinary,
	sim.BadBudget: likeProse, sim.BadSize: likeProse, sim.NoSize: likeProse, sim.Endless: likeProse,
}

// likeness goes only by what the readers say.
func (f *sniffed) likeness() likeness {
	if f.grid.Budget > 0 {
		return likeGame
	}
	// On a board of one tile, a move at any other shows as a fault, wherever it is in the file.
	tile, _ := sim.NewBoard([][]int{{1}}) // it is sound
	faults, _ := sim.MoveFaults(bytes.NewReader(f.Content), sim.Game{Board: tile, Budget: sim.MaxBudget})
	for _, p := range faults {
		switch p.Kind {
		case sim.BoardAsMoves:
			return likeNumbers
		case sim.OffBoard:
			return likeMoves
		}
	}
	if like, isNoBoard := likenesses[f.kind]; isNoBoard {
		return like
	}
	return likeBoard
}

// sort says which file is the board and which the moves. If there is only one, it may hold both, or else one is nil.
func (d Delivery) sort(words lang.Lang) (board, moves *sniffed, err error) {
	if len(d.Files) == 0 || len(d.Files) > 2 {
		return nil, nil, refuse(Failed, words.Say("bring.many", len(d.Files)))
	}
	first := sniff(d.Files[0].Name, d.Files[0].Content)
	if len(d.Files) == 2 {
		second := sniff(d.Files[1].Name, d.Files[1].Content)
		if second.likeness() > first.likeness() {
			return second, first, nil
		}
		return first, second, nil
	}
	if board, moves := first.split(); moves != nil {
		return board, moves, nil
	}
	if first.likeness() < leastBoard[d.As] {
		return nil, first, nil
	}
	return first, nil, nil
}

// split parts a text in which moves follow a sound board. For any other it returns nil.
func (f *sniffed) split() (board, moves *sniffed) {
	if f.kind != sim.ExtraRow || f.grid.Faults == nil {
		return nil, nil
	}
	text, line := sim.Text(f.Content), f.grid.Faults[0].Line
	rest := strings.SplitAfterN(text, "\n", line)[line-1]
	moves = sniff(f.Name, []byte(rest))
	if moves.likeness() != likeMoves {
		return nil, nil
	}
	return sniff(f.Name, []byte(strings.TrimSuffix(text, rest))), moves
}
