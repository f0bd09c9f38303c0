package draw

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io"
	"slices"
	"testing"

	"trolls/draw/internal/layout"
	"trolls/draw/lang"
	"trolls/sim"
)

func TestADraftLooksLikeItsStartWithItsFaultsMarked(t *testing.T) {
	t.Parallel()
	eachKindOfGame(func(r *Renderer) {
		draft := Position{Game: r.play.Game()}
		start := figureOf("towers", New(must(sim.NewReplay(draft.Game, nil)), lang.English), Options{Bare: true}, 0)
		file := func(faults ...sim.Tile) []byte { return fileOf(must(draft.Picture(faults, lang.English)), PNG, 1) }
		if !bytes.Equal(file(sim.Tile{Row: -1}), fileOf(start, PNG, 1)) || bytes.Equal(file(), file(sim.Tile{})) {
			t.Errorf("%s: the draft differs from the start, or its fault does not show", describe(r))
		}
	})
}

func TestMovesJustMadeShowAsOneWithNoTowerFaded(t *testing.T) {
	r := New(play(read("3 2 1 4 9 7"), "put 0 0\nput 0 0\nput 0 0"), lang.English)
	v := r.play.TurnFrames(Turn{Made: 3})[0].View
	faded := slices.ContainsFunc(v.Towers, func(tower layout.Tower) bool { return tower.Material.Fade > 0 })
	if v.Move.Before != 1 || v.Move.Role != sim.Collapsing || v.Move.Badge != "+5" || faded {
		t.Errorf("got %+v, and faded is %v", v.Move, faded)
	}
}

func TestATurnShowsItsMovesAndThenThePosition(t *testing.T) {
	town := townPlay()
	for made, scenes := range []int{1, 2} {
		turn := Turn{Chosen: town.Step(town.Len()).Move.Tile, Made: made}
		end := Position{town.Game(), town.Moves()}
		reel := written(func(w io.Writer) error { return end.WriteTurn(w, turn, lang.English) })
		var head reelHead
		must(0, json.Unmarshal(reel[4:][:binary.LittleEndian.Uint32(reel)], &head))
		last, at := head.Cues[len(head.Cues)-1], sim.Tile{Row: 2, Col: 5}
		if len(head.Cues) != scenes || last.Beats != 0 || last.Plan.Heights[at.Row*town.Game().Board.Size()+at.Col] != town.Height(town.Len(), at) {
			t.Errorf("%d moves made: there are %d cues, and the last is %v", made, len(head.Cues), last)
		}
	}
}
