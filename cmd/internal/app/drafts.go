package app

import (
	"errors"
	"fmt"
	"sync"

	"trolls/draw/lang"
	"trolls/sim"
)

// The editor holds the draft that a new tab starts from.
type editor struct {
	mu       sync.Mutex
	current  *Draft         // the last one kept in this run, even if the store refused it
	greeting string         // the phrase that says where the first draft came from
	warnings []*sim.Problem // of the first draft's file
}

// lockEditor returns the editor, locked. It starts from the draft that was kept last, or else from a sample.
func (a *App) lockEditor() *editor {
	e := &a.editor
	e.mu.Lock()
	if e.current != nil {
		return e
	}
	for _, entry := range a.drafts.list() {
		if d, ok := a.loadDraft(entry.key); ok {
			e.current, e.greeting = &d, "edit.drafts.resumed"
			return e
		}
	}
	first, _ := a.Sample(Caller{}, SampleChoice{samples[0].name}) // it is built in
	e.current = &first.Draft
	return e
}

func (a *App) loadDraft(name string) (Draft, bool) {
	d, _, err := a.drafts.load(name)
	return d, err == nil && d.checkShape() == nil
}

// fileDraft returns the draft of a board's file, and any moves. A board with a fault that typing could mend goes in the Paste box.
func (a *App) fileDraft(words lang.Lang, name string, board, moves File) (Draft, []*sim.Problem, error) {
	d, warnings, faults := readBoard(words, name, board)
	if len(faults) > 0 {
		if !errors.As(faults[0], new(*sim.Problem)) || isProblem(faults[0], sim.Binary, sim.Endless, sim.NoBoard) {
			return Draft{}, nil, errors.New(name + ": " + Describe(words, faults[0]).Text)
		}
		d = a.Current(words).Draft
		d.Pasted, d.PastedName = BoxText(board), name
	}
	d.Moves = BoxText(moves)
	return d, warnings, nil
}

// Edit starts the editor from files. Their draft is not stored until it is changed.
func (a *App) Edit(words lang.Lang, name string, board, moves File) error {
	d, warnings, err := a.fileDraft(words, name, board, moves)
	if err != nil {
		return err
	}
	e := a.lockEditor()
	defer e.mu.Unlock()
	e.current, e.warnings = &d, warnings
	if e.greeting != "" {
		e.greeting = "edit.drafts.waiting"
	}
	return nil
}

// A Revision is a draft to keep. A page replaces only an entry that it wrote itself, so no tab can take another's away.
type Revision struct {
	Draft    Draft  `json:"draft"`
	Replaces string `json:"replaces"`
}

// A DraftKey names a stored draft, by its key or its id.
type DraftKey struct {
	Key string `json:"key"`
}

// Keep stores a draft, and returns its new key.
func (a *App) Keep(c Caller, r Revision) (DraftKey, error) {
	if err := r.Draft.checkShape(); err != nil {
		return DraftKey{}, err
	}
	e := &a.editor
	e.mu.Lock()
	defer e.mu.Unlock()
	e.current, e.greeting, e.warnings = &r.Draft, "", nil
	key, err := a.drafts.save(r.Draft.ID(), r.Draft, r.Replaces)
	if err != nil {
		return DraftKey{}, refuse(Unsaved, fmt.Sprintf("%s: %v", c.Words.Say("edit.unkept"), err))
	}
	return DraftKey{key}, nil
}

// Recall returns the draft that has a key. With no key it returns the current one.
func (a *App) Recall(c Caller, asked DraftKey) (Loaded, error) {
	if d, ok := a.loadDraft(asked.Key); ok {
		return Loaded{Draft: d}, nil
	}
	if current := a.Current(c.Words); asked.Key == "" || asked.Key == current.ID() {
		return current, nil
	}
	return Loaded{}, refuse(NotFound, c.Words.Say("edit.drafts.gone"))
}

// Current returns the draft that a new tab starts from.
func (a *App) Current(words lang.Lang) Loaded {
	e := a.lockEditor()
	defer e.mu.Unlock()
	l := Loaded{*e.current, textNotes(words, e.warnings)}
	if e.greeting != "" {
		l.Notes = append(l.Notes, Message{Text: words.Say(e.greeting)})
	}
	return l
}
