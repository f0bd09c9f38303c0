package editor

import (
	"bytes"
	"fmt"

	"trolls/cmd/internal/game"
	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
)

// A position is what the page shows, in words and as scenes.
type position struct {
	Version int           `json:"version"`
	Chosen  sim.Tile      `json:"chosen"`
	Tower   string        `json:"tower"`
	Score   string        `json:"score"`
	Left    string        `json:"left"`
	Robot   string        `json:"robot"`
	Levels  [4]levelOffer `json:"levels"`
	CanTake bool          `json:"canTake"`
	CanUndo bool          `json:"canUndo"`
	CanRedo bool          `json:"canRedo"`
	Event   string        `json:"event"`
	Hint    string        `json:"hint"`
	Result  string        `json:"result"` // once the game is over
	Won     bool          `json:"won"`
	Scenes  []byte        `json:"scenes"`
}

type levelOffer struct {
	Height   string `json:"height"`
	Cost     string `json:"cost"`
	Possible bool   `json:"possible"`
}

func (t *table) describe(turn draw.Turn, words lang.Lang) (position, error) {
	g, chosen := t.game, turn.Chosen
	var scenes bytes.Buffer
	err := draw.New(g.Replay(), words).WriteTurn(&scenes, turn)
	p := position{
		Version: t.version, Chosen: chosen, Tower: words.Say("game.tower", chosen.Row, chosen.Col, g.Height(chosen)),
		Score: words.Number(g.Replay().Score()), Left: words.Number(g.Left()), Robot: words.Number(t.robot.Score),
		CanTake: g.Height(chosen) > 0, CanUndo: g.CanUndo(), CanRedo: g.CanRedo(), Scenes: scenes.Bytes(),
	}
	for way := range ways {
		p.Levels[way] = describeLevel(g, chosen, beside(chosen, way), words)
	}
	if g.Over() {
		p.Result, p.Won = result(g.Replay().Score(), t.robot, words), g.Replay().Score() >= t.robot.Score
	}
	return p, err
}

func describeLevel(g *game.Game, chosen, neighbour sim.Tile, words lang.Lang) levelOffer {
	if !g.Replay().Game().Board.Contains(neighbour) || g.Height(neighbour) == 0 {
		return levelOffer{Height: "–", Cost: words.Say("game.no.tower")}
	}
	o := g.Level(chosen, neighbour)
	offer := levelOffer{Height: fmt.Sprint(g.Height(neighbour)), Cost: words.Say("game.cost", len(o.Moves), o.Points)}
	switch {
	case len(o.Moves) == 0:
		offer.Cost = words.Say("game.level.already")
	case o.Height != g.Height(neighbour):
		offer.Cost = words.Say("game.falls.sooner", o.Height)
	case len(o.Moves) > g.Left():
		offer.Cost = words.Say("game.too.far", len(o.Moves))
	default:
		offer.Possible = true
	}
	return offer
}

// event says what the moves since an earlier position did.
func event(now, before *sim.Replay, words lang.Lang) string {
	last := now.Step(now.Len())
	if last.Role == sim.Collapsing {
		return words.Say("effect.fell", len(last.Fallen), now.Score()-before.Score())
	}
	return last.Move.String() + ": " + words.Say("change", before.Height(before.Len(), last.Move.Tile), last.After)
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
