package pages

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"html/template"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/solve"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// takes returns a replay that takes cubes along the diagonal of a random board.
func takes(size, high, count int) *sim.Replay {
	game := must(sim.Random(sim.Recipe{Size: size, Budget: count + 1, Kind: "uniform", Low: 1, High: high}))
	moves := make([]sim.Move, count)
	for i := range moves {
		moves[i].Tile = sim.Tile{Row: i / 3 % size, Col: i / 3 % size}
	}
	return must(sim.NewReplay(game, moves))
}

// snapshot maps each path under dir to its contents; a folder's is "/".
func snapshot(dir string) map[string]string {
	files := make(map[string]string)
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && d.IsDir() {
			files[name] = "/"
		} else if err == nil {
			files[name] = string(must(os.ReadFile(filepath.Join(dir, name))))
		}
		return nil
	})
	return files
}

func put(dir, name, text string) {
	must(0, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
	must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
}

func written(t *testing.T, replay *sim.Replay, opts Options) (string, map[string]string) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "игра #1", "out")
	if _, err := Write(t.Context(), dir, replay, opts); err != nil {
		t.Fatal(err)
	}
	return dir, snapshot(dir)
}

func reviewed(t *testing.T, replay *sim.Replay) Options {
	review := must(solve.Review(t.Context(), replay, solve.ReviewOptions{}))
	return Options{Review: review, Ceiling: review.Bounds().Ceiling}
}

func TestEveryLinkResolvesAndEveryFileIsLinked(t *testing.T) {
	link := regexp.MustCompile(`(?:href="|src="|srcset="|url=|url\()([^"#)]*)|"(\w+\.js)"`)
	for _, count := range []int{0, 9} {
		replay := takes(4, 5, count)
		_, files := written(t, replay, reviewed(t, replay))
		linked := map[string]bool{"assets/heights.js": true} // The map asks for it.
		for name, text := range files {
			for _, m := range link.FindAllStringSubmatch(text, -1) {
				if ending := path.Ext(name); name == singleFile || ending != ".html" && ending != ".css" && name != "assets/pages.js" {
					break
				}
				target := path.Join(path.Dir(name), m[1]+m[2])
				if linked[target] = true; files[target] == "" && target != movesFile {
					t.Errorf("%d moves: %s links to the missing %s", count, name, target)
				}
			}
		}
		for name, text := range files {
			if text != "/" && !linked[name] && name[0] != '.' {
				t.Errorf("%d moves: nothing links to %s", count, name)
			}
		}
	}
}

func TestOnlyPlayingPagesRefresh(t *testing.T) {
	_, files := written(t, takes(4, 5, 2), Options{Delay: 3})
	for name, want := range map[string]string{
		playName(0): "3; url=move-0001.html", playName(1): "3; url=move-0002.html",
		playName(2): "", pageName(0): "", pageName(1): "", finalPage: "",
	} {
		got := regexp.MustCompile(`http-equiv="refresh" content="([^"]*)"|$`).FindStringSubmatch(files[name])[1]
		if got != want {
			t.Errorf("%s refreshes with %q, want %q", name, got, want)
		}
	}
}

func TestNameStaysText(t *testing.T) {
	_, files := written(t, takes(2, 5, 1), Options{Name: `</title><script>alert("x")</script>&amp;`})
	for _, name := range []string{indexPage, pageName(1), playName(0), singleFile} {
		if strings.Contains(files[name], "<script>alert") || !strings.Contains(files[name], "&lt;script&gt;alert") {
			t.Errorf("%s does not show the name as text", name)
		}
	}
}

// Links are changed after a page is rendered, so a name must never be taken for one.
func TestANameThatLooksLikeALinkStaysText(t *testing.T) {
	for _, name := range []string{boardFile, "move-0001.html", "a href=", `src="img/curve.svg"`, "<source srcset="} {
		_, files := written(t, takes(2, 5, 2), Options{Name: name})
		escaped := template.HTMLEscapeString(name)
		for _, page := range []string{playName(1), singleFile} {
			if !strings.Contains(files[page], `title="`+escaped+`">`+escaped+"</p>") {
				t.Errorf("%s changes the name %s", page, name)
			}
		}
	}
}

func TestPagesStaySmall(t *testing.T) {
	for _, size := range []int{7, 1000} {
		_, files := written(t, takes(size, sim.MaxHeight, 3), Options{Lang: lang.Bulgarian, Name: strings.Repeat("я", 255)})
		if n := len(files[playName(2)]); n == 0 || n > 15_000 {
			t.Errorf("N = %d: a page has %d bytes", size, n)
		}
	}
}

