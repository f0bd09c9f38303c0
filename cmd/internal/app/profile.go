package app

import (
	"sync"

	"trolls/draw/lang"
)

const profileID = "user"

// A profile is what is remembered of the user.
type profile struct {
	Lang   string          `json:"lang,omitempty"`
	Solved map[string]bool `json:"solved,omitempty"` // puzzles
}

type user struct {
	mu      sync.Mutex
	words   lang.Lang
	profile profile
}

func (a *App) recallUser() {
	u := &a.user
	u.profile, _, _ = a.profiles.load(profileID) // a new user has none
	u.words = a.host.Lang
	if remembered, err := lang.Parse(u.profile.Lang); err == nil && !a.host.LangOnly {
		u.words = remembered
	}
}

// remember changes the profile, on top of whatever another program has stored meanwhile.
func (a *App) remember(change func(*user)) {
	u := &a.user
	u.mu.Lock()
	defer u.mu.Unlock()
	stored, _, _ := a.profiles.load(profileID)
	if stored.Lang != "" {
		u.profile.Lang = stored.Lang
	}
	if u.profile.Solved == nil {
		u.profile.Solved = map[string]bool{}
	}
	for puzzle := range stored.Solved {
		u.profile.Solved[puzzle] = true
	}
	change(u)
	_, _ = a.profiles.save(profileID, u.profile, "") // it holds for this run, and a game's own save tells of a store that refuses
}

// Language returns the language of the pages.
func (a *App) Language() lang.Lang {
	a.user.mu.Lock()
	defer a.user.mu.Unlock()
	return a.user.words
}

// Speak sets that language, for later runs too.
func (a *App) Speak(words lang.Lang) {
	a.remember(func(u *user) { u.words, u.profile.Lang = words, words.String() })
}

func (a *App) hasSolved(puzzle string) bool {
	a.user.mu.Lock()
	defer a.user.mu.Unlock()
	return a.user.profile.Solved[puzzle]
}
