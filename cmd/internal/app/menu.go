package app

import (
	"strings"

	"trolls/cmd/internal/game"
	"trolls/draw/lang"
	"trolls/sim"
)

// A Puzzle is one of those that teach the game.
type Puzzle struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	URL    string `json:"url"`
	Solved bool   `json:"solved"`
}

// A Course is the puzzles, and how far the user has come.
type Course struct {
	Puzzles []Puzzle `json:"puzzles"`
	Text    string   `json:"text"`
	Next    Puzzle   `json:"next"` // the first that is unsolved, or else the last
	Go      string   `json:"go"`   // the words of the way there
}

// Puzzles says which are solved, and which to play now.
func (a *App) Puzzles(c Caller, _ Nothing) (Course, error) {
	var course Course
	solved := 0
	for i, p := range game.Puzzles {
		puzzle := Puzzle{i + 1, gameName("", p.Puzzle, c.Words), GamePages + p.Puzzle, a.hasSolved(p.Puzzle)}
		if solved == i {
			course.Next, course.Go = puzzle, c.Words.Say("puzzles.play", i+1)
			if _, begun := a.games.find(p.Puzzle); begun && !puzzle.Solved {
				course.Go = c.Words.Say("puzzles.resume", i+1)
			}
		}
		if course.Puzzles = append(course.Puzzles, puzzle); puzzle.Solved {
			solved++
		}
	}
	if course.Text = c.Words.Say("puzzles.none"); solved > 0 {
		course.Text = c.Words.Say("puzzles.solved", solved, len(game.Puzzles))
	}
	return course, nil
}

// A GameMenu is what the game's page shows round the position.
type GameMenu struct {
	ID, Name, Lesson string
	Puzzle           int // its number, if it is one
	Puzzles          []Puzzle
	NextPuzzle       string // the address of the one after it
}

// GameMenu describes a game.
func (a *App) GameMenu(c Caller, id string) (GameMenu, error) {
	s, err := a.session(c, id)
	if err != nil {
		return GameMenu{}, err
	}
	course, err := a.Puzzles(c, Nothing{})
	menu := GameMenu{ID: id, Name: gameName(s.game.Name, s.game.Puzzle, c.Words), Puzzles: course.Puzzles}
	for i, p := range game.Puzzles {
		if i > 0 && i == menu.Puzzle {
			menu.NextPuzzle = GamePages + p.Puzzle
		}
		if p.Puzzle == s.game.Puzzle {
			menu.Puzzle, menu.Lesson = i+1, c.Words.Say("lesson."+p.Puzzle)
		}
	}
	return menu, err
}

// GameFiles returns a game's board and its moves so far, in the contest's formats.
func (a *App) GameFiles(c Caller, id string) (board, moves string, err error) {
	s, err := a.session(c, id)
	if err != nil {
		return "", "", err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	var text strings.Builder
	err = sim.WriteMoves(&text, s.game.Moves())
	return s.game.Save().Board, text.String(), err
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