func TestOutputIsTheSameForAnyNumberOfWorkers(t *testing.T) {
	replay := takes(30, 9, 24)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	_, alone := written(t, replay, Options{})
	runtime.GOMAXPROCS(7)
	if _, together := written(t, replay, Options{}); !maps.Equal(alone, together) {
		t.Error("the folders differ")
	}
}

func TestReplacingKeepsTheUsersFilesAndNoStalePage(t *testing.T) {
	old := takes(4, 5, 6)
	dir, _ := written(t, old, reviewed(t, old))
	_, want := written(t, takes(3, 5, 2), Options{})
	for _, name := range []string{"notes.txt", "img/move-0001-marked.png", "move-0099.html", "play/mine.html", "assets/mine.js"} {
		put(dir, name, "mine")
		want[name] = "mine"
	}
	put(dir, ".trolls-draft-killed/new/index.html", "half")
	must(Write(t.Context(), dir, takes(3, 5, 2), Options{}))
	if got := snapshot(dir); !maps.Equal(got, want) {
		t.Errorf("the folder holds %v", slices.Sorted(maps.Keys(got)))
	}
}

func TestFailureLeavesTheFolderAsItWas(t *testing.T) {
	oldReplay := func(dir string) { must(Write(t.Context(), dir, takes(4, 5, 2), Options{})) }
	for name, c := range map[string]struct {
		prepare   func(dir string)
		interrupt bool
		want      string
	}{
		"not a replay":      {func(dir string) { put(dir, "thesis.doc", "mine") }, false, "is not a replay"},
		"foreign record":    {func(dir string) { put(dir, recordFile, `{"format": 1}`) }, false, "is not a replay"},
		"newer format":      {func(dir string) { put(dir, recordFile, `{"generator": "trolls", "format": 2}`) }, false, "newer"},
		"a file":            {func(dir string) { put(filepath.Dir(dir), "out", "mine") }, false, "is a file"},
		"name taken":        {func(dir string) { oldReplay(dir); put(dir, pageName(5), "mine") }, false, "move-0005.html"},
		"interrupted, new":  {func(string) {}, true, "canceled"},
		"interrupted, over": {oldReplay, true, "canceled"},
		"swap fails halfway": {func(dir string) {
			oldReplay(dir)
			must(0, os.RemoveAll(filepath.Join(dir, "play")))
			put(dir, "play", "mine")
		}, false, "moving play/"},
	} {
		root := t.TempDir()
		dir := filepath.Join(root, "deep", "out")
		c.prepare(dir)
		before := snapshot(root)
		ctx, cancel := context.WithCancel(t.Context())
		_, err := Write(ctx, dir, takes(3, 9, 8), Options{Progress: func(done, _ int) {
			if c.interrupt && done == 3 {
				cancel()
			}
		}})
		cancel()
		if err == nil || !strings.Contains(err.Error(), c.want) || c.interrupt != errors.Is(err, context.Canceled) {
			t.Errorf("%s: error %v, want %q", name, err, c.want)
		}
		if !maps.Equal(snapshot(root), before) {
			t.Errorf("%s: the folder changed", name)
		}
	}
}

func TestAListCannotClaimOtherFiles(t *testing.T) {
	dir, files := written(t, takes(3, 5, 2), Options{})
	claims := ""
	for _, name := range []string{"thesis.txt", "../beside.txt", "img/../thesis.txt"} {
		put(dir, name, "mine")
		claims += fmt.Sprintf("%q: %d,", name, crc32.ChecksumIEEE([]byte("mine")))
	}
	put(dir, ".trolls-sums", "{"+claims+files[".trolls-sums"][1:])
	must(Write(t.Context(), dir, takes(3, 5, 2), Options{}))
	// A folder with no sums has its list in the record.
	must(0, os.Remove(filepath.Join(dir, ".trolls-sums")))
	put(dir, recordFile, strings.Replace(files[recordFile], `"files": [`, `"files": ["thesis.txt", "../beside.txt", "img/../thesis.txt",`, 1))
	must(Write(t.Context(), dir, takes(3, 5, 2), Options{}))
	if got := snapshot(filepath.Dir(dir)); got["beside.txt"] != "mine" || got["out/thesis.txt"] != "mine" {
		t.Error("a file that a list named was removed")
	}
}

// Folders of every released format must stay readable, and replaceable.
func TestFormat1Opens(t *testing.T) {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS("../../testdata/format-1")))
	saved, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	game, _, err := sim.ReadGame(strings.NewReader(string(must(os.ReadFile(saved.Board)))))
	moves, _, err := sim.ReadMoves(strings.NewReader(string(must(os.ReadFile(saved.Moves)))), must(game, err))
	replay := must(sim.NewReplay(game, must(moves, err)))
	if _, err := Write(t.Context(), dir, replay, Options{}); err != nil || replay.Score() != 27 {
		t.Errorf("score %d, error %v", replay.Score(), err)
	}
}
