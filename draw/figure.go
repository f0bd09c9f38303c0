package draw

import (
	"trolls/draw/internal/layout"
	"trolls/sim"
)

// figures is the one table of figures. The commands, their help and completions, the gallery
// in README.md and the pages read it. The gallery has this order.
var figures = []Figure{
	{
		Name: "towers", Command: "image", Summary: "the board as the replay shows it", Default: true,
		MaxPlays: 1, flags: moveFlags, manyMoves: true, check: checkMoves, draw: drawTowers, animate: towersShot,
	},
	{
		Name: "above", Command: "image", Summary: "the board flat, from above",
		MaxPlays: 1, flags: moveFlags, manyMoves: true, check: checkMoves, draw: drawAbove, animate: aboveShot,
	},
	{
		Name: "story", Command: "image", Summary: "the collapse that move K serves, in four panels; with --highlights, the richest",
		MaxPlays: 1, flags: []string{"move", "highlights", "radius"}, hint: "it takes one --move or --highlights, and --radius",
		check: checkStory, draw: drawStory,
	},
	{
		Name: "mistake", Command: "image", Summary: "the mistake at move K beside the better play; with no --move, the costliest",
		MinPlays: 1, MaxPlays: 1, flags: []string{"move", "name"}, hint: "it takes one --move, or none for the costliest mistake", draw: drawMistake,
	},
	{
		Name: "differences", Command: "image", Summary: "the final boards of two plays, given as BOARD A B; with no B, the solver's",
		MinPlays: 1, MaxPlays: 2, flags: nameFlag, hint: "it always shows all of two final boards", draw: drawDifferences,
	},
	{
		Name: "map", Command: "image", Summary: "the same two plays' collapses, on one map",
		MinPlays: 1, MaxPlays: 2, flags: nameFlag, hint: "it always shows all of the board", draw: drawMap,
	},
	{
		Name: "best", Command: "chart", Summary: "the best score still possible, which falls at each mistake",
		MaxPlays: MaxLines, flags: nameFlag, hint: "it always shows every move", draw: drawOutlooks,
	},
	{
		Name: "score", Command: "chart", Summary: "the score after each move, under the ceiling", Default: true,
		MaxPlays: MaxLines, flags: nameFlag, hint: "it always shows every move", draw: drawScores,
	},
	{
		Name: RunFigure, Command: "chart", Summary: "each program's share of the best, in a run of the judge",
		hint: "it always shows every program", draw: drawShares,
	},
}

// RunFigure names the figure that takes a run of the judge, and no plays.
const RunFigure = "shares"

var (
	moveFlags   = []string{"move", "collapses", "highlights", "radius", "after", "whole"}
	nameFlag    = []string{"name"}
	commonFlags = []string{"bare", "width", "title"}
)

// A Figure is a kind of picture for a report.
type Figure struct {
	Name    string // the value of --view
	Command string // that draws it: image or chart
	Summary string // a line of help
	Default bool   // its command draws it if there is no --view
	// The number of plays that it is given. If it has only MinPlays, and room for more, the next is the solver's.
	MinPlays, MaxPlays int

	flags     []string            // those of Options that it takes, besides the common ones
	hint      string              // for someone who gives it another
	manyMoves bool                // --move may name more than one
	check     func(Options) error // any rule of its own
	draw      func(Request) (sheet, error)
	animate   func(Options) Shot // the view of each frame, if it can be a GIF
}

// Figures lists the figures.
func Figures() []Figure { return append([]Figure(nil), figures...) }

// FigureNamed returns a figure by its name. If there is none it returns the zero Figure, which gives errors.
func FigureNamed(name string) Figure {
	for _, f := range figures {
		if f.Name == name {
			return f
		}
	}
	return Figure{}
}

// Takes reports whether the figure has a use for one of Options, named as its flag is, such as "radius".
func (f Figure) Takes(flag string) bool {
	for _, name := range append(commonFlags, f.flags...) {
		if name == flag {
			return true
		}
	}
	return false
}

