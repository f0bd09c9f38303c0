package page

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"trolls/cmd/internal/app"
	"trolls/cmd/internal/game"
	"trolls/cmd/internal/study"
	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
)

// A picture's name is its language, a dash, and one of the names that pictures gives.
const picturesFolder = "/pictures/"

// A sample is a board that the robot can be watched on.
type sample struct {
	Name string
	sim.Recipe
}

// Picture is too small for its words to be read, so all languages share one.
func (s sample) Picture() string {
	return picturesFolder + lang.English.String() + "-" + s.Name + ".png"
}

var samples = []sample{
	{"town", sim.Recipe{Kind: "uniform", Size: 8, Budget: 30, Low: 1, High: 20, Seed: 5}},
	{"hills", sim.Recipe{Kind: "hills", Size: 100, Budget: 300, Low: 1, High: 1000, Seed: 2}},
	{"pyramid", sim.Recipe{Kind: "pyramid", Size: 100, Budget: 300, Low: 1, High: 1000, Seed: 1}},
}

// ruleShots show the rules on one small board: a move, the fall, and what is left.
var ruleShots = []draw.Shot{{Move: 1}, {Move: 2}, {Move: 2, After: true}}

func rulesPlay() (*sim.Replay, error) {
	board, err := sim.NewBoard([][]int{{4, 5}, {6, 1}})
	if err != nil {
		return nil, err
	}
	return sim.NewReplay(sim.Game{Board: board, Budget: 2}, []sim.Move{{Action: sim.Take, Tile: sim.Tile{Row: 1}}, {Action: sim.Put}})
}

type startView struct {
	Rules, Puzzles []int
	RulesScore     int
	Samples        []sample
	Example        string
}

func startPage(words lang.Lang) (Reply, error) {
	play, err := rulesPlay()
	if err != nil {
		return Reply{}, err
	}
	v := startView{Rules: count(len(ruleShots)), Puzzles: count(len(game.Puzzles)), RulesScore: play.Score(), Samples: samples, Example: app.ExampleLink}
	return render(words, "start.html", StartPage, v)
}

func count(n int) (numbers []int) {
	for i := 1; i <= n; i++ {
		numbers = append(numbers, i)
	}
	return numbers
}

// pictures returns the way to make each of the start page's.
func pictures(words lang.Lang) map[string]func() ([]byte, error) {
	all := map[string]func() ([]byte, error){"motion.js": func() ([]byte, error) { return motion(words) }}
	for i, shot := range ruleShots {
		shot := shot
		all[fmt.Sprintf("rule-%d.png", i+1)] = func() ([]byte, error) { return rulePicture(words, shot, false) }
		all[fmt.Sprintf("rule-%d-dark.png", i+1)] = func() ([]byte, error) { return rulePicture(words, shot, true) }
	}
	for _, s := range samples {
		recipe := s.Recipe
		all[s.Name+".png"] = func() ([]byte, error) {
			start, err := sim.Random(recipe)
			if err != nil {
				return nil, err
			}
			return app.Thumbnail(draw.Position{Game: start}, words)
		}
	}
	return all
}

var painted sync.Map // the pictures that have been asked for, by name

func picture(name string) ([]byte, error) {
	if content, ok := painted.Load(name); ok {
		return content.([]byte), nil
	}
	code, rest, _ := strings.Cut(name, "-")
	words, err := lang.Parse(code)
	paint := pictures(words)[rest]
	if err != nil || paint == nil {
		return nil, fs.ErrNotExist
	}
	content, err := paint()
	if err == nil {
		painted.Store(name, content)
	}
	return content, err
}

// FirstAddresses lists what the start page shows at once, in a language.
func FirstAddresses(words lang.Lang) []string {
	addresses := []string{
		StartPage, "/assets/style.css", "/assets/dark.css", "/assets/Go-Regular.woff", "/assets/Go-Bold.woff", "/assets/address.js",
		"/page/app.css", "/page/start.css", "/page/able.js", "/page/client.js", "/page/work.js", "/page/start.js",
	}
	for _, n := range count(len(ruleShots)) {
		addresses = append(addresses, fmt.Sprintf("%s%s-rule-%d.png", picturesFolder, words, n))
	}
	for _, s := range samples {
		addresses = append(addresses, s.Picture())
	}
	return addresses
}

func rulePicture(words lang.Lang, shot draw.Shot, dark bool) ([]byte, error) {
	const width = 420
	play, err := rulesPlay()
	if err != nil {
		return nil, err
	}
	whole, err := draw.New(play, words).Picture(shot)
	if err != nil {
		return nil, err
	}
	fitted := whole.Fit(width)
	fitted.Uncaption()
	fitted.Bare()
	if dark {
		fitted.Darken()
	}
	var png bytes.Buffer
	err = fitted.WritePNG(&png, 1)
	return png.Bytes(), err
}

// motion is a script that holds the scenes of a short play.
func motion(words lang.Lang) ([]byte, error) {
	start, err := sim.Random(sim.Recipe{Kind: "uniform", Size: 4, Budget: 5, Low: 1, High: 9, Seed: 4})
	if err != nil {
		return nil, err
	}
	s, err := study.Make(context.Background(), start, nil, study.Options{})
	if err != nil {
		return nil, err
	}
	var reel bytes.Buffer
	err = draw.New(s.Shown, words).WriteReel(context.Background(), &reel)
	return fmt.Appendf(nil, "var startScenes = %q;\n", base64.StdEncoding.EncodeToString(reel.Bytes())), err
}
