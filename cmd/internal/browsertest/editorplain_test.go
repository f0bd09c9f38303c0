package browsertest

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"

	editor "trolls/cmd/internal/web"
)

func TestABrowserThatCannotRunTheEditorGetsThePlainForm(t *testing.T) {
	const noClassList, noBlob, noFileReader = "delete Element.prototype.classList;", "delete window.Blob;", "delete window.FileReader;"
	for name, removal := range map[string]string{
		"IE9": noClassList + noBlob + noFileReader, "classList": noClassList, "Blob": noBlob, "FileReader": noFileReader, "scripts": "",
	} {
		t.Run(name, func(t *testing.T) {
			r := runEditor(t, editor.Config{})
			b := open(t, r.URL(), "plain")
			b.page.MustEvalOnNewDocument(removal)
			if err := (proto.EmulationSetScriptExecutionDisabled{Value: removal == ""}).Call(b.page); err != nil {
				t.Fatal(err)
			}
			b.page.MustNavigate(r.URL())
			b.at("/plain?lang=en")
			b.await(element("#board")+".value", "20\n6\n")
			if name != "IE9" && name != "scripts" {
				return
			}
			b.inspect("plain")
			b.fill("#board", "4\n3\n1 2 3\n5 x 7\n9 1 8")
			b.fill("#name", "моето")
			b.click("#solve")
			b.shows("#board-messages .quoted", "5 x 7")
			b.click("#bg")
			b.shows("#board-messages", "намерено е „x“")
			b.inspect("plain-fault-bg")
			b.fill("#board", "4\n3\n1 2 3\n5 6 7\n9 1 8")
			b.click("#solve")
			b.at("/replays/1/move-0001.html")
			b.shows("#folder", "моето-replay")
			b.click(".banner a")
			b.at("/plain?lang=bg")
			b.holds("#board", "4\n3\n1 2 3\n5 6 7\n9 1 8\n")
			b.shows("#replays", "моето-replay")
		})
	}
}
