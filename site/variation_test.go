package site

import (
	"slices"
	"testing"

	"trolls/draw"
)

func TestABetterPlayRunsFromBeforeItsMistakeThroughEachAdvisedFall(t *testing.T) {
	replay := takes(9, 5, 40)
	w := must(newWriter(replay, reviewed(t, replay)))
	next := w.finalPosition() + 1
	for i, m := range w.mistakes {
		v := w.variations[i]
		if v.first != next || v.shots[0].Move != m.First-1 || !v.shots[len(v.shots)-1].After || v.play().Score() != m.BetterScore {
			t.Errorf("%+v has %+v from position %d", m.Loss, v.shots, v.first)
		}
		for _, c := range m.Better {
			if !slices.ContainsFunc(v.shots, func(s draw.Shot) bool { return s.Move == c.At() && !s.After }) {
				t.Errorf("%+v does not show the fall at %d", m.Loss, c.At())
			}
		}
		next += len(v.shots)
	}
	if len(w.mistakes) < 5 {
		t.Errorf("only %d mistakes", len(w.mistakes))
	}
}

func TestVariationsSkipMovesOnlyWhenTheyAreMany(t *testing.T) {
	run := make([]int, 100)
	for i := range run {
		run[i] = i + 1
	}
	for count, whole := range map[int]bool{10: true, 100: false} {
		w := must(newWriter(takes(3, 5, 1), Options{}))
		w.addVariations(slices.Repeat([]variation{{runs: [][]int{run}}}, count))
		shots := w.variations[0].shots
		if (len(shots) == len(run)+2) != whole || count*len(shots) > variationFrames || count*len(shots) < variationFrames/2 || shots[len(shots)-2].Move != 100 {
			t.Errorf("each of %d has %d frames", count, len(shots))
		}
	}
}
