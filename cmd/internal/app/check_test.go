package app

import (
	"fmt"
	"strings"
	"testing"

	"trolls/draw/lang"
	"trolls/sim"
)

// places returns the field and the line of each error.
func places(messages ...Message) (all []string) {
	for _, m := range messages {
		if m.IsError {
			all = append(all, fmt.Sprint(m.Field, ":", m.Line))
		}
	}
	return all
}

func TestDraftsAreJudgedInTheCommandLinesWords(t *testing.T) {
	r, d := start(t), grid("2", "1,x", "1,6")
	_, bad := sim.ParseHeight(sim.Tile{Col: 1}, "x")
	level := must(sim.NewBoard([][]int{{1, 0}, {1, 6}})).EqualNeighbours(1)[0]
	for _, words := range lang.All() {
		r.c.Words = words
		p, badText := must(r.Check(r.c, d)), Describe(words, bad).Text
		marked := Message{Text: badText, IsError: true, Field: gridField, Word: "x", Tiles: []sim.Tile{{Col: 1}}}
		expect(t, "the bad cell", p.Messages[0], marked)
		expect(t, "the level cells", p.Level, []Message{{Text: words.Problem(level), Tiles: []sim.Tile{{}, {Row: 1}}}})
		expect(t, "the refusal", refusal(r.Watch(r.c, Source{Draft: &d})).Text, badText)
	}
}

func TestEachMistakeHasItsPlace(t *testing.T) {
	r := start(t)
	for want, d := range map[string]Draft{
		"budget:0":                   grid("0", "1"),
		"moves:1 moves:3 moves:4":    {Budget: "9", Cells: [][]string{{"5"}}, Moves: "jump\ntake 0 0\nput 0 7\nput"},
		"pasted:4":                   {Budget: "1", Cells: [][]string{{"1"}}, Pasted: "1\n2\n1 2\n3"},
		"pasted:3 pasted:3 pasted:4": {Budget: "1", Cells: [][]string{{"1"}}, Pasted: "1\n2\nx y\n3"},
		"pasted:2 pasted:3":          {Budget: "1", Cells: [][]string{{"1"}}, Pasted: "1,2,3\n4,,6\n7,x,9"},
	} {
		all := strings.Fields(want)
		expect(t, "the check", places(must(r.Check(r.c, d)).Messages...), all)
		expect(t, "the replay and the game", places(refusal(r.Watch(r.c, Source{Draft: &d})), refusal(r.Play(r.c, Source{Draft: &d}))), []string{all[0], all[0]})
	}
	expect(t, "the replays", r.Library(ReplayKind), []Kept{})
	for field, link := range map[string]string{
		"size": "size=0", "low": "size=2&low=1.5", "high": "size=2&high=1", "seed": "size=2&seed=abc",
	} {
		expect(t, "the field", refusal(r.Edit(r.c, link+"&moves=1")).Field, "random-"+field)
	}
}

func TestOnlyASoundBoardIsSaved(t *testing.T) {
	r := start(t)
	expect(t, "the file", must(r.Text(r.c, Draft{Name: "../<b>.csv", Budget: "7", Text: "1 1 5"})), Download{"b.txt", "7\n1\n5\n"})
	expect(t, "the field", refusal(r.Text(r.c, grid("0", "1"))).Field, budgetField)
	expect(t, "a ragged grid", refusal(r.Text(r.c, grid("1", "1,2"))).Reason, Failed)
}

func TestABareGridKeepsItsHolesAndTakesUTF16(t *testing.T) {
	r, whole := start(t), grid("", "1,2,3", "4,5,6", "7,8,9")
	for file, want := range map[string]Draft{
		"1\t2\t3\r\n4\t5\t6\r\n7\t8\t9\r\n": whole,
		"\xff\xfe" + strings.Join(strings.Split("1\t2\t3\n4\t5\t6\n7\t8\t9\n", ""), "\x00") + "\x00": whole,
		"4\t\t2\n5\t6\t\n\t1\t8\n": grid("", "4,,2", "5,6,", ",1,8"),
	} {
		want.Name = "file-0"
		expect(t, "the draft", must(r.Read(r.c, files(file))).Draft, want)
	}
	parts := must(r.Read(r.c, files("1\t2\t3\n4\t-5\t6\n7\t8\t9\n")))
	m := must(r.Check(r.c, grid("1", "1").With(parts.Draft))).Messages[0]
	if m.Line != 2 || m.Word != "-5" || m.Tiles[0] != (sim.Tile{Row: 1, Col: 1}) {
		t.Errorf("a bad height gives %#v", m)
	}
}

func TestSamplesAreTheBoardsOfTheirRecipes(t *testing.T) {
	r := start(t)
	for name, recipe := range map[string]sim.Recipe{
		"village": {Size: 6, Budget: 20, Kind: "uniform", Low: 1, High: 9, Seed: 3},
		"valley":  {Size: 30, Budget: 200, Kind: "hills", Low: 1, High: 200, Seed: 2},
		"contest": {Size: 1000, Budget: 1000, Kind: "uniform", Low: 1, High: 1000, Seed: 1},
	} {
		d := must(r.Edit(r.c, name))
		if d.Name != name || d.Typed() != contestText(must(sim.Random(recipe))) || (d.Cells == nil) != (d.Size > 16) {
			t.Errorf("%s is %.200v", name, d)
		}
	}
	for _, s := range Samples {
		_, _, err := LoadSample(s.Name)
		expect(t, s.Name, err, nil)
	}
	expect(t, "no sample", refusal(r.Edit(r.c, "other")).Text, r.c.Words.Say("link.key", "other"))
}
