package app

import (
	"context"
	"strings"
	"sync"

	"trolls/cmd/internal/game"
	"trolls/cmd/internal/study"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site"
)

// ReviewPage follows a replay's address, and leads to its review if it has one.
const ReviewPage = "review"

// An order is a replay as it is stored. The rest is worked out again, and comes out the same.
type order struct {
	Name  string  `json:"name"`
	Board string  `json:"board"`
	Moves *string `json:"moves,omitempty"` // nil asks for the solver's
	Game  string  `json:"game,omitempty"`  // the id of the game that they were played in
	Link  string  `json:"link,omitempty"`  // the hash of a link that makes it
}

// A replay is an order that is open.
type replay struct {
	order
	id      string
	game    sim.Game
	given   *sim.Replay
	unsaved error

	studying sync.Mutex

	mu     sync.Mutex
	study  *study.Study
	folder *lang.Lang // is to be written in this language, once there is a study
	lives  map[lang.Lang]*site.Live
}

func isUnkept(r *replay) bool { return r.unsaved != nil }

// Progress counts the parts of some work that are done.
type Progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// A Link leads to a page.
type Link struct {
	URL string `json:"url"`
}

// A ReplayID names a replay.
type ReplayID struct {
	Replay string `json:"replay"`
}

// place stores an order. No work is done until its page asks for it.
func (a *App) place(o order, start sim.Game, given *sim.Replay) *replay {
	o.Board = contestText(start)
	id := idOf(o.Name, o.Board)
	if given != nil {
		var text strings.Builder
		_ = sim.WriteReplay(&text, given) // a Builder cannot fail
		moves := text.String()
		id, o.Moves = idOf(id, moves, o.Game), &moves
	}
	earlier, _ := a.orders.find(id)
	_, unsaved := a.orders.save(id, o, earlier.key)
	o.Board = "" // the game has it
	r, _ := a.replays.get(id, func() (*replay, error) {
		return &replay{order: o, id: id, game: start, given: given, unsaved: unsaved}, nil
	}, isUnkept)
	return r
}

func (r *replay) link(page string) Link { return Link{ReplayPages + r.id + "/" + page} }

func (a *App) replay(c Caller, id string) (*replay, error) {
	return a.replays.get(id, func() (*replay, error) {
		o, _, err := a.orders.load(id)
		r := &replay{order: o, id: id}
		if err == nil {
			r.game, r.given, err = o.read()
		}
		if r.Board = ""; err != nil {
			return nil, refuse(NotFound, c.Words.Say("replay.gone"))
		}
		return r, nil
	}, isUnkept)
}

func (o order) read() (start sim.Game, given *sim.Replay, err error) {
	start, _, err = sim.ReadGame(strings.NewReader(o.Board))
	if err == nil && o.Moves != nil {
		given, _, err = sim.ReadReplay(strings.NewReader(*o.Moves), start)
	}
	return start, given, err
}

// Replay orders the replay of a draft, and its folder.
func (a *App) Replay(c Caller, d Draft) (Link, error) {
	read, err := d.readSound(c.Words)
	if err != nil {
		return Link{}, err
	}
	r := a.place(order{Name: d.Name}, read.game, read.given)
	a.wantFolder(r, c.Words)
	return r.link(""), nil
}

// ReplayGame orders the replay of a game's moves so far.
func (a *App) ReplayGame(c Caller, asked GameID) (Link, error) {
	s, err := a.session(c, asked.Game)
	if err != nil {
		return Link{}, err
	}
	s.mu.Lock()
	name, start, moves := gameName(s.game.Name, s.game.Puzzle, c.Words), s.game.Start(), s.game.Moves()
	s.mu.Unlock()
	played, err := sim.NewReplay(start, moves)
	if err != nil {
		return Link{}, err
	}
	return a.place(order{Name: name, Game: s.id}, start, played).link(""), nil
}

// Study solves or reviews a replay's game, unless that is done. A review reports its progress.
func (a *App) Study(c Caller, asked ReplayID, report func(Progress)) (Nothing, error) {
	_, _, err := a.studied(c, asked.Replay, func(done, total int) { report(Progress{done, total}) })
	return Nothing{}, err
}

func (a *App) studied(c Caller, id string, reviewing func(done, total int)) (*replay, *study.Study, error) {
	r, err := a.replay(c, id)
	if err != nil {
		return nil, nil, err
	}
	s, err := r.work(c.Context, reviewing)
	a.startWantedFolder(r)
	return r, s, err
}

