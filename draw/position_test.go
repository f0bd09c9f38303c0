package draw

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io"
	"slices"
	"testing"

	"trolls/draw/lang"
	"trolls/sim"
)

// A position and a replay build their views in different ways, from the same moves.
func TestAPositionLooksLikeItsReplay(t *testing.T) {
	t.Parallel()
	eachKindOfGame(func(whole *Renderer) {
		game, moves := whole.frames.replay.Game(), whole.frames.replay.Moves()
		faults := []sim.Tile{{}, {Row: -1}}
		draft := New(must(sim.NewReplay(game, nil)), lang.English)
		got, want := must(Position{Game: game}.Picture(faults, lang.English)), must(draft.Picture(Shot{Bare: true, Faults: faults}))
		if !bytes.Equal(written(got.WriteSVG), written(want.WriteSVG)) {
			t.Errorf("%s: the draft differs from the start", describe(whole))
		}
		for k := 1; k <= len(moves); k++ {
			fr, h := New(must(sim.NewReplay(game, moves[:k])), lang.English).frames, must(Position{game, moves[:k]}.play())
			camera := fr.cameraRound(moves[k-1].Tile, 5)
			got, want := justMade(snapshot{h.terrain, k, h.board.Height}, camera, moves[k-1], h.outcomes[k-1:], lang.English), fr.action(k, camera)
			for i := range want.Towers {
				want.Towers[i].Material.Fade = 0
			}
			if !slices.Equal(got.Towers, want.Towers) || got.Move.Role != want.Move.Role || got.Move.Badge != want.Move.Badge || h.peak != fr.peak {
				t.Fatalf("%s, move %d: got %+v, want %+v", describe(whole), k, got, want)
			}
		}
	})
}

func TestATurnShowsItsMovesAndThenThePosition(t *testing.T) {
	town := townPlay()
	for made, scenes := range []int{1, 2} {
		turn := Turn{Chosen: town.Step(town.Len()).Move.Tile, Made: made}
		reel := written(func(w io.Writer) error { return New(town, lang.English).WriteTurn(w, turn) })
		var head reelHead
		must(0, json.Unmarshal(reel[4:][:binary.LittleEndian.Uint32(reel)], &head))
		last, at := head.Cues[len(head.Cues)-1], sim.Tile{Row: 2, Col: 5}
		if len(head.Cues) != scenes || last.Beats != 0 || last.Plan.Heights[at.Row*head.Size+at.Col] != town.Height(town.Len(), at) {
			t.Errorf("%d moves made: there are %d cues, and the last is %v", made, len(head.Cues), last)
		}
	}
}
