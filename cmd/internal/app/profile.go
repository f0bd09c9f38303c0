package app

import "trolls/draw/lang"

// The profile has a shelf to itself.
const (
	profileKind = "profile"
	profileID   = "user"
)

// A profile is what is remembered of the user.
type profile struct {
	Lang   string          `json:"lang,omitempty"`
	Solved map[string]bool `json:"solved,omitempty"` // puzzles
}

// recallProfile adds what is stored to the profile. That comes before every change too,
// since another program may have stored more meanwhile. It returns the entry's key.
func (a *App) recallProfile() string {
	e, _ := a.shelf(profileKind).load(profileID, &a.profile) // a new user has none
	if a.profile.Solved == nil {
		a.profile.Solved = map[string]bool{}
	}
	return e.key
}

// remember changes the profile and stores it.
func (a *App) remember(change func()) {
	key := a.recallProfile()
	change()
	// If the store refuses, the change holds for this run, and a game's own save tells of the fault.
	_, _ = a.shelf(profileKind).save(profileID, a.profile, key)
}

// Language returns the language of the pages.
func (a *App) Language() lang.Lang {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.words
}

// Speak sets that language, for later runs too.
func (a *App) Speak(words lang.Lang) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.words = words
	a.remember(func() { a.profile.Lang = words.String() })
}
