package pages

import (
	"bytes"
	"fmt"
	"html"
	"image/png"
	"path"
	"regexp"
	"slices"
	"strconv"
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
	opts := Options{Ceiling: 36, Solver: played(firstExample, "put 2 3\ntake 3 1")}
	_, files := written(t, played(firstExample, "take 3 1"), opts)
	expect(t, files[indexPage], []string{"32 below the ceiling", "scores 27: these moves leave 23 points behind", "1 of them played"}, "optimal")
	if !strings.Contains(files[recordFile], `"optimal": false`) {
		t.Error("a poor play is called optimal")
	}
}

func TestAScoreAboveTheCeilingIsAnError(t *testing.T) {
	_, err := Write(t.Context(), t.TempDir(), played(firstExample, "put 2 3"), Options{Ceiling: 22})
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
	if got, want := sumOn(files[pageName(12)]), []int{2050}; !slices.Equal(got, want) {
		t.Errorf("the points on the card of move 12 are %v, want %v", got, want)
	}
	expect(t, files[pageName(52)], []string{"just before the fall 0 1 0 1000 1000 1 9 30"})
}

func TestALossIsNoShare(t *testing.T) {
	_, files := written(t, played(firstExample, "put 0 3\nput 0 3"), Options{Ceiling: 36})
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
	for words, want := range map[lang.Lang]string{lang.English: "the 190,003 cubes", lang.Bulgarian: "на полето, 190 003"} {
		_, files := written(t, played("1 2 100000 90000 1 2", "take 0 0"), Options{Lang: words, Ceiling: 190_003})
		expect(t, files[indexPage], []string{want})
		if !strings.Contains(files[recordFile], `"cubes": 190003`) {
			t.Error("the record's numbers are not plain")
		}
	}
}

// sumOn returns the points in each row of a page's sum, with any minus sign of the row's label.
func sumOn(page string) (points []int) {
	table := regexp.MustCompile(`(?s)id="card".*?</table>`).FindString(page)
	for _, row := range regexp.MustCompile(`(?s)scope="row">(−?).*?<td>([^<]*)</td></tr>`).FindAllStringSubmatch(table, -1) {
		points = append(points, must(strconv.Atoi(strings.NewReplacer("−", "-", ",", "").Replace(html.UnescapeString(row[1]+row[2])))))
	}
	return points
}

func TestEverySumAddsUp(t *testing.T) {
	replay, sums := takes(9, 5, 40), 0
	v := newViewer(newPlay(replay, reviewed(t, replay), false), nil)
	for position := range v.stills {
		rows := sumOn(string(v.stills[position]().Slots["now"]))
		if len(rows) < 2 {
			continue
		}
		total := 0
		for _, points := range rows[:len(rows)-1] {
			total += points
		}
		if sums++; total != rows[len(rows)-1] {
			t.Errorf("at %d the rows are %v", position, rows)
		}
	}
	if sums < 10 {
		t.Errorf("only %d sums were found", sums)
	}
}

func TestMove1SaysHowThePlayEnds(t *testing.T) {
	poor, best := played(firstExample, "take 3 1"), played(firstExample, "put 2 3\ntake 3 1")
	say := lang.English.Say
	for want, c := range map[string]struct {
		replay *sim.Replay
		Options
	}{
		say("outcome.best", 27):            {best, Options{Ceiling: 27}},
		say("outcome.unproven", 27, 36):    {best, Options{Ceiling: 36}},
		say("outcome.unknown", 27):         {best, Options{}},
		say("outcome.behind", 4, 36):       {poor, reviewed(t, poor)},
		say("outcome.behind.found", 4, 27): {poor, Options{Ceiling: 36, Solver: best}},
	} {
		v := newViewer(newPlay(c.replay, c.Options, false), nil)
		expect(t, must(positionPage(v, 1).text()), []string{want})
	}
}

// A number's text differs by language, so a table sorts by a key, and a move is found by its link.
func TestCellsHaveKeysAndMovesHaveLinks(t *testing.T) {
	replay := takes(9, 5, 40)
	_, files := written(t, replay, reviewed(t, replay))
	for _, name := range []string{indexPage, reviewPage} {
		table := regexp.MustCompile(`(?s)<table class="list.*?</table>`).FindString(files[name])
		headings, cells := regexp.MustCompile(`<th .*?>`).FindAllString(table, -1), regexp.MustCompile(`<td.*?>`).FindAllString(table, -1)
		for i, cell := range cells {
			if strings.Contains(headings[i%len(headings)], "data-sortable") != strings.Contains(cell, "data-key") {
				t.Errorf("%s has %s under %s", name, cell, headings[i%len(headings)])
			}
		}
		if len(cells) == 0 {
			t.Errorf("%s has no table", name)
		}
	}
	linksAndTitles := regexp.MustCompile(`(?s)<(a|title|h1|code)\b.*?</(a|title|h1|code)>`)
	for name, page := range files {
		if path.Ext(name) != ".html" {
			continue
		}
		for _, found := range regexp.MustCompile(`\b[Mm]oves? (\d+)\b( [a-z]+)`).FindAllStringSubmatch(reading(linksAndTitles.ReplaceAllString(page, "§")), -1) {
			if must(strconv.Atoi(found[1])) <= replay.Len() && found[2] != " points" {
				t.Errorf("%s mentions %q without a link", name, found[0])
			}
		}
	}
}

