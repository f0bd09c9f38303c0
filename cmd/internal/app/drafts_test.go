package app

import (
	"fmt"
	"testing"

	"trolls/draw/lang"
)

func (r *rig) keep(name string) Draft {
	d := grid("x", "7")
	d.Name = name
	must(r.Keep(r.c, Revision{Draft: d}))
	return d
}

func TestABoardFromTheCommandLineLeavesTheKeptDraft(t *testing.T) {
	r := start(t)
	r.keep("earlier")
	r.restart()
	expect(t, "the error", r.EditFiles(lang.English, "b.txt", []byte("3 1 5"), []byte("put 0 0\r\n")), nil)
	want := Loaded{grid("3", "5"), []Message{{Text: lang.English.Say("edit.drafts.waiting")}}}
	want.Name, want.Moves = "b.txt", "put 0 0\n"
	expect(t, "the first draft", must(r.Recall(r.c, "")), want)

	later := r.keep("later")
	expect(t, "the current draft", r.Current(lang.English), Loaded{Draft: later})
	r.keep("earlier")
	var names []string
	for _, k := range r.Library(DraftKind) {
		names = append(names, must(r.Recall(r.c, k.ID)).Name)
	}
	expect(t, "the drafts, each once", names, []string{"earlier", "later"})
}

func TestAFaultyFileOpensInThePasteBox(t *testing.T) {
	r := start(t)
	for _, file := range []string{"1\r\n1\r\nx", "\xff\xfe1\x00\n\x001\x00\n\x00x\x00", "1\x00\n\x001\x00\n\x00x\x00"} {
		r.restart()
		err := r.EditFiles(lang.English, "bad.txt", []byte(file), nil)
		if d := r.Current(lang.English); err != nil || d.Pasted != "1\n1\nx" || d.PastedName != "bad.txt" {
			t.Errorf("%q gives %+v, %v", file, d, err)
		}
	}
	if r.EditFiles(lang.English, "a.png", []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"), nil) == nil {
		t.Error("a picture opens")
	}
}

func TestDamagedEntriesArePassedOver(t *testing.T) {
	r := start(t)
	sound := r.keep("sound")
	r.take()
	for i, damage := range []string{"", "{\x00", "null", `{"cells": []}`, `{"cells": [["1", "2"]]}`} {
		key := fmt.Sprintf("9%018d-%[1]d", i)
		for _, kind := range []string{DraftKind, GameKind, ReplayKind} {
			expect(t, "the save", r.store.Save(kind, key, []byte(damage)), nil)
			expect(t, "the card of "+damage, refusal(r.Card(r.c, Kept{kind, fmt.Sprint(i)})).Reason, NotFound)
		}
		expect(t, "recalling "+damage, refusal(r.Recall(r.c, key)).Reason, NotFound)
	}
	r.restart()
	expect(t, "the first draft", r.Current(lang.English).Draft, sound)
	expect(t, "the last game", r.LastGame(), GamePages+"three")
}

func TestAStoreThatRefusesIsReportedAndTheRunKeepsTheDraft(t *testing.T) {
	r, d := start(t), grid("2", "5")
	r.store.full = true
	expect(t, "the reason", refusal(r.Keep(r.c, Revision{Draft: d})).Text, r.c.Words.Say("edit.unkept")+": full")
	expect(t, "the current draft", must(r.Recall(r.c, d.ID())).Draft, d)
}

func TestAPageCanNameOnlyOurOwnShelves(t *testing.T) {
	r := start(t)
	r.Speak(lang.Bulgarian)
	k := Kept{profileKind, profileID}
	expect(t, "the card", refusal(r.Card(r.c, k)).Reason, Malformed)
	expect(t, "deleting it", refusal(r.Discard(r.c, k)).Reason, Malformed)
	expect(t, "the profiles", len(r.store.Keys(profileKind)), 1)
}

func TestNoDraftOrReplayGoesUntilItIsDeleted(t *testing.T) {
	const many = 120
	r := start(t)
	for i := range many {
		r.keep(fmt.Sprint(i))
		r.solve(grid(fmt.Sprint(i+1), "7"))
		r.follow("town")
		r.Speak(lang.Bulgarian)
	}
	for kind, want := range map[string]int{DraftKind: many, ReplayKind: many + 1, profileKind: 1} {
		expect(t, "the entries of "+kind, len(r.store.Keys(kind)), want)
	}
	must(r.Discard(r.c, r.Library(DraftKind)[many-1]))
	expect(t, "the oldest draft after that", must(r.Recall(r.c, r.Library(DraftKind)[many-2].ID)).Name, "1")
}
