package app

import (
	"fmt"
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
)

// A Delivery is files or pasted texts, in any order: a board, and perhaps moves.
type Delivery struct {
	Files  []NamedFile `json:"files"`
	Review bool        `json:"review"` // a board alone is not enough
}

// A NamedFile has no name if it was pasted.
type NamedFile struct {
	Name    string `json:"name"`
	Content []byte `json:"content"`
}

// Brought leads on, or else says what is still to come.
type Brought struct {
	URL  string `json:"url"`
	Text string `json:"text"`
}

// Bring leads to the replay of some files. If they have a fault it leads to the editor, which marks it.
func (a *App) Bring(c Caller, delivery Delivery) (Brought, error) {
	board, moves := delivery.sort()
	switch {
	case board == nil && moves == nil:
		return Brought{}, refuse(Malformed, "there are no files")
	case board == nil:
		return Brought{Text: c.Words.Phrase("bring.board", moves.title(c.Words))}, nil
	}
	given := NamedFile{}
	if moves != nil {
		given = *moves
	}
	d, _, err := a.FileDraft(c.Words, board.Name, board.Content, given.Content)
	if err != nil {
		return Brought{}, err
	}
	if moves == nil && delivery.Review {
		return Brought{Text: c.Words.Phrase("bring.moves", board.title(c.Words))}, nil
	}
	if url, fault := a.Watch(c, Source{Draft: &d}); fault == nil {
		return Brought{URL: url + ReviewPage}, nil
	}
	_, _ = a.Keep(c, Revision{Draft: d}) // the editor opens it even if the store refuses
	return Brought{URL: Kept{DraftKind, d.ID()}.URL()}, nil
}

func (f NamedFile) title(words lang.Lang) lang.Value {
	if f.Name == "" {
		return lang.Text(words.Say("bring.pasted"))
	}
	return lang.Text(fmt.Sprintf("%.80s", f.Name))
}

// sort returns the last board and the last moves. One text may hold both.
func (d Delivery) sort() (board, moves *NamedFile) {
	const leastBoard = 3 // words
	for _, f := range d.Files {
		f, text := f, sim.Text(f.Content)
		switch first, words := firstMove(text); {
		case first < 0 && words > 0:
			board = &f
		case words < leastBoard:
			moves = &f
		default:
			board, moves = &NamedFile{f.Name, []byte(text[:first])}, &NamedFile{f.Name, []byte(text[first:])}
		}
	}
	return board, moves
}

// firstMove returns where a text's first move starts, or -1, and about how many words come before it outside comments.
func firstMove(text string) (start, words int) {
	const lineHead = 80
	for _, line := range strings.SplitAfter(text, "\n") {
		fields := strings.FieldsFunc(fmt.Sprintf("%.*s", lineHead, line), func(r rune) bool { return strings.ContainsRune(" \t\n,;\"\u00a0", r) })
		switch {
		case len(fields) == 0 || fields[0][0] == '#':
		case len(fields) > 1 && (strings.EqualFold(fields[0], "put") || strings.EqualFold(fields[0], "take")) && strings.Trim(fields[1], "-0123456789") == "":
			return start, words
		default:
			words += len(fields)
		}
		start += len(line)
	}
	return -1, words
}
