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
	URL  string `json:"url"`
	Text string `json:"text"`
}

// Bring leads to the replay of some files. If they have a fault it leads to the editor, which marks it.
func (a *App) Bring(c Caller, delivery Delivery) (Brought, error) {
	board, moves, err := delivery.sort(c.Words)
	if err != nil {
		return Brought{}, err
	}
	parts, err := draftParts(c.Words, board, moves)
	if err != nil {
		return Brought{}, err
	}
	d := a.whole(parts.Draft)
	var brought Brought
	file := delivery.Files[0]
	switch {
	case board == nil:
		brought.Text = file.say(c.Words, "bring.board")
	case moves == nil && delivery.Review:
		brought.Text = file.say(c.Words, "bring.moves")
	default:
		if url, fault := a.Watch(c, Source{Draft: &d}); fault == nil {
			return Brought{URL: url + ReviewPage}, nil
		}
		brought.URL = Kept{DraftKind, d.ID()}.URL()
	}
	// A file that waits for its other half is still on the disk, but a pasted text is nowhere else.
	if brought.URL != "" || file.Name == "" {
		_, _ = a.Keep(c, Revision{Draft: d}) // The editor opens it even if the store refuses.
	}
	return brought, nil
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
	return parts, err
}

// draftParts returns a draft with only what its files give, of which either may be nil.
// A board with a fault goes in the Paste box, unless typing could not mend it and no moves would be lost with it.
// A bare grid leaves C empty, and its holes become empty cells, to be marked and filled there.
func draftParts(words lang.Lang, board, moves *sniffed) (parts Loaded, err error) {
	switch {
	case board == nil:
	case moves == nil && beyondMending[board.kind]:
		return parts, errors.New(board.title(words) + ": " + Describe(words, board.err).Text)
	case len(board.faults()) > 0:
		parts.Pasted, parts.PastedName = board.inBox(words), board.Name
	default:
		parts.Draft, err = newDraft(words, board.Name, sim.Game{Board: board.grid.Board, Budget: board.grid.Budget})
		for _, hole := range board.grid.Faults {
			parts.Cells[hole.Tiles[0].Row][hole.Tiles[0].Col] = ""
		}
		for _, w := range board.grid.Warnings {
			parts.Notes = append(parts.Notes, warn(words, w))
		}
	}
	if moves != nil {
		parts.Moves = moves.inBox(words)
	}
	return parts, err
}

var beyondMending = map[sim.ProblemKind]bool{
	sim.Binary: true, sim.Endless: true, sim.NoBoard: true, sim.MovesAsBoard: true,
}

// inBox returns a text of which the readers say what they say of the file.
// An empty file becomes a comment, since an empty box stands for no file, and so for the robot's play.
func (f NamedFile) inBox(words lang.Lang) string {
	text := sim.Text(f.Content)
	if isBlank(text) {
		return "# " + f.say(words, "bring.empty") + "\n"
	}
	return text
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
	return words.Say(key, f.title(words))
}
