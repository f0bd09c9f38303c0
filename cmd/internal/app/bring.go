package app

import (
	"errors"
	"fmt"
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
)

// Brought leads on, or else says what is still to come.
type Brought struct {
	URL   string   `json:"url"`
	Text  string   `json:"text"`
	Held  int      `json:"held"`  // the index of the file that must come again with the next one
	Fault *Message `json:"fault"` // why the other file is no board
}

// Bring leads to the replay of some files. If they have a fault it leads to the editor, which marks it.
func (a *App) Bring(c Caller, delivery Delivery) (Brought, error) {
	board, moves, err := delivery.sort(c.Words)
	if err != nil {
		return Brought{}, err
	}
	parts, err := draftParts(c.Words, board, moves)
	switch {
	case moves != nil && (board == nil || err != nil):
		waiting := Brought{Text: moves.say(c.Words, "bring.board"), Held: moves.index}
		if err != nil {
			waiting.Fault = Failure(c.Words, err).Error
		}
		return waiting, nil
	case err != nil:
		return Brought{}, err
	case moves == nil && delivery.Review:
		return Brought{Text: board.say(c.Words, "bring.moves")}, nil
	}
	d := a.whole(parts.Draft)
	if url, fault := a.Watch(c, Source{Draft: &d}); fault == nil {
		return Brought{URL: url + ReviewPage}, nil
	}
	_, _ = a.Keep(c, Revision{Draft: d}) // the editor opens it even if the store refuses
	return Brought{URL: Kept{DraftKind, d.ID()}.URL()}, nil
}

// Read returns the parts of a draft that some files give, for the editor to lay over its own.
func (*App) Read(c Caller, delivery Delivery) (Loaded, error) {
	board, moves, err := delivery.sort(c.Words)
	if err != nil {
		return Loaded{}, err
	}
	parts, err := draftParts(c.Words, board, moves)
	if moves != nil && delivery.As != "moves" {
		parts.Notes = append(parts.Notes, Message{Text: moves.say(c.Words, "bring.taken")})
	}
	if moves != nil && err != nil {
		parts.Notes = append(parts.Notes, Describe(c.Words, err))
		return parts, nil
	}
	return parts, err
}

// draftParts returns a draft with only what its files give, of which either may be nil.
// A board with a fault goes in the Paste box. If typing could not mend it there, that fault is the error.
func draftParts(words lang.Lang, board, moves *sniffed) (parts Loaded, err error) {
	if board != nil {
		parts, err = board.asBoard(words)
	}
	if moves == nil {
		return parts, err
	}
	parts.Moves = sim.Text(moves.Content)
	if isBlank(parts.Moves) { // An empty box would ask for the robot's play.
		parts.Moves = "# " + moves.title(words) + ": " + words.Say("warning.empty") + "\n"
	}
	return parts, err
}

// asBoard takes a game, or a bare grid, which leaves C empty.
// A grid's holes become empty cells, to be marked and filled there.
func (f *sniffed) asBoard(words lang.Lang) (l Loaded, err error) {
	switch {
	case isProblem(f.err, sim.Binary, sim.Endless, sim.NoBoard, sim.MovesAsBoard):
		return l, errors.New(f.title(words) + ": " + Describe(words, f.err).Text)
	case len(f.faults()) > 0:
		l.Pasted, l.PastedName = sim.Text(f.Content), f.Name
		return l, nil
	}
	l.Draft, err = newDraft(words, f.Name, sim.Game{Board: f.grid.Board, Budget: f.grid.Budget})
	for _, hole := range f.grid.Faults {
		l.Cells[hole.Tiles[0].Row][hole.Tiles[0].Col] = ""
	}
	for _, w := range f.grid.Warnings {
		l.Notes = append(l.Notes, warn(words, w))
	}
	return l, err
}

// faults returns what keeps a text from being the board. Holes do not, if they are all and a grid can show them.
func (f *sniffed) faults() (all []error) {
	if f.err != nil && f.grid.Faults == nil {
		return []error{f.err}
	}
	fitsGrid := f.err == nil && f.grid.Board.Size() <= LargestGrid
	for _, p := range f.grid.Faults {
		all = append(all, p)
		fitsGrid = fitsGrid && p.Kind == sim.EmptyCell
	}
	if fitsGrid {
		return nil
	}
	return all
}

func (f NamedFile) title(words lang.Lang) string {
	if f.Name == "" {
		return words.Say("bring.pasted")
	}
	return fmt.Sprintf("%.80s", strings.Join(strings.Fields(f.Name), " ")) // It must fit in a comment's one line.
}

// say returns a phrase about the file.
func (f NamedFile) say(words lang.Lang, key string) string {
	return words.Phrase(key, lang.Text(f.title(words)))
}
