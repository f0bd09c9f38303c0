package app

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"sync"

	"trolls/draw/lang"
	"trolls/sim"
)

// The editor holds the draft that a new tab starts from.
type editor struct {
	mu       sync.Mutex
	current  Draft          // the last one kept in this run, even if the store refused it
	greeting string         // the phrase that says where the first draft came from
	warnings []*sim.Problem // of the first draft's file
}

func (a *App) resumeDraft() error {
	for _, entry := range a.host.Drafts.List() {
		if d, ok := a.loadDraft(entry.Key); ok {
			a.editor.current, a.editor.greeting = d, "edit.drafts.resumed"
			return nil
		}
	}
	first, err := a.Sample(Caller{}, SampleChoice{samples[0].name})
	a.editor.current = first.Draft
	return err
}

func (a *App) loadDraft(k Key) (Draft, bool) {
	d, err := load[Draft](a.host.Drafts, k)
	return d, err == nil && d.checkShape() == nil
}

// Edit starts the editor from a board's file, and any moves. A board with a fault that typing could mend
// goes in the Paste box. It is not stored until it is changed.
func (a *App) Edit(words lang.Lang, name string, board, moves File) error {
	e := &a.editor
	e.mu.Lock()
	defer e.mu.Unlock()
	d, warnings, faults := readBoard(words, name, board)
	if len(faults) > 0 {
		if !errors.As(faults[0], new(*sim.Problem)) || isProblem(faults[0], sim.Binary, sim.Endless, sim.NoBoard) {
			return fmt.Errorf("%s: %w", name, Describe(words, faults[0]))
		}
		d = e.current
		d.Pasted, d.PastedName = BoxText(board), name
	}
	d.Moves = BoxText(moves)
	e.current, e.warnings = d, warnings
	if e.greeting != "" {
		e.greeting = "edit.drafts.waiting"
	}
	return nil
}

// A Revision is a draft to keep. A page replaces only an entry that it wrote itself, so no tab can take another's away.
type Revision struct {
	Draft    Draft `json:"draft"`
	Replaces Key   `json:"replaces"`
}

// A DraftKey names a stored draft.
type DraftKey struct {
	Key Key `json:"key"`
}

// Keep stores a draft, and returns its new key.
func (a *App) Keep(c Caller, r Revision) (DraftKey, error) {
	if err := r.Draft.checkShape(); err != nil {
		return DraftKey{}, err
	}
	e := &a.editor
	e.mu.Lock()
	defer e.mu.Unlock()
	e.current, e.greeting, e.warnings = r.Draft, "", nil
	k, err := save(a.host.Drafts, r.Draft, r.Replaces)
	if err != nil {
		return DraftKey{}, refuse(Unsaved, c.Words.Say("edit.unkept")+": "+err.Error())
	}
	return DraftKey{k}, nil
}

// Recall returns the draft that has a key. With no key it returns the current one.
func (a *App) Recall(c Caller, asked DraftKey) (Loaded, error) {
	if asked.Key == "" {
		return a.Current(c.Words), nil
	}
	d, ok := a.loadDraft(asked.Key)
	if !ok {
		return Loaded{}, refuse(NotFound, c.Words.Say("edit.drafts.gone"))
	}
	return Loaded{Draft: d}, nil
}

// Current returns the draft that a new tab starts from.
func (a *App) Current(words lang.Lang) Loaded {
	e := &a.editor
	e.mu.Lock()
	defer e.mu.Unlock()
	l := Loaded{e.current, textNotes(words, e.warnings)}
	if e.greeting != "" {
		l.Notes = append(l.Notes, Message{Text: words.Say(e.greeting)})
	}
	return l
}

// A DraftSummary says enough of a stored draft to tell it from others.
type DraftSummary struct {
	Key    Key    `json:"key"`
	Name   string `json:"name"`
	Sketch string `json:"sketch"`
	Time   int64  `json:"time"` // in milliseconds since 1970
}

// Drafts lists the stored drafts, the newest first, less repeats and the one that the page shows.
func (a *App) Drafts(c Caller, shown Draft) ([]DraftSummary, error) {
	list, seen := []DraftSummary{}, map[[sha256.Size]byte]bool{shown.Digest(): true}
	for _, entry := range a.host.Drafts.List() {
		d, ok := a.loadDraft(entry.Key)
		if digest := d.Digest(); ok && !seen[digest] {
			seen[digest] = true
			list = append(list, d.summarise(c.Words, entry))
		}
	}
	return list, nil
}

// summarise lets a text in the Paste box stand for the board.
func (d Draft) summarise(words lang.Lang, entry Entry) DraftSummary {
	name, shape, start := d.Name, fmt.Sprintf("%d × %[1]d, C = %.6s", d.Size, d.Budget), d.Rows()
	if !isBlank(d.Pasted) {
		name, shape, start = d.PastedName, words.Say("edit.drafts.pasted"), strings.SplitN(d.Pasted, "\n", LargestGrid)
	}
	if !isBlank(d.Moves) {
		shape += ", " + words.Say("edit.drafts.moves")
	}
	return DraftSummary{entry.Key, name, fmt.Sprintf("%s: %.100s", shape, strings.Join(start, " / ")), entry.Saved.UnixMilli()}
}
