package sim

import "trolls/sim/list"

// A Diagnosis names a beginner's bug: a list of moves that means something other than it says.
type Diagnosis string

// The diagnoses.
const (
	Swapped  Diagnosis = "swapped"   // the column comes before the row
	OneBased Diagnosis = "one-based" // rows and columns count from 1
	Inverted Diagnosis = "inverted"  // put stands for take, and take for put
)

// A Misreading is a diagnosis, and what the moves would score without that bug. The zero value is none.
type Misreading struct {
	Diagnosis Diagnosis
	Score     int
}

var readings = []struct {
	diagnosis Diagnosis
	mend      func(Move) Move
}{
	{Swapped, func(m Move) Move { return Move{m.Action, Tile{m.Tile.Col, m.Tile.Row}} }},
	{OneBased, func(m Move) Move { return Move{m.Action, Tile{m.Tile.Row - 1, m.Tile.Col - 1}} }},
	{Inverted, func(m Move) Move { return Move{Put + Take - m.Action, m.Tile} }},
}

// Misreading returns the reading of the moves that scores most, if that is far more than they do as written.
// A random list can gain by luck, so the reading must also look meant, or reach the best score.
func (r *Review) Misreading() (found Misreading) {
	for _, reading := range readings {
		mended, err := NewReplay(r.Play.game, list.Map(r.Play.Moves(), reading.mend))
		if err != nil {
			continue // a list with a 0 in it does not count from 1
		}
		score := mended.Score()
		farBetter := score > found.Score && 3*score >= 4*r.Play.Score() && len(mended.collapses) > 0
		if farBetter && (mended.looksMeant() || score >= r.Best.Score()) {
			found = Misreading{reading.diagnosis, score}
		}
	}
	return found
}

// looksMeant reports whether there are several collapses, which nearly all the moves up to the last one serve.
func (r *Replay) looksMeant() bool {
	_, served := Sum(r.collapses)
	return len(r.collapses) >= 3 && 5*served >= 4*r.collapses[len(r.collapses)-1].At()
}
