//go:build unix

package report

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"trolls/cmd/internal/judge"
)

const markup = `<i>"&`

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// judged writes the report of some lines for the shell, with someone else's text wherever it can be.
// It returns the report's files.
func judged(t *testing.T, dir string, lines ...string) map[string]string {
	c := judge.Contest{Progress: func(int, int, string) {}}
	c.Limit, c.Jobs = 60, 1
	var err error
	c.Folder, err = judge.LockFolder(dir, Placeholder(c.Words))
	check(t, err)
	defer c.Folder.Unlock()
	c.Boards, err = judge.Grid{LastSeed: 1, Kinds: []string{"hills"}, Sizes: []int{4}, Budgets: []int{40}}.Boards()
	check(t, err)
	c.Boards[0].Name += markup
	var entrants judge.Entrants
	entrants.Shell = true
	for _, line := range lines {
		entrants.Commands = append(entrants.Commands, judge.Command{Line: line, Name: "mine" + markup})
	}
	check(t, c.Enter(entrants, io.Discard))
	run, err := c.Play(t.Context())
	check(t, err)
	lacking, err := Write(t.Context(), run, c.Folder, func(*judge.Play) {})
	check(t, lacking)
	check(t, err)
	files := make(map[string]string)
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		content, _ := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(content)
		return err
	}))
	return files
}

func TestPagesHaveNoDeadLinkAndKeepTextAsText(t *testing.T) {
	files := judged(t, t.TempDir(), "echo take 0 0; echo '"+markup+"' >&2; exit 1", "yes take 1 1 | head -40")
	if !strings.Contains(files["review-1-1.html"], "| &lt;i&gt;") || files["change-1-1.html"] == "" {
		t.Error("a note or a page is missing")
	}
	link := regexp.MustCompile(`(?:href|src)="(?:\./)?([^":#]+)(?:#([^"]*))?"`)
	for name, content := range files {
		if !strings.HasSuffix(name, ".html") || strings.HasPrefix(name, "change") { // That one holds its player.
			continue
		}
		for _, banned := range []string{"<i>", "<script>", " style="} {
			if strings.Contains(content, banned) {
				t.Errorf("%s holds %s", name, banned)
			}
		}
		for _, to := range link.FindAllStringSubmatch(content, -1) {
			target, ok := files[to[1]]
			if !ok || to[2] != "" && !strings.Contains(target, `id="`+to[2]+`"`) {
				t.Errorf("%s has a dead link: %s", name, to[0])
			}
		}
	}
}

func TestAReportReplacesOnlyItsOwnFiles(t *testing.T) {
	dir := t.TempDir()
	judged(t, dir, "echo take 0 0", "echo take 1 1")
	check(t, os.WriteFile(filepath.Join(dir, "moves/1-9.txt"), []byte("mine"), 0o666))
	if files := judged(t, dir, "echo take 0 0"); files["moves/1-9.txt"] != "mine" || files["review-2-1.html"] != "" {
		t.Error("the user's file is gone, or the old review is not")
	}
	foreign := t.TempDir()
	check(t, os.WriteFile(filepath.Join(foreign, "report.json"), []byte(`{"files": ["index.html"]}`), 0o666))
	folder, err := judge.LockFolder(foreign, nil)
	if err == nil {
		defer folder.Unlock()
		err = folder.Check("run.jsonl")
	}
	if err == nil {
		t.Error("a folder that is no report was taken")
	}
}
