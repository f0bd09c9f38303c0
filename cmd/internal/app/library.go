package app

import (
	"bytes"
	"fmt"

	"trolls/cmd/internal/game"
	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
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
	return map[string]string{GameKind: GamePages + k.ID, ReplayKind: ReplayPages + k.ID + "/", DraftKind: EditorPage + "#draft=" + k.ID}[k.Kind]
}

// Library lists all that is kept of a kind, the newest first. It opens nothing, since a large board is slow to read.
func (a *App) Library(kind string) (all []Kept) {
	var ids []string
	switch kind {
	case GameKind:
		ids = a.gameIDs()
	case ReplayKind:
		ids = withIDs(nil, a.orders.list())
	case DraftKind:
		ids = withIDs(nil, a.drafts.list())
	}
	for _, id := range ids {
		all = append(all, Kept{kind, id})
	}
	return all
}

// withIDs adds those of some entries that are not there yet.
func withIDs(ids []string, entries []entry) []string {
	seen := map[string]bool{}
	for _, id := range ids {
		seen[id] = true
	}
	for _, e := range entries {
		if !seen[e.id] {
			ids, seen[e.id] = append(ids, e.id), true
		}
	}
	return ids
}

// A Card says enough of a kept thing to tell it from the others.
type Card struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Picture []byte `json:"picture"` // a PNG
	Time    int64  `json:"time"`    // in milliseconds since 1970; 0 if it could not be stored
}

// Card describes a kept thing.
func (a *App) Card(c Caller, k Kept) (Card, error) {
	var card Card
	var shown draw.Position
	var e entry
	var err error
	switch k.Kind {
	case GameKind:
		e, _ = a.games.find(k.ID)
		card, shown, err = a.gameCard(c, k.ID)
	case ReplayKind:
		var o order
		if o, e, err = a.orders.load(k.ID); err == nil {
			card, shown, err = o.card(c.Words)
		}
	default:
		var d Draft
		if d, e, err = a.drafts.load(k.ID); err == nil {
			card, shown, err = d.card(c.Words)
		}
	}
	if err != nil {
		return Card{}, refuse(NotFound, c.Words.Say("kept.damaged"))
	}
	if e.key != "" {
		card.Time = e.saved.UnixMilli()
	}
	if card.Name == "" {
		card.Name = c.Words.Say("edit.unnamed")
	}
	card.Picture, err = Thumbnail(shown, c.Words)
	return card, err
}

// Thumbnail draws a small PNG of a position.
func Thumbnail(p draw.Position, words lang.Lang) ([]byte, error) {
	picture, err := p.Picture(nil, words)
	if err != nil {
		return nil, err
	}
	var png bytes.Buffer
	err = picture.WritePNG(&png, cardWidth/float64(picture.Size().X))
	return png.Bytes(), err
}

func describeGame(words lang.Lang, start sim.Game) string {
	return words.Say("game", start.Board.Size(), start.Budget) + ". "
}

func (a *App) gameCard(c Caller, id string) (Card, draw.Position, error) {
	s, err := a.session(c, id)
	if err != nil {
		return Card{}, draw.Position{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return playedCard(s.game, c.Words), draw.Position{Game: s.game.Start(), Moves: s.game.Moves()}, nil
}

func playedCard(g *game.Game, words lang.Lang) Card {
	state := words.Say("kept.playing", g.Score(), g.Left())
	if g.Over() {
		state = words.Say("kept.over", g.Score())
	}
	return Card{Name: gameName(g.Name, g.Puzzle, words), Summary: describeGame(words, g.Start()) + state}
}

func (o order) card(words lang.Lang) (Card, draw.Position, error) {
	start, given, err := o.read()
	if err != nil {
		return Card{}, draw.Position{}, err
	}
	whose := words.Say("kept.solved")
	if given != nil {
		whose = words.Say("kept.reviewed", given.Score())
	}
	return Card{Name: o.Name, Summary: describeGame(words, start) + whose}, draw.Position{Game: start}, nil
}

// card lets a text in the Paste box stand for the board, in the words.
func (d Draft) card(words lang.Lang) (Card, draw.Position, error) {
	r, err := d.read(words)
	if err != nil {
		return Card{}, draw.Position{}, err
	}
	card := Card{Name: d.Name, Summary: r.summary()}
	if !isBlank(d.Pasted) {
		card = Card{Name: d.PastedName, Summary: fmt.Sprintf("%s: %.60s", words.Say("kept.pasted"), d.Pasted)}
	} else if card.Summary == "" {
		card.Summary = r.boardFaults[0].Text
	}
	return card, draw.Position{Game: r.game}, nil
}

// Discard deletes a kept thing. A replay's folder stays.
func (a *App) Discard(_ Caller, k Kept) (Nothing, error) {
	switch k.Kind {
	case GameKind:
		a.games.discard(k.ID)
		a.sessions.drop(k.ID)
	case ReplayKind:
		a.orders.discard(k.ID)
		a.replays.drop(k.ID)
	case DraftKind:
		a.drafts.discard(k.ID)
	}
	return Nothing{}, nil
}
