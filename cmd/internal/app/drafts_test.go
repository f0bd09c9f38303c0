package app

import (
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
	expect(t, "the error", r.Edit(lang.English, "b.txt", File("3 1 5"), File("put 0 0\r\n")), nil)
	want := Loaded{grid("3", "5"), []Message{{Text: lang.English.Say("edit.drafts.waiting")}}}
	want.Name, want.Moves = "b.txt", "put 0 0\n"
	expect(t, "the first draft", must(r.Recall(r.c, DraftKey{})), want)

	later := r.keep("later")
	expect(t, "the current draft", r.Current(lang.English), Loaded{Draft: later})
	r.keep("earlier")
	others := must(r.Drafts(r.c, later))
	if len(others) != 1 || others[0].Name != "earlier" || others[0].Sketch != "1 × 1, C = x: 7" {
		t.Errorf("the other drafts are %+v", others)
	}
}

func TestAFaultyFileOpensInThePasteBox(t *testing.T) {
	r := start(t)
	for _, file := range []string{"1\r\n1\r\nx", "\xff\xfe1\x00\n\x001\x00\n\x00x\x00", "1\x00\n\x001\x00\n\x00x\x00"} {
		r.restart()
		err := r.Edit(lang.English, "bad.txt", File(file), nil)
		if d := r.Current(lang.English); err != nil || d.Pasted != "1\n1\nx" || d.PastedName != "bad.txt" {
			t.Errorf("%q gives %+v, %v", file, d, err)
		}
	}
	if r.Edit(lang.English, "a.png", File("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"), nil) == nil {
		t.Error("a picture opens")
	}
}

func TestDamagedEntriesArePassedOver(t *testing.T) {
	r := start(t)
	sound := r.keep("sound")
	r.take()
	for _, damage := range []string{"", "{\x00", "null", `{"cells": []}`, `{"cells": [["1", "2"]]}`} {
		k := must(r.drafts.Save([]byte(damage), ""))
		expect(t, "recalling "+damage, refusal(r.Recall(r.c, DraftKey{k})).Reason, NotFound)
		must(r.games.Save([]byte(damage), ""))
	}
	r.restart()
	expect(t, "the first draft", r.Current(lang.English).Draft, sound)
	expect(t, "the moves left in the first game", r.act(Act{}).Left, "1")
}

func TestAStoreThatRefusesIsReportedAndTheRunKeepsTheDraft(t *testing.T) {
	r, d := start(t), grid("2", "5")
	r.drafts.full = true
	expect(t, "the reason", refusal(r.Keep(r.c, Revision{Draft: d})).Reason, Unsaved)
	expect(t, "the current draft", r.Current(lang.English).Draft, d)
}
