package web

import (
	"bytes"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"trolls/cmd/internal/app"
	"trolls/draw/lang"
	"trolls/sim"
)

// submit sends the plain form. Its fields come as names and values in turn.
func (c client) submit(token string, fields []string, headers ...string) *http.Response {
	c.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(fields); i += 2 {
		create := form.CreateFormField
		if fields[i] == "file" {
			create = func(name string) (io.Writer, error) { return form.CreateFormFile(name, `C:\Boards\mine.txt`) }
		}
		part, _ := create(fields[i]) // a Buffer cannot fail
		_, _ = io.WriteString(part, fields[i+1])
	}
	_ = form.Close()
	return c.open("POST", "plain/send?token="+token, &body, append(headers, "Content-Type", form.FormDataContentType())...)
}

func TestOnlyOurOwnFormIsTaken(t *testing.T) {
	c, board := start(t), []string{"board", "1 1 5"}
	for _, token := range []string{"", start(t).token} { // with no Origin, as an old browser sends it
		c.expect(c.submit(token, board), 403, c.URL())
	}
	c.expect(c.submit(c.token, board, "Origin", "http://other.example"), 403, "")
	c.expect(c.open("GET", "plain/send?token="+c.token, nil), 405, "")
	c.expect(c.submit(c.token, []string{"board", strings.Repeat(" ", app.MostRequestMB<<20)}), 422, html.EscapeString(app.OverLimit(lang.English).Error()))
	c.expectFolders(0)
	c.awaitFolder(c.submit(c.token, board).Header.Get("Location")[1:], "board-replay")
	c.expectFolders(1)
}

func TestThePlainFormLosesNothing(t *testing.T) {
	c := start(t)
	faulty := []string{"board", "1\r\n2\r\n1 2\r\n3 </textarea>", "moves", "put 0 0"}
	for _, want := range []string{"\n1 2\n3 &lt;/textarea&gt;</textarea>", `<code class="quoted">3 &lt;/textarea&gt;</code>`, "put 0 0</textarea>"} {
		c.expect(c.submit(c.token, faulty), 422, want)
		c.expect(c.open("GET", "plain", nil), 200, want)
	}
	_, _, fault := sim.ReadGame(strings.NewReader(faulty[1]))
	c.expect(c.submit(c.token, append(faulty, "language", "bg")), 200, html.EscapeString(app.Describe(lang.Bulgarian, fault).Text))
	c.expect(c.submit(c.token, []string{"board", "1 1 5", "moves", "jump"}), 422, `<code class="quoted">jump</code>`)

	c.expect(c.submit(c.token, []string{"board", "typed", "file", "2 1 9", "moves", "jump"}), 422, "\n2\n1\n9\n</textarea>")
	c.expect(c.post("api/recall", `"`+c.app.Library(app.DraftKind)[1].ID+`"`), 200, `"pasted":"typed"`)
	c.expectFolders(0)
}

func TestThePlainFormUsesABoardTooLongForItsBox(t *testing.T) {
	c := start(t)
	large := "1 400 " + strings.Repeat("10 ", 400*400)
	c.expect(c.submit(c.token, []string{"file", large, "moves", "jump"}), 422, lang.English.Say("edit.plain.large", 400))
	replay := c.submit(c.token, []string{"name", "mine.txt"}).Header.Get("Location")
	c.expect(c.open("GET", replay[1:]+"board.txt", nil), 200, "1\n400\n10 10")
	c.awaitFolder(replay[1:], "mine-replay")
}

func TestThePlainFormRefusesWhatIsNoBoard(t *testing.T) {
	c := start(t)
	_, _, empty := sim.ReadGame(strings.NewReader(""))
	c.expect(c.submit(c.token, []string{"board", " ", "moves", "put 0 0"}), 422, app.Describe(lang.English, empty).Text)
	c.expect(c.open("GET", "plain", nil), 200, "put 0 0</textarea>")

	c.expect(c.submit(c.token, []string{"board", " ", "file", "put 0 1"}), 422, app.Describe(lang.English, empty).Text)

	picture := []string{"board", "1 1 77", "file", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"}
	c.expect(c.submit(c.token, picture), 422, `id="refusal">mine.txt: `)
	c.expect(c.submit(c.token, picture), 422, "\n77\n</textarea>")

	long := []string{"board", "1 1 77", "file", "1 400 " + strings.Repeat("10 ", 400*400-1) + "x"}
	c.expect(c.submit(c.token, long), 422, `id="refusal">mine.txt: line 1`)
	c.expect(c.open("GET", "plain", nil), 200, "\n77\n</textarea>")
	c.expectFolders(0)
}

func TestThePlainFormTakesAFileOfMoves(t *testing.T) {
	c := start(t)
	for _, file := range []string{"put 0 0", "1\n1\n5\nput 0 0"} {
		replay := c.submit(c.token, []string{"board", "1 1 5", "file", file}).Header.Get("Location")
		c.expect(c.open("GET", replay[1:]+"moves.txt", nil), 200, "put 0 0")
		c.expect(c.open("GET", replay[1:]+"board.txt", nil), 200, "1\n1\n5\n")
	}
}
