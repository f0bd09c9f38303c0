package pages

import (
	"slices"
	"testing"

	"trolls/draw"
)

func TestABetterPlayRunsFromBeforeItsMistakeThroughEachAdvisedFall(t *testing.T) {
	replay := takes(9, 5, 40)
	shown := newViewer(newPlay(replay, reviewed(t, replay), false), nil)
	next := shown.final + 1
	for i, m := range shown.mistakes {
		v := shown.variations[i]
		if v.first != next || v.shots[0].Move != m.First-1 || !v.shots[len(v.shots)-1].After || v.line().Score() != m.BetterScore {
			t.Errorf("%+v has %+v from position %d", m.Loss, v.shots, v.first)
		}
		for _, c := range m.Better {
			if !slices.ContainsFunc(v.shots, func(s draw.Shot) bool { return s.Move == c.At() && !s.After }) {
				t.Errorf("%+v does not show the fall at %d", m.Loss, c.At())
			}
		}
		next += len(v.shots)
	}
	if len(shown.mistakes) < 5 {
		t.Errorf("only %d mistakes", len(shown.mistakes))
	}
}

func TestVariationsSkipMovesOnlyWhenTheyAreMany(t *testing.T) {
	run := make([]int, 100)
	for i := range run {
		run[i] = i + 1
	}
	for count, whole := range map[int]bool{10: true, 100: false} {
		all := slices.Repeat([]variation{{runs: [][]int{run}}}, count)
		schedule(all, 3)
		shots := all[0].shots
		if (len(shots) == len(run)+2) != whole || count*len(shots) > variationFrames || count*len(shots) < variationFrames/2 || shots[len(shots)-2].Move != 100 {
			t.Errorf("each of %d has %d frames", count, len(shots))
		}
	}
}
