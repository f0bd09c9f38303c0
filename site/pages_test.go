package site

import (
	"bytes"
	"fmt"
	"html"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"trolls/draw/lang"
	"trolls/sim"
)

const firstExample = "2 4 1 2 3 4 5 6 7 8 9 1 8 7 1 2 3 4"

func played(board, list string) *sim.Replay {
	game, _, err := sim.ReadGame(strings.NewReader(board))
	replay, _, err := sim.ReadReplay(strings.NewReader(list), must(game, err))
	return must(replay, err)
}

// reading returns a page's words, with single spaces in place of its tags.
func reading(page string) string {
	page = regexp.MustCompile(`(?s)<(script|style).*?</(script|style)>|<[^>]*>`).ReplaceAllString(page, " ")
	return strings.Join(strings.Fields(html.UnescapeString(page)), " ")
}

func expect(t *testing.T, page string, wanted []string, unwanted ...string) {
	t.Helper()
	text := reading(page)
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from: %s", want, text)
		}
	}
	for _, word := range unwanted {
		if strings.Contains(text, word) {
			t.Errorf("%q is in: %s", word, text)
		}
	}
}

func TestSummaryComparesWithTheSolver(t *testing.T) {
	opts := Options{Ceiling: 36, HasCeiling: true, Solver: played(firstExample, "put 2 3\ntake 3 1")}
	_, files := written(t, played(firstExample, "take 3 1"), opts)
	expect(t, files[indexPage], []string{"32 below the ceiling", "scores 27: these moves leave 23 points behind", "1 of them played"}, "optimal")
	if !strings.Contains(files[recordFile], `"optimal": false`) {
		t.Error("a poor play is called optimal")
	}
}

func TestAScoreAboveTheCeilingIsAnError(t *testing.T) {
	_, err := Write(t.Context(), t.TempDir(), played(firstExample, "put 2 3"), Options{Ceiling: 22, HasCeiling: true})
	if err == nil || !strings.Contains(err.Error(), "above the ceiling") {
		t.Errorf("got %v", err)
	}
}

func TestACollapseIsOneRowWorthAllItsMoves(t *testing.T) {
	list := "put 1 0\nput 1 0\n" + strings.Repeat("take 0 0\n", 50) + "take 0 0\n"
	_, files := written(t, played("60 2  1050 1000  7 30", list), Options{})
	expect(t, files[indexPage], []string{
		"1–2 Spare 1, 0 – 2 −2 −1.0 3–52 Fell at height 1000 0, 0 2 50 +2,050 41.0 53 Wasted 0, 0 – 1 0 0.0",
	})
	expect(t, files[pageName(12)], []string{"Towers 2 Moves spent 10 of 50 Points +2,050 Points a move 41.0", "Move 52 2 towers +2,050"})
	expect(t, files[pageName(52)], []string{"just before the fall 0 1 0 1000 1000 1 9 30"})
}

func TestALossIsNoShare(t *testing.T) {
	_, files := written(t, played(firstExample, "put 0 3\nput 0 3"), Options{Ceiling: 36, HasCeiling: true})
	expect(t, files[indexPage], []string{"−2 38 below the ceiling", "more cubes than it began with"}, "% of")
}

func TestPlayStopsAtAVictory(t *testing.T) {
	_, files := written(t, played("4 2 1 0 3 0", "put 0 0\nput 0 0\ntake 0 0\ntake 0 0"), Options{})
	for k := 0; k <= 4; k++ {
		if got := strings.Contains(files[playName(k)], "refresh"); got != (k < 2) {
			t.Errorf("page %d plays on: %v", k, got)
		}
	}
	expect(t, files[indexPage], []string{"cleared at move 2", "Wasted 0 Nothing left to do 2"})
	expect(t, files[pageName(3)], []string{"Nothing is left to do"}, "Wasted")
	if !strings.Contains(files[recordFile], `"wasted": 2`) {
		t.Error("the record no longer counts those moves as the rules do")
	}
}

func TestTheLastMoveLeadsToTheFinalPosition(t *testing.T) {
	_, files := written(t, played(firstExample, "put 2 3"), Options{})
	if !strings.Contains(files[pageName(1)], `id="next" href="final.html"`) || !strings.Contains(files[finalPage], `id="previous" href="move-0001.html"`) {
		t.Error("they are not linked")
	}
}

