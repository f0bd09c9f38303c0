package editor

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"trolls/draw/lang"
	"trolls/sim"
)

//go:embed page
var pageFiles embed.FS

// pageData is what the editor's page and the plain form are made from.
type pageData struct {
	Lang                lang.Lang
	Replays             []folder
	Samples, Kinds      []string
	LargestGrid, MostMB int
	Form                plainForm
	Game                playPage
}

// language returns the one that a page's address asks for.
func (s *Server) language(r *http.Request) lang.Lang {
	if asked, err := lang.Parse(r.URL.Query().Get("lang")); err == nil {
		return asked
	}
	return s.Lang
}

func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != "/" {
		http.NotFound(w, r)
		return
	}
	data := pageData{Lang: s.language(r), Kinds: sim.Kinds(), LargestGrid: largestGrid, MostMB: mostRequestMB}
	for _, sample := range samples {
		data.Samples = append(data.Samples, sample.Name)
	}
	s.render(w, http.StatusOK, "editor.html", data)
}

func (s *Server) render(w http.ResponseWriter, status int, name string, data pageData) {
	s.mu.Lock()
	data.Replays = s.replays
	s.mu.Unlock()
	var page bytes.Buffer
	t, err := template.New(name).Funcs(template.FuncMap{"say": data.Lang.Say, "languages": lang.All}).ParseFS(pageFiles, "page/"+name, "page/parts.html")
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
