package pages

import (
	"math"
	"math/rand"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"trolls/sim"
	"trolls/solve"
)

func planned(t testing.TB, game sim.Game) (*sim.Replay, Options) {
	plan := solve.Solve(t.Context(), game, solve.Options{})
	return must(sim.NewReplay(game, plan.Moves)), Options{Ceiling: plan.Ceiling, Prices: plan.Prices}
}

// numbersIn returns the numbers that a pattern finds in a text, or nil.
func numbersIn(text, pattern string) (numbers []int) {
	for i, found := range regexp.MustCompile(pattern).FindStringSubmatch(text) {
		if i > 0 {
			numbers = append(numbers, must(strconv.Atoi(strings.NewReplacer(",", "", "−", "-").Replace(found))))
		}
	}
	return numbers
}

// only returns a copy of a board with some of its towers.
func only(b *sim.Board, keep func(sim.Tile) bool) *sim.Board {
	rows := make([][]int, b.Size())
	for r := range rows {
		rows[r] = make([]int, b.Size())
		for c := range rows[r] {
			if t := (sim.Tile{Row: r, Col: c}); keep(t) {
				rows[r][c] = b.Height(t)
			}
		}
	}
	return must(sim.NewBoard(rows))
}

// fell asks the simulator for the fewest moves in which just these towers fall together. It tries every
// meeting height, and every tower as the last to move. It returns no moves if they cannot.
func fell(start *sim.Board, towers []sim.Tile) (points, fewest int) {
	low, high := math.MaxInt, 0
	for _, t := range towers {
		low, high = min(low, start.Height(t)), max(high, start.Height(t))
	}
	for meet := low; meet <= high; meet++ {
		for last := range towers {
			b, moves, gain, fallen := start.Clone(), 0, 0, 0
			for _, t := range append(slices.Clone(towers[last+1:]), towers[:last+1]...) {
				for fallen == 0 && b.Height(t) != meet {
					m := sim.Move{Action: sim.Take, Tile: t}
					if b.Height(t) < meet {
						m.Action = sim.Put
					}
					outcome := b.Play(m)
					moves, gain, fallen = moves+1, gain+outcome.Gain, len(outcome.Fallen)
				}
			}
			gone := !slices.ContainsFunc(towers, func(t sim.Tile) bool { return b.Height(t) > 0 })
			if gone && fallen == len(towers) && (fewest == 0 || moves < fewest) {
				points, fewest = gain, moves
			}
		}
	}
	return points, fewest
}

func fellAlone(b *sim.Board, towers []sim.Tile) (points, moves int) {
	return fell(only(b, func(t sim.Tile) bool { return slices.Contains(towers, t) }), towers)
}

// bestUse returns the most profit of any collapse that holds one of some towers, by the simulator.
func bestUse(p *play, towers []sim.Tile) int {
	best, board := math.MinInt, p.Game().Board
	for i := range p.size() * p.size() {
		cross := slices.DeleteFunc(sim.Tile{Row: i / p.size(), Col: i % p.size()}.Cross(), func(t sim.Tile) bool { return !board.Contains(t) })
		for subset := 1 << (len(cross) - 1); subset < 1<<len(cross); subset++ {
			var set []sim.Tile
			for j, t := range cross {
				if subset>>j&1 == 1 {
					set = append(set, t)
				}
			}
			if !slices.ContainsFunc(set, func(t sim.Tile) bool { return slices.Contains(towers, t) }) {
				continue
			}
			if points, moves := fellAlone(board, set); moves > 0 && moves <= p.Game().Budget {
				best = max(best, p.profit(points, moves))
			}
		}
	}
	return best
}

type row struct{ Points, Moves, Profit int }

func rowOf(t term) row {
	n := numbersIn(t.Points+" "+t.Profit, `(\S+) (\S+)`)
	return row{n[0], t.Moves, n[1]}
}

