package draw

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/solve"
)

// requestFor returns a request for some plays of one game, with the real solver.
func requestFor(t *testing.T, o Options, plays ...Play) Request {
	game := townPlay().Game()
	if len(plays) > 0 {
		game = plays[0].Replay.Game()
	}
	return Request{
		Options: filled(o), Plays: plays,
		Solve: func() (Solution, error) {
			plan := solve.Solve(t.Context(), game, solve.Options{})
			return Solution{must(sim.NewReplay(game, plan.Moves)), plan.Bounds(), plan.Prices}, nil
		},
		Review: func(r *sim.Replay) (*sim.Review, error) { return solve.Review(t.Context(), r, solve.ReviewOptions{}) },
	}
}

// An example is a figure as the gallery shows it.
type example struct {
	golden string
	Request
}

// exampleOf has a choice for some figures. Any other is drawn from the town's plays.
func exampleOf(t *testing.T, f Figure) example {
	best := Play{"best", townPlay()}
	walk := Play{"random", wander(best.Replay.Game(), 40, 1)}
	switch f.Name {
	case "towers":
		return example{golden: "sheet", Request: requestFor(t, Options{Moves: MoveList{{9, 11}}, Radius: 1}, best)}
	case "above":
		return example{"above", requestFor(t, Options{Moves: MoveList{{9, 11}}, Radius: 2, Theme: Dark}, best)}
	case "mistake":
		hasty := play(read("2 4 330 812 655 90 704 472 238 377 471 470 120 310 301 160 205 88"), "take 1 1\ntake 1 1")
		return example{golden: "mistake", Request: requestFor(t, Options{}, Play{"hasty", hasty})}
	case "differences":
		return example{golden: "finals", Request: requestFor(t, Options{}, walk, best)}
	case "shares":
		run := []Shares{{"greedy", []float64{0.91, 0.97, 0.23, 0.88}}, {"trolls", []float64{1, 1, 1, 1}}, {"annealing", []float64{0.99, 1, 0.86, 0.97}}}
		return example{golden: f.Name, Request: Request{Options: Usual(), Run: run}}
	case "prices":
		game := random("uniform", 30, 1, 1000, 1)
		game.Budget = 200
		best.Replay = must(sim.NewReplay(game, solve.Solve(t.Context(), game, solve.Options{}).Moves))
		return example{golden: f.Name, Request: requestFor(t, Options{}, best)}
	case "score":
		return example{golden: "chart", Request: requestFor(t, Options{}, best, walk)}
	}
	var o Options
	if f.takes("move", PNG) {
		o.Moves = MoveList{{11, 11}}
	}
	return example{golden: f.Name, Request: requestFor(t, o, []Play{best, walk}[:min(2, f.MaxPlays)]...)}
}

func (e example) entry(f Figure) string {
	inputs := "board.txt"
	for _, p := range e.Plays {
		inputs += " " + p.Name + ".txt"
	}
	if e.Run != nil {
		inputs = "report"
	}
	return fmt.Sprintf("\n**`%s`** shows %s.\n\n    %s\n\n![The figure %[1]s](../testdata/golden/figure-%[4]s.png)\n",
		f.Name, f.Summary, f.CommandLine(e.Options, inputs, f.Name+".pdf"), e.golden)
}

