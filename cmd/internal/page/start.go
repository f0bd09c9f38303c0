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
	"trolls/sim/list"
)

// A picture's name is its language, a dash, and one of the names that paint knows.
const picturesFolder = "/pictures/"

// ruleShots show the rules on one small board: a move, the fall, and what is left.
var ruleShots = []draw.Shot{{Move: 1}, {Move: 2}, {Move: 2, After: true}}

type startView struct {
	Rules, Puzzles []int
	RulesScore     int
	Samples        []app.Sample
}

// startSamples are the boards that the robot can be watched on.
var startSamples = list.Filter(app.Samples, func(s app.Sample) bool { return s.Page == "start" })

func startPage(words lang.Lang) (Reply, error) {
	_, rules, _ := app.LoadSample("rules") // It is built in.
	content := startView{count(len(ruleShots)), count(len(game.Puzzles)), rules.Score(), startSamples}
	return startLayout.render(words, "", StartPage, content)
}

func count(n int) (numbers []int) {
	for i := 1; i <= n; i++ {
		numbers = append(numbers, i)
	}
	return numbers
}

// paint makes one of the start page's pictures.
func paint(words lang.Lang, name string) ([]byte, error) {
	light := strings.Replace(name, "-dark.", ".", 1)
	for i, shot := range ruleShots {
		if light == fmt.Sprintf("rule-%d.png", i+1) {
			return rulePicture(words, shot, name != light)
		}
	}
	for _, s := range startSamples {
		if name == s.Name+".png" {
			start, _, _ := app.LoadSample(s.Name) // it is built in
			return app.Thumbnail(draw.Position{Game: start}, words)
		}
	}
	if name == "motion.js" {
		return motion(words)
	}
	return nil, fs.ErrNotExist
}

var painted sync.Map // the pictures that have been asked for, by name

func picture(name string) ([]byte, error) {
	if content, ok := painted.Load(name); ok {
		return content.([]byte), nil
	}
	code, rest, _ := strings.Cut(name, "-")
	words, err := lang.Parse(code)
	if err != nil {
		return nil, fs.ErrNotExist
	}
	content, err := paint(words, rest)
	if err == nil {
		painted.Store(name, content)
	}
	return content, err
}

// FirstAddresses lists what the start page shows at once, in a language.
func FirstAddresses(words lang.Lang) []string {
	addresses := append([]string{
		StartPage, "/assets/Go-Regular.woff", "/assets/Go-Bold.woff", "/assets/address.js", "/assets/memory.js",
		"/page/start.css", "/page/client.js", "/page/common.js", "/page/start.js",
	}, commonSheets...)
	for i := range ruleShots {
		addresses = append(addresses, fmt.Sprintf("%s%s-rule-%d.png", picturesFolder, words, i+1))
	}
	for _, s := range startSamples {
		addresses = append(addresses, picturesFolder+"en-"+s.Name+".png")
	}
	return addresses
}

func rulePicture(words lang.Lang, shot draw.Shot, dark bool) ([]byte, error) {
	_, play, _ := app.LoadSample("rules") // It is built in.
	picture, err := draw.New(play, words).Picture(shot)
	if err != nil {
		return nil, err
	}
	picture.Bare()
	if dark {
		picture = picture.Dark()
	}
	return app.PNG(picture, 1)
}

// motion is a script that holds the scenes of a short play.
func motion(words lang.Lang) ([]byte, error) {
	start, _, _ := app.LoadSample("motion") // it is built in
	s, err := study.Solve(context.Background(), start, study.Options{})
	if err != nil {
		return nil, err
	}
	var reel bytes.Buffer
	err = draw.New(s.Shown, words).WriteReel(context.Background(), &reel)
	return fmt.Appendf(nil, "var startScenes = %q;\n", base64.StdEncoding.EncodeToString(reel.Bytes())), err
}
