package pages

import (
	"embed"
	"html/template"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"trolls/draw/lang"
	"trolls/sim/list"
)

//go:embed assets templates
var builtIn embed.FS

// Assets returns the pages' style sheets, typeface and scripts, under the paths that they
// have in a folder, and their head, in templates/head.html, so that another page can look like them.
func Assets() fs.FS { return builtIn }

// The files in assets: those that every page uses, and what the viewer adds to them.
var (
	pageAssets   = assets("style.css", "dark.css", "Go-Regular.woff", "Go-Bold.woff", "address.js", "memory.js", "save.js")
	playerAssets = assets("viewer.js", "reel.js", "film.js", "painter.js", "stage.js", "pace.js", "map.js", "player.js")
	viewerAssets = list.Concat(pageAssets, playerAssets, assets("viewer.css", "pages.js"))
)

func assets(names ...string) (files []file) {
	for _, name := range names {
		files = append(files, asset(builtIn, "assets/"+name))
	}
	return files
}

// asset returns an embedded file, under the name that it has in a folder.
func asset(from fs.FS, name string) file {
	return newFile("assets/"+path.Base(name), func() (string, error) {
		content, err := fs.ReadFile(from, name)
		return string(content), err
	})
}

// A page is what page.html shows: a head, a bar, and each sheet that is not nil.
// It is rendered with a folder's links, and alone.go makes it stand without the folder.
type page struct {
	Title  string
	Bar    bar
	Alone  bool   // it needs no other file
	Player []file // the player's scripts, unless pages.js is to load them

	Viewer     *viewerSheet
	Summary    *summary
	Review     *reviewSheet
	Comparison *comparisonSheet
	Own        template.HTML // a report's sheet, which also heads any review
}

func (p page) file(t *template.Template, name string) file {
	return newFile(name, func() (string, error) { return render(t, "page.html", p) })
}

func joinTitle(title, name string) string { return strings.TrimSuffix(title+" · "+name, " · ") }

// A bar tops every page. It says where the reader is and how the play ends, and leads to the other pages.
type bar struct {
	Name, Outcome string
	Proven        bool // the play is the best there is
	Tabs          []tab
	Current       string // the id of this page's tab
}

// A tab's label is the key of a phrase.
type tab struct{ ID, Label, Href string }

// The ids of a replay's tabs.
const (
	movesTab   = "moves"
	reviewTab  = "review"
	summaryTab = "summary"
)

// newBar returns the bar of the replay's page whose tab has an id.
func newBar(p *play, current string) bar {
	b := bar{Name: p.opts.Name, Outcome: p.result.Outcome, Proven: p.bounds.Optimal(), Current: current}
	if p.pageless {
		return b
	}
	b.Tabs = []tab{{movesTab, "stat.moves", pageName(p.firstMove())}}
	if p.review != nil {
		b.Tabs = append(b.Tabs, tab{reviewTab, "review.title", reviewPage})
	}
	b.Tabs = append(b.Tabs, tab{summaryTab, "summary", indexPage})
	return b
}

// A Host gives a program's own part of every page: "head", "bar", "save", "tools" or "foot".
// Its links must start with a slash, a question mark or a hash.
// The foot must define the player's function fetchPart, which resolves to Live.Part.
type Host func(part string) (template.HTML, error)

// newTemplates returns every page's templates, in a language. The host may be nil.
func newTemplates(words lang.Lang, host Host) *template.Template {
	hosted := host != nil
	if !hosted {
		host = func(string) (template.HTML, error) { return "", nil }
	}
	funcs := template.FuncMap{
		"lang": words.String, "say": words.Say,
		"number": words.Number, "signed": words.Signed, "rate": words.Rate, "shift": words.Shift,
		"host": host, "hosted": func() bool { return hosted },
		// This cuts a phrase at {1}, where the template puts an element. The values are {2} and on.
		"around": func(key string, values ...any) (s struct{ Before, After string }) {
			values = append([]any{"{1}"}, values...)
			s.Before, s.After, _ = strings.Cut(words.Say(key, values...), "{1}")
			return s
		},
	}
	// A fixed phrase is written into its template once, since each action is slow.
	fold := func(action string) string {
		return template.HTMLEscapeString(words.Say(fixedPhrase.FindStringSubmatch(action)[1]))
	}
	all := template.New("").Funcs(funcs)
	names, _ := fs.Glob(builtIn, "templates/*") // The pattern is sound, and the files are built in.
	for _, name := range names {
		text, _ := builtIn.ReadFile(name)
		template.Must(all.New(path.Base(name)).Parse(fixedPhrase.ReplaceAllStringFunc(string(text), fold)))
	}
	return all
}

var fixedPhrase = regexp.MustCompile(`{{say "([^"]*)"}}`)

// render runs a template into memory, because a template writes in crumbs.
func render[Data any](t *template.Template, name string, data Data) (string, error) {
	var html strings.Builder
	err := t.ExecuteTemplate(&html, name, data)
	return html.String(), err
}

// relink changes each link from a rendered page to a file of its folder.
// Templates escape the quotes in all text, so those that are left enclose the values of attributes.
func relink(html string, change func(link string) string) string {
	pieces := strings.Split(html, `"`)
	for i := 1; i < len(pieces); i += 2 {
		attribute, value := pieces[i-1], pieces[i]
		isLink := strings.HasSuffix(attribute, "href=") || strings.HasSuffix(attribute, "src=") ||
			strings.HasSuffix(attribute, "srcset=")
		if isLink && strings.IndexAny(value, "/?#") != 0 && !strings.HasPrefix(value, "data:") {
			pieces[i] = change(value)
		}
	}
	return strings.Join(pieces, `"`)
}
