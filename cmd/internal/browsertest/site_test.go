package browsertest

import (
	"bytes"
	"fmt"
	"image"
	_ "image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"trolls/cmd/internal/onepage"
	"trolls/cmd/internal/web"
	"trolls/sim"
)

// These tests are of what a reader expects of any site: links, tabs, reload, Back and printing.

// sloppyRecipe has so many collapses that its ledger fills more than one sheet.
var sloppyRecipe = sim.Recipe{Kind: "uniform", Size: 20, Budget: 200, Low: 1, High: 40, Seed: 2}

// sloppyMoves are a greedy program's, after six that are wasted.
func sloppyMoves(t *testing.T) (sim.Game, []sim.Move) {
	game, err := sim.Random(sloppyRecipe)
	check(t, err)
	_, text := greedyFiles(t, sloppyRecipe)
	moves, _, err := sim.ReadMoves(strings.NewReader(strings.Repeat("put 0 0\ntake 0 0\n", 3)+text), game)
	check(t, err)
	return game, moves
}

var sloppyReplay = &fixture{job: func(t *testing.T) job {
	game, moves := sloppyMoves(t)
	replay, err := sim.NewReplay(game, moves)
	check(t, err)
	return job{Game: game, Given: replay}
}}

// sloppyLink is the same game, as the hash of the app's start page.
func sloppyLink(t *testing.T) string {
	_, moves := sloppyMoves(t)
	runs := make([]string, len(moves))
	for i, m := range moves {
		runs[i] = fmt.Sprintf("%.1s%d.%d", m.Action, m.Tile.Row, m.Tile.Col)
	}
	return "/#size=20&moves=200&high=40&seed=2&play=" + strings.Join(runs, ",")
}

// replayHosts each return the address of the sloppy replay in one form, and what every request must start with.
var replayHosts = map[string]func(t *testing.T) (home, first string){
	"folder": func(t *testing.T) (string, string) {
		return sloppyReplay.url(t), sloppyReplay.url(t) + "move-0001.html"
	},
	"one file": func(t *testing.T) (string, string) { return sloppyReplay.url(t), sloppyReplay.url(t) + singleFile },
	"app": func(t *testing.T) (string, string) {
		r := runServer(t, web.Config{})
		return r.home, r.address(sloppyLink(t))
	},
	onepage.Name: func(t *testing.T) (string, string) {
		r := runOnePage(serve(t, onePageFolder(t), ""))
		return r.home, r.address(sloppyLink(t))
	},
}

const (
	playerShown = `!!document.querySelector('.live[aria-busy="false"]') && stage.offsetWidth > 0`
	// heading is the one that is in sight, of whichever page or sheet.
	heading = `[...document.querySelectorAll("h1")].find(e => e.offsetWidth).textContent`
)

func TestEveryFormBehavesLikeASite(t *testing.T) {
	onlyInFull(t)
	for form, host := range replayHosts {
		t.Run(form, func(t *testing.T) {
			inEachEngine(t, func(t *testing.T, e *engine) {
				home, first := host(t)
				b := e.open(t, home, strings.TrimPrefix(first, home))
				b.until(playerShown)
				if e != webKit { // Its driver cannot print.
					b.printsWholeAndLight() // first, while the browser has no light picture at hand
					b.click("#moves")
					b.until(playerShown)
				}
				b.click("#next")
				b.comesBackAsItWas("#summary", ".ledger")
				b.comesBackAsItWas("#review", ".mistakes")
				b.goesWhereItsLinksSay(home)
			})
		})
	}
}

// comesBackAsItWas sorts and scrolls the page of a tab, and then leaves it by a reload and by a link.
func (b *tab) comesBackAsItWas(tab, table string) {
	b.Helper()
	link := table + " tbody tr:nth-child(3) a"
	look := "[" + heading + ", Math.round(scrollY), " + element(table) + ".parentNode.scrollTop, " + element(table+" tbody") + ".innerText]"
	b.click(tab)
	b.click(table + " th:first-child button")
	b.run(element(table) + ".parentNode.scrollTop = 20;" + element(link) + `.scrollIntoView({block: "center"})`)
	b.until("scrollY > 100 && history.state.top === scrollY")
	want := b.eval(look)
	b.reload()
	b.await(look, want)
	b.click(link)
	b.until(playerShown)
	b.back()
	b.await(look, want)
}

// goesWhereItsLinksSay opens each link's href in a new tab, as the context menu does, and compares that with a click.
func (b *tab) goesWhereItsLinksSay(home string) {
	b.Helper()
	const sight = "[" + heading + `, document.elementFromPoint(innerWidth / 2, 30).closest(".lesson")?.id]`
	for _, step := range []struct{ link, arrived string }{
		{".mistakes tbody a", playerShown},
		{"#lesson", "scrollY > 500"},
		{"#summary", element(".ledger") + ".offsetWidth > 0"},
		{"#moves", playerShown},
	} {
		b.find(step.link)
		address := b.eval(element(step.link) + ".href")
		b.click(step.link)
		b.until(step.arrived)
		want := b.eval(sight)
		other := b.engine.newTab(b.TB, home)
		other.visit(address)
		other.await(sight, want)
		other.close()
	}
}

