package solve

import (
	"context"

	"trolls/sim"
)

// Work is counted in steps, each of which takes about a nanosecond on a
// recent core. Counting, unlike a clock, gives the same plan everywhere.
const (
	stepsPerLook      = 60
	stepsPerCandidate = 600
	stepsPerItem      = 700
	stepsPerRehearsal = 900
	stepsPerProblem   = 20_000
)

const (
	stepsPerEffort = 450_000_000 // for the contest's budget or less
	contestBudget  = 1000
	maxEffort      = 1 << 20 // more would overflow, and never end
)

// allowance returns the steps that a game's search may take.
func allowance(game sim.Game, effort int) int64 {
	steps := int64(stepsPerEffort)
	if game.Budget > contestBudget {
		steps = steps / contestBudget * int64(game.Budget)
	}
	if effort > 1 {
		steps *= lower(int64(effort), maxEffort)
	}
	return steps
}

// A meter says when the search must stop.
type meter struct {
	ctx  context.Context
	left int64
}

func (m *meter) charge(steps int) { m.left -= int64(steps) }

func (m *meter) spent() bool { return m.left <= 0 || m.ctx.Err() != nil }

func lower(a, b int64) int64 {
	if a < b {
		return a
	}
	return b
}
