package app

import (
	"bytes"
	"fmt"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
)

// The kinds of thing that are kept. Each is a shelf of the store.
const (
	GameKind   = "games"
	ReplayKind = "replays"
	DraftKind  = "drafts"
)

// cardWidth is that of a card's picture, in pixels.
const cardWidth = 400

// A Kept thing is a game, a replay or a draft.
type Kept struct {
	Kind string `json:"kind"`
	ID   string `json:"id"`
}

// URL returns the address of its page.
func (k Kept) URL() string {
	return map[string]string{
		GameKind:   GamePages + k.ID,
		ReplayKind: ReplayPages + k.ID + "/",
		DraftKind:  EditorPage + "#draft=" + k.ID,
	}[k.Kind]
}

// Library lists all that is kept of a kind, the newest first. It opens nothing, since a large board is slow to read.
func (a *App) Library(kind string) []Kept {
	a.mu.Lock()
	defer a.mu.Unlock()
	all := list.Map(a.shelf(kind).list(), func(e entry) Kept { return Kept{kind, e.id} })
	for _, s := range a.sessions {
		if kind == GameKind && s.unsaved != nil {
			all = append([]Kept{{kind, s.id}}, all...)
		}
	}
	return list.Unique(all)
}

// A Card says enough of a kept thing to tell it from the others.
type Card struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Picture []byte `json:"picture"` // a PNG
	Time    int64  `json:"time"`    // in milliseconds since 1970; 0 if it could not be stored

	shown draw.Position
}

// cardMakers has the way to describe each kind.
var cardMakers = map[string]func(a *App, c Caller, id string) (Card, error){
	GameKind:   (*App).gameCard,
	ReplayKind: (*App).replayCard,
	DraftKind:  (*App).draftCard,
}

// Card describes a kept thing.
func (a *App) Card(c Caller, k Kept) (Card, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	describe := cardMakers[k.Kind]
	if describe == nil {
		return Card{}, errNoKind
	}
	card, err := describe(a, c, k.ID)
	if err != nil {
		return Card{}, refuse(NotFound, c.Words.Say("kept.damaged"))
	}
	if e, stored := a.shelf(k.Kind).find(k.ID); stored {
		card.Time = e.saved.UnixMilli()
	}
	if card.Name == "" {
		card.Name = c.Words.Say("edit.unnamed")
	}
	a.unlocked(func() { card.Picture, err = Thumbnail(card.shown, c.Words) })
	return card, err
}

// errNoKind keeps a page from naming a shelf, and so a folder, that is not one of ours.
var errNoKind = refuse(Malformed, "nothing of that kind is kept")

// Thumbnail draws a small PNG of a position.
func Thumbnail(p draw.Position, words lang.Lang) ([]byte, error) {
	picture, err := p.Picture(nil, words)
	if err != nil {
		return nil, err
	}
	return PNG(picture, cardWidth/float64(picture.Size().X))
}

// PNG returns a picture's file.
func PNG(picture *draw.Picture, scale float64) ([]byte, error) {
	var png bytes.Buffer
	err := picture.Write(&png, draw.PNG, scale)
	return png.Bytes(), err
}

func newCard(words lang.Lang, name, state string, start sim.Game, moves []sim.Move) Card {
	summary := words.Say("game", start.Board.Size(), start.Budget) + ". " + state
	return Card{Name: name, Summary: summary, shown: draw.Position{Game: start, Moves: moves}}
}

func (a *App) gameCard(c Caller, id string) (Card, error) {
	s, err := a.session(c, id)
	if err != nil {
		return Card{}, err
	}
	g := s.game
	state := c.Words.Say("kept.playing", g.Score(), g.Left())
	if g.Over() {
		state = c.Words.Say("kept.over", g.Score())
	}
	return newCard(c.Words, gameName(g, c.Words), state, g.Start(), g.Moves()), nil
}

// replayCard does not open the replay, which would push out one that has its study.
func (a *App) replayCard(c Caller, id string) (Card, error) {
	m, err := a.storedMatch(id)
	if err != nil {
		return Card{}, err
	}
	whose := c.Words.Say("kept.solved")
	if m.given != nil {
		whose = c.Words.Say("kept.reviewed", m.given.Score())
	}
	return newCard(c.Words, m.Name, whose, m.game, nil), nil
}

// draftCard lets a text in the Paste box stand for the board, in the words.
func (a *App) draftCard(c Caller, id string) (Card, error) {
	d, _ := a.loadDraft(id) // a damaged one is empty, and cannot be read
	r, err := d.read(c.Words)
	if err != nil {
		return Card{}, err
	}
	card := Card{Name: d.Name, Summary: r.summary(), shown: draw.Position{Game: r.game}}
	if d.HasPasted() {
		card.Name = d.PastedName
		card.Summary = fmt.Sprintf("%s: %.60s", c.Words.Say("kept.pasted"), d.Pasted)
	} else if card.Summary == "" {
		card.Summary = r.faults[0].Text
	}
	return card, nil
}

// Discard deletes a kept thing. A replay's folder stays.
func (a *App) Discard(_ Caller, k Kept) (Nothing, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if cardMakers[k.Kind] == nil {
		return Nothing{}, errNoKind
	}
	a.sessions.remove(k.ID) // No two kinds share an id.
	a.replays.remove(k.ID)
	a.shelf(k.Kind).discard(k.ID)
	return Nothing{}, nil
}
