package draw

import (
	"strings"

	"trolls/sim/list"
)

// figures is the one table of figures. The commands, their help and completions, the gallery
// in README.md, the pages and the app read it. The gallery has this order.
var figures = []Figure{
	{
		Name: "towers", Command: "image", Summary: "the board as the replay shows it", Default: true, MaxPlays: 1,
		Flags: moveFlags + " --regret", animated: true, falls: true, check: checkMoves, draw: drawTowers,
	},
	{
		Name: "above", Command: "image", Summary: "the board flat, from above", MaxPlays: 1,
		Flags: moveFlags, hint: "it has no robot", animated: true, check: checkMoves, draw: drawAbove,
	},
	{
		Name: "story", Command: "image", MaxPlays: 1,
		Summary: "the collapse that move K serves, in four panels; with --highlights, the richest",
		Flags:   "--move --highlights --radius", hint: "it takes one --move or --highlights, and --radius",
		subject: aCollapse, check: checkStory, draw: drawStory,
	},
	{
		Name: "mistake", Command: "image", minPlays: 1, MaxPlays: 1,
		Summary: "the mistake at move K beside the better play; with no --move, the costliest",
		Flags:   "--move --name", hint: "it takes one --move, or none for the costliest mistake",
		subject: aMistake, draw: drawMistake,
	},
	{
		Name: "differences", Command: "image", minPlays: 1, MaxPlays: 2,
		Summary: "the final boards of two plays, given as BOARD A B; with no B, the solver's",
		Flags:   "--name", hint: "it always shows all of two final boards", subject: losses, draw: drawDifferences,
	},
	{
		Name: "map", Command: "image", Summary: "the same two plays' collapses, on one map", minPlays: 1, MaxPlays: 2,
		Flags: "--name", hint: "it always shows all of the board", subject: losses, draw: drawMap,
	},
	{
		Name: "best", Command: "chart", Summary: "the best score still possible, which falls at each mistake; the costliest are named",
		MaxPlays: MaxLines, Flags: "--name", hint: "it always shows every move", subject: losses, draw: drawOutlooks,
	},
	{
		Name: "score", Command: "chart", Summary: "the score after each move, under the ceiling", Default: true,
		MaxPlays: MaxLines, Flags: "--name", hint: "it always shows every move", subject: wholePlays, draw: drawScores,
	},
	{
		Name: "prices", Command: "chart", MaxPlays: 1,
		Summary: "the collapses that the board offers, the price of a move, and which were played",
		Flags:   "--name", hint: "it always shows the whole game", subject: wholePlays, draw: drawPrices,
	},
	{
		Name: "shares", Command: "chart", Summary: "each program's share of the best in a run of the judge, on a scale that widens near 100%",
		hint: "it always shows every program", subject: aRun, draw: drawShares,
	},
}

const moveFlags = "--move --collapses --highlights --radius --after --whole"

// Every figure takes these flags: in a format that stands still, in a GIF, and in any.
const (
	stillFlags  = "--bare --width --pixels --title"
	gifFlags    = "--delay --hold"
	commonFlags = "--theme --scale --lang"
)

// A subject is what a figure is of. Those up to aMistake are found by a move.
type subject int

const (
	someMoves subject = iota
	aCollapse
	aMistake
	losses // whole plays, where one has lost points
	wholePlays
	aRun
)

// A Figure is a kind of picture for a report.
type Figure struct {
	Name     string // the value of --view
	Command  string // that draws it still: image or chart
	Summary  string // a line of help
	Flags    string // those that it takes, besides the ones that every figure does
	Default  bool   // its commands draw it if there is no --view
	MaxPlays int    // the most that it is given; 0 if it draws a run of the judge

	minPlays int // If it is given no more, and has room, the next play is the solver's.
	subject  subject
	hint     string              // for someone who gives it another flag
	animated bool                // it can be a GIF
	falls    bool                // in a GIF its towers can be seen to fall
	check    func(Options) error // any rule of its own
	draw     func(*request) (sheet, error)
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

// CommandFor returns the command that writes the figure in a format, or "" if none does.
func (f Figure) CommandFor(format string) string {
	switch {
	case format == PNG || format == SVG || format == PDF:
		return f.Command
	case format == GIF && f.animated:
		return "gif"
	}
	return ""
}

func (f Figure) takes(flag, format string) bool {
	ofFormat := stillFlags
	if format == GIF {
		ofFormat = gifFlags
	}
	return strings.Contains(f.Flags+" "+ofFormat+" "+commonFlags+" ", "--"+flag+" ")
}

// Flags returns the flags that any of some figures takes in the options' format.
func (o *Options) Flags(figures []Figure) []Flag {
	return list.Filter(o.flags(), func(flag Flag) bool {
		return list.Index(figures, func(f Figure) bool { return f.takes(flag.Name, o.Format) }) >= 0
	})
}

// CommandLine returns the command that writes the figure to a file, from inputs such as "board.txt moves.txt".
func (f Figure) CommandLine(o Options, inputs, output string) string {
	words := []string{"trolls", f.CommandFor(o.Format), inputs}
	if !f.Default {
		words = append(words, "--view", f.Name)
	}
	for _, flag := range o.given() {
		words = append(words, flag.words()...)
	}
	return strings.Join(append(words, "-o", output), " ")
}

// Check returns a UsageError if the figure cannot follow some options with so many plays, in any game.
func (f Figure) Check(o Options, plays int) error {
	if f.draw == nil {
		return errNoFigure
	}
	if err := f.checkPlays(plays); err != nil {
		return err
	}
	for _, flag := range o.given() {
		switch {
		case f.takes(flag.Name, o.Format):
		case f.takes(flag.Name, PNG) || f.takes(flag.Name, GIF):
			return usagef("a .%s has no use for --%s", o.Format, flag.Name)
		case flag.Name == "name":
			return usagef("--view %s names no play, so it has no use for --name: try --title", f.Name)
		default:
			return usagef("--view %s has no use for --%s: %s", f.Name, flag.Name, f.hint)
		}
	}
	switch {
	case f.CommandFor(o.Format) == "":
		return usagef("--view %s cannot be written as %q", f.Name, o.Format)
	case o.Format == GIF && o.Highlights && (!f.falls || o.Whole || o.After):
		const advice = "use it with --radius, or use --collapses"
		return usagef("--highlights shows towers falling, which --whole, --after and --view above cannot: %s", advice)
	case f.subject != someMoves && !o.filters() && o.Moves.count() > 1:
		return usagef("--view %s shows one %[1]s, not several moves: %s", f.Name, f.hint)
	}
	if err := o.check(); err != nil || f.check == nil {
		return err
	}
	return f.check(o)
}

func (f Figure) checkPlays(n int) error {
	switch {
	case f.minPlays <= n && n <= f.MaxPlays:
		return nil
	case f.MaxPlays == 0:
		return usagef("--view %s draws one run: join several with trolls judge --reuse", f.Name)
	case f.MaxPlays == 2:
		return usagef("--view %s compares two plays: expected BOARD A B, or BOARD A to compare with the solver", f.Name)
	case n == 0:
		return usagef("--view %s needs a play to review: expected BOARD MOVES, or a replay folder", f.Name)
	case f.MaxPlays == 1:
		return usagef("--view %s draws one play, not %d: two plays need --view differences, or a chart of --view best", f.Name, n)
	}
	return usagef("a chart can tell at most %d plays apart, not %d: make two charts", f.MaxPlays, n)
}
