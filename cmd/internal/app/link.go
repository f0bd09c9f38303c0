package app

import (
	"fmt"
	"math"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"trolls/cmd/internal/game"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
)

// longestLink is what mail and chat programs carry whole, in characters.
const longestLink = 2000

// sumKey starts each link that we make, so that one that has lost its end can be told.
const sumKey = "sum="

// withSum heads a link with its checksum, which stays the same however a mail program escapes the link.
func withSum(hash string) string {
	plain, _ := url.QueryUnescape(hash) // A broken escape gives another sum.
	return sumKey + idOf(plain)[:6] + "&" + hash
}

// readLink returns the match that a link stands for, given its hash without the #, or a sample's name.
// site/README.md has the forms.
func readLink(words lang.Lang, hash string) (m match, err error) {
	whole := true
	if strings.HasPrefix(hash, sumKey) {
		_, rest, _ := strings.Cut(hash, "&")
		hash, whole = rest, withSum(rest) == hash
	}
	query := hash
	for _, s := range Samples {
		if s.Name == hash {
			m.Name, query = s.Name, s.Link
		}
	}
	values, err := url.ParseQuery(query)
	if err != nil || !whole {
		return m, refuse(Failed, words.Say("link.cut"))
	}
	l := link{values, words}
	m.game, err = l.game()
	if err == nil && l.Has("play") {
		m.given, err = l.play(m.game)
	}
	if err != nil {
		return m, err
	}
	if len(query) <= longestLink {
		m.Link = strings.ReplaceAll(l.Encode(), "%2C", ",")
	}
	switch {
	case hash == Example:
		m.Name, m.Link = words.Say("example.name"), Example
	case l.Get("name") != "":
		m.Name = fmt.Sprintf("%.200s", l.Get("name"))
	case m.Name == "" && !l.Has("board"):
		m.Name = fmt.Sprintf("%s-%d-seed-%s", l.value("kind"), m.game.Board.Size(), l.value("seed"))
	}
	return m, nil
}

// LoadSample returns one of the Samples: its game, and its moves if it has any.
func LoadSample(name string) (sim.Game, *sim.Replay, error) {
	m, err := readLink(lang.English, name)
	return m.game, m.given, err
}

type link struct {
	url.Values
	words lang.Lang
}

// linkKeys has the usual value of each. A recipe's are the flags of trolls gen.
var linkKeys = map[string]string{
	"kind": "uniform", "size": "", "moves": "", "low": "1", "high": "1000", "seed": "1",
	"board": "", "play": "", "name": "",
}

func (l link) value(key string) string {
	if l.Has(key) {
		return l.Get(key)
	}
	return linkKeys[key]
}

func (l link) fault(key, text string) error {
	return refuse(Failed, l.words.Say(key, fmt.Sprintf("%.40s", text)))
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
	return l.random()
}

// random makes the board of a recipe. Its error names the field of the editor's form that is at fault.
func (l link) random() (sim.Game, error) {
	var fault error
	number := func(key string, low, high int64) int64 {
		n, err := strconv.ParseInt(l.value(key), 10, 64)
		if fault == nil && (err != nil || n < low || n > high) {
			text := l.words.Say("edit.bad."+key, int(low), int(high))
			fault = refuse(Failed, text).at("random-" + key)
		}
		return n
	}
	size := number("size", 1, sim.MaxSize)
	spread := int64(1) // neighbours must differ
	if size == 1 {
		spread = 0
	}
	low := number("low", 1, sim.MaxHeight-spread)
	high := number("high", low+spread, sim.MaxHeight)
	seed := number("seed", math.MinInt64, math.MaxInt64)
	budget := number("moves", 1, sim.MaxBudget)
	cellBytes := int64(len(fmt.Sprint((low+high)/2)) + 1)
	switch {
	case fault != nil:
		return sim.Game{}, fault
	case !list.Contains(sim.Kinds(), l.value("kind")):
		return sim.Game{}, l.fault("link.kind", l.value("kind"))
	case size*size*cellBytes > MostTextBytes:
		return sim.Game{}, OverLimit(l.words)
	}
	return sim.Random(sim.Recipe{
		Kind: l.value("kind"), Size: int(size), Budget: int(budget), Low: int(low), High: int(high), Seed: seed,
	})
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
		moves = append(moves, m)
		for ; times > 1; times-- {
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
	hash := r.Link
	if n := r.game.Board.Size(); hash == "" && 2*n*n <= longestLink {
		hash = r.spelledOut()
	}
	if hash == "" || len(hash) > longestLink {
		return ""
	}
	return withSum(strings.TrimRight(hash, ".,")) // Those would be taken for the punctuation of a sentence.
}

// spelledOut returns a link that has the name, every height and any moves.
func (m match) spelledOut() string {
	hash := "board=" + strings.Join(strings.Fields(contestText(m.game)), ",")
	if m.Name != "" {
		hash = "name=" + url.QueryEscape(m.Name) + "&" + hash
	}
	if m.given != nil {
		hash += "&play=" + strings.Join(list.Map(game.Runs(m.given.Moves()), runText), ",")
	}
	return hash
}

func runText(run []sim.Move) string {
	text := fmt.Sprintf("%.1s%d.%d", run[0].Action, run[0].Tile.Row, run[0].Tile.Col)
	if len(run) > 1 {
		text += "x" + strconv.Itoa(len(run))
	}
	return text
}
