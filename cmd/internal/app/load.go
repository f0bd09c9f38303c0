package app

import (
	"strings"

	"trolls/cmd/internal/game"
	"trolls/sim"
)

// A Source names a game in one of the ways that a page can. Just one of its fields is set.
type Source struct {
	Draft  *Draft  `json:"draft"`
	Link   string  `json:"link"`   // the end of a link to the start page, without its #
	Game   string  `json:"game"`   // the id of one that is being played, for its moves so far
	Moment *Moment `json:"moment"` // of a replay, for the play that it shows
}

// A match is a game, with any moves that came with it.
type match struct {
	origin
	game  sim.Game
	given *sim.Replay // nil if there are none
	// takenAt is the move after which a player takes them over. It is nil unless they are a replay's.
	takenAt *int
}

// An origin says where a match came from.
type origin struct {
	Name string `json:"name"`
	Game string `json:"game,omitempty"` // the id of the game that the moves were played in
	Link string `json:"link,omitempty"` // the hash of a link that makes it

	Ignored *sim.Problem `json:"ignored,omitempty"` // tells of any lines after the last move
}

// load returns the match that a source names. It takes the lock itself, where it needs that.
func (a *App) load(c Caller, from Source) (match, error) {
	switch {
	case from.Draft != nil:
		return from.Draft.readSound(c.Words)
	case from.Game != "":
		return a.playedSoFar(c, from.Game)
	case from.Moment != nil:
		return a.takeOver(c, *from.Moment)
	}
	m, err := readLink(c.Words, from.Link)
	if err != nil {
		return m, refuse(Failed, c.Words.Say("link.bad")+": "+Describe(c.Words, err).Text)
	}
	return m, nil
}

// Watch stores a replay, and returns its address. No work is done until its page asks for it.
// The replay of a draft, which is the user's own board, also gets a folder.
// A link may end with a place in the replay, from &move= on.
func (a *App) Watch(c Caller, from Source) (url string, err error) {
	link, place, hasPlace := strings.Cut(from.Link, "&move=")
	from.Link = link
	m, err := a.load(c, from)
	if err != nil {
		return "", err
	}
	id, o := m.order()
	a.mu.Lock()
	defer a.mu.Unlock()
	r, _ := a.replays.get(id, func() (*replay, error) { return &replay{opened: opened{id: id}, match: m}, nil })
	earlier, _ := a.shelf(ReplayKind).find(id)
	_, r.unsaved = a.shelf(ReplayKind).save(id, o, earlier.key)
	r.wantsFolder = r.wantsFolder || from.Draft != nil
	url = Kept{ReplayKind, id}.URL()
	if hasPlace {
		url += "#move=" + place
	} else if link == Example {
		url += ReviewPage
	}
	return url, nil
}

// Play starts a game after any moves that came with it, and returns its address.
func (a *App) Play(c Caller, from Source) (url string, err error) {
	m, err := a.load(c, from)
	if err != nil {
		return "", err
	}
	g, err := game.Start(m.Name, m.game, m.given, m.takenAt)
	if err != nil {
		return "", err
	}
	return a.AddGame(g), nil
}

// Edit returns the draft of a link's board, which is how the editor gets a sample or a random one.
func (*App) Edit(c Caller, link string) (Loaded, error) {
	m, err := readLink(c.Words, link)
	if err != nil {
		return Loaded{}, err
	}
	d, err := newDraft(c.Words, m.Name, m.game)
	return Loaded{Draft: d}, err
}

// An order is a replay as it is stored. The rest is worked out again, and comes out the same.
type order struct {
	origin
	Board string  `json:"board"`
	Moves *string `json:"moves,omitempty"` // nil asks for the solver's
}

// order returns the match as it is stored, under an id that is the same for the same match.
func (m match) order() (id string, o order) {
	o = order{origin: m.origin, Board: contestText(m.game)}
	id = idOf(o.Name, o.Board)
	if m.given != nil {
		moves := game.Text(sim.WriteReplay, m.given)
		o.Moves = &moves
		id = idOf(id, moves, o.Game)
	}
	if o.Ignored != nil {
		id = idOf(id, o.Ignored.Error())
	}
	return id, o
}

// storedMatch is the reverse of match.order. It expects the lock to be held.
func (a *App) storedMatch(id string) (m match, err error) {
	var o order
	if _, err := a.shelf(ReplayKind).load(id, &o); err != nil {
		return m, err
	}
	m.origin = o.origin
	m.game, _, err = sim.ReadGame(strings.NewReader(o.Board))
	if err == nil && o.Moves != nil {
		m.given, _, err = sim.ReadReplay(strings.NewReader(*o.Moves), m.game)
	}
	return m, err
}
