package draw

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"trolls/sim"
	"trolls/solve"
)

// request returns a request for some plays of one game, with the real solver.
func request(t *testing.T, o Options, plays ...Play) Request {
	game := townPlay().Game()
	if len(plays) > 0 {
		game = plays[0].Replay.Game()
	}
	return Request{
		Options: o, Plays: plays,
		Solve: func() (*sim.Replay, sim.Bounds, error) {
			plan := solve.Solve(t.Context(), game, solve.Options{})
			return must(sim.NewReplay(game, plan.Moves)), plan.Bounds(), nil
		},
		Review: func(r *sim.Replay) (*sim.Review, error) { return solve.Review(t.Context(), r, solve.ReviewOptions{}) },
	}
}

// An example is a figure as the gallery shows it.
type example struct {
	golden string
	Request
	dark bool
}

// exampleOf has a choice for some figures. Any other is drawn from the town's plays.
func exampleOf(t *testing.T, f Figure) example {
	best := Play{"best", townPlay()}
	walk := Play{"random", wander(best.Replay.Game(), 40, 1)}
	switch f.Name {
	case "towers":
		return example{golden: "sheet", Request: request(t, Options{Moves: MoveList{{9, 11}}, Radius: 1}, best)}
	case "above":
		return example{"above", request(t, Options{Moves: MoveList{{9, 11}}, Radius: 2}, best), true}
	case "mistake":
		hasty := play(read("2 4 330 812 655 90 704 472 238 377 471 470 120 310 301 160 205 88"), "take 1 1\ntake 1 1")
		return example{golden: "mistake", Request: request(t, Options{}, Play{"hasty", hasty})}
	case "differences":
		return example{golden: "finals", Request: request(t, Options{}, walk, best)}
	case RunFigure:
		run := []Shares{{"greedy", []float64{0.91, 0.97, 0.23, 0.88}}, {"trolls", []float64{1, 1, 1, 1}}, {"annealing", []float64{0.99, 1, 0.86, 0.97}}}
		return example{golden: f.Name, Request: Request{Run: run}}
	case "score":
		return example{golden: "chart", Request: request(t, Options{}, best, walk)}
	}
	var o Options
	if f.Takes("move") {
		o.Moves = MoveList{{11, 11}}
	}
	return example{golden: f.Name, Request: request(t, o, []Play{best, walk}[:min(2, f.MaxPlays)]...)}
}

func (e example) entry(f Figure) string {
	command := []string{"trolls", f.Command, "board.txt"}
	for _, p := range e.Plays {
		command = append(command, p.Name+".txt")
	}
	command = append(command, f.Args(e.Options)...)
	if e.dark {
		command = append(command, "--theme", "dark")
	}
	if e.Run != nil {
		command[2] = "report"
	}
	return fmt.Sprintf("\n**`%s`** shows %s.\n\n    %s -o %[1]s.pdf\n\n![The figure %[1]s](../testdata/golden/figure-%[4]s.png)\n",
		f.Name, f.Summary, strings.Join(command, " "), e.golden)
}

func TestTheGalleryShowsEveryFigure(t *testing.T) {
	t.Parallel()
	var gallery strings.Builder
	for _, f := range Figures() {
		e := exampleOf(t, f)
		p := must(f.Draw(e.Request))
		if e.dark {
			p.Darken()
		}
		checkGolden(t, "figure-"+e.golden, written(func(w io.Writer) error { return p.WritePNG(w, 1) }))
		gallery.WriteString(e.entry(f))
	}
	const start, end = "figure.go. -->\n", "<!-- End of the gallery."
	readme := strings.ReplaceAll(string(must(os.ReadFile("README.md"))), "\r\n", "\n")
	before, _, _ := strings.Cut(readme, start)
	_, after, _ := strings.Cut(readme, end)
	want := before + start + gallery.String() + "\n" + end + after
	if *update {
		must(0, os.WriteFile("README.md", []byte(want), 0o666))
	} else if readme != want {
		t.Error("the gallery in README.md is not the table's: run go test ./draw -update")
	}
}

func TestEveryRowIsSound(t *testing.T) {
	all := Options{MoveList{{1, 1}}, true, true, 1, true, true, []string{"a"}, true, 0, nil}.given()
	for _, f := range Figures() {
		if FigureNamed(f.Name).Summary != f.Summary || f.Command != "image" && f.Command != "chart" || f.MaxPlays < max(1, f.MinPlays) && f.Name != RunFigure {
			t.Errorf("%s: its name is taken, no command draws it, or it has no room for a play", f.Name)
		}
		for _, name := range f.flags {
			if !slices.ContainsFunc(all, func(flag flagValue) bool { return flag.name == name }) {
				t.Errorf("%s takes --%s, which is no option", f.Name, name)
			}
		}
		if f.hint == "" && (len(f.flags) < len(moveFlags) || !f.manyMoves) {
			t.Errorf("%s refuses some options, with no hint", f.Name)
		}
	}
}

func TestSenselessOptionsAreUsageErrors(t *testing.T) {
	one, town := MoveList{{1, 1}}, Play{"town", townPlay()}
	for _, c := range []struct {
		figure string
		Options
		plays int
	}{
		{"towers", Options{}, 1},
		{"towers", Options{Moves: MoveList{{1, 13}}}, 1},
		{"towers", Options{Moves: MoveList{{-1, 1}}}, 1},
		{"towers", Options{Moves: MoveList{{3, 1}}}, 1},
		{"towers", Options{Moves: one, Radius: MaxRadius + 1}, 1},
		{"towers", Options{Whole: true, Radius: 1}, 1},
		{"towers", Options{Whole: true, After: true}, 1},
		{"towers", Options{Collapses: true, Highlights: true}, 1},
		{"towers", Options{Moves: one}, 2},
		{"story", Options{}, 1},
		{"story", Options{Moves: MoveList{{1, 2}}}, 1},
		{"mistake", Options{Radius: 1}, 1},
		{"mistake", Options{}, 0},
		{"map", Options{Moves: one}, 2},
		{"score", Options{}, MaxLines + 1},
		{"score", Options{Names: []string{"a", "b"}}, 1},
		{"score", Options{Width: MinWidth - 1}, 1},
		{"towers", Options{Moves: one, Names: []string{"a"}}, 1},
	} {
		_, err := FigureNamed(c.figure).Draw(request(t, c.Options, slices.Repeat([]Play{town}, c.plays)...))
		if !errors.As(err, new(UsageError)) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
	for name, o := range map[string]Options{"above": {Highlights: true}, "towers": {Highlights: true, After: true}, "story": {Moves: one}} {
		if _, err := FigureNamed(name).Animation(town.Replay, o); !errors.As(err, new(UsageError)) {
			t.Errorf("a GIF of %s with %+v: got %v", name, o, err)
		}
	}
}

func TestAChartOfTheSolversPlaySolvesOnce(t *testing.T) {
	calls := 0
	must(FigureNamed("score").Draw(Request{Solve: func() (*sim.Replay, sim.Bounds, error) {
		calls++
		return townPlay(), sim.Bounds{}, nil
	}}))
	if calls != 1 {
		t.Errorf("it solved %d times", calls)
	}
}

func TestAnEmptyValueStaysWithItsFlag(t *testing.T) {
	got := FigureNamed("score").Args(Options{Names: []string{"", "b"}, Bare: true, Title: new(string)})
	if want := []string{"--name=", "--name", "b", "--bare", "--title="}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