func (r *replay) work(ctx context.Context, reviewing func(done, total int)) (s *study.Study, err error) {
	r.studying.Lock()
	defer r.studying.Unlock()
	if s = r.result(); s == nil {
		s, err = study.Make(ctx, r.game, r.given, study.Options{Reviewing: reviewing})
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.study = s
	return s, err
}

// result returns the study, or nil if it is still to be made.
func (r *replay) result() *study.Study {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.study
}

// Live returns a replay's pages. It makes the study first, if need be.
func (a *App) Live(c Caller, id string) (live *site.Live, err error) {
	r, s, err := a.studied(c, id, nil)
	if err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if live = r.lives[c.Words]; live == nil {
		live, err = site.NewLive(s.Shown, s.Apply(site.Options{Name: r.Name, Lang: c.Words}), a.host.ReplayParts(a, c.Words, id))
		r.lives = map[lang.Lang]*site.Live{c.Words: live}
	}
	return live, err
}

// A PartNumber names a part of a replay's scenes.
type PartNumber struct {
	ReplayID
	Part int `json:"part"`
}

// Part makes the scenes that the player is about to show.
func (a *App) Part(c Caller, asked PartNumber) (site.Part, error) {
	live, err := a.Live(c, asked.Replay)
	if err != nil {
		return site.Part{}, err
	}
	return live.Part(c.Context, asked.Part)
}

// OneFile returns a replay as one page, to send.
func (a *App) OneFile(c Caller, asked ReplayID) (Download, error) {
	r, s, err := a.studied(c, asked.Replay, nil)
	if err != nil {
		return Download{}, err
	}
	var page strings.Builder
	err = site.WriteSingle(c.Context, &page, s.Shown, s.Apply(site.Options{Name: r.Name, Lang: c.Words}))
	return Download{strings.TrimSuffix(fileName(r.Name), ".txt") + "-replay.html", page.String()}, err
}

// A ReplayMenu is what the app adds to a replay's pages.
type ReplayMenu struct {
	ID, Name string
	Studied  bool
	Given    bool   // the moves are not the solver's
	Game     string // the address of the game that they were played in, if any
	Link     string // the hash of a link that makes the same replay, if one is short enough
	Unsaved  string
	Figures  []FigureKind
	Folder   FolderState
}

// ReplayMenu describes a replay, and does no work on it.
func (a *App) ReplayMenu(c Caller, id string) (ReplayMenu, error) {
	r, err := a.replay(c, id)
	if err != nil {
		return ReplayMenu{}, err
	}
	menu := ReplayMenu{ID: id, Name: r.Name, Given: r.given != nil, Link: r.shareLink(), Folder: a.folderState(c.Words, id)}
	if r.Game != "" {
		menu.Game = GamePages + r.Game
	}
	if r.unsaved != nil {
		menu.Unsaved = c.Words.Say("replay.unkept") + ": " + r.unsaved.Error()
	}
	if s := r.result(); s != nil {
		menu.Studied, menu.Figures = true, figureKinds(c.Words, s)
	}
	return menu, nil
}

// A Moment is a position of a replay's viewer. A page that has none gives -1, for the costliest mistake or else the end.
type Moment struct {
	ReplayID
	Position int `json:"position"`
}

// A moment is a real position: 0 is the start, and the one after the last move is the final position.
type moment struct {
	*replay
	study    *study.Study
	position int
	mistake  *sim.Mistake // that it is in, if any
}

func (a *App) moment(c Caller, asked Moment) (m moment, err error) {
	live, err := a.Live(c, asked.Replay)
	if err == nil {
		m.replay, m.study, err = a.studied(c, asked.Replay, nil)
	}
	if err != nil {
		return m, err
	}
	switch m.position = live.RealPosition(asked.Position); {
	case asked.Position >= 0:
	case hasMistakes(m.study):
		m.position = m.study.Review.Costliest()[0].First
	default:
		m.position = m.study.Shown.Len() + 1
	}
	if hasMistakes(m.study) {
		if i, within := m.study.Review.MistakeAt(m.position); within {
			m.mistake = &m.study.Review.Mistakes[i]
		}
	}
	return m, nil
}

func hasMistakes(s *study.Study) bool { return s.Review != nil && len(s.Review.Mistakes) > 0 }

// TakeOver starts a game from a replay: before a mistake, after any other move, and from the start at the end.
func (a *App) TakeOver(c Caller, asked Moment) (Link, error) {
	m, err := a.moment(c, asked)
	if err != nil {
		return Link{}, err
	}
	play, k := m.study.Shown, m.position
	over, cleared := play.Cleared()
	if !cleared {
		over = m.game.Budget
	}
	switch {
	case m.mistake != nil:
		k = m.mistake.First - 1
	case k > play.Len() || over == 0:
		k = 0
	case k >= over: // there would be nothing to play
		k = over - 1
	}
	g, err := game.TakeOver(m.Name, play, k)
	if err != nil {
		return Link{}, err
	}
	return a.Play(g), nil
}
