package app

import (
	"trolls/cmd/internal/game"
	"trolls/draw/lang"
	"trolls/site/pages"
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
	a.mu.Lock()
	defer a.mu.Unlock()
	a.recallProfile() // Another tab may have solved one.
	var course Course
	solved := 0
	for i, p := range game.Puzzles {
		puzzle := Puzzle{i + 1, c.Words.Say("puzzle." + p.Puzzle), GamePages + p.Puzzle, a.profile.Solved[p.Puzzle]}
		if solved == i {
			course.Next, course.Go = puzzle, c.Words.Say("puzzles.play", i+1)
			if _, begun := a.shelf(GameKind).find(p.Puzzle); begun && !puzzle.Solved {
				course.Go = c.Words.Say("puzzles.resume", i+1)
			}
		}
		course.Puzzles = append(course.Puzzles, puzzle)
		if puzzle.Solved {
			solved++
		}
	}
	course.Text = c.Words.Say("puzzles.none")
	if solved > 0 {
		course.Text = c.Words.Say("puzzles.solved", solved, len(game.Puzzles))
	}
	return course, nil
}

// A GameMenu is what the game's page shows round the position.
type GameMenu struct {
	ID, Name   string
	Size       int
	Puzzle     string // its id, if it is one
	NextPuzzle string // the id of the one after it
}

// GameMenu describes a game.
func (a *App) GameMenu(c Caller, id string) (GameMenu, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	s, err := a.session(c, id)
	if err != nil {
		return GameMenu{}, err
	}
	menu := GameMenu{ID: id, Name: gameName(s.game, c.Words), Size: s.game.Start().Board.Size(), Puzzle: s.game.Puzzle}
	for i, next := range game.Puzzles[1:] {
		if game.Puzzles[i].Puzzle == menu.Puzzle {
			menu.NextPuzzle = next.Puzzle
		}
	}
	return menu, nil
}

// GameFiles returns a game's board.txt, its moves.txt with the moves so far, and the heights for its map.
func (a *App) GameFiles(c Caller, id string) (map[string]string, error) {
	m, err := a.playedSoFar(c, id)
	if err != nil {
		return nil, err
	}
	return map[string]string{
		"board.txt": contestText(m.game), "moves.txt": game.MovesText(m.given.Moves()), "heights.js": pages.HeightsScript(m.game),
	}, nil
}

func gameName(g *game.Game, words lang.Lang) string {
	switch {
	case g.Puzzle != "":
		return words.Say("puzzle." + g.Puzzle)
	case g.Name == "":
		return words.Say("game.unnamed")
	}
	return g.Name
}
