package judge

import (
	"math"
	"sort"
	"strings"

	"trolls/draw/lang"
	"trolls/sim/num"
)

const (
	lossesNamed = 3 // the largest losses that a duel names
	fewestTold  = 6 // with fewer boards, an interval would be no guide
	boardsNamed = 8 // of those that only one run has
)

// A duel is one program's record against a rival, on the boards that both played. A board that was played twice counts once.
type duel struct {
	rival             string
	file              string // of the earlier run, if the rival is in one
	wins, ties        int
	total, rivalTotal int
	changes           []change // the worst first
	repeats           int
	onlyHere, onlyOld []string // boards
}

// A change is a play whose score is not the rival's.
type change struct {
	play
	theirs play
}

// gain is by share of the best, so that a small board counts like a large one.
func (c change) gain() float64 {
	best := num.Max(c.best.Score, c.theirs.score)
	return float64(shareOf(c.score, best) - shareOf(c.theirs.score, best))
}

// versus sets a program against each other one of this run.
func (r *Run) versus(s standing) (duels []duel) {
	for p := range r.programs {
		if p != s.index {
			duels = append(duels, r.duelWith(s, p))
		}
	}
	return duels
}

func (r *Run) duelWith(s standing, rival int) duel {
	return s.duel(duel{rival: r.programs[rival].name}, rival, func(same *round) *round { return same })
}

// against sets a program against its rivals in the earlier run.
func (r *Run) against(s standing) (duels []duel) {
	if e := r.earlier; e != nil {
		for _, p := range e.rivals(s.Program, r.programs) {
			duels = append(duels, s.duel(duel{rival: e.run.programs[p].name, file: e.name, onlyOld: e.lackedBy(r)}, p, e.find))
		}
	}
	return duels
}

// duel fills in d. For each of our rounds, find returns the one in which the rival played that board, or nil.
func (s standing) duel(d duel, rival int, find func(*round) *round) duel {
	seen := make(map[string]bool)
	for _, p := range s.plays {
		switch theirs := find(p.round); {
		case seen[p.digest]:
			d.repeats++
		case theirs == nil:
			d.onlyHere = append(d.onlyHere, p.name)
		default:
			d.add(change{p, play{round: theirs, result: &theirs.results[rival], programIndex: rival}})
		}
		seen[p.digest] = true
	}
	sort.SliceStable(d.changes, func(i, j int) bool {
		a, b := d.changes[i], d.changes[j]
		return a.gain() < b.gain() || a.gain() == b.gain() && a.score-a.theirs.score < b.score-b.theirs.score
	})
	return d
}

func (d *duel) add(c change) {
	d.total, d.rivalTotal = d.total+c.score, d.rivalTotal+c.theirs.score
	if c.score == c.theirs.score {
		d.ties++
		return
	}
	if c.score > c.theirs.score {
		d.wins++
	}
	d.changes = append(d.changes, c)
}

func (d duel) losses() []change { return d.changes[:len(d.changes)-d.wins] }

func (d duel) boards() int { return d.ties + len(d.changes) }

// meanChange returns the mean gain over the boards, and its 95% interval by Student's t, if there are enough of them.
func (d duel) meanChange() (mean float64, interval []float64) {
	n, squares := float64(d.boards()), 0.0
	for _, c := range d.changes {
		mean += c.gain() / n
		squares += c.gain() * c.gain()
	}
	if n < fewestTold {
		return mean, nil
	}
	// The Cornish-Fisher series for t's 97.5% point, which is within 0.1% from five degrees of freedom.
	v := n - 1
	t := 1.95996 + 2.37227/v + 2.8225/(v*v) + 2.55585/(v*v*v)
	margin := t * math.Sqrt(math.Max(0, squares-n*mean*mean)/v/n)
	return mean, []float64{mean - margin, mean + margin}
}

// trials returns the duels that ask whether a change helped: those with an earlier run,
// or else that of the second of two programs with the first.
func (r *Run) trials(s standing) []duel {
	var entrants []int
	for p, program := range r.programs {
		if !program.ours {
			entrants = append(entrants, p)
		}
	}
	if r.earlier == nil && len(entrants) == 2 && s.index == entrants[1] && !s.entry {
		return []duel{r.duelWith(s, entrants[0])}
	}
	duels := r.against(s)
	if s.ours && len(entrants) > 0 && len(duels) == 1 && len(duels[0].changes) == 0 {
		return nil // nobody is asking about ours
	}
	return duels
}

// shownDuels returns the other duels that are worth reading, those that name losses first.
// Our solver's are only the others' turned round, and a class has too many.
func (r *Run) shownDuels(s standing) (duels []duel) {
	if s.ours || r.isClass() {
		return nil
	}
	trials := r.trials(s)
	for _, d := range r.versus(s) {
		if len(trials) == 0 || trials[0].file != "" || trials[0].rival != d.rival {
			duels = append(duels, d)
		}
	}
	sort.SliceStable(duels, func(i, j int) bool { return len(duels[i].shownLosses()) > 0 && len(duels[j].shownLosses()) == 0 })
	return duels
}

// shownLosses has none to our solver in this run, since they are a program's worst boards over again.
func (d duel) shownLosses() []change {
	if d.rival == ourName && d.file == "" {
		return nil
	}
	return firstOf(d.losses(), lossesNamed)
}

func (d duel) title(words lang.Lang) string {
	if d.file != "" {
		return words.Phrase("judge.earlier", lang.Text(d.rival), lang.Text(d.file))
	}
	return d.rival
}

func (d duel) tally(words lang.Lang) string {
	if d.boards() == 0 {
		return words.Say("judge.unshared")
	}
	return words.Say("judge.tally", d.wins, d.ties, len(d.losses()))
}

// findings says in sentences whether the change helped, and which boards did not count.
func (d duel) findings(words lang.Lang) (sentences []string) {
	if d.boards() > 0 {
		sentences = append(sentences, words.Say("change.totals", d.total, d.rivalTotal, d.boards()), d.conclusion(words))
	}
	for _, only := range []struct {
		key    string
		boards []string
	}{{"change.only.here", d.onlyHere}, {"change.only.old", d.onlyOld}} {
		list := strings.Join(firstOf(only.boards, boardsNamed), ", ")
		if len(only.boards) > boardsNamed {
			list += ", …"
		}
		if list != "" {
			sentences = append(sentences, words.Phrase(only.key, lang.Int(len(only.boards)), lang.Text(list)))
		}
	}
	if d.repeats > 0 {
		sentences = append(sentences, words.Say("change.repeats", d.repeats))
	}
	return sentences
}

func (d duel) conclusion(words lang.Lang) string {
	mean, interval := d.meanChange()
	key := "change.unclear"
	switch {
	case len(d.changes) == 0:
		return words.Say("change.none")
	case interval == nil:
		return words.Phrase("change.few", lang.Text(words.Shift(mean)))
	case interval[0] > 0:
		key = "change.better"
	case interval[1] < 0:
		key = "change.worse"
	}
	return words.Phrase("change.mean", lang.Text(words.Shift(mean)), lang.Text(words.Shift(interval[0])), lang.Text(words.Shift(interval[1])), lang.Text(words.Say(key)))
}
