package browsertest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"trolls/sim"
	"trolls/site"
	"trolls/solve"
)

// serve serves a folder under a content security policy, and returns its address.
func serve(t *testing.T, dir, policy string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/favicon.ico" {
			w.WriteHeader(http.StatusNoContent)
			return
		}
		w.Header().Set("Content-Security-Policy", policy)
		f, err := os.Open(filepath.Join(dir, filepath.Clean(r.URL.Path)))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		defer func() { _ = f.Close() }()
		info, _ := f.Stat()
		http.ServeContent(w, r, f.Name(), info.ModTime(), f)
	}))
	t.Cleanup(server.Close)
	return server.URL + "/"
}

func reviewedFolder(t *testing.T) string {
	job := flawed(t)
	job.Dir = t.TempDir()
	if _, err := job.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	return job.Dir
}

func TestUnderAStrictPolicy(t *testing.T) {
	home := serve(t, reviewedFolder(t), "default-src 'self'")
	b := open(t, home, "index.html")
	b.click("#first")
	b.at("move-0001.html")
	b.shows("#save", "Save the picture")
	b.press(input.ArrowRight)
	b.at("move-0002.html")
	b.press(input.Space)
	b.await("slider.value > 3 && "+painted, "true")
}

func TestUnderJenkinssPolicy(t *testing.T) {
	home := serve(t, reviewedFolder(t), "sandbox allow-same-origin; default-src 'none'; img-src 'self'; style-src 'self'")
	b := open(t, home, "index.html")
	b.await(`(bar => Math.abs(100 * bar.firstChild.getBoundingClientRect().width / bar.getBoundingClientRect().width -
		parseFloat(bar.parentNode.innerText)) < 1)(document.querySelector(".result .track"))`, "true")
	b.await(`[...document.images].every(e => e.naturalWidth > 0)`, "true")
	b.shoot("jenkins")
	b.click("#first")
	b.at("move-0001.html")
	b.click("#next-mistake")
	b.shows("#mistake", "proven")
	b.page.MustClose()
	b.forgive(func(fault string) bool {
		return strings.Contains(fault, ".js") || strings.Contains(fault, ".woff") || strings.Contains(fault, "sandboxed")
	})
}

// validate checks pages with html-validate.
func validate(t *testing.T, paths ...string) {
	t.Helper()
	need(t, "html-validate")
	if out, err := exec.Command("html-validate", append([]string{"--preset", "standard"}, paths...)...).CombinedOutput(); err != nil {
		t.Errorf("%v\n%.3000s", err, out)
	}
}

// passesAxe checks the page as it stands, on both screens. $AXE is the path of axe-core's script.
func (b *tab) passesAxe() {
	b.Helper()
	source, err := os.ReadFile(os.Getenv("AXE"))
	if err != nil && os.Getenv("CI") != "" {
		b.Fatal("CI must run axe, and $AXE does not name its script")
	} else if err != nil {
		b.Skip("$AXE does not name axe-core's script")
	}
	b.eval("(0, eval)(" + string(quote(string(source))) + ")")
	for _, screen := range [][2]int{phone, laptop} {
		b.resize(screen)
		found := b.page.MustEval(`async () => (await axe.run({preload: false})).violations.map(v => v.id + ": " + v.nodes[0].html).join("\n")`).Str()
		if found != "" {
			b.Errorf("%s at %v: %s", b.eval("location.href"), screen, found)
		}
	}
}

func TestPagesAreValidAndAccessible(t *testing.T) {
	dir := reviewedFolder(t)
	review, err := solve.Review(t.Context(), flawed(t).Given, solve.ReviewOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for name, write := range map[string]func(io.Writer) error{
		"review.html": func(w io.Writer) error { return site.WriteReview(w, review, site.Options{}) },
		"compare.html": func(w io.Writer) error {
			return site.WriteComparison(w, sim.Compare(review.Play, review.Best), [2]string{"old.txt", "new.txt"}, site.Options{})
		},
	} {
		if err := outfile.Write(filepath.Join(dir, name), write); err != nil {
			t.Fatal(err)
		}
	}
	pages := []string{"index.html", "move-0000.html", "move-0001.html", "play/move-0012.html", "final.html", site.SingleFile, "review.html", "compare.html"}
	paths := []string{filepath.Join(dir, "play/move-0003.html")}
	for _, page := range pages {
		paths = append(paths, filepath.Join(dir, page))
	}
	validate(t, paths...)
	home := serve(t, dir, "")
	b := open(t, home, "index.html")
	for _, page := range pages {
		b.visit(home + page)
		b.passesAxe()
		b.inspect(strings.ReplaceAll(page, "/", "-"))
	}
}
