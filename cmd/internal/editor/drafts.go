package editor

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"

	"trolls/draw/lang"
	"trolls/sim"
)

// The drafts are those on disk, and the one that a new tab starts from.
//
// A page replaces only an entry that it wrote itself, so no tab or editor can take another's away.
type drafts struct {
	store store[draft]

	mu       sync.Mutex
	current  draft          // the last one kept in this run, even if the disk refused it
	greeting string         // the phrase that says where the first draft came from
	warnings []*sim.Problem // of the first draft's file
}

func openDrafts(config Config) (*drafts, error) {
	ds := &drafts{store: openStore[draft](config.State, "drafts")}
	game, err := samples[0].game()
	if err == nil {
		ds.current, err = newDraft(config.Lang, samples[0].Name, game)
	}
	if err != nil {
		return nil, err
	}
	left, found := ds.newest()
	if config.Board == nil {
		if found {
			ds.current, ds.greeting = left, "edit.drafts.resumed"
		}
		return ds, nil
	}
	if found {
		ds.greeting = "edit.drafts.waiting"
	}
	if ds.current, ds.warnings, err = ds.current.open(config.Lang, config.Name, config.Board); err != nil {
		return nil, fmt.Errorf("%s: %s", config.Name, describe(config.Lang, err).Text)
	}
	ds.current.Moves = boxText(config.Moves)
	return ds, nil
}

// ReadFile returns a file for a Config, unless it is more than the page could send back.
func ReadFile(words lang.Lang, path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > mostTextBytes {
		return nil, fmt.Errorf("%s: %w", path, tooLarge(words))
	}
	return os.ReadFile(path)
}

// open returns the draft of a board's file. If the file has a fault that typing could
// mend, that is d with the text in its Paste box.
func (d draft) open(words lang.Lang, name string, file []byte) (draft, []*sim.Problem, error) {
	opened, warnings, faults := readBoard(words, name, file)
	switch {
	case len(faults) == 0:
		return opened, warnings, nil
	case !errors.As(faults[0], new(*sim.Problem)), isProblem(faults[0], sim.Binary, sim.Endless, sim.NoBoard):
		return d, nil, faults[0]
	}
	d.Pasted, d.PastedName = boxText(file), name
	return d, nil, nil
}

func (ds *drafts) load(k key) (draft, bool) {
	d, err := ds.store.load(k)
	return d, err == nil && d.checkShape() == nil
}

func (ds *drafts) newest() (draft, bool) {
	for _, k := range ds.store.keys() {
		if d, ok := ds.load(k); ok {
			return d, true
		}
	}
	return draft{}, false
}

func (ds *drafts) start(words lang.Lang) loaded {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	l := loaded{draft: ds.current, Notes: textNotes(words, ds.warnings)}
	if ds.greeting != "" {
		l.Notes = append(l.Notes, message{Text: words.Say(ds.greeting)})
	}
	return l
}

func (ds *drafts) save(words lang.Lang, d draft, replaces key) (key, error) {
	if err := d.checkShape(); err != nil {
		return "", err
	}
	ds.mu.Lock()
	defer ds.mu.Unlock()
	ds.current, ds.greeting, ds.warnings = d, "", nil
	k, err := ds.store.save(d, replaces)
	if err != nil {
		return "", fmt.Errorf("%s: %w", words.Say("edit.unkept"), err)
	}
	return k, nil
}

// awaitSave returns once any save that has begun is on disk.
func (ds *drafts) awaitSave() { ds.start(lang.English) }

// keep saves the page's draft, and answers with its new key.
func (s *Server) keep(x *exchange) error {
	var sent struct {
		Draft    draft
		Replaces key
	}
	if err := x.decode(&sent); err != nil {
		return err
	}
	k, err := s.drafts.save(x.words, sent.Draft, sent.Replaces)
	if err != nil {
		return err
	}
	return x.send(struct {
		Key key `json:"key"`
	}{k})
}

// recall answers with the draft that has a key. With no key it answers with the one to start from.
func (s *Server) recall(x *exchange) error {
	var asked struct{ Key key }
	if err := x.decode(&asked); err != nil {
		return err
	}
	if asked.Key == "" {
		return x.send(s.drafts.start(x.words))
	}
	d, ok := s.drafts.load(asked.Key)
	if !ok {
		return errors.New(x.words.Say("edit.drafts.gone"))
	}
	return x.send(loaded{draft: d})
}

// A listed is a draft in the list of them.
type listed struct {
	Key    key    `json:"key"`
	Name   string `json:"name"`
	Sketch string `json:"sketch"`
	Time   int64  `json:"time"` // in milliseconds since 1970
}

// listDrafts answers with the drafts on disk, the newest first, less repeats and the one that the page has.
func (s *Server) listDrafts(x *exchange) error {
	var shown draft
	if err := x.decode(&shown); err != nil {
		return err
	}
	list, seen := []listed{}, map[[sha256.Size]byte]bool{shown.digest(): true}
	for _, k := range s.drafts.store.keys() {
		d, ok := s.drafts.load(k)
		if digest := d.digest(); ok && !seen[digest] {
			seen[digest] = true
			list = append(list, d.list(x.words, k))
		}
	}
	return x.send(list)
}

func (d draft) digest() [sha256.Size]byte {
	text, _ := json.Marshal(d) // it has only strings and numbers
	return sha256.Sum256(text)
}

// list says enough of a draft to tell it from others. A text in its Paste box stands for its board.
func (d draft) list(words lang.Lang, k key) listed {
	name, shape, start := d.Name, fmt.Sprintf("%d × %[1]d, C = %.6s", d.Size, d.Budget), d.rows()
	if !isBlank(d.Pasted) {
		name, shape, start = d.PastedName, words.Say("edit.drafts.pasted"), strings.SplitN(d.Pasted, "\n", largestGrid)
	}
	if !isBlank(d.Moves) {
		shape += ", " + words.Say("edit.drafts.moves")
	}
	return listed{k, name, fmt.Sprintf("%s: %.100s", shape, strings.Join(start, " / ")), k.time().UnixMilli()}
}
