package app

import (
	"errors"
	"fmt"

	"trolls/draw/lang"
	"trolls/sim"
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
			a.draft, a.greeting = &d, "edit.drafts.resumed"
			return
		}
	}
	first, _ := a.Edit(Caller{}, Samples[0].Name) // it is built in
	a.draft = &first.Draft
}

// loadDraft returns the draft that has a key or an id, if it is there and sound.
func (a *App) loadDraft(name string) (d Draft, ok bool) {
	if _, err := a.shelf(DraftKind).load(name, &d); err != nil || d.checkShape() != nil {
		return Draft{}, false
	}
	return d, true
}

// FileDraft returns the draft of a board's file, and any moves.
// A board with a fault that typing could mend goes in the Paste box.
func (a *App) FileDraft(words lang.Lang, name string, board, moves File) (Draft, []*sim.Problem, error) {
	d, warnings, faults := readBoard(words, name, board)
	if len(faults) > 0 {
		if !errors.As(faults[0], new(*sim.Problem)) || isProblem(faults[0], sim.Binary, sim.Endless, sim.NoBoard) {
			return Draft{}, nil, errors.New(name + ": " + Describe(words, faults[0]).Text)
		}
		d = a.Current(words).Draft
		d.Pasted, d.PastedName = sim.Text(board), name
	}
	d.Moves = sim.Text(moves)
	return d, warnings, nil
}

// EditFiles starts the editor from files. Their draft is not stored until it is changed.
func (a *App) EditFiles(words lang.Lang, name string, board, moves File) error {
	d, warnings, err := a.FileDraft(words, name, board, moves)
	if err != nil {
		return err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.resumeDraft()
	a.draft, a.warnings = &d, warnings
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
	a.draft, a.greeting, a.warnings = &r.Draft, "", nil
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
	l := Loaded{*a.draft, textNotes(words, a.warnings)}
	if a.greeting != "" {
		l.Notes = append(l.Notes, Message{Text: words.Say(a.greeting)})
	}
	return l
}
