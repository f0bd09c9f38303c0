package web

import (
	"errors"
	"fmt"
	"html"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"trolls/cmd/internal/app"
	"trolls/cmd/internal/publish"
	"trolls/draw/lang"
	"trolls/site"
)

const replaysPath = "/replays/"

// The replays are the folders made in this run, which are the only ones served.
type replays struct {
	home    string
	log     io.Writer
	writing sync.Mutex // held while one is made

	mu      sync.Mutex
	folders []folder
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

func (rs *replays) list() []folder {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return rs.folders
}

// Publish writes a replay in a new folder.
func (rs *replays) Publish(c app.Caller, order app.ReplayOrder, report func(app.Progress)) (app.Link, error) {
	if !rs.writing.TryLock() {
		return app.Link{}, app.Message{Text: c.Words.Say("edit.busy"), Reason: app.Busy}
	}
	defer rs.writing.Unlock()
	progress := func(done, total int) { report(app.Progress{Done: done, Total: total}) }
	result, err := publish.Job{
		Game: order.Game, Given: order.Given, Dir: publish.Place(rs.home, order.FileName, publish.Folder),
		Site: site.Options{Name: order.Name, Lang: c.Words, Progress: progress, KeepOthers: true},
	}.Run(c.Context)
	if err != nil {
		return app.Link{}, err
	}
	fmt.Fprintln(rs.log, "Saved", result.Path)
	rs.mu.Lock()
	defer rs.mu.Unlock()
	address := replaysPath + strconv.Itoa(len(rs.folders)+1) + "/" + filepath.Base(result.FirstPage)
	rs.folders = append(rs.folders, folder{result.Path, address, result.Bounds.Score, c.Words, order.Played})
	return app.Link{URL: address}, nil
}

// find returns the file that a path under replaysPath names, if it is inside one of our folders.
func (rs *replays) find(urlPath string) (folder, string, error) {
	id, name, _ := strings.Cut(strings.TrimPrefix(urlPath, replaysPath), "/")
	n, _ := strconv.Atoi(id)
	folders := rs.list()
	if name == "" {
		name = "index.html"
	}
	if n < 1 || n > len(folders) || !fs.ValidPath(name) || strings.ContainsAny(name, `\:`) {
		return folder{}, "", fs.ErrNotExist
	}
	f := folders[n-1]
	root, rootErr := filepath.EvalSymlinks(f.Dir)
	file, err := filepath.EvalSymlinks(filepath.Join(root, name))
	if errors.Join(rootErr, err) != nil || file != filepath.Join(root, name) { // a link might lead anywhere
		return folder{}, "", fs.ErrNotExist
	}
	return f, file, nil
}

func (rs *replays) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f, file, err := rs.find(r.URL.Path)
	var content []byte
	if err == nil {
		content, err = os.ReadFile(file)
	}
	if err != nil {
		http.NotFound(w, r)
		return
	}
	if filepath.Ext(file) == ".html" && filepath.Base(file) != site.SingleFile { // that one is sent on, so it must stay as it is
		content = f.joinBar(content)
	}
	serveFile(w, r, file, content)
}

var (
	barBrand = regexp.MustCompile(`<b class="brand">.*</b>`)
	barName  = regexp.MustCompile(`<p class="name".*</p>`)
)

// joinBar makes a page's bar lead back, and say where the folder is. That is done on the way out, so the folder itself is an ordinary one.
func (f folder) joinBar(page []byte) []byte {
	back, name := "/", f.words.Say("edit.back")
	if f.played {
		back, name = playPath, f.words.Say("game.back")
	}
	page = barBrand.ReplaceAllLiteral(page, fmt.Appendf(nil, `<a class="brand" id="back" href="%s?lang=%s">← %s</a>`, back, f.words, name))
	return barName.ReplaceAllLiteral(page, fmt.Appendf(nil, `<p class="name" title="%[2]s">%[1]s <code id="folder">%[2]s</code></p>`,
		f.words.Say("edit.saved"), html.EscapeString(f.Dir)))
}
