package judge

import (
	"fmt"
	"sort"
)

// lossesNamed is the largest losses that a duel names.
const lossesNamed = 3

// A duel is one program's record against a rival, board by board.
type duel struct {
	Rival   string `json:"rival"`
	Wins    int    `json:"wins"`
	Ties    int    `json:"ties"`
	Losses  int    `json:"losses"`
	Largest []loss `json:"largest_losses"` // by share of the best, so that a small board counts like a large one
	file    string // of the earlier run, if the rival is in one
}

// A loss is a board on which the rival scored more.
type loss struct {
	Board      string `json:"board"`
	Score      int    `json:"score"`
	RivalScore int    `json:"rival_score"`
	index      int    // of the board
	gap        float64
}

func (r *Report) holdDuels(earlier *Earlier) {
	programs := make([]Program, len(r.Programs))
	for i, p := range r.Programs {
		programs[i] = p.program
	}
	for i := range r.Programs {
		p := &r.Programs[i]
		p.Versus = []duel{}
		for j, rival := range r.Programs {
			if j != i {
				p.Versus = append(p.Versus, r.duel(*p, rival, func(b int) (int, bool) { return b, true }))
			}
		}
		for _, rival := range earlier.rivals(p.program, programs) {
			d := r.duel(*p, rival, func(b int) (int, bool) { return earlier.find(r.Boards[b]) })
			d.file = earlier.name
			p.Against = append(p.Against, d)
		}
	}
}

// duel compares two programs on the boards that both played. Place finds a board among the rival's results.
func (r *Report) duel(p, rival standing, place func(b int) (int, bool)) duel {
	d := duel{Rival: rival.Name, Largest: []loss{}}
	for b, result := range p.Results {
		there, shared := place(b)
		if !shared {
			continue
		}
		switch theirs := rival.Results[there].Score; {
		case result.Score > theirs:
			d.Wins++
		case result.Score == theirs:
			d.Ties++
		default:
			d.Losses++
			d.Largest = append(d.Largest, loss{result.Board, result.Score, theirs, b, float64(theirs-result.Score) / float64(r.Boards[b].Best+1)})
		}
	}
	sort.SliceStable(d.Largest, func(i, j int) bool { return d.Largest[i].gap > d.Largest[j].gap })
	d.Largest = append([]loss{}, firstOf(d.Largest, lossesNamed)...)
	return d
}

// shownDuels returns the duels that are worth reading, those that name losses first. Today's duels of our solver
// are the others' turned round, and the largest losses to it are a program's worst boards over again.
func (p standing) shownDuels() []duel {
	duels := append([]duel(nil), p.Against...)
	if p.program.ours {
		return duels
	}
	for _, d := range p.Versus {
		if d.Rival == ourName {
			d.Largest = nil
		}
		duels = append(duels, d)
	}
	sort.SliceStable(duels, func(i, j int) bool { return len(duels[i].Largest) > 0 && len(duels[j].Largest) == 0 })
	return duels
}

func (d duel) title() string {
	if d.file != "" {
		return d.Rival + " in " + d.file
	}
	return d.Rival
}

func (d duel) tally() string {
	if d.Wins+d.Ties+d.Losses == 0 {
		return "no board in common"
	}
	return fmt.Sprintf("%s, %s, %s", count(d.Wins, "win", "wins"), count(d.Ties, "tie", "ties"), count(d.Losses, "loss", "losses"))
}
