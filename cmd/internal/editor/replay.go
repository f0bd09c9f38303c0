package editor

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"trolls/cmd/internal/outfile"
	"trolls/cmd/internal/publish"
	"trolls/draw/lang"
	"trolls/site"
)

const replaysPath = "/replays/"

// A stage is one line of a replay's progress. The last has the address.
type stage struct {
	Done  int    `json:"done"`
	Total int    `json:"total"`
	URL   string `json:"url,omitempty"`
}

// A folder is a replay that this server made.
type folder struct {
	dir   string
	words lang.Lang
}

func (s *Server) replay(x *exchange) error {
	r, err := x.readDraft()
	if err == nil {
		err = firstError(append(r.boardFaults, r.moveNotes...))
	}
	if err != nil {
		return err
	}
	if !s.writing.TryLock() {
		return refusal{http.StatusConflict, x.words.Say("edit.busy")}
	}
	defer s.writing.Unlock()
	dir := publish.FreePlace(s.Home, fileName(r.Name), publish.Folder)
	result, err := publish.Job{
		Game: r.game, Given: r.given, Dir: dir,
		Site: site.Options{Name: r.Name, Lang: x.words, Progress: func(done, total int) {
			_ = x.send(stage{Done: done, Total: total}) // a closed page ends the request's context
		}},
	}.Run(x.r.Context())
	if err != nil {
		return err
	}
	fmt.Fprintln(s.Log, "Saved", dir)
	s.mu.Lock()
	s.replays = append(s.replays, folder{dir, x.words})
	address := replaysPath + strconv.Itoa(len(s.replays)) + "/" + filepath.Base(result.FirstPage)
	s.mu.Unlock()
	return x.send(stage{URL: address})
}

// fileName returns the name under which a board is saved.
func fileName(name string) string {
	stem := outfile.Slug(strings.TrimSuffix(strings.TrimSuffix(name, ".txt"), ".csv"))
	if stem == "" {
		stem = "board"
	}
	return stem + ".txt"
}

// find returns the file that a path under replaysPath names, if it is inside one of our folders.
func (s *Server) find(urlPath string) (folder, string, error) {
	id, name, _ := strings.Cut(strings.TrimPrefix(urlPath, replaysPath), "/")
	n, _ := strconv.Atoi(id)
	s.mu.Lock()
	defer s.mu.Unlock()
	if name == "" {
		name = "index.html"
	}
	if n < 1 || n > len(s.replays) || !fs.ValidPath(name) || strings.ContainsAny(name, `\:`) {
		return folder{}, "", fs.ErrNotExist
	}
	f := s.replays[n-1]
	root, rootErr := filepath.EvalSymlinks(f.dir)
	file, err := filepath.EvalSymlinks(filepath.Join(root, name))
	if errors.Join(rootErr, err) != nil || file != filepath.Join(root, name) { // a link might lead anywhere
		return folder{}, "", fs.ErrNotExist
	}
	return f, file, nil
}

func (s *Server) serveReplay(w http.ResponseWriter, r *http.Request) {
	f, file, err := s.find(r.URL.Path)
	var content []byte
	if err == nil {
		content, err = os.ReadFile(file)
	}
	if err != nil {
		http.NotFound(w, r)
		return
	}
	if filepath.Ext(file) == ".html" && filepath.Base(file) != site.SingleFile { // that one is sent on, so it must stay as it is
		content = bytes.Replace(content, []byte("<body>"), []byte("<body>"+f.banner()), 1)
	}
	serveFile(w, r, file, content)
}

// banner says where the folder is. It is added on the way out, so the folder itself is an ordinary one.
func (f folder) banner() string {
	return fmt.Sprintf(`<link rel="stylesheet" href="/page/editor.css"><p class="banner" role="banner"><a href="/?lang=%s">%s</a> %s <code id="folder">%s</code></p>`,
		f.words, f.words.Say("edit.back"), f.words.Say("edit.saved"), html.EscapeString(f.dir))
}
