package app

import (
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"trolls/cmd/internal/game"
	"trolls/draw/lang"
	"trolls/sim"
)

// longestLink is what mail and chat programs carry whole, in characters.
const longestLink = 2000

// ExampleLink is the hash that asks for the example.
const ExampleLink = "example"

// A Hash is the end of a link to the start page, without its #. site/README.md has its forms.
type Hash struct {
	Text string `json:"text"`
}

// Follow orders the replay that a link stands for.
func (a *App) Follow(c Caller, hash Hash) (Link, error) {
	if hash.Text == ExampleLink {
		return a.example(c.Words)
	}
	values, err := url.ParseQuery(hash.Text)
	l := link{values, c.Words}
	var start sim.Game
	var given *sim.Replay
	if err == nil {
		start, err = l.game()
	}
	if err == nil && values.Has("play") {
		given, err = l.play(start)
	}
	if err != nil {
		return Link{}, refuse(Failed, c.Words.Say("link.bad")+": "+Describe(c.Words, err).Text)
	}
	o := order{Name: fmt.Sprintf("%.200s", values.Get("name"))}
	if len(hash.Text) <= longestLink {
		o.Link = values.Encode()
	}
	if o.Name == "" && !values.Has("board") {
		o.Name = fmt.Sprintf("%s-%d-seed-%s", l.value("kind"), start.Board.Size(), l.value("seed"))
	}
	return a.place(o, start, given).link(""), nil
}

// example has a greedy program play a small board.
func (a *App) example(words lang.Lang) (Link, error) {
	start, err := sim.Random(sim.Recipe{Size: 5, Budget: 8, Kind: "uniform", Low: 1, High: 15, Seed: 71})
	if err != nil {
		return Link{}, err
	}
	g, err := game.New("", start, nil, 0)
	if err != nil {
		return Link{}, err
	}
	g.PlayGreedily(sim.Take)
	played, err := sim.NewReplay(start, g.Moves())
	if err != nil {
		return Link{}, err
	}
	return a.place(order{Name: words.Say("example.name"), Link: ExampleLink}, start, played).link(ReviewPage), nil
}

type link struct {
	url.Values
	words lang.Lang
}

// linkKeys has the usual value of each. A recipe's are the flags of trolls gen.
var linkKeys = map[string]string{
	"kind": "uniform", "size": "", "moves": "", "low": "1", "high": "1000", "seed": "1", "board": "", "play": "", "name": "",
}

func (l link) value(key string) string {
	if l.Has(key) {
		return l.Get(key)
	}
	return linkKeys[key]
}

func (l link) fault(key, text string) error {
	return refuse(Failed, l.words.Phrase(key, lang.Text(fmt.Sprintf("%.40s", text))))
}

func (l link) game() (sim.Game, error) {
	for key := range l.Values {
		if _, known := linkKeys[key]; !known {
			return sim.Game{}, l.fault("link.key", key)
		}
	}
	if l.Has("board") {
		start, _, err := sim.ReadGame(strings.NewReader(l.Get("board")))
		return start, err
	}
	r := sim.Recipe{Kind: l.value("kind")}
	seed, err := strconv.ParseInt(l.value("seed"), 10, 64)
	if r.Seed = seed; err != nil {
		return sim.Game{}, l.fault("link.number", "seed")
	}
	for i, number := range []*int{&r.Size, &r.Budget, &r.Low, &r.High} {
		key := []string{"size", "moves", "low", "high"}[i]
		if *number, err = strconv.Atoi(l.value(key)); err != nil {
			return sim.Game{}, l.fault("link.number", key)
		}
	}
	if r.Size <= sim.MaxSize && r.Size*r.Size*(len(strconv.Itoa(r.High))+1) > MostTextBytes {
		return sim.Game{}, OverLimit(l.words)
	}
	return sim.Random(r)
}

// A run is so many of one move: t2.3 takes a cube from row 2, column 3, and p0.1x4 puts four.
var runShape = regexp.MustCompile(`^([pt])(\d{1,4})\.(\d{1,4})(?:x([1-9]\d{0,4}))?$`)

func (l link) play(start sim.Game) (*sim.Replay, error) {
	var moves []sim.Move
	for _, run := range strings.FieldsFunc(l.Get("play"), func(r rune) bool { return r == ',' }) {
		parts := runShape.FindStringSubmatch(run)
		if parts == nil {
			return nil, l.fault("link.move", run)
		}
		m := sim.Move{Action: map[string]sim.Action{"p": sim.Put, "t": sim.Take}[parts[1]]}
		m.Tile.Row, _ = strconv.Atoi(parts[2]) // these are few digits
		m.Tile.Col, _ = strconv.Atoi(parts[3])
		times, _ := strconv.Atoi(parts[4])
		for moves = append(moves, m); times > 1; times-- {
			moves = append(moves, m)
		}
		if len(moves) > start.Budget || !start.Board.Contains(m.Tile) {
			return nil, l.fault("link.unplayable", run)
		}
	}
	return sim.NewReplay(start, moves)
}

// shareLink returns the hash of a link that makes the replay, or "" if it would be too long.
func (r *replay) shareLink() string {
	if n := r.game.Board.Size(); r.Link != "" || 2*n*n > longestLink {
		return strings.ReplaceAll(r.Link, "%2C", ",")
	}
	hash := "board=" + strings.Join(strings.Fields(contestText(r.game)), ",")
	if r.given != nil {
		var runs []string
		for _, run := range game.Runs(r.given.Moves()) {
			text := fmt.Sprintf("%.1s%d.%d", run[0].Action, run[0].Tile.Row, run[0].Tile.Col)
			if len(run) > 1 {
				text += "x" + strconv.Itoa(len(run))
			}
			runs = append(runs, text)
		}
		hash += "&play=" + strings.Join(runs, ",")
	}
	if r.Name != "" {
		hash += "&name=" + url.QueryEscape(r.Name)
	}
	if len(hash) > longestLink {
		return ""
	}
	return hash
}