func TestTheGalleryShowsEveryFigure(t *testing.T) {
	t.Parallel()
	var gallery strings.Builder
	for _, f := range Figures() {
		e := exampleOf(t, f)
		checkGolden(t, "figure-"+e.golden, drawn(f.Name, e.Request))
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
	all := new(Options).flags()
	if fields := reflect.TypeFor[Options]().NumField(); len(all) != fields-1 {
		t.Errorf("%d options besides the format have %d flags", fields-1, len(all))
	}
	for _, f := range Figures() {
		hasRoom := f.MaxPlays >= max(1, f.minPlays) || f.subject == aRun
		if FigureNamed(f.Name).Summary != f.Summary || f.Command != "image" && f.Command != "chart" || !hasRoom {
			t.Errorf("%s: its name is taken, no command draws it, or it has no room for a play", f.Name)
		}
		if key := "figure.view." + f.Name; f.subject != aRun && lang.English.Say(key) == key {
			t.Errorf("%s has no name in the app: add %q to the catalogues", f.Name, key)
		}
		for name := range strings.FieldsSeq(f.Flags + " " + stillFlags + " " + gifFlags + " " + commonFlags) {
			if !slices.ContainsFunc(all, func(flag Flag) bool { return "--"+flag.Name == name }) {
				t.Errorf("%s takes %s, which is no option", f.Name, name)
			}
		}
		for _, flag := range all {
			if f.hint == "" && flag.Name != "name" && !f.takes(flag.Name, PNG) && !f.takes(flag.Name, GIF) {
				t.Errorf("%s refuses --%s, with no hint", f.Name, flag.Name)
			}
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
		{"towers", Options{Moves: MoveList{{1, 2}}, Regret: true}, 1},
		{"towers", Options{Moves: one, Regret: true, Bare: true}, 1},
		{"above", Options{Moves: one, Regret: true}, 1},
		{"towers", Options{Moves: one, Format: "bmp"}, 1},
		{"towers", Options{Moves: one, Format: PDF, Scale: 2}, 1},
		{"towers", Options{Moves: one, Scale: maxScale + 1}, 1},
		{"towers", Options{Moves: one, Delay: time.Second}, 1},
		{"towers", Options{Format: GIF, Scale: maxGIFScale + 1}, 1},
		{"towers", Options{Format: GIF, Delay: time.Millisecond}, 1},
		{"towers", Options{Format: GIF, Bare: true}, 1},
		{"towers", Options{Format: GIF, Highlights: true, After: true}, 1},
		{"above", Options{Format: GIF, Highlights: true}, 1},
		{"story", Options{Format: GIF, Moves: one}, 1},
		{"shares", Options{}, 1},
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
		{"score", Options{Width: minWidth - 1}, 1},
		{"score", Options{Pixels: Pixels{1920, 0}}, 1},
		{"score", Options{Pixels: Pixels{1920, 1080}, Width: 84}, 1},
		{"score", Options{Pixels: Pixels{1920, 1080}, Scale: 2}, 1},
		{"towers", Options{Pixels: Pixels{1920, 1080}, Format: GIF}, 1},
		{"towers", Options{Moves: one, Names: []string{"a"}}, 1},
	} {
		_, err := FigureNamed(c.figure).Draw(requestFor(t, c.Options, slices.Repeat([]Play{town}, c.plays)...))
		if !errors.As(err, new(UsageError)) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
	for _, text := range []string{"", "-1", "-1-1", "3-1", "1,,2", "x", "1-99999999999"} {
		if err := new(MoveList).Set(text); !errors.As(err, new(UsageError)) {
			t.Errorf("--move %s: got %v", text, err)
		}
	}
}

func TestAChartOfTheSolversPlaySolvesOnce(t *testing.T) {
	calls, req := 0, requestFor(t, Options{})
	req.Solve = func() (Solution, error) {
		calls++
		return Solution{Replay: townPlay()}, nil
	}
	drawn("score", req)
	if calls != 1 {
		t.Errorf("it solved %d times", calls)
	}
}

func TestACommandLineHasEachOptionThatIsNotUsual(t *testing.T) {
	for want, o := range map[string]Options{
		`trolls image in -o out`: {},
		`trolls image in --name= --name "b c" --bare --title= -o out`: {
			Names: []string{"", "b c"}, Bare: true, Title: new(string),
		},
		`trolls image in --width 84mm --scale 2 --lang bg -o out`: {Width: 84, Scale: 2, Lang: lang.Bulgarian},
		`trolls gif in --move 1,3-5 --delay 1s -o out`: {
			Format: GIF, Moves: MoveList{{1, 1}, {3, 5}}, Delay: time.Second,
		},
	} {
		if got := FigureNamed("towers").CommandLine(filled(o), "in", "out"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEachMomentsOptionsDrawItsFrame(t *testing.T) {
	t.Parallel()
	walk := wander(townPlay().Game(), 40, 1)
	review := must(solve.Review(t.Context(), walk, solve.ReviewOptions{}))
	r, towers, regrets := New(walk, lang.Bulgarian), FigureNamed("towers"), 0
	for position, m := range Moments(walk, review) {
		frame := written(func(w io.Writer) error { return r.WritePNG(w, m.Shot) })
		if !bytes.Equal(drawn(towers.Name, ofPlay(r, towers.At(m, r.play.Words))), frame) {
			t.Errorf("position %d: the figure is not the frame", position)
		}
		if m.Regret {
			regrets++
		}
	}
	if regrets == 0 {
		t.Error("no collapse was part of a mistake")
	}
}
