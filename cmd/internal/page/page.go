// Package page is what the app shows: its pages, and their scripts and pictures.
//
// It knows no HTTP, so that a server or a browser's worker can answer for the same addresses.
// The scripts are for the player's browsers. Any other is sent to the plain form.
//
// trolls.html shows one page after another in one window. So a script reaches the address only through
// trolls.place and trolls.linkOf, and the app only through call. It declares no global class, and waits only for
// calls, timeouts, animation frames, events, sizes and the reading of a File or a Response,
// which onepage/document.js ends with the page.
package page

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"trolls/cmd/internal/app"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site/pages"
)

// The addresses that no call leads to.
const (
	StartPage   = "/"
	puzzlesPage = "/puzzles/"
	libraryPage = "/games/"
)

// A Reply is what stands at an address.
type Reply struct {
	Type     string
	Body     []byte
	Redirect string // if not empty, there is no body
	Missing  bool   // the body is a page that says so
	Game     string // the link that makes a replay's game, if one is short enough
}

// types is fixed here because Go reads them from the registry on Windows, where they are often wrong.
var types = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".woff": "font/woff", ".png": "image/png", ".svg": "image/svg+xml", ".txt": "text/plain; charset=utf-8",
}

// Get returns what stands at an address.
// One that asks for a language sets it, and leads to the same page without that.
// Its fragment, which no server is sent, may be the Game of a replay that is not kept.
func Get(ctx context.Context, a *app.App, address *url.URL) (Reply, error) {
	if words, err := lang.Parse(address.Query().Get("lang")); err == nil {
		a.Speak(words)
		return Reply{Redirect: (&url.URL{Path: "/" + strings.TrimLeft(address.Path, `/\`)}).String()}, nil
	}
	r := request{a, app.Caller{Context: ctx, Words: a.Language()}, address.Fragment}
	reply, err := r.get(address.Path)
	var m app.Message
	if errors.Is(err, fs.ErrNotExist) {
		m = app.Message{Text: r.Words.Say("page.missing")}
	} else if !errors.As(err, &m) {
		return reply, err
	}
	reply, err = missingLayout.render(r.Words, "", "", m.Text)
	reply.Missing = true
	return reply, err
}

type request struct {
	app *app.App
	app.Caller
	link string
}

func (r request) get(address string) (Reply, error) {
	section, rest, _ := strings.Cut(strings.TrimPrefix(address, "/"), "/")
	section = "/" + section + "/"
	switch {
	case section == app.GamePages:
		return r.game(rest)
	case section == app.ReplayPages:
		return r.replay(rest)
	case rest != "":
		return Fixed(r.Words, address)
	case section == app.EditorPage:
		content := editorView{app.Samples, sim.Kinds(), app.LargestGrid}
		return editorLayout.render(r.Words, r.Words.Say("edit.title"), app.EditorPage, content)
	case section == puzzlesPage:
		course, err := r.app.Puzzles(r.Caller, app.Nothing{})
		return Reply{Redirect: course.Next.URL}, err
	case section == libraryPage:
		return libraryLayout.render(r.Words, r.Words.Say("tab.games"), libraryPage, r.app)
	}
	return Fixed(r.Words, address)
}

// Fixed returns what is the same for every user: the start page, a picture of it, a script or a style sheet.
func Fixed(words lang.Lang, address string) (Reply, error) {
	content, err := []byte(nil), fs.ErrNotExist
	switch folder, name := path.Split(address); {
	case address == StartPage:
		return startPage(words)
	case types[path.Ext(name)] == "":
	case folder == "/assets/":
		content, err = fs.ReadFile(pages.Assets(), address[1:])
	case folder == "/page/":
		content, err = files.ReadFile("files/" + name)
	case folder == picturesFolder:
		content, err = picture(name)
	}
	return fileReply(address, content), err
}

func fileReply(name string, content []byte) Reply {
	return Reply{Type: types[path.Ext(name)], Body: content}
}

type editorView struct {
	Samples     []app.Sample
	Kinds       []string
	LargestGrid int
}

func (r request) game(rest string) (Reply, error) {
	id, name, _ := strings.Cut(rest, "/")
	if id == "" {
		return Reply{Redirect: r.app.LastGame()}, nil
	}
	if name != "" {
		texts, err := r.app.GameFiles(r.Caller, id)
		text, ok := texts[name]
		if err == nil && !ok {
			err = fs.ErrNotExist
		}
		return fileReply(name, []byte(text)), err
	}
	menu, err := r.app.GameMenu(r.Caller, id)
	if err != nil {
		return Reply{}, err
	}
	tab := libraryPage
	if menu.Puzzle != "" {
		tab = puzzlesPage
	}
	return gameLayout.render(r.Words, menu.Name, tab, menu)
}

// replay returns one of a replay's files. If the replay is not kept, the request's link makes it.
// Until it has been solved or reviewed, a page is the one that waits for that.
func (r request) replay(rest string) (reply Reply, err error) {
	id, name, _ := strings.Cut(rest, "/")
	menu, err := r.app.ReplayMenu(r.Caller, id)
	if err != nil && r.link != "" {
		address, err := r.app.Watch(r.Caller, app.Source{Link: r.link})
		return Reply{Redirect: address + name}, err
	}
	if err != nil {
		return reply, err
	}
	defer func() { reply.Game = menu.Link }()
	isEntrance := name == "" || name == app.ReviewPage
	if !menu.Studied && (isEntrance || path.Ext(name) == ".html") {
		return waitLayout.render(r.Words, menu.Name, "", menu)
	}
	live, err := r.app.Live(r.Caller, id)
	if err != nil {
		return Reply{}, err
	}
	if isEntrance {
		return Reply{Redirect: app.ReplayPages + id + "/" + live.FirstPage(name == app.ReviewPage)}, nil
	}
	var content bytes.Buffer
	err = live.Write(&content, name)
	return fileReply(name, content.Bytes()), err
}
