package page

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"html/template"
	"io/fs"
	"regexp"
	"sync"

	"trolls/cmd/internal/app"
	"trolls/draw/lang"
	"trolls/sim/list"
	"trolls/site/pages"
)

var (
	//go:embed templates
	templateFiles embed.FS
	//go:embed files
	files embed.FS
)

// A layout is what stands round a template's content.
type layout struct {
	template string
	Sheets   []string // after commonSheets
	Scripts  []string // after the client, which a page without scripts lacks too
	ForAll   bool     // an older browser may stay, and is not sent to the plain form
	NoTabs   bool
}

var commonSheets = []string{"/assets/style.css", "/assets/dark.css", "/page/app.css"}

var (
	startLayout = layout{
		template: "start.html",
		Sheets:   []string{"/page/start.css"},
		Scripts:  []string{"/page/start.js"},
	}
	libraryLayout = layout{template: "library.html", Scripts: []string{"/page/library.js"}}
	waitLayout    = layout{template: "wait.html", Scripts: []string{"/page/wait.js"}}
	missingLayout = layout{template: "missing.html", ForAll: true}
	plainLayout   = layout{template: "plain.html", Sheets: []string{"/page/form.css"}, ForAll: true, NoTabs: true}
	editorLayout  = layout{
		template: "editor.html",
		Sheets:   []string{"/page/form.css", "/page/editor.css"},
		Scripts: []string{
			"/page/lines.js", "/page/marks.js", "/page/grid.js", "/page/keeper.js",
			"/page/draft.js", "/page/sources.js", "/page/editor.js",
		},
	}
	gameLayout = layout{
		template: "play.html",
		Sheets:   []string{"/assets/viewer.css", "/page/play.css"},
		Scripts: []string{
			"/assets/reel.js", "/assets/painter.js", "/assets/stage.js", "/assets/map.js",
			"/page/playboard.js", "/page/play.js",
		},
		ForAll: true, // it says what the game needs
	}
)

// A view is a whole page.
type view struct {
	layout
	Title string
	Tab   string // the address of the one that is marked
	Body  template.HTML
}

// A tab of the bar has a name, which its id and its phrase are made of.
type tab struct{ Name, Address string }

var tabs = []tab{{"start", StartPage}, {"board", app.EditorPage}, {"puzzles", puzzlesPage}, {"games", libraryPage}}

var parsed sync.Map // the templates of each language

func templates(words lang.Lang) *template.Template {
	if t, ok := parsed.Load(words); ok {
		return t.(*template.Template)
	}
	phrases := scriptPhrases(words)
	t := template.New("").Funcs(template.FuncMap{
		"say":       words.Say,
		"problem":   words.Problem,
		"phrases":   func() string { return phrases },
		"lang":      func() lang.Lang { return words },
		"languages": lang.All,
		"list":      func(items ...any) []any { return items },
		"tabs":      func() []tab { return tabs },
		"mostMB":    func() int { return app.MostRequestMB },
	})
	template.Must(t.ParseFS(templateFiles, "templates/*")) // They are built in.
	template.Must(t.ParseFS(pages.Assets(), "templates/head.html", "templates/map.html"))
	parsed.Store(words, t)
	return t
}

var saidInScript = regexp.MustCompile(`say\("([\w.]+)"`)

// scriptPhrases returns, as JSON, every phrase that a script says.
func scriptPhrases(words lang.Lang) string {
	phrases := map[string]string{}
	scripts, _ := fs.Glob(files, "files/*.js") // the pattern is sound, and the files are built in
	for _, name := range scripts {
		script, _ := files.ReadFile(name)
		for _, call := range saidInScript.FindAllStringSubmatch(string(script), -1) {
			phrases[call[1]] = words.Say(call[1])
		}
	}
	text, _ := json.Marshal(phrases)
	return string(text)
}

// execute runs a template, which escapes all that it is given.
func execute(words lang.Lang, name string, content any) (template.HTML, error) {
	var out bytes.Buffer
	err := templates(words).ExecuteTemplate(&out, name, content)
	return template.HTML(out.String()), err
}

// render returns a page, under a bar in which the tab of one address is marked.
func (l layout) render(words lang.Lang, title, tab string, content any) (Reply, error) {
	body, err := execute(words, l.template, content)
	if err != nil {
		return Reply{}, err
	}
	l.Sheets = list.Concat(commonSheets, l.Sheets)
	page, err := execute(words, "page.html", view{l, title, tab, body})
	return fileReply(l.template, []byte(page)), err
}

// ReplayParts is for app.Host.
func ReplayParts(a *app.App, words lang.Lang, id string) pages.Host {
	return func(part string) (template.HTML, error) {
		menu, err := a.ReplayMenu(app.Caller{Context: context.Background(), Words: words}, id)
		if err != nil {
			return "", err
		}
		return execute(words, "replay-"+part, menu)
	}
}
