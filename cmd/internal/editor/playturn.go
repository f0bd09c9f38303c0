package editor

import (
	"bytes"
	"fmt"
	"net/http"

	"trolls/cmd/internal/game"
	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
)

// An act is something that the player does. The page keeps the chosen tile and the view.
type act struct {
	Do      string    `json:"do"`
	Version int       `json:"version"`
	Chosen  *sim.Tile `json:"chosen"` // nil on a page that has just opened
	Corner  sim.Tile  `json:"corner"`
	Way     int       `json:"way"` // of ways, for "step" and "level"
	Times   int       `json:"times"`
	Across  float64   `json:"across"` // of the map, from 0 to 1, for "jump"
	Down    float64   `json:"down"`
	Hinted  bool      `json:"hinted"` // the hint is on show
}

// ways are the steps to a tile's neighbours: up, right, down and left, as the arrow keys have them.
var ways = [4]sim.Tile{{Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}}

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

// act answers first and saves afterwards, so that a move never waits for the disk to show.
func (s *Server) act(x *exchange) error {
	var a act
	if err := x.decode(&a); err != nil {
		return err
	}
	if a.Way < 0 || a.Way >= len(ways) {
		return refusal{http.StatusBadRequest, fmt.Sprintf("there is no way %d", a.Way)}
	}
	t, err := s.lockTable(x.r.Context())
	if err != nil {
		return err
	}
	defer t.mu.Unlock()
	before := t.game.Replay()
	turn := t.apply(a)
	changed := t.game.Replay() != before
	if changed {
		t.version, t.outlook, turn.Hint = t.version+1, nil, nil
	}
	p, err := t.describe(turn, x.words)
	if changed && t.game.Replay().Len() > before.Len() {
		p.Event = event(t.game.Replay(), before, x.words)
	}
	if a.Hinted && t.outlook != nil && p.Result == "" {
		p.Hint = hint(*t.outlook, x.words)
	}
	if err == nil {
		err = x.send(p)
	}
	if changed { // even if the page has gone
		saved, saveErr := s.games().save(t.game.Save(), t.key)
		if saveErr != nil {
			return fmt.Errorf("%s: %w", x.words.Say("game.unsaved"), saveErr)
		}
		t.key = saved
	}
	return err
}

// apply does an act, if it was meant for this position, and returns what to draw.
func (t *table) apply(a act) draw.Turn {
	g, board := t.game, t.game.Replay().Game().Board
	if a.Chosen == nil || !board.Contains(*a.Chosen) || a.Version != t.version {
		return draw.Turn{Chosen: g.Focus(), Corner: a.Corner}
	}
	turn := draw.Turn{Chosen: *a.Chosen, Corner: a.Corner}
	if a.Do == "hint" && t.outlook != nil {
		near := t.outlook.Near(turn.Chosen)
		t.outlook = &near
	}
	if a.Hinted && t.outlook != nil {
		turn.Hint = t.outlook.Next.Towers
	}
	choose := func(tile sim.Tile) {
		if board.Contains(tile) {
			turn.Chosen = tile
		}
	}
	var moves []sim.Move
	switch times := least(a.Times, g.Left()); a.Do {
	case "step":
		choose(beside(turn.Chosen, a.Way))
	case "jump":
		choose(sim.Tile{Row: int(a.Down * float64(board.Size())), Col: int(a.Across * float64(board.Size()))})
	case "put":
		moves = g.Repeat(sim.Move{Action: sim.Put, Tile: turn.Chosen}, times).Moves
	case "take":
		moves = g.Repeat(sim.Move{Action: sim.Take, Tile: turn.Chosen}, times).Moves
	case "level":
		if o := g.Level(turn.Chosen, beside(turn.Chosen, a.Way)); len(o.Moves) > 0 && o.Height == g.Height(beside(turn.Chosen, a.Way)) {
			moves = o.Moves
		}
	case "hint", "follow":
		if t.outlook != nil && len(t.outlook.Moves) > 0 {
			if choose(t.outlook.Moves[0].Tile); a.Do == "follow" {
				moves = t.outlook.Moves
			}
		}
	case "undo":
		g.Undo()
		choose(g.Focus())
	case "restart":
		g.Restart()
		choose(g.Focus())
	case "redo":
		showMoves(&turn, g.Redo())
	}
	if len(moves) <= g.Left() && !g.Over() {
		g.Play(moves)
		showMoves(&turn, moves)
	}
	return turn
}

// showMoves follows moves that were made to their last tile, and has the run there played.
func showMoves(turn *draw.Turn, moves []sim.Move) {
	for i := len(moves) - 1; i >= 0 && moves[i] == moves[len(moves)-1]; i-- {
		turn.Chosen, turn.Made = moves[i].Tile, turn.Made+1
	}
}

func beside(t sim.Tile, way int) sim.Tile {
	return sim.Tile{Row: t.Row + ways[way].Row, Col: t.Col + ways[way].Col}
}

func least(a, b int) int {
	if a < b {
		return a
	}
	return b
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

// A gauge is the best that is still possible from one position.
type gauge struct {
	Version int     `json:"version"`
	Best    string  `json:"best"`
	Note    string  `json:"note"`
	Share   float64 `json:"share"` // of the robot's score
}

// best solves the position with the table unlocked, so that play goes on. A page that moves on drops the request, which ends the search.
func (s *Server) best(x *exchange) error {
	t, err := s.lockTable(x.r.Context())
	if err != nil {
		return err
	}
	version, play, robot, known := t.version, t.game.Replay(), t.robot, t.outlook
	t.mu.Unlock()
	if known == nil {
		found, err := game.Look(x.r.Context(), play)
		if err != nil {
			return err
		}
		known = &found
		if t.mu.Lock(); t.version == version {
			t.outlook = known
		}
		t.mu.Unlock()
	}
	g := gauge{Version: version, Best: x.words.Number(known.Score), Note: x.words.Say("gauge.whole"), Share: 1}
	if !known.Optimal() {
		g.Best = x.words.Say("best.about", known.Score)
	}
	if lost := robot.Score - known.Score; lost > 0 {
		g.Note = x.words.Say("gauge.lost") + " " + x.words.Points(lost, known.Optimal() && robot.Optimal())
		g.Share = float64(known.Score) / float64(robot.Score+1) // never full, and never a division by zero
	}
	return x.send(g)
}