// checkWhy holds each claim of a collapse's card to the simulator, and counts the claims by kind.
func checkWhy(t *testing.T, p *play, c sim.Collapse, seen map[string]int) {
	w, board := newCard(p, c.At()), p.Game().Board
	reason, ours := reading(string(w.Note)), rowOf(w.Sum[0])
	claim := func(kind string, holds bool) {
		seen[kind]++
		if !holds {
			t.Errorf("%s is false at move %d of %v: %+v", kind, c.At(), p.Moves(), w)
		}
	}
	claim("played", ours.Points == c.Points && ours.Moves == len(c.Moves))
	if slices.ContainsFunc(c.Towers, func(t sim.Tile) bool { return p.Height(c.Moves[0]-1, t) != board.Height(t) }) {
		return // A tower was pushed or rebuilt, so the starting board did not offer this collapse.
	}
	claim("proven", p.bounds.Optimal() || !strings.Contains(reason, "proven"))
	if strings.Contains(reason, "no other collapse") {
		claim("best", bestUse(p, c.Towers) <= ours.Profit)
	}
	if !strings.Contains(reason, "more profit by itself") {
		return
	}
	next := rowOf(w.Sum[1])
	var towers []sim.Tile
	for _, index := range strings.Fields(w.Rival) {
		i := must(strconv.Atoi(index))
		towers = append(towers, sim.Tile{Row: i / p.size(), Col: i % p.size()})
	}
	points, moves := fellAlone(board, towers)
	claim("next", next.Points == points && next.Moves == moves && next.Profit > ours.Profit && next.Profit == bestUse(p, c.Towers))

	// A count of moves is no excuse for a play that may not be the best.
	settled := p.bounds.Optimal() || strings.Contains(reason, "add up to") || strings.Contains(reason, "in its way")
	claim("open", settled != strings.Contains(reason, "may be the better"))

	replaced := []sim.Collapse{c}
	const needs = `with move (\d+) ?, which fells the (\d+) at \((\d+), (\d+)\)`
	for _, sentence := range regexp.MustCompile(needs).FindAllString(reason, -1) {
		n := numbersIn(sentence, needs)
		tower := sim.Tile{Row: n[2], Col: n[3]}
		linked := strings.Contains(string(w.Note), pageName(n[0]))
		claim("needs", linked && slices.Contains(towers, tower) && board.Height(tower) == n[1] && p.Falls(n[0], tower))
		other, _ := p.CollapseOf(n[0])
		replaced = append(replaced, other)
	}
	oldPoints, oldMoves := sim.Sum(replaced)
	if n := numbersIn(reason, `replace (\d+) played .* add up to (\S+)\.`); n != nil {
		claim("together", n[0] == len(replaced) && n[1] >= next.Profit && n[1] == p.profit(oldPoints, oldMoves))
	}
	if n := numbersIn(reason, `The (\d+) at \((\d+), (\d+)\)`); n != nil {
		blocker := sim.Tile{Row: n[1], Col: n[2]}
		_, fewest := fell(board, towers)
		beside := slices.ContainsFunc(towers, func(t sim.Tile) bool { return slices.Contains(t.Cross(), blocker) })
		claim("blocked", beside && board.Height(blocker) == n[0] && fewest != moves)
	}
	if n := numbersIn(reason, `takes (\d+) moves? more`); n != nil {
		claim("longer", n[0] == moves-oldMoves)
	}
	if n := numbersIn(reason, `earns (\d+) points? less .* the (\d+) moves?`); n != nil {
		claim("shorter", n[0] == oldPoints-points && n[1] == oldMoves-moves && n[1] > 0)
	}
}

// checkSpare does the same for a move that serves no collapse.
func checkSpare(t *testing.T, p *play, k int, seen map[string]int) {
	text := reading(string(newCard(p, k).Text))
	if n := numbersIn(text, `way of the collapse at move (\d+)`); n != nil {
		seen["clears"]++
		// With the tower left where it was, the collapse does not happen as it did.
		fallen := p.Step(n[0]).Fallen
		board := only(p.Board(k-1), func(t sim.Tile) bool { return t == p.Step(k).Move.Tile || slices.Contains(fallen, t) })
		var last sim.Outcome
		for _, m := range p.Moves()[k:n[0]] {
			if slices.Contains(fallen, m.Tile) {
				last = board.Play(m)
			}
		}
		if slices.Equal(last.Fallen, fallen) {
			t.Errorf("move %d of %v clears no way: %s", k, p.Moves(), text)
		}
	}
	if n := numbersIn(text, `in the last (\d+) move`); n != nil {
		seen["stuck"]++
		board := p.Board(p.Game().Budget - n[0])
		for i := range p.size() * p.size() {
			tower := sim.Tile{Row: i / p.size(), Col: i % p.size()}
			for _, u := range tower.Cross()[:4] {
				if !board.Contains(u) || board.Height(u) == 0 || board.Height(tower) == 0 {
					continue
				}
				if _, moves := fellAlone(board, []sim.Tile{tower, u}); moves <= n[0] {
					t.Errorf("%v and %v fall in %d moves: %s", tower, u, moves, text)
				}
			}
		}
	}
}

