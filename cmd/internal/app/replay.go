package app

import (
	"strings"

	"trolls/cmd/internal/study"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site/pages"
)

// ReviewPage follows a replay's address, and leads to its review if it has one.
const ReviewPage = "review"

// A replay is a match that is open for watching.
type replay struct {
	opened
	match
	wantsFolder bool         // as soon as it has a study
	study       *study.Study // is set once, and can then be read without the lock
	lives       map[lang.Lang]*pages.Live
}

// Progress counts the parts of some work that are done.
type Progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

func (a *App) replay(c Caller, id string) (*replay, error) {
	return a.replays.get(id, func() (*replay, error) {
		m, err := a.storedMatch(id)
		if err != nil {
			return nil, refuse(NotFound, c.Words.Say("replay.gone"))
		}
		return &replay{opened: opened{id: id}, match: m}, nil
	})
}

// options are those of the pages of a replay that has its study.
func (r *replay) options(words lang.Lang) pages.Options {
	return r.study.Apply(pages.Options{Name: r.Name, Lang: words})
}

// Study solves or reviews a replay's game, unless that is done. A review reports its progress.
func (a *App) Study(c Caller, replay string, report func(Progress)) (Nothing, error) {
	_, err := a.studied(c, replay, func(done, total int) { report(Progress{done, total}) })
	return Nothing{}, err
}

// studied returns a replay that has its study. It takes the lock itself.
func (a *App) studied(c Caller, id string, reviewing func(done, total int)) (*replay, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	r, err := a.replay(c, id)
	var s *study.Study
	if err == nil && r.study == nil {
		a.unlocked(func() { s, err = study.Make(c.Context, r.game, r.given, study.Options{Reviewing: reviewing}) })
	}
	if err != nil {
		return nil, err
	}
	if r.study == nil { // another tab may have been quicker
		r.study, r.lives = s, map[lang.Lang]*pages.Live{}
	}
	if r.wantsFolder {
		r.wantsFolder = false
		a.beginFolder(c.Words, r)
	}
	return r, nil
}

// Live returns a replay's pages. It makes the study first, if need be.
func (a *App) Live(c Caller, id string) (*pages.Live, error) {
	r, err := a.studied(c, id, nil)
	if err != nil {
		return nil, err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	live := r.lives[c.Words]
	if live == nil {
		parts := a.host.ReplayParts(a, c.Words, id)
		a.unlocked(func() { live, err = pages.NewLive(r.study.Shown, r.options(c.Words), parts) })
		r.lives[c.Words] = live
	}
	return live, err
}

// A PartNumber names a part of a replay's scenes.
type PartNumber struct {
	Replay string `json:"replay"`
	Part   int    `json:"part"`
}

// Part makes the scenes that the player is about to show.
func (a *App) Part(c Caller, asked PartNumber) (pages.Part, error) {
	live, err := a.Live(c, asked.Replay)
	if err != nil {
		return pages.Part{}, err
	}
	return live.Part(c.Context, asked.Part)
}

// OneFile returns a replay as one page, to send.
func (a *App) OneFile(c Caller, replay string) (Download, error) {
	r, err := a.studied(c, replay, nil)
	if err != nil {
		return Download{}, err
	}
	var page strings.Builder
	err = pages.WriteSingle(c.Context, &page, r.study.Shown, r.options(c.Words))
	return Download{study.UsualPlace("", study.FileName(r.Name), true).Path, page.String()}, err
}

// A ReplayMenu is what the app adds to a replay's pages.
type ReplayMenu struct {
	origin  // Its Link is any that makes the same replay, if one is short enough.
	ID      string
	Studied bool
	Given   bool // the moves are not the solver's
	Unsaved error
	Figures []FigureKind

	HasDisk, Writing bool
	Folder           FolderNote
}

// ReplayMenu describes a replay, and does no work on it.
func (a *App) ReplayMenu(c Caller, id string) (ReplayMenu, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	r, err := a.replay(c, id)
	if err != nil {
		return ReplayMenu{}, err
	}
	menu := ReplayMenu{
		origin: r.origin, ID: id, Given: r.given != nil, Unsaved: r.unsaved,
		HasDisk: a.host.WriteFolder != nil, Writing: a.folders[id].isBeingWritten(),
		Folder: a.folders[id].note(c.Words),
	}
	menu.Link = r.shareLink()
	if r.study != nil {
		menu.Studied, menu.Figures = true, figureKinds(c.Words, r.study)
	}
	return menu, nil
}

// A Moment is a position of a replay's viewer.
// A page that has none gives -1, for the costliest mistake or else the end.
type Moment struct {
	Replay   string `json:"replay"`
	Position int    `json:"position"`
}

// A moment is a real position: 0 is the start, and the one after the last move is the final position.
type moment struct {
	*replay
	position int
	mistake  *sim.Mistake // that it is in, if any
}

// moment takes the lock itself.
func (a *App) moment(c Caller, asked Moment) (m moment, err error) {
	live, err := a.Live(c, asked.Replay)
	if err == nil {
		m.replay, err = a.studied(c, asked.Replay, nil)
	}
	if err != nil {
		return m, err
	}
	switch {
	case asked.Position >= 0:
		m.position = live.RealPosition(asked.Position)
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

// takeOver returns a replay's play, to be taken over before a mistake, after any other move,
// and from the start at the end. It takes the lock itself.
func (a *App) takeOver(c Caller, asked Moment) (match, error) {
	m, err := a.moment(c, asked)
	if err != nil {
		return match{}, err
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
	name := m.Name
	if m.Link == Example { // Its name is its player's, who plays no more.
		name = c.Words.Say("example.taken")
	}
	return match{origin{Name: name}, m.game, play, &k}, nil
}
