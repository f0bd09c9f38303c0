package main

import (
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
)

// These are the JSON of review and compare. Lists are never null.

type reviewResult struct {
	Score     int             `json:"score"`
	Best      int             `json:"best"`
	Proven    bool            `json:"proven"`
	Ceiling   *int            `json:"ceiling"`
	Diagnosis *sim.Diagnosis  `json:"diagnosis"`
	Worth     *float64        `json:"worth"`
	Mistakes  []mistakeResult `json:"mistakes"`
	Totals    []sim.Total     `json:"totals"`
	Losses    []sim.Loss      `json:"losses"`
}

type mistakeResult struct {
	sim.Loss
	Kind   sim.MistakeKind  `json:"kind"`
	Mixed  bool             `json:"mixed"`
	Place  [2]int           `json:"place"`
	Advice string           `json:"advice"`
	Played []collapseResult `json:"played"`
	Better []collapseResult `json:"better"`

	BetterScore int             `json:"better_score"`
	Elsewhere   int             `json:"elsewhere"`
	Traded      *collapseResult `json:"traded"`
}

type collapseResult struct {
	At     int      `json:"at"`
	Moves  int      `json:"moves"`
	Points int      `json:"points"`
	Height int      `json:"height"`
	Fallen int      `json:"fallen"`
	Towers [][2]int `json:"towers"`
}

type compareResult struct {
	A           playResult         `json:"a"`
	B           playResult         `json:"b"`
	Shared      int                `json:"shared"`
	Spare       int                `json:"spare"`
	Differences []differenceResult `json:"differences"`
}

type playResult struct {
	Name      string `json:"name"`
	Score     int    `json:"score"`
	Played    int    `json:"played"`
	Collapses int    `json:"collapses"`
}

type differenceResult struct {
	Place  [2]int           `json:"place"`
	Points int              `json:"points"`
	Moves  int              `json:"moves"`
	A      []collapseResult `json:"a"`
	B      []collapseResult `json:"b"`
}

func newReviewResult(r *sim.Review) reviewResult {
	best := r.Bounds()
	result := reviewResult{
		Score: r.Play.Score(), Best: best.Score, Proven: best.Optimal(),
		Losses: r.Losses, Totals: r.Totals(),
		Mistakes: list.Map(r.Costliest(), func(m sim.Mistake) mistakeResult { return newMistakeResult(r.Play, m) }),
	}
	if best.HasCeiling {
		result.Ceiling = &best.Ceiling
	}
	if r.Prices != nil {
		worth := r.Prices.Worth()
		result.Worth = &worth
	}
	if found := r.Misreading(); found.Diagnosis != "" {
		result.Diagnosis = &found.Diagnosis
	}
	return result
}

func newMistakeResult(play *sim.Replay, m sim.Mistake) mistakeResult {
	result := mistakeResult{
		m.Loss, m.Kind, m.Mixed, rowAndColumn(m.Place), lang.English.Advice(play, m),
		list.Map(m.Played, newCollapseResult), list.Map(m.Better, newCollapseResult), m.BetterScore, m.Elsewhere(), nil,
	}
	if c, ok := m.TradedCollapse(); ok {
		traded := newCollapseResult(c)
		result.Traded = &traded
	}
	return result
}

func newCompareResult(c *sim.Comparison, names [2]string) compareResult {
	play := func(name string, r *sim.Replay) playResult {
		return playResult{name, r.Score(), r.Len(), len(r.Collapses())}
	}
	return compareResult{
		A: play(names[0], c.A), B: play(names[1], c.B), Shared: len(c.Both), Spare: c.Spare(),
		Differences: list.Map(c.Differences, func(d sim.Difference) differenceResult {
			return differenceResult{
				rowAndColumn(d.Place()), d.Points(), d.Moves(), list.Map(d.A, newCollapseResult), list.Map(d.B, newCollapseResult),
			}
		}),
	}
}

// mostListed bounds the towers listed for a collapse, which can be the whole board.
const mostListed = 100

func newCollapseResult(c sim.Collapse) collapseResult {
	listed := list.Map(list.First(c.Towers, mostListed), rowAndColumn)
	return collapseResult{c.At(), len(c.Moves), c.Points, c.Height, len(c.Towers), listed}
}

func rowAndColumn(t sim.Tile) [2]int { return [2]int{t.Row, t.Col} }
