package judge

import (
	"math"
	"sort"

	"trolls/draw/lang"
	"trolls/sim/num"
)

// worstNamed is how many of a program's worst boards are named.
const worstNamed = 5

// A standing is a run, seen from one program.
type standing struct {
	Program
	plays      // by round
	index  int // among the programs
	points int // the jury's
}

// A play is a result with its round.
type play struct {
	*round
	*result
	roundIndex, programIndex int
}

// plays are one program's, on some boards.
type plays []play

// A share is a part of a board's best score, or a mean of such, from 0 to 1.
type share float64

// parts returns the share in billionths.
func (s share) parts() int { return int(math.Floor(float64(s)*1e9 + 1e-3)) }

func (s share) text(words lang.Lang) string { return words.Share(s.parts(), 1e9) }

func (r *Run) standings() []standing {
	standings, bestTotal := make([]standing, len(r.programs)), 0
	for p, program := range r.programs {
		s := standing{Program: program, index: p}
		for b, round := range r.rounds {
			s.plays = append(s.plays, play{round, &round.results[p], b, p})
		}
		standings[p], bestTotal = s, num.Max(bestTotal, s.total())
	}
	for p, s := range standings {
		standings[p].points = points(s.total(), bestTotal)
	}
	return standings
}

// points is the jury's total / best × 10, with halves rounded up.
func points(total, best int) int {
	if total <= 0 {
		return 0
	}
	return (20*total + best) / (2 * best)
}

func (p play) share() share { return shareOf(p.score, p.best.Score) }

// shareOf counts a negative score as nothing, or one small board could outweigh all the others.
func shareOf(score, best int) share {
	switch {
	case score >= best:
		return 1
	case score <= 0:
		return 0
	}
	return share(score) / share(best)
}

func (ps plays) total() (sum int) {
	for _, p := range ps {
		sum += p.score
	}
	return sum
}

func (ps plays) mean() (sum share) {
	for _, p := range ps {
		sum += p.share()
	}
	return sum / share(len(ps))
}

func (ps plays) faults() (n int) {
	for _, p := range ps {
		if p.verdict != fine {
			n++
		}
	}
	return n
}

// mainFault is the commonest verdict but ok, if there is another.
func (ps plays) mainFault() verdict {
	if ps.faults() == 0 {
		return fine
	}
	return ps.groupByNotes()[0][0].verdict
}

func (ps plays) slowest() play {
	slowest := ps[0]
	for _, p := range ps {
		if p.seconds >= slowest.seconds {
			slowest = p
		}
	}
	return slowest
}

// worstFirst returns the plays in rising order of share.
func (ps plays) worstFirst() plays {
	sorted := append(plays(nil), ps...)
	sort.SliceStable(sorted, func(i, j int) bool { return sorted[i].share() < sorted[j].share() })
	return sorted
}

// worst returns the few plays of the lowest shares. One that reached the best is never among them.
func (ps plays) worst() (worst plays) {
	for _, p := range firstOf(ps.worstFirst(), worstNamed) {
		if p.share() < 1 {
			worst = append(worst, p)
		}
	}
	return worst
}

func firstOf[T any](list []T, most int) []T { return list[:num.Min(len(list), most)] }
