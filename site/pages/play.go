package pages

import (
	"sort"
	"strings"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// A play is a replay, what is known of it, and the language to tell it in.
// Every page is a function of one.
//
// Its positions are the start, which is 0, then each move, and then the final position.
type play struct {
	*sim.Replay
	lang.Lang
	opts     Options
	bounds   sim.Bounds
	review   *sim.Review // nil unless it found a mistake
	mistakes []*mistake  // in the order of their moves
	result   result
	worst    sim.Mistake // the costliest
	pictures *draw.Renderer
	moments  []draw.Moment // of each position
	falls    []int         // the moves at which towers fall
	stop     int           // the move at which playing stops: the last, or the one that clears the board
	final    int           // the final position

	// These serve to explain a move.
	fallsAt  map[sim.Tile]int // for each tower of the starting board, if there are prices
	lastFall int
	stuck    func() bool // no neighbours can come level in the moves after the last fall

	// pageless means that its positions are not shown, so that nothing links to them.
	pageless bool
}

func newPlay(replay *sim.Replay, opts Options, pageless bool) *play {
	opts.Delay = num.Max(1, opts.Delay)
	opts.Name = strings.ToValidUTF8(opts.Name, "?")
	opts.Play = strings.ToValidUTF8(opts.Play, "?")
	p := &play{
		Replay: replay, Lang: opts.Lang, opts: opts, stop: replay.Len(), final: replay.Len() + 1, pageless: pageless,
	}
	// Only a board with no cubes has a ceiling of 0.
	p.bounds = sim.Bounds{Score: p.Score(), Ceiling: opts.Ceiling, HasCeiling: opts.Ceiling > 0 || p.Tally(0).CubesLeft == 0}
	if victory, ok := p.Cleared(); ok {
		p.stop = victory
	}
	for _, c := range p.Collapses() {
		p.falls, p.lastFall = append(p.falls, c.At()), c.At()
	}
	p.stuck = lazy(func() bool { return !p.Board(p.lastFall).CanLevel(p.Game().Budget - p.lastFall) })
	if opts.Prices != nil {
		p.fallsAt = firstFalls(replay)
	}
	if opts.Review != nil && len(opts.Review.Mistakes) > 0 {
		p.review, p.worst = opts.Review, opts.Review.Costliest()[0]
		for _, m := range p.review.Mistakes {
			p.mistakes = append(p.mistakes, newMistake(p, m))
		}
	}
	p.pictures, p.moments = draw.New(replay, p.Lang), draw.Moments(replay, p.review)
	p.result = newResult(p)
	return p
}

// reviewedPlay returns the play of a review that is shown without its moves.
func reviewedPlay(review *sim.Review, opts Options) (*play, error) {
	opts.Review, opts.Ceiling, opts.Prices = review, review.Bounds().Ceiling, review.Prices
	p := newPlay(review.Play, opts, true)
	return p, p.bounds.Check()
}

func (p *play) size() int { return p.Game().Board.Size() }

func (p *play) firstMove() int { return num.Min(1, p.Len()) }

func (p *play) isMove(position int) bool { return 0 < position && position < p.final }

// pageOf returns a position's page, or "" if it has none.
func (p *play) pageOf(position int) string {
	switch {
	case p.pageless || position < 0 || position > p.final:
		return ""
	case position == p.final:
		return finalPage
	}
	return pageName(position)
}

// pictureOf returns the name of a position's picture.
func (p *play) pictureOf(position int) string {
	if position == p.final {
		return finalPicture
	}
	return pictureName(position)
}

// shot says what a position's picture shows.
func (p *play) shot(position int) draw.Shot { return p.moments[position].Shot }

// idle is the role of the moves after a victory. The record calls them wasted, as the rules do.
const idle = "idle"

var roleNames = [...]string{
	sim.Spare: "spare", sim.ClosingIn: "closing", sim.Collapsing: "collapsing", sim.Wasted: "wasted",
}

func (p *play) role(k int) string {
	if k > p.stop {
		return idle
	}
	return roleNames[p.Step(k).Role]
}

// mistakeAt reports whether a position is in a mistake, and returns the number of mistakes before it.
// Unplayed moves start just after the last one, which is the final position's number.
func (p *play) mistakeAt(position int) (int, bool) {
	if p.review == nil {
		return 0, false
	}
	return p.review.MistakeAt(position)
}

// around returns how many of some sorted positions are before one, and how many are before it or at it.
func around(positions []int, position int) (before, upTo int) {
	return sort.SearchInts(positions, position), sort.SearchInts(positions, position+1)
}

// command returns the command that draws a figure of a position, when run in the game's folder.
func (p *play) command(figure string, position int, output string) string {
	f := draw.FigureNamed(figure)
	return f.CommandLine(f.At(p.moments[position], p.Lang), boardFile+" "+movesFile, output)
}