func TestPagesShowTheReview(t *testing.T) {
	replay := played("3 4 1 2 3 4 5 6 7 8 9 1 8 7 1 2 3 4", "take 3 1\nput 2 3")
	opts := reviewed(t, replay)
	_, files := written(t, replay, opts)
	for i, m := range opts.Review.Mistakes {
		expect(t, files[reviewPage], []string{lang.English.Advice(replay, m)})
		page := files[pageName(m.First)]
		if m.First > replay.Len() {
			page = files[finalPage]
		}
		expect(t, page, []string{lang.English.Fault(m.Kind), lang.English.Advice(replay, m)})
		if rows := sumOn(page); rows[len(rows)-1] != m.Points {
			t.Errorf("mistake %d loses %d, and its sum is %v", i, m.Points, rows)
		}
		if strings.Contains(page, "previous-mistake") != (i > 0) || strings.Contains(page, "next-mistake") != (i < len(opts.Review.Mistakes)-1) {
			t.Errorf("mistake %d has the wrong links", i)
		}
		better := played("3 4 1 2 3 4 5 6 7 8 9 1 8 7 1 2 3 4", files[mistakeName(m.First, "better.txt")])
		if want := opts.Review.Best.Score(); i == 0 && better.Score() != want {
			t.Errorf("the better play scores %d, not %d", better.Score(), want)
		}
	}

	_, files = written(t, opts.Review.Best, reviewed(t, opts.Review.Best))
	expect(t, files[indexPage], nil, "mistake")
	if files[reviewPage] != "" {
		t.Error("the best play has a page of mistakes")
	}
}

func TestPicturesHaveTheSizesThatPagesGiveThem(t *testing.T) {
	replay := played(firstExample, "take 3 1")
	_, files := written(t, replay, reviewed(t, replay))
	tags := regexp.MustCompile(`src="([^"]*\.png)" width="(\d+)" height="(\d+)"`).FindAllStringSubmatch(files[indexPage]+files[reviewPage]+files[pageName(1)], -1)
	for _, tag := range tags {
		if got := must(png.DecodeConfig(strings.NewReader(files[tag[1]]))); fmt.Sprint(got.Width, got.Height) != tag[2]+" "+tag[3] {
			t.Errorf("%s is %d × %d", tag[0], got.Width, got.Height)
		}
	}
	if len(tags) < 8 {
		t.Errorf("only %d pictures were found", len(tags))
	}
}

func TestAPageWithNothingToWatchHasNoPlayer(t *testing.T) {
	best := reviewed(t, played(firstExample, "take 3 1")).Review.Best
	var review, comparison strings.Builder
	must(0, WriteReview(&review, reviewed(t, best).Review, Options{}))
	must(0, WriteComparison(&comparison, sim.Compare(best, best), [2]string{"a", "b"}, Options{}))
	for _, page := range []string{review.String(), comparison.String()} {
		expect(t, page, []string{"36"})
		if strings.Contains(page, "startPlayer") || strings.Contains(page, "assets/") {
			t.Error("the page has a player, or needs an asset")
		}
	}
	if !strings.Contains(comparison.String(), `srcset="data:image/png`) {
		t.Error("the dark map is missing, and no player can paint it")
	}
}

func TestAReviewsOwnPageLinksToNoMove(t *testing.T) {
	replay := takes(9, 5, 40)
	review := reviewed(t, replay).Review
	var out strings.Builder
	must(0, WriteReview(&out, review, Options{}))
	page, _, _ := strings.Cut(out.String(), "var recording")
	if strings.Contains(page, `href="#move=`) {
		t.Error("it links to moves that it cannot show")
	}
	watched := regexp.MustCompile(`href="#variation=\d+&amp;play"`).FindAllString(page, -1)
	slices.Sort(watched)
	if got := len(slices.Compact(watched)); got != len(review.Mistakes) {
		t.Errorf("%d of %d better plays can be watched", got, len(review.Mistakes))
	}
}

func TestOneFileHoldsALargeBoardOnlyAsTheMapsHeights(t *testing.T) {
	for size, held := range map[int]bool{largestHeldBoard: true, largestHeldBoard + 1: false} {
		var page strings.Builder
		must(0, WriteSingle(t.Context(), &page, takes(size, 5, 1), Options{}))
		if got := strings.Count(page.String(), "data:text/plain") == 2; got != held || strings.Count(page.String(), "var packedHeights") != 1 {
			t.Errorf("N = %d: it holds the board as text: %v", size, got)
		}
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
		if !strings.Contains(page[:512], `<meta name="generator" content="trolls">`) || !strings.Contains(page, "data:image/png") {
			t.Errorf("the %s page lacks its mark or its pictures", name)
		}
	}
	if _, files := written(t, replay, opts); !strings.HasPrefix(single.String(), files[singleFile]+"\n<!-- trolls ") {
		t.Error("the folder's file is not the same, less the stamp")
	}
}
