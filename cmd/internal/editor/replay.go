package editor

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"trolls/cmd/internal/filename"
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
	Dir    string
	URL    string // of its first move
	Score  int
	words  lang.Lang
	played bool // by hand, so its pages lead back to the game
}

// Name returns the folder's own name.
func (f folder) Name() string { return filepath.Base(f.Dir) }

func (s *Server) replay(x *exchange) error {
	r, err := x.readDraft()
	if err != nil {
		return err
	}
	return s.sendReplay(x, r)
}

// sendReplay answers with a replay's progress, and then its address.
func (s *Server) sendReplay(x *exchange, r *reading) error {
	address, err := s.publish(x.r.Context(), r, func(done, total int) {
		_ = x.send(stage{Done: done, Total: total}) // a closed page ends the request's context
	})
	if err != nil {
		return err
	}
	return x.send(stage{URL: address})
}

// publish writes a draft's replay in a new folder, and returns the address of its first move.
func (s *Server) publish(ctx context.Context, r *reading, progress func(done, total int)) (string, error) {
	if err := r.fault(); err != nil {
		return "", err
	}
	if !s.writing.TryLock() {
		return "", refusal{http.StatusConflict, r.words.Say("edit.busy")}
	}
	defer s.writing.Unlock()
	result, err := publish.Job{
		Game: r.game, Given: r.given, Dir: publish.Place(s.Home, fileName(r.Name), publish.Folder),
		Site: site.Options{Name: r.Name, Lang: r.words, Progress: progress, KeepOthers: true},
	}.Run(ctx)
	if err != nil {
		return "", err
	}
	fmt.Fprintln(s.Log, "Saved", result.Path)
	s.mu.Lock()
	defer s.mu.Unlock()
	address := replaysPath + strconv.Itoa(len(s.replays)+1) + "/" + filepath.Base(result.FirstPage)
	s.replays = append(s.replays, folder{result.Path, address, result.Bounds.Score, r.words, r.played})
	return address, nil
}

// fileName returns the name under which a board is saved.
func fileName(name string) string {
	stem := filename.Slug(strings.TrimSuffix(strings.TrimSuffix(name, ".txt"), ".csv"))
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
	root, rootErr := filepath.EvalSymlinks(f.Dir)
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
		content = bytes.Replace(content, []byte("</head>"), []byte(`<link rel="stylesheet" href="/page/banner.css"></head>`), 1)
		content = bytes.Replace(content, []byte("<body>"), []byte("<body>"+f.banner()), 1)
	}
	serveFile(w, r, file, content)
}

// banner says where the folder is. It is added on the way out, so the folder itself is an ordinary one.
func (f folder) banner() string {
	back, name := "/", f.words.Say("edit.back")
	if f.played {
		back, name = playPath, f.words.Say("game.back")
	}
	return fmt.Sprintf(`<div class="banner" role="banner"><a href="%s?lang=%s">← %s</a> %s <code id="folder">%s</code></div>`,
		back, f.words, name, f.words.Say("edit.saved"), html.EscapeString(f.Dir))
}
