package browsertest

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"trolls/cmd/internal/judge"
	"trolls/cmd/internal/judge/report"
	"trolls/draw/lang"
	"trolls/sim"
)

// judged writes the report of some entries, which each print their moves on one board, and returns its folder.
func judged(t *testing.T, game sim.Game, against string, moves ...[]sim.Move) string {
	if _, err := exec.LookPath("cat"); err != nil {
		t.Skip(err)
	}
	dir := t.TempDir()
	save := func(name string, write func(io.Writer) error) {
		var text bytes.Buffer
		check(t, write(&text))
		check(t, os.WriteFile(filepath.Join(dir, name), text.Bytes(), 0o666))
	}
	save("town.txt", func(w io.Writer) error { return sim.WriteGame(w, game) })
	for i, own := range moves {
		save(fmt.Sprint("student", i+1, ".out"), func(w io.Writer) error { return sim.WriteMoves(w, own) })
	}
	c := judge.Contest{Progress: func(int, int, string) {}}
	c.Limit, c.Jobs, c.Words = time.Minute.Seconds(), 1, lang.Bulgarian
	var err error
	c.Folder, err = judge.LockFolder(filepath.Join(dir, "report"), report.Placeholder(c.Words))
	check(t, err)
	defer c.Folder.Unlock()
	c.Boards, err = judge.FileBoards([]string{dir}, nil, c.Words)
	check(t, err)
	if against != "" {
		c.Earlier, err = judge.ReadRun(against)
		check(t, err)
	}
	entries := judge.Command{Line: `cat "` + filepath.Join(dir, "*.out") + `"`, Pattern: true}
	check(t, c.Enter(judge.Entrants{Commands: []judge.Command{entries}}, io.Discard))
	run, err := c.Play(t.Context())
	check(t, err)
	lacking, err := report.Write(t.Context(), run, c.Folder, func(*judge.Play) {})
	check(t, lacking)
	check(t, err)
	return filepath.Join(dir, "report")
}

func TestAReportIsAccessibleAndLeadsToLessonsAndComparisons(t *testing.T) {
	play := flawed(t).Given
	dir := judged(t, play.Game(), judged(t, play.Game(), "", nil), play.Moves(), nil)
	home := serve(t, dir, "")
	b := chromium.newTab(t, home)
	var paths []string
	for _, page := range []string{"entries/entry-student1.html", "program-1.html", "review-1-1.html", "index.html"} {
		paths = append(paths, filepath.Join(dir, page))
		b.visit(home + page)
		b.passesAxe()
		b.inspect("report-" + filepath.Base(page))
		b.useMedium(dark)
		b.inspect("report-dark-" + filepath.Base(page))
		b.useMedium(medium{})
	}
	validate(t, paths...)
	b.click(".ranking .prose a")
	b.until(`document.querySelector(".lesson:target")?.offsetWidth > 0`)
	b.visit(home + "index.html")
	b.click(".changes a")
	b.mentions(".result", "student1")
	b.click("#report")
	b.until(`document.querySelector(".ranking") !== null`)
}
