package web

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"trolls/cmd/internal/app"
	"trolls/draw/lang"
	"trolls/sim"
)

//go:embed page
var pageFiles embed.FS

const playPath = "/play/"

// pageData is what every page is made from.
type pageData struct {
	Lang           lang.Lang
	Replays        []folder
	Samples, Kinds []string
	LargestGrid    int
	Form           plainForm
	Game           app.GameMenu
}

func (s *Server) serveEditor(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != "/" {
		http.NotFound(w, r)
		return
	}
	data := pageData{Lang: s.caller(r).Words, Samples: app.Samples(), Kinds: sim.Kinds(), LargestGrid: app.LargestGrid}
	s.render(w, http.StatusOK, "editor.html", data)
}

func (s *Server) servePlay(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != playPath {
		http.NotFound(w, r)
		return
	}
	words := s.caller(r).Words
	menu, err := s.app.GameMenu(r.Context(), words)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	s.render(w, http.StatusOK, "play.html", pageData{Lang: words, Game: menu})
}

func (s *Server) render(w http.ResponseWriter, status int, name string, data pageData) {
	data.Replays = s.replays.list()
	funcs := template.FuncMap{"say": data.Lang.Say, "languages": lang.All, "mostMB": func() int { return app.MostRequestMB }}
	var page bytes.Buffer
	t, err := template.New(name).Funcs(funcs).ParseFS(pageFiles, "page/"+name, "page/parts.html")
	if err == nil {
		err = t.Execute(&page, data)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", contentTypes[".html"])
	w.Header().Set("Cache-Control", "no-store") // or Back shows an older draft and fewer replays
	w.WriteHeader(status)
	_, _ = page.WriteTo(w) // if the browser has gone there is nobody to tell
}

func serveEmbedded(files fs.FS) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		content, err := fs.ReadFile(files, strings.TrimPrefix(r.URL.Path, "/"))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		serveFile(w, r, r.URL.Path, content)
	}
}

// contentTypes is fixed here because Go reads them from the registry on Windows, where they are often wrong.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".woff": "font/woff", ".png": "image/png", ".svg": "image/svg+xml", ".json": "application/json", ".txt": "text/plain; charset=utf-8",
}

func serveFile(w http.ResponseWriter, r *http.Request, name string, content []byte) {
	kind, ok := contentTypes[path.Ext(name)]
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", kind)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
