package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func (c client) keepDraft(name string) {
	c.Helper()
	c.expect(c.post("api/keep", `{"draft": {"name": "`+name+`", "budget": "x", "size": 1, "cells": [["7"]]}}`), 200, `"key"`)
}

func TestABoardFromTheCommandLineLeavesTheKeptDraft(t *testing.T) {
	state := t.TempDir()
	startWith(t, Config{State: state}).keepDraft("unsaved")
	c := startWith(t, Config{State: state, Name: "b.txt", Board: []byte("3 1 5"), Moves: []byte("put 0 0\r\n")})
	c.expect(c.post("api/recall", `{}`), 200, `{"name":"b.txt","budget":"3","size":1,"cells":[["5"]],"moves":"put 0 0\n","notes":[{"text":"The draft that you left`)
	c.keepDraft("later")
	c.expect(c.post("api/drafts", `{}`), 200, `"name":"unsaved","sketch":"1 × 1, C = x: 7"`)
	c.expect(c.post("api/recall", `{}`), 200, `"name":"later"`)
}

func TestAFaultyFileOpensInThePasteBox(t *testing.T) {
	for _, file := range []string{"1\r\n1\r\nx", "\xff\xfe1\x00\n\x001\x00\n\x00x\x00", "1\x00\n\x001\x00\n\x00x\x00"} {
		c := startWith(t, Config{State: t.TempDir(), Name: "bad.txt", Board: []byte(file)})
		c.expect(c.post("api/recall", `{}`), 200, `"pasted":"1\n1\nx","pastedName":"bad.txt"`)
	}
	if _, err := Listen(Config{State: t.TempDir(), Name: "a.png", Board: []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")}); err == nil || !strings.Contains(err.Error(), "found binary") {
		t.Errorf("a picture gives %v", err)
	}
}

func TestDamagedDraftsDoNotStopTheEditor(t *testing.T) {
	state := t.TempDir()
	first := startWith(t, Config{State: state})
	first.keepDraft("sound")
	for i, damage := range []string{"", "null", `{"cells": []}`, `{"cells": [["1", "2"]]}`} {
		if err := writeWhole(first.drafts.store.path(key("9000000000000000000-0000000"+string(rune('0'+i)))), []byte(damage)); err != nil {
			t.Fatal(err)
		}
	}
	c := startWith(t, Config{State: state})
	c.expect(c.post("api/recall", `{}`), 200, `"name":"sound"`)
	c.expect(c.post("api/recall", `{"key": "9000000000000000000-00000001"}`), 422, "no longer kept")
}

func TestADiskThatRefusesIsReportedAndTheRunKeepsTheDraft(t *testing.T) {
	state := filepath.Join(t.TempDir(), "a file")
	if err := os.WriteFile(state, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	c := startWith(t, Config{State: state})
	c.expect(c.post("api/keep", `{"draft": `+smallDraft+`}`), 422, "cannot be kept on disk")
	c.expect(c.post("api/recall", `{}`), 200, `[["1","2"],["4","6"]]`)
}