func TestTheSimulatorBearsOutEveryCard(t *testing.T) {
	seen := map[string]int{}
	for seed := range int64(250) {
		game := must(sim.Random(sim.Recipe{Kind: "uniform", Size: 4, Budget: 5 + int(seed)%25, Low: 1, High: 24, Seed: seed}))
		replay, opts := planned(t, game)
		if seed%3 == 0 { // Somebody else's play, which mostly takes cubes at random.
			random := rand.New(rand.NewSource(seed))
			moves := make([]sim.Move, game.Budget)
			for i := range moves {
				moves[i].Tile = sim.Tile{Row: random.Intn(2), Col: random.Intn(4)}
			}
			replay = must(sim.NewReplay(game, moves))
		}
		p := newPlay(replay, opts, false)
		for _, c := range p.Collapses() {
			checkWhy(t, p, c, seen)
		}
		for k := 1; k <= p.Len(); k++ {
			if p.Step(k).Role == sim.Spare {
				checkSpare(t, p, k, seen)
			}
		}
	}
	for _, kind := range []string{"best", "needs", "together", "blocked", "longer", "shorter", "clears", "stuck"} {
		if seen[kind] == 0 {
			t.Errorf("no card made the claim %q: %v", kind, seen)
		}
	}
}

func TestNothingIsCalledBestBesideLevelTowers(t *testing.T) {
	// The 6 could come down to the three 5s, which no offer counts.
	replay := played("1 3  5 5 5  6 1 20  7 30 40", "put 1 0")
	_, opts := planned(t, replay.Game())
	w := newCard(newPlay(replay, opts, false), 1)
	if len(w.Sum) != 1 || strings.Contains(string(w.Note), "no other collapse") {
		t.Errorf("the card says %+v", w)
	}
}

func TestTheSummaryGivesTheCeilingOnceAsASum(t *testing.T) {
	// The example of solve/README.md: prices give 28, and the best play scores 27.
	replay, opts := planned(t, played("2 3  0 9 0  10 8 10  0 0 0", "").Game())
	opts.Prices = &sim.Prices{Unit: 2, Move: 18, Towers: []sim.TowerPrice{{Tile: sim.Tile{Row: 1, Col: 1}, Price: 20}}}
	_, files := written(t, replay, opts)
	expect(t, files[indexPage], []string{
		"2 moves at about 9.0 18 1 tower that has a price 10 What the prices allow 28", "out of reach −1 The ceiling 27", "are loose",
	}, "of the ceiling", "of all")
	expect(t, files[pageName(2)], []string{"Played: 8, 9, 10 2 27 +9 Next best: 8, 10, 10 2 28 +10", "The 9 at (0, 1) is in its way"})

	for want, opts := range map[string]Options{"simply the 37 cubes": {Ceiling: 37, Prices: opts.Prices}, "The ceiling, 30, comes from": {Ceiling: 30}} {
		_, files := written(t, replay, opts)
		expect(t, files[indexPage], []string{want}, "prices allow")
	}
}

// BenchmarkExplain is all that the prices add to a replay: each move's card, and the offers for the chart.
func BenchmarkExplain(b *testing.B) {
	for _, size := range []int{30, 1000} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			game := must(sim.Random(sim.Recipe{Kind: "uniform", Size: size, Budget: 1000, Low: 1, High: 1000, Seed: 1}))
			replay, opts := planned(b, game)
			p := newPlay(replay, opts, false)
			b.ReportAllocs()
			for b.Loop() {
				for k := 1; k <= p.Len(); k++ {
					newCard(p, k)
				}
				opts.Prices.Offers(game, func(sim.Offer) {})
			}
		})
	}
}
