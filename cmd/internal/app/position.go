package app

import (
	"bytes"
	"fmt"

	"trolls/cmd/internal/game"
	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
)

// A Position is what the page shows, in words and as scenes.
type Position struct {
	Version int           `json:"version"`
	Chosen  sim.Tile      `json:"chosen"`
	Tower   string        `json:"tower"`
	Score   string        `json:"score"`
	Left    string        `json:"left"`
	Robot   string        `json:"robot"`
	Levels  [4]LevelOffer `json:"levels"`
	CanTake bool          `json:"canTake"`
	CanUndo bool          `json:"canUndo"`
	CanRedo bool          `json:"canRedo"`
	Event   string        `json:"event"`
	Hint    string        `json:"hint"`
	Result  string        `json:"result"` // once the game is over
	Won     bool          `json:"won"`
	Scenes  []byte        `json:"scenes"`
}

// A LevelOffer is the button that brings the chosen tower level with one neighbour.
type LevelOffer struct {
	Height   string `json:"height"`
	Cost     string `json:"cost"`
	Possible bool   `json:"possible"`
}

func (s *session) position(view draw.Turn, words lang.Lang) (Position, error) {
	g, chosen := s.game, view.Chosen
	var scenes bytes.Buffer
	err := draw.Position{Game: g.Start(), Moves: g.Moves()}.WriteTurn(&scenes, view, words)
	p := Position{
		Version: s.version, Chosen: chosen, Tower: words.Say("game.tower", chosen.Row, chosen.Col, g.Height(chosen)),
		Score: words.Number(g.Score()), Left: words.Number(g.Left()), Robot: words.Number(s.robot.Score),
		CanTake: g.Height(chosen) > 0, CanUndo: g.CanUndo(), CanRedo: g.CanRedo(), Scenes: scenes.Bytes(),
	}
	for way := range ways {
		p.Levels[way] = offerLevel(g, chosen, beside(chosen, way), words)
	}
	if g.Over() {
		p.Result, p.Won = result(g.Score(), s.robot, words), g.Score() >= s.robot.Score
	}
	return p, err
}

func offerLevel(g *game.Game, chosen, neighbour sim.Tile, words lang.Lang) LevelOffer {
	turn, obstacle := g.Level(chosen, neighbour)
	cost := words.Say("game.cost", len(turn.Moves), turn.Points)
	switch obstacle {
	case game.NoTower:
		return LevelOffer{Height: "–", Cost: words.Say("game.no.tower")}
	case game.AlreadyLevel:
		cost = words.Say("game.level.already")
	case game.FallsSooner:
		cost = words.Say("game.falls.sooner", turn.After)
	case game.TooFar:
		cost = words.Say("game.too.far", len(turn.Moves))
	}
	return LevelOffer{Height: fmt.Sprint(g.Height(neighbour)), Cost: cost, Possible: obstacle == game.NoObstacle}
}

// event says what a turn did, if it has moves.
func event(turn game.Turn, words lang.Lang) string {
	switch {
	case len(turn.Moves) == 0:
		return ""
	case turn.Fallen > 0:
		return words.Say("effect.fell", turn.Fallen, turn.Points)
	}
	return turn.Moves[len(turn.Moves)-1].String() + ": " + words.Say("change", turn.Before, turn.After)
}

func hint(o game.Outlook, words lang.Lang) string {
	if len(o.Next.Towers) == 0 {
		return words.Say("hint.takes")
	}
	return words.Say("hint.collapse", len(o.Next.Towers), o.Next.Height, o.Next.Points, len(o.Next.Moves)) + " " + words.Say("hint.first")
}

func result(score int, robot sim.Bounds, words lang.Lang) string {
	switch {
	case score > robot.Score:
		return words.Say("result.ahead", score, score-robot.Score)
	case score == robot.Score && robot.Optimal():
		return words.Say("result.optimal", score)
	case score == robot.Score:
		return words.Say("result.level", score)
	case robot.Optimal():
		return words.Say("result.short", score, robot.Score-score, robot.Score)
	}
	return words.Say("result.behind", score, robot.Score-score, robot.Score)
}