func TestDigitsAreGroupedAsEachLanguageDoes(t *testing.T) {
	for words, want := range map[lang.Lang]string{lang.English: "of all 190,003 cubes", lang.Bulgarian: "от общо 190 003 кубчета"} {
		_, files := written(t, played("1 2 100000 90000 1 2", "take 0 0"), Options{Lang: words})
		expect(t, files[indexPage], []string{want})
		if !strings.Contains(files[recordFile], `"cubes": 190003`) {
			t.Error("the record's numbers are not plain")
		}
	}
}

func TestPagesShowTheReview(t *testing.T) {
	replay := played("3 4 1 2 3 4 5 6 7 8 9 1 8 7 1 2 3 4", "take 3 1\nput 2 3")
	opts := reviewed(t, replay)
	_, files := written(t, replay, opts)
	expect(t, files[indexPage], []string{"Best still possible", "What to fix", "Where the collapses differ", "proven"})
	for i, m := range opts.Review.Mistakes {
		page := files[pageName(m.First)]
		if m.First > replay.Len() {
			page = files[finalPage]
		}
		expect(t, page, []string{lang.English.Loss(m.Loss), lang.English.Advice(replay, m)})
		if strings.Contains(page, "previous-mistake") != (i > 0) || strings.Contains(page, "next-mistake") != (i < len(opts.Review.Mistakes)-1) {
			t.Errorf("mistake %d has the wrong links", i)
		}
		better := played("3 4 1 2 3 4 5 6 7 8 9 1 8 7 1 2 3 4", files[mistakeName(m.First, "better.txt")])
		if want := opts.Review.Best.Score(); i == 0 && better.Score() != want {
			t.Errorf("the better play scores %d, not %d", better.Score(), want)
		}
	}

	_, files = written(t, opts.Review.Best, reviewed(t, opts.Review.Best))
	expect(t, files[indexPage], []string{"This play is optimal"}, "What to fix", "mistake")
}

func TestPicturesHaveTheSizesThatPagesGiveThem(t *testing.T) {
	replay := played(firstExample, "take 3 1")
	_, files := written(t, replay, reviewed(t, replay))
	tags := regexp.MustCompile(`src="([^"]*\.png)" width="(\d+)" height="(\d+)"`).FindAllStringSubmatch(files[indexPage]+files[pageName(1)], -1)
	for _, tag := range tags {
		if got := must(png.DecodeConfig(strings.NewReader(files[tag[1]]))); fmt.Sprint(got.Width, got.Height) != tag[2]+" "+tag[3] {
			t.Errorf("%s is %d × %d", tag[0], got.Width, got.Height)
		}
	}
	if len(tags) < 8 {
		t.Errorf("only %d pictures were found", len(tags))
	}
}

func TestAPageThatStandsAloneNeedsNoOtherFile(t *testing.T) {
	replay := played(firstExample, "take 3 1")
	opts := reviewed(t, replay)
	var single, review, comparison bytes.Buffer
	must(0, WriteSingle(t.Context(), &single, replay, opts))
	must(0, WriteReview(&review, opts.Review, opts))
	must(0, WriteComparison(&comparison, sim.Compare(replay, opts.Review.Best), [2]string{"<a>", "b"}, opts))
	for name, page := range map[string]string{"single": single.String(), "review": review.String(), "comparison": comparison.String()} {
		markup := regexp.MustCompile(`(?s)<script.*?</script>`).ReplaceAllString(page, "")
		if m := regexp.MustCompile(`(href="|src="|url\()([^#d]|#Z)[^")]*`).FindString(markup); m != "" {
			t.Errorf("the %s page needs %s", name, m)
		}
		if !strings.Contains(page[:512], generatorTag) || !strings.Contains(page, "data:image/png") {
			t.Errorf("the %s page lacks its mark or its pictures", name)
		}
	}
	if _, files := written(t, replay, opts); !strings.HasPrefix(single.String(), files[SingleFile]+"\n<!-- trolls ") {
		t.Error("the folder's file is not the same, less the stamp")
	}
}
