package page

import (
	"bytes"
	"context"
	"embed"
	"html/template"
	"sync"

	"trolls/cmd/internal/app"
	"trolls/draw/lang"
	"trolls/site"
)

var (
	//go:embed templates
	templateFiles embed.FS
	//go:embed files
	files embed.FS
)

// A view is what a template shows.
type view[Content any] struct {
	Tabs    []tab
	Content Content
}

type tab struct {
	ID, Label, Href string
	Current         bool
}

var parsed sync.Map // the templates of each language

func templates(words lang.Lang) (*template.Template, error) {
	if t, ok := parsed.Load(words); ok {
		return t.(*template.Template), nil
	}
	t, err := template.New("").Funcs(template.FuncMap{
		"say": words.Say, "lang": func() lang.Lang { return words }, "languages": lang.All, "mostMB": func() int { return app.MostRequestMB },
	}).ParseFS(templateFiles, "templates/*")
	if err == nil {
		parsed.Store(words, t)
	}
	return t, err
}

// render runs a template, under a bar in which the tab of one address is marked.
func render[Content any](words lang.Lang, name, current string, content Content) (Reply, error) {
	t, err := templates(words)
	if err != nil {
		return Reply{}, err
	}
	v := view[Content]{Content: content}
	for _, place := range [][2]string{{"start", StartPage}, {"board", app.EditorPage}, {"puzzles", puzzlesPage}, {"games", libraryPage}} {
		v.Tabs = append(v.Tabs, tab{"to-" + place[0], words.Say("tab." + place[0]), place[1], place[1] == current})
	}
	var page bytes.Buffer
	err = t.ExecuteTemplate(&page, name, v)
	return Reply{Type: htmlType, Body: page.Bytes()}, err
}

// ReplayParts is for app.Host.
func ReplayParts(a *app.App, words lang.Lang, id string) site.Host {
	return func(part string) (template.HTML, error) {
		menu, err := a.ReplayMenu(app.Caller{Context: context.Background(), Words: words}, id)
		if err != nil {
			return "", err
		}
		reply, err := render(words, "replay-"+part, "", menu)
		return template.HTML(reply.Body), err // escaped by its own template
	}
}

// A PlainForm is the editor for a browser that cannot run its scripts.
type PlainForm struct {
	Token              string
	Name, Board, Moves string
	Large              int // the size of the open board, if it is too long for its box

	BoardFaults, MoveFaults []QuotedFault
	Refusal                 string
}

// A QuotedFault has the line at fault beside it, since a plain box cannot mark one.
type QuotedFault struct{ Text, Line string }

// Plain returns the form's page.
func Plain(words lang.Lang, form PlainForm) (Reply, error) {
	return render(words, "plain.html", "", form)
}
