package judge

import (
	"encoding/json"
	"os"
	"strings"

	"trolls/sim"
)

// ourName is our own solver's name in a report.
const ourName = "trolls"

// ourProgram is run and timed like any other. It answers in JSON, so that the
// one search gives both its moves and the board's ceiling.
func ourProgram() (Program, error) {
	self, err := os.Executable()
	return Program{name: ourName, path: self, args: []string{"solve", "-", "--json"}, ours: true}, err
}

// readOurAnswer returns our program's moves as the contest's text, and its bounds. An answer cut short has neither.
func readOurAnswer(output []byte) ([]byte, *sim.Bounds) {
	var answer struct {
		Score   int      `json:"score"`
		Ceiling *int     `json:"ceiling"`
		Moves   []string `json:"moves"`
	}
	if json.Unmarshal(output, &answer) != nil {
		return nil, nil
	}
	best := &sim.Bounds{Score: answer.Score}
	if answer.Ceiling != nil {
		best.Ceiling, best.HasCeiling = *answer.Ceiling, true
	}
	return []byte(strings.Join(answer.Moves, "\n") + "\n"), best
}