// Args returns the flags with which the figure's command draws it.
func (f Figure) Args(o Options) (args []string) {
	if !f.Default {
		args = []string{"--view", f.Name}
	}
	for _, flag := range o.given() {
		args = append(args, flag.args()...)
	}
	return args
}

// Check returns a UsageError for options that the figure cannot follow in any game.
func (f Figure) Check(o Options) error {
	if err := f.checkFlags(o); err != nil || f.check == nil {
		return err
	}
	return f.check(o)
}

func (f Figure) checkFlags(o Options) error {
	if f.draw == nil {
		return errNoFigure
	}
	for _, flag := range o.given() {
		switch {
		case f.Takes(flag.name):
		case flag.name == "name":
			return usagef("--view %s names no play, so it has no use for --name: try --title", f.Name)
		default:
			return usagef("--view %s has no use for --%s: %s", f.Name, flag.name, f.hint)
		}
	}
	if !f.manyMoves && !o.filters() && o.Moves.count() > 1 {
		return usagef("--view %s shows one %[1]s, not several moves: %s", f.Name, f.hint)
	}
	return o.check()
}

// Draw lays the figure out.
func (f Figure) Draw(req Request) (*Picture, error) {
	if err := f.Check(req.Options); err != nil {
		return nil, err
	}
	if err := f.completePlays(&req); err != nil {
		return nil, err
	}
	if err := req.rename(); err != nil {
		return nil, err
	}
	s, err := f.draw(req)
	if err != nil {
		return nil, err
	}
	if req.Title != nil && !s.titled {
		s.title, _ = layout.Legible(*req.Title)
		s.badge = "" // it spoke of the other title
	}
	p := s.picture(req.Lang, req.Width.pixels())
	if req.Bare {
		p.Bare()
	}
	p.width = req.Width
	p.warnings = append(append(f.letterWarnings(req), s.warnings...), heightWarnings(p)...)
	return p, nil
}

// completePlays checks a request's plays, and adds the solver's if the figure wants it.
func (f Figure) completePlays(req *Request) error {
	switch n := len(req.Plays); {
	case n < f.MinPlays || n > f.MaxPlays:
		return usagef("--view %s takes from %d to %d plays, not %d", f.Name, f.MinPlays, f.MaxPlays, n)
	case n == f.MinPlays && n < f.MaxPlays:
		solved, _, err := req.solve()
		if err != nil {
			return err
		}
		req.Plays = append(req.Plays[:n:n], Play{req.Lang.Say("chart.solver"), solved})
	}
	for _, p := range req.Plays {
		if err := checkReplay(p.Replay); err != nil {
			return err
		}
	}
	return nil
}

// Animated reports whether the figure can be a GIF too.
func (f Figure) Animated() bool { return f.animate != nil }

// CheckAnimation is Check for a GIF, which shows any number of moves, and all if none is chosen.
func (f Figure) CheckAnimation(o Options) error {
	switch {
	case f.draw == nil:
		return errNoFigure
	case !f.Animated():
		return usagef("--view %s cannot be animated", f.Name)
	case o.Highlights && !showsFalls(f.animate(o)):
		return usagef("--highlights shows towers falling, which --whole, --after and --view above cannot: use it with --radius, or use --collapses")
	}
	return f.checkFlags(o)
}

// Animation returns the figure's moves and view, for Renderer.WriteGIF. The caller adds the delays.
func (f Figure) Animation(replay *sim.Replay, o Options) (Animation, error) {
	if err := f.CheckAnimation(o); err != nil {
		return Animation{}, err
	}
	if err := checkReplay(replay); err != nil {
		return Animation{}, err
	}
	moves, err := o.choose(replay, MaxHighlights)
	return Animation{Moves: moves, View: f.animate(o), Motion: o.Highlights}, err
}
