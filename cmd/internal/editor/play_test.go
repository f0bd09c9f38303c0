package editor

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"trolls/cmd/internal/game"
	"trolls/sim"
)

func (c client) act(request string) (p position) {
	c.Helper()
	response := c.post("play/act", request)
	if err := json.NewDecoder(response.Body).Decode(&p); err != nil || response.StatusCode != http.StatusOK {
		c.Fatalf("%s: status %d, %v", request, response.StatusCode, err)
	}
	_, _ = io.Copy(io.Discard, response.Body) // the game is saved by its end
	return p
}

func TestTheGameIsBehindTheEditorsGuards(t *testing.T) {
	c := start(t)
	for _, route := range []string{"new", "open", "act", "best", "replay"} {
		c.expect(c.post("play/"+route, "{}", "Origin", "http://other.test"), http.StatusForbidden, "other sites")
		c.expect(c.post("play/"+route, "{}", "Content-Type", "text/plain"), http.StatusUnsupportedMediaType, "")
		c.expect(c.open("GET", "play/"+route, nil), http.StatusMethodNotAllowed, "")
	}
	c.expect(c.post("play/open", `{"key": "../drafts/x"}`), http.StatusNotFound, "no longer there")
	c.expect(c.post("play/act", `{"way": 4}`), http.StatusBadRequest, "no way 4")
	c.expect(c.post("play/new", smallDraft), http.StatusOK, "/play/")
	c.expect(c.open("GET", "play/", nil), http.StatusOK, "<h1>../&lt;b&gt;.txt</h1>")
}

func TestAnActForAnotherPositionChangesNothing(t *testing.T) {
	c := start(t)
	first := c.act("{}")
	take := fmt.Sprintf(`{"do": "take", "times": 1, "version": %d, "chosen": {"Row": 0, "Col": 0}}`, first.Version)
	for _, request := range []string{take, take, strings.Replace(take, `"Row": 0`, `"Row": 99`, 1)} {
		if p := c.act(request); p.Left != "1" || p.Version != first.Version+1 {
			t.Errorf("%s moves are left at version %d", p.Left, p.Version)
		}
	}
}

func TestAGameThatCannotBeSavedSaysSoAndGoesOn(t *testing.T) {
	c := start(t)
	if err := os.WriteFile(filepath.Join(c.State, "games"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	take := fmt.Sprintf(`{"do": "take", "times": 1, "version": %d, "chosen": {"Row": 0, "Col": 0}}`, c.act("{}").Version)
	c.expect(c.post("play/act", take), http.StatusOK, "could not be saved")
	if p := c.act("{}"); p.Left != "1" {
		t.Errorf("%s moves are left", p.Left)
	}
}

// BenchmarkTurn is the server's part of a move, saving included.
func BenchmarkTurn(b *testing.B) {
	for _, size := range []int{30, 1000} {
		b.Run(fmt.Sprint("N=", size), func(b *testing.B) {
			start, _ := sim.Random(sim.Recipe{Size: size, Budget: 1000, Kind: "uniform", Low: 1, High: 1000, Seed: 1})
			g, _ := game.New("", start, nil, 0)
			s := &Server{Config: Config{State: b.TempDir()}}
			if err := s.Seat(b.Context(), g); err != nil {
				b.Fatal(err)
			}
			for i := 0; b.Loop(); i++ {
				request := fmt.Sprintf(`{"do": %q, "times": 1, "version": %d, "chosen": {"Row": 9, "Col": 9}}`, []string{"put", "undo"}[i%2], s.table.version)
				answer := httptest.NewRecorder()
				endpoint(s.act).ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/", strings.NewReader(request)))
				b.ReportMetric(float64(answer.Body.Len())/1000, "kB/answer")
			}
		})
	}
}
