package pages

import (
	"bytes"
	"compress/zlib"
	"errors"
	"html/template"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"trolls/sim"
	"trolls/solve"
)

// reviewedLive returns a poor play of more moves than a part holds.
func reviewedLive(t *testing.T) (*Live, *sim.Replay, Options) {
	t.Helper()
	game, _ := sim.Random(sim.Recipe{Size: 5, Budget: 2*partLength + 1, Kind: "uniform", Low: 1, High: 9, Seed: 1})
	var moves []sim.Move
	for i := range game.Budget {
		moves = append(moves, sim.Move{Action: sim.Take, Tile: sim.Tile{Row: i % 5, Col: i / 5}})
	}
	play, _ := sim.NewReplay(game, moves)
	review, err := solve.Review(t.Context(), play, solve.ReviewOptions{})
	opts := Options{Name: "poor", Review: review}
	live, liveErr := NewLive(play, opts, nil)
	if err != nil || liveErr != nil {
		t.Fatal(err, liveErr)
	}
	return live, play, opts
}

func TestALiveReplayHasTheFoldersOwnFiles(t *testing.T) {
	live, play, opts := reviewedLive(t)
	dir := filepath.Join(t.TempDir(), "replay")
	if _, err := Write(t.Context(), dir, play, opts); err != nil {
		t.Fatal(err)
	}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || slices.Contains([]string{scenesFile, recordFile, singleFile}, name) || strings.Contains(name, "sums") {
			return err
		}
		want, _ := os.ReadFile(filepath.Join(dir, name))
		var got bytes.Buffer
		if err := live.Write(&got, name); err != nil || !bytes.Equal(got.Bytes(), want) {
			t.Errorf("%s differs: %v", name, err)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if err := live.Write(io.Discard, pageName(play.Len()+1)); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a move too many gives %v", err)
	}
}

func TestAPlayingPageKeepsItsHostsLinks(t *testing.T) {
	const links = `<a href="/library"></a><a href="?lang=bg"></a><img src="data:,">`
	live := must(NewLive(takes(3, 5, 2), Options{}, func(string) (template.HTML, error) { return links, nil }))
	var page strings.Builder
	must(0, live.Write(&page, playName(1)))
	if strings.Count(page.String(), links) != 5 || !strings.Contains(page.String(), `id="pause" href="../move-0001.html"`) {
		t.Errorf("the page is %s", page.String())
	}
}

func TestThePartsOfALiveReplayHoldEveryPositionOnce(t *testing.T) {
	live, _, _ := reviewedLive(t)
	captions := func(p Part, err error) []string {
		if err != nil {
			t.Fatal(err)
		}
		z, _ := zlib.NewReader(bytes.NewReader(p.Fillings))
		text, _ := io.ReadAll(z)
		all := strings.Split(string(text), "\x00")
		return all[:len(all)/len(slotNames)]
	}
	var got []string
	for n := range len(live.starts) - 1 {
		got = append(got, captions(live.Part(t.Context(), n))...)
	}
	_, end := live.table.span()
	if want := captions(newPart(t.Context(), live.table.viewer, 0, end, nil)); strings.Join(got, "\n") != strings.Join(want, "\n") {
		t.Errorf("the parts have %d positions, and the whole %d", len(got), len(want))
	}
	if _, err := live.Part(t.Context(), len(live.starts)-1); err == nil {
		t.Error("there is a part too many")
	}
}
