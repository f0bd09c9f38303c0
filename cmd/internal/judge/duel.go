package judge

import (
	"sort"

	"trolls/draw/lang"
)

// lossesNamed is the largest losses that a duel names.
const lossesNamed = 3

// A duel is one program's record against a rival, on the boards that both played.
type duel struct {
	rival      string
	file       string // of the earlier run, if the rival is in one
	wins, ties int
	losses     []loss // the largest first
}

// A loss is a play that the rival beat.
type loss struct {
	play
	rivalScore int
}

// gap is by share of the best, so that a small board counts like a large one.
func (l loss) gap() float64 { return float64(l.rivalScore-l.score) / float64(l.best.Score+1) }

// versus sets a program against each other one of this run.
func (r *Run) versus(s standing) (duels []duel) {
	for p, rival := range r.programs {
		if p != s.index {
			duels = append(duels, s.duel(duel{rival: rival.name}, p, func(same *round) *round { return same }))
		}
	}
	return duels
}

// against sets a program against its rivals in the earlier run.
func (r *Run) against(s standing) (duels []duel) {
	if e := r.earlier; e != nil {
		for _, p := range e.rivals(s.Program, r.programs) {
			duels = append(duels, s.duel(duel{rival: e.run.programs[p].name, file: e.name}, p, e.find))
		}
	}
	return duels
}

// duel fills in d. For each of our rounds, find returns the one in which the rival played that board, or nil.
func (s standing) duel(d duel, rival int, find func(*round) *round) duel {
	for _, p := range s.plays {
		theirs := find(p.round)
		if theirs == nil {
			continue
		}
		switch score := theirs.results[rival].score; {
		case p.score > score:
			d.wins++
		case p.score == score:
			d.ties++
		default:
			d.losses = append(d.losses, loss{p, score})
		}
	}
	sort.SliceStable(d.losses, func(i, j int) bool { return d.losses[i].gap() > d.losses[j].gap() })
	return d
}

// shownDuels returns the duels that are worth reading, those that name losses first.
// Our solver's duels in this run are only the others' turned round.
func (r *Run) shownDuels(s standing) []duel {
	duels := r.against(s)
	if s.ours {
		return duels
	}
	duels = append(duels, r.versus(s)...)
	sort.SliceStable(duels, func(i, j int) bool { return len(duels[i].shownLosses()) > 0 && len(duels[j].shownLosses()) == 0 })
	return duels
}

func (d duel) largestLosses() []loss { return firstOf(d.losses, lossesNamed) }

// shownLosses has none to our solver in this run, since they are a program's worst boards over again.
func (d duel) shownLosses() []loss {
	if d.rival == ourName && d.file == "" {
		return nil
	}
	return d.largestLosses()
}

func (d duel) title() string {
	if d.file != "" {
		return words.Phrase("judge.earlier", lang.Text(d.rival), lang.Text(d.file))
	}
	return d.rival
}

func (d duel) tally() string {
	if d.wins+d.ties+len(d.losses) == 0 {
		return words.Say("judge.unshared")
	}
	return words.Say("judge.tally", d.wins, d.ties, len(d.losses))
}
