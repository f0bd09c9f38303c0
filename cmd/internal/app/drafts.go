package app

import (
	"fmt"

	"trolls/draw/lang"
)

// Loaded is a draft for the page to take, with what there is to say of it.
type Loaded struct {
	Draft
	Notes []Message `json:"notes,omitempty"`
}

// resumeDraft starts the editor from the draft that was kept last, or else from a sample, unless it has started.
func (a *App) resumeDraft() {
	if a.draft != nil {
		return
	}
	for _, e := range a.shelf(DraftKind).list() {
		if d, ok := a.loadDraft(e.key); ok {
			a.draft, a.greeting = &Loaded{Draft: d}, "edit.drafts.resumed"
			return
		}
	}
	first, _ := a.Edit(Caller{}, Samples[0].Name) // it is built in
	a.draft = &first
}

// loadDraft returns the draft that has a key or an id, if it is there and sound.
func (a *App) loadDraft(name string) (d Draft, ok bool) {
	if _, err := a.shelf(DraftKind).load(name, &d); err != nil || d.checkShape() != nil {
		return Draft{}, false
	}
	return d, true
}

// whole makes a draft of the parts that files gave. The current board stands behind a text that is to be mended.
// It takes the lock itself.
func (a *App) whole(parts Draft) Draft {
	if parts.Size > 0 {
		return parts
	}
	behind := a.Current(lang.English).Draft
	behind.Moves = ""
	return behind.With(parts)
}

// BoardDraft returns the draft of a text that can only be a board, and of a file of moves unless that is nil.
func (a *App) BoardDraft(words lang.Lang, name string, board, moves []byte) (Loaded, error) {
	var given *sniffed
	if moves != nil {
		given = sniff("moves.txt", moves)
	}
	l, err := draftParts(words, sniff(name, board), given)
	l.Draft = a.whole(l.Draft)
	return l, err
}

// EditFiles starts the editor from files. Their draft is not stored until it is changed.
func (a *App) EditFiles(words lang.Lang, name string, board, moves []byte) error {
	l, err := a.BoardDraft(words, name, board, moves)
	if err != nil {
		return err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.resumeDraft() // This finds out whether a draft is waiting.
	a.draft = &l
	if a.greeting != "" {
		a.greeting = "edit.drafts.waiting"
	}
	return nil
}

// A Revision is a draft to keep.
// A page replaces only an entry that it wrote itself, so no tab can take another's away.
type Revision struct {
	Draft    Draft  `json:"draft"`
	Replaces string `json:"replaces"`
}

// Keep stores a draft, and returns its new key. If the store refuses, the draft still holds for this run.
func (a *App) Keep(c Caller, r Revision) (key string, err error) {
	if err := r.Draft.checkShape(); err != nil {
		return "", err
	}
	id := r.Draft.ID()
	a.mu.Lock()
	defer a.mu.Unlock()
	a.draft, a.greeting = &Loaded{Draft: r.Draft}, ""
	key, err = a.shelf(DraftKind).save(id, r.Draft, r.Replaces)
	if err != nil {
		return "", fmt.Errorf("%s: %w", c.Words.Say("edit.unkept"), err)
	}
	return key, nil
}

// Recall returns the draft that has a key or an id. With neither it returns the current one.
func (a *App) Recall(c Caller, name string) (Loaded, error) {
	a.mu.Lock()
	d, stored := a.loadDraft(name)
	a.mu.Unlock()
	if stored {
		return Loaded{Draft: d}, nil
	}
	if current := a.Current(c.Words); name == "" || name == current.ID() {
		return current, nil
	}
	return Loaded{}, refuse(NotFound, c.Words.Say("edit.drafts.gone"))
}

// Current returns the draft that a new tab starts from.
func (a *App) Current(words lang.Lang) Loaded {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.resumeDraft()
	l := *a.draft
	if a.greeting != "" {
		l.Notes = append([]Message{{Text: words.Say(a.greeting)}}, l.Notes...)
	}
	return l
}
