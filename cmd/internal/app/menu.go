package app

import (
	"context"
	"fmt"

	"trolls/cmd/internal/game"
	"trolls/draw/lang"
)

const gamesShown = 6

// A GameMenu is what the game's page shows round the position.
type GameMenu struct {
	Name, Lesson     string
	NextPuzzle       string
	Puzzles, Earlier []GameButton
}

// A GameButton opens another game.
type GameButton struct {
	GameChoice
	Name    string
	Current bool
}

// A gameTitle is the part of a game.Saved that the menu shows.
type gameTitle struct {
	Name, Puzzle string
	Played       int
}

// GameMenu names the game being played, and the others that can be opened.
func (a *App) GameMenu(ctx context.Context, words lang.Lang) (GameMenu, error) {
	s, err := a.lockSession(ctx)
	if err != nil {
		return GameMenu{}, err
	}
	name, puzzle, current := s.game.Name, s.game.Puzzle, s.key
	s.mu.Unlock()
	menu := GameMenu{Name: gameName(name, puzzle, words)}
	for i, p := range game.Puzzles {
		label := fmt.Sprintf("%d. %s", i+1, gameName("", p.Puzzle, words))
		menu.Puzzles = append(menu.Puzzles, GameButton{GameChoice{Puzzle: p.Puzzle}, label, p.Puzzle == puzzle})
		if i > 0 && game.Puzzles[i-1].Puzzle == puzzle {
			menu.NextPuzzle = p.Puzzle
		}
	}
	if puzzle != "" {
		menu.Lesson = words.Say("lesson." + puzzle)
	}
	for _, entry := range a.host.Games.List() {
		if entry.Key == current || len(menu.Earlier) == gamesShown {
			continue
		}
		if title, err := load[gameTitle](a.host.Games, entry.Key); err == nil && title.Puzzle == "" {
			label := gameName(title.Name, "", words) + ", " + words.Say("game.after", title.Played)
			menu.Earlier = append(menu.Earlier, GameButton{GameChoice: GameChoice{Key: entry.Key}, Name: label})
		}
	}
	return menu, nil
}

func gameName(name, puzzle string, words lang.Lang) string {
	switch {
	case puzzle != "":
		return words.Say("puzzle." + puzzle)
	case name == "":
		return words.Say("game.unnamed")
	}
	return name
}
