package app

import (
	"bytes"
	"fmt"

	"trolls/cmd/internal/game"
	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site/pages"
)

// A Position is what the page shows, in words and as scenes.
type Position struct {
	Game       string        `json:"game"` // its id, which is a new one if the line has branched
	Line       *game.History `json:"line"`
	Version    string        `json:"version"`
	Chosen     sim.Tile      `json:"chosen"`
	Tower      string        `json:"tower"`
	Score      string        `json:"score"`
	Left       string        `json:"left"`
	Robot      string        `json:"robot"`
	ToBeat     string        `json:"toBeat"` // the score of a play that was taken over
	Levels     [4]LevelOffer `json:"levels"`
	CanTake    bool          `json:"canTake"`
	CanUndo    bool          `json:"canUndo"`
	CanRedo    bool          `json:"canRedo"`
	CanRestart bool          `json:"canRestart"`
	Event      string        `json:"event"`
	Hint       string        `json:"hint"`
	Hinted     []sim.Tile    `json:"hinted"` // the hint's towers
	First      *sim.Tile     `json:"first"`  // where it starts
	Result     string        `json:"result"` // once the game is over
	Won        bool          `json:"won"`
	Changes    [][]int       `json:"changes"` // of each move so far, for the map
	Scenes     []byte        `json:"scenes"`
}

// A LevelOffer is the button that brings the chosen tower level with one neighbour.
type LevelOffer struct {
	Height   string `json:"height"`
	Cost     string `json:"cost"`
	Possible bool   `json:"possible"`
}

// position is the one that an act has left.
func (s *session) position(act Act, chosen sim.Tile, made game.Turn, words lang.Lang) (Position, error) {
	g, view := s.game, draw.Turn{Chosen: chosen, Corner: act.Corner}
	// The view follows a turn to its last tile, and plays the run of moves there.
	if runs := game.Runs(made.Moves); len(runs) > 0 {
		last := runs[len(runs)-1]
		view.Chosen, view.Made = last[0].Tile, len(last)
	}
	chosen = view.Chosen
	p := Position{
		Game: s.id, Line: g.History(), Version: s.version(),
		Chosen: chosen, Tower: words.Say("game.tower", chosen.Row, chosen.Col, g.Height(chosen)),
		Score: words.Number(g.Score()), Left: words.Number(g.Left()), Robot: words.Number(s.robot.Score), Event: event(made, words),
		CanTake: g.Height(chosen) > 0, CanUndo: g.CanUndo(), CanRedo: g.CanRedo(), CanRestart: g.CanRestart(),
	}
	for way := range ways {
		p.Levels[way] = offerLevel(g, chosen, beside(chosen, way), words)
	}
	if s.hasRival() {
		p.ToBeat = words.Number(*g.ToBeat)
	}
	if o := s.hint(act); g.Over() {
		p.Result, p.Won = s.result(words)
	} else if len(o.Moves) > 0 {
		p.Hint, p.Hinted, p.First = hint(o, words), o.Next.Towers, &o.Moves[0].Tile
	}
	view.Hint, view.First = p.Hinted, p.First
	p.Changes = pages.NewBranch(g.Replay, 0, g.Len()).Changes
	var scenes bytes.Buffer
	err := draw.Position{Game: g.Start(), Moves: g.Moves()}.WriteTurn(&scenes, view, words)
	p.Scenes = scenes.Bytes()
	return p, err
}

// hasRival reports whether there is a score to beat besides the robot's.
func (s *session) hasRival() bool { return s.game.ToBeat != nil && *s.game.ToBeat != s.robot.Score }

func offerLevel(g *game.Game, chosen, neighbour sim.Tile, words lang.Lang) LevelOffer {
	turn, obstacle := g.Level(chosen, neighbour)
	offer := LevelOffer{"–", words.Say(string(obstacle), len(turn.Moves), turn.Points, turn.After), obstacle == game.NoObstacle}
	if obstacle != game.NoTower {
		offer.Height = fmt.Sprint(g.Height(neighbour))
	}
	return offer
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
	first := o.Moves[0]
	start := words.Say("hint.first."+first.Action.String(), first.Tile.Row, first.Tile.Col)
	if len(o.Next.Towers) == 0 {
		return words.Say("hint.takes") + " " + start
	}
	return words.Say("hint.collapse", len(o.Next.Towers), o.Next.Height, o.Points, len(o.Moves)) + " " + start
}

// result sets the score against that of a play that was taken over, and against the robot's.
func (s *session) result(words lang.Lang) (text string, won bool) {
	score, robot := s.game.Score(), *s.robot
	if !s.hasRival() {
		return words.Say("result.score", score) + " " + standing(score, robot, words), score >= robot.Score
	}
	switch rival := *s.game.ToBeat; {
	case score > rival:
		text, won = words.Say("result.beaten", score, rival, score-rival), true
	case score == rival:
		text = words.Say("result.tied", score)
	default:
		text = words.Say("result.unbeaten", score, rival, rival-score)
	}
	return text + " " + standing(score, robot, words), won
}

func standing(score int, robot sim.Bounds, words lang.Lang) string {
	switch {
	case score > robot.Score:
		return words.Say("result.ahead", score-robot.Score)
	case score == robot.Score && robot.Optimal():
		return words.Say("result.optimal")
	case score == robot.Score:
		return words.Say("result.level")
	case robot.Optimal():
		return words.Say("result.short", robot.Score-score, robot.Score)
	}
	return words.Say("result.behind", robot.Score-score, robot.Score)
}
