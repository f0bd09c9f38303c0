package site

import (
	"bytes"
	"embed"
	"encoding/json"
	"html/template"
	"io"
	"io/fs"
	"regexp"
	"strings"
	"sync"

	"trolls/draw"
	"trolls/draw/lang"
)

var (
	//go:embed templates
	templateFiles embed.FS
	//go:embed assets
	assets embed.FS
)

// Assets returns the pages' style sheet, typeface and scripts, under the paths
// that they have in a folder, so that another page can look like them.
func Assets() fs.FS { return assets }

func asset(name string) file {
	return file{name, func(out io.Writer) error {
		content, err := assets.ReadFile(name)
		if err == nil {
			_, err = out.Write(content)
		}
		return err
	}}
}

// A form is the kind of place that pages are written for.
type form int

const (
	inFolder  form = iota // a page links to other pages and files
	inOneFile             // it holds its files, and its player shows the moves
	inReport              // it holds its files, and has no moves to show
)

// templates are ready for a language and a form.
type templates struct {
	*template.Template
	form  form
	fixed sync.Map // what viewerPage.Fixed has rendered
}

// host lets a program add to the pages. It must come before any is rendered.
func (t *templates) host(h Host) {
	t.Funcs(template.FuncMap{"host": h, "hosted": func() bool { return true }})
}

func parseTemplates(words lang.Lang, f form) (*templates, error) {
	t, err := template.New("").Funcs(templateFuncs(words, f)).ParseFS(templateFiles, "templates/*")
	return &templates{Template: t, form: f}, err
}

func templateFuncs(words lang.Lang, f form) template.FuncMap {
	link := func(target file) (template.URL, error) {
		if f == inFolder {
			return template.URL(target.name), nil
		}
		return target.dataURL()
	}
	return template.FuncMap{
		"say": words.Say, "number": words.Number, "signed": words.Signed, "rate": words.Rate,
		"lang": words.String, "inFolder": func() bool { return f == inFolder },
		"hasMoves": func() bool { return f != inReport },
		"page": func(k int) string {
			if f == inFolder {
				return pageName(k)
			}
			return moveHash(k)
		},
		"here": func(href string) string { // in one file, only the hash of a folder's link
			if _, hash, _ := strings.Cut(href, "#"); f != inFolder {
				return "#" + hash
			}
			return href
		},
		"link": link,
		"srcset": func(target file) (template.Srcset, error) {
			url, err := link(target)
			return template.Srcset(url), err
		},
		"hotspots": func(spots []draw.Hotspot) (string, error) {
			list, err := json.Marshal(spots)
			return string(list), err
		},
		"style": inlineStyle, "script": inlineScript,
		"host": func(string) string { return "" }, "hosted": func() bool { return false },
	}
}

var fontLink = regexp.MustCompile(`url\(([\w-]+\.woff)\)`)

// inlineStyle returns a style sheet with its typeface inside it.
func inlineStyle(name string) (template.CSS, error) {
	sheet, err := assets.ReadFile("assets/" + name)
	inlined := fontLink.ReplaceAllStringFunc(string(sheet), func(link string) string {
		url, fontErr := asset("assets/" + fontLink.FindStringSubmatch(link)[1]).dataURL()
		if fontErr != nil {
			err = fontErr
		}
		return "url(" + string(url) + ")"
	})
	return template.CSS(inlined), err
}

func inlineScript(name string) (template.JS, error) {
	source, err := assets.ReadFile("assets/" + name)
	return template.JS(source), err
}

// render runs a template into memory, because a template writes in crumbs.
func render[Data any](t *templates, name string, data Data) ([]byte, error) {
	var page bytes.Buffer
	err := t.ExecuteTemplate(&page, name, data)
	return page.Bytes(), err
}

func page[Data any](fileName string, t *templates, name string, data Data) file {
	return file{fileName, func(out io.Writer) error {
		content, err := render(t, name, data)
		if err == nil {
			_, err = out.Write(content)
		}
		return err
	}}
}
