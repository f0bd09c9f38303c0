package draw

import (
	"context"
	"fmt"
	"io"
	"sort"

	"trolls/draw/internal/layout"
	"trolls/draw/internal/view"
	"trolls/sim"
	"trolls/sim/list"
)

// A Request is all that a figure is drawn from.
type Request struct {
	Options
	Plays []Play   // of one game
	Run   []Shares // in their place, for a figure whose MaxPlays is 0

	// A figure calls these only if it needs them.
	Solve    func() (Solution, error)
	Review   func(*sim.Replay) (*sim.Review, error)
	Progress func(done, total int) // of a GIF; it may be nil
}

// A Solution is the solver's play of the game, with what it proves.
type Solution struct {
	Replay *sim.Replay
	Bounds sim.Bounds
	Prices *sim.Prices // nil if there are none
}

// A Play is a replay with its name for a legend.
type Play struct {
	Name   string
	Replay *sim.Replay
}

// A Drawing is a figure that is ready to be written, in the format of its request.
type Drawing struct {
	Write    func(context.Context, io.Writer) error
	Warnings []string // what its author should know of it, in the words of the command line
}

// A request is a Request that has been checked and completed, so that a figure need check nothing again.
type request struct {
	Request
	play     *view.Play // the first, if the figure shows a board
	moves    []int      // those that the options choose, for a figure of moves or of a collapse
	warnings []string
	reused   *Picture // for a frame, so that those of a GIF do not grow a scene each
}

// Draw checks a request and lays the figure out, for any format. A GIF's frames are drawn as they are written.
func (f Figure) Draw(r Request) (Drawing, error) {
	req, err := f.prepare(r)
	if err != nil {
		return Drawing{}, err
	}
	if req.Format == GIF {
		return Drawing{Write: func(ctx context.Context, w io.Writer) error { return f.writeGIF(ctx, w, req) }}, nil
	}
	p, err := f.picture(req)
	if err != nil {
		return Drawing{}, err
	}
	write := func(_ context.Context, w io.Writer) error { return p.Write(w, req.Format, req.Scale) }
	return Drawing{write, f.warnings(req, p)}, nil
}

// prepare checks a request, adds the solver's play if the figure wants it, and chooses the moves.
func (f Figure) prepare(r Request) (req *request, err error) {
	given := len(r.Plays)
	if err := f.Check(r.Options, given); err != nil {
		return nil, err
	}
	if f.subject != aRun && (r.Solve == nil || r.Review == nil) {
		return nil, errNoSolver
	}
	req = &request{Request: r, reused: new(Picture)}
	req.Plays = append([]Play(nil), r.Plays...)
	if given == f.minPlays && given < f.MaxPlays {
		solved, err := r.Solve()
		if err != nil {
			return nil, err
		}
		req.Plays = append(req.Plays, Play{r.Lang.Say("chart.solver"), solved.Replay})
		req.Solve = func() (Solution, error) { return solved, nil } // A chart asks again.
	}
	if len(r.Names) > len(req.Plays) {
		return nil, usagef("--name is given %d times, and the figure has only %d to name: give it once for each play",
			len(r.Names), len(req.Plays))
	}
	for i, p := range req.Plays {
		if err := checkReplays(req.Plays[0].Replay, p.Replay); err != nil {
			return nil, err
		}
		if i < len(r.Names) {
			req.Plays[i].Name = r.Names[i]
		}
	}
	if f.subject <= aMistake {
		req.play = view.NewPlay(req.Plays[0].Replay, r.Lang, 0)
	}
	if f.subject < aMistake {
		req.moves, err = f.choose(r.Options, req.play.Replay)
	}
	return req, err
}

// choose returns the numbers of the moves to show. With no list, a still shows the last, and a GIF or a filter has all.
func (f Figure) choose(o Options, replay *sim.Replay) (moves []int, err error) {
	asked := o.Moves
	switch {
	case len(asked) > 0:
	case o.Format == GIF || o.filters():
		asked = MoveList{{0, replay.Len()}}
	default:
		return []int{replay.Len()}, nil
	}
	for _, r := range asked {
		if err := checkMove(replay, r.last); err != nil {
			return nil, err
		}
		for k := r.first; k <= r.last; k++ {
			if !o.filters() || k > 0 && replay.Step(k).Role == sim.Collapsing {
				moves = append(moves, k)
			}
		}
	}
	if len(moves) == 0 {
		return nil, fmt.Errorf("no towers fall in %s", asked.describe())
	}
	if !o.Highlights {
		return moves, nil
	}
	richest := list.SortedBy(moves, func(k int) int {
		c, _ := replay.CollapseOf(k)
		return -c.Points
	})
	if f.subject == aCollapse {
		return richest[:1], nil
	}
	moves = list.First(richest, maxHighlights)
	sort.Ints(moves)
	return moves, nil
}

// review returns that of a play, once it is known to be sound.
func (req *request) review(play *sim.Replay) (*sim.Review, error) {
	review, err := req.Review(play)
	if err != nil {
		return nil, err
	}
	return review, checkReview(review)
}

// shot returns the view of the ith of the chosen moves.
func (req *request) shot(i int) Shot {
	return Shot{Move: req.moves[i], Whole: req.Whole, After: req.After, Radius: req.Radius, Regret: req.Regret}
}

// picture is the one way in which a figure is laid out.
// It makes a sheet, gives it a size, and applies the common options.
func (f Figure) picture(req *request) (*Picture, error) {
	s, err := f.draw(req)
	if err != nil {
		return nil, err
	}
	if req.Title != nil {
		s.title, _ = layout.Legible(*req.Title)
		s.badge = "" // It spoke of the other title.
	}
	p := s.frame
	switch {
	case req.Pixels.given():
		p = s.slide(req.Pixels, req.Lang)
	case p == nil:
		p = s.printed(req.Width, req.Lang)
	}
	p.width, p.pixels = req.Width, req.Pixels
	if req.Bare {
		p.Bare()
	}
	return p.inTheme(req.Theme), nil
}
