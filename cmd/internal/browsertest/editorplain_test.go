package browsertest

import (
	"os"
	"path/filepath"
	"testing"

	"trolls/cmd/internal/web"
)

func TestABrowserThatCannotRunTheEditorGetsThePlainForm(t *testing.T) {
	for name, removal := range map[string]string{"an old one": "delete window.DecompressionStream", "no scripts": ""} {
		t.Run(name, func(t *testing.T) {
			r := runServer(t, web.Config{})
			b := chromium.newTab(t, r.URL())
			b.forgive("status of 422") // how a bad board is refused
			if removal == "" {
				b.withoutScripts()
			} else {
				b.beforeEachPage(removal)
			}
			b.visit(r.URL())
			b.at("/plain")
			b.await(element("#board")+`.value.split("\n", 2)`, "20,6")
			b.inspect("plain")
			b.fill("#board", "4\n3\n1 2 3\n5 x 7\n9 1 8")
			b.fill("#name", "моето")
			b.click("#solve")
			b.shows("#board-messages .quoted", "5 x 7")
			b.click("#bg")
			b.await("document.documentElement.lang", "bg")
			b.reports("#board-messages", badHeight(4, 1, 1))
			b.inspect("plain-fault-bg")
			b.fill("#board", "4\n3\n1 2 3\n5 6 7\n9 1 8")
			b.click("#solve")
			b.at("/move-0001.html")
			b.await("picture.naturalWidth", "1280")
			eventually(t, func() error {
				_, err := os.Stat(filepath.Join(r.Home, "моето-replay", "move-0004.html"))
				return err
			})
			b.click("#to-board")
			b.at("/plain")
			b.holds("#board", "4\n3\n1 2 3\n5 6 7\n9 1 8\n")
		})
	}
}