// printsWholeAndLight prints the summary from a dark screen, where the browser can be given one.
func (b *tab) printsWholeAndLight() {
	b.Helper()
	if b.engine == chromium {
		b.useMedium(dark)
	}
	b.click("#summary")
	b.until(element(".ledger") + ".offsetWidth > 0 && " + picturesShown)
	var pdf []byte
	check(b.TB, b.session().post("/print", object{"background": true}, &pdf))
	words := b.language()
	text := string(filter(b.TB, pdf, "pdftotext", "-", "-"))
	if sheets := strings.Count(text, words.Say("list.rate")); sheets < 2 || !strings.Contains(text, words.Say("key")) {
		b.Errorf("the ledger's headings are on %d sheets of %q", sheets, text)
	}
	sheet, _, err := image.Decode(bytes.NewReader(filter(b.TB, pdf, "pdftocairo", "-png", "-singlefile", "-r", "20", "-", "-")))
	check(b.TB, err)
	black, orange, area := 0, 0, sheet.Bounds().Dx()*sheet.Bounds().Dy()
	for i := range area {
		red, _, blue, _ := sheet.At(i%sheet.Bounds().Dx(), i/sheet.Bounds().Dx()).RGBA()
		if red < 0x3000 && blue < 0x3000 {
			black++
		} else if red > blue+0x6000 { // Only the pictures of a collapse have that.
			orange++
		}
	}
	if black > area/100 || orange < area/1000 {
		b.Errorf("of the first sheet's %d pixels, %d are black and %d orange", area, black, orange)
	}
}

func filter(t testing.TB, input []byte, program string, args ...string) []byte {
	t.Helper()
	cmd := exec.Command(need(t, program), args...)
	cmd.Stdin = bytes.NewReader(input)
	output, err := cmd.Output()
	check(t, err)
	return output
}

func TestOnePagesAddressIsALink(t *testing.T) {
	onlyInFull(t)
	inEachEngine(t, func(t *testing.T, e *engine) {
		sender := runOnePage(serve(t, onePageFolder(t), ""))
		b := sender.newTab(t, e)
		b.visit(sender.address("/#size=5&moves=8&high=15&seed=71&play=t2.3,t1.4,t4.1,t0.0&move=2"))
		b.watches(2, 4)
		b.click("#next")
		b.watches(3, 4)
		b.click(b.inSaveMenu("#share"))
		link := b.eval("location.href")
		b.shows("#shared-link", link)
		hash := strings.TrimPrefix(link, sender.prefix)
		beforeSum, _, _ := strings.Cut(hash, "&sum=")

		// Another port has another storage, as a new profile has.
		reader := runOnePage(serve(t, onePageFolder(t), ""))
		b = reader.newTab(t, e)
		for _, cut := range []struct{ hash, phrase string }{
			{hash[:len(hash)-5], "link.cut"}, {beforeSum, "replay.gone"}, {"/repl%", "page.missing"},
		} {
			b.visit(reader.address(cut.hash))
			b.says(".lone", cut.phrase)
		}
		b.visit(reader.address(strings.ReplaceAll(hash, "&", "&amp;") + "&utm_source=x)."))
		b.watches(3, 4)
	})
}

func TestOnePageOffersOneFileIfNoLinkWouldWork(t *testing.T) {
	onlyInFull(t)
	heights := strings.Repeat(",1001,1002,1003", 300)
	for phrase, place := range map[string]struct{ folder, link string }{
		"link.on.disk":   {fileURL(onePageFolder(t)), "size=3&moves=2"},
		"link.too.large": {serve(t, onePageFolder(t), ""), "board=2,30" + heights},
	} {
		b := runOnePage(place.folder).open(t, "/#"+place.link)
		b.watches(1, 2)
		b.click(b.inSaveMenu("#share"))
		b.says("#shared", phrase)
		if name, _ := b.saveBy("#shared-file"); filepath.Ext(name) != ".html" {
			t.Errorf("%s: it saved %s", phrase, name)
		}
	}
}

func TestOnePageWorksOrSaysWhatIsWrong(t *testing.T) {
	onlyInFull(t)
	inEachEngine(t, func(t *testing.T, e *engine) {
		whole, err := os.ReadFile(filepath.Join(onePageFolder(t), onepage.Name))
		check(t, err)
		openCopy := func(content []byte, policy, path string) *tab {
			dir := t.TempDir()
			check(t, os.WriteFile(filepath.Join(dir, onepage.Name), content, 0o666))
			r := runOnePage(serve(t, dir, policy))
			b := r.newTab(t, e)
			b.visit(r.address(path))
			return b
		}
		for _, length := range []int{len(whole) / 100, len(whole) / 2} {
			b := openCopy(whole[:length], "", "/")
			b.says("#cut", "page.cut")
			b.shows("#shell-stopped", "")
			b.close()
		}

		b := openCopy(whole, "", "/#size=3&moves=2")
		b.watches(1, 2)
		saved := "<!DOCTYPE html>" + b.eval("document.documentElement.outerHTML") // as "Save page" writes it
		b.close()
		b = openCopy([]byte(saved), "", "/")
		b.forgive("blob:") // A browser would have saved those pictures beside it.
		b.click("#town")
		b.watches(1, 30)
		b.close()

		if e == webKit {
			return // The harness keeps that browser's errors in storage, which a sandbox refuses.
		}
		b = openCopy(whole, "sandbox allow-scripts", "/")
		b.says("#shell-sandbox", "page.sandbox")
		b.click("#town")
		b.watches(1, 30)
		b.click("#summary")
		b.find(".ledger")
		b.back()
		b.watches(1, 30)
	})
}
