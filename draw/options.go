package draw

import (
	"fmt"
	"reflect"
	"strings"
	"time"

	"trolls/draw/internal/layout"
	"trolls/draw/lang"
)

// MaxRadius is the limit of Options.Radius.
const MaxRadius = (layout.LargestLabelled - 1) / 2

// MinScale and the two after it are the limits of Options.Scale. Above the last,
// a GIF's sprites would not fit their cache.
const MinScale, maxScale, maxGIFScale = 0.25, 8, 4

// Browsers slow down a GIF that asks for less, and its format ends soon after the other limit.
const shortestDelay, longestDelay = 20 * time.Millisecond, 10 * time.Minute

// maxHighlights is the most collapses that --highlights keeps. It fills half a sheet, or a GIF of about 20 seconds.
const maxHighlights = 6

// The themes.
const (
	Light = "light"
	Dark  = "dark"
)

// Options say what a figure shows, and how it is written. Start from Usual. Flags explains each but the format.
type Options struct {
	Format string

	Moves                 MoveList
	Collapses, Highlights bool
	Radius                int
	After, Whole, Regret  bool
	Names                 []string
	Bare                  bool
	Width                 Width
	Pixels                Pixels
	Title                 *string
	Delay, Hold           time.Duration
	Theme                 string
	Scale                 float64
	Lang                  lang.Lang
}

// Usual returns the options of a command that is given no flags.
func Usual() Options {
	return Options{Format: PNG, Delay: 500 * time.Millisecond, Hold: 3 * time.Second, Theme: Light, Scale: 1}
}

// A Flag is an option as the command line has it.
type Flag struct {
	Name  string
	Value any // a pointer to its field
	Usage string
}

// flags is the one table of flags. The commands, their help, the checks and the printed commands read it.
func (o *Options) flags() []Flag {
	return []Flag{
		{"move", &o.Moves, "which moves: a number, a range or a list, such as 12 or 3,7,515-518"},
		{"collapses", &o.Collapses, "of those moves, only the ones at which towers fall"},
		{"highlights", &o.Highlights, fmt.Sprintf("of those moves, only the %d richest collapses", maxHighlights)},
		{"radius", &o.Radius, fmt.Sprintf(
			"show a close-up of the tiles this near to the move, from 1 to %d", MaxRadius)},
		{"after", &o.After, "show the move's view once the towers have gone"},
		{"whole", &o.Whole, "show the whole board after the move"},
		{"regret", &o.Regret, "the robot does not cheer at the collapse, as at a mistake in a reviewed replay"},
		{"name", &o.Names, "a play's `name` in the figure, in place of its file's; once for each play"},
		{"bare", &o.Bare, "leave out the frame and the paper, for a transparent background"},
		{"width", &o.Width, fmt.Sprintf(
			"lay the figure out for this width in print, from %v to %v; cm, in and pt work too", minWidth, maxWidth)},
		{"pixels", &o.Pixels, "lay the figure out to fill exactly this size, with large letters for a slide: such as 1920x1080"},
		{"title", &o.Title, "the figure's `heading`; --title= removes it"},
		{"delay", &o.Delay, "how long each move shows, such as 200ms; with --highlights, the pause before a fall"},
		{"hold", &o.Hold, "the least time that the last frame shows; with --highlights, the pause after a fall"},
		{"theme", &o.Theme, "the page that the figure is for"},
		{"scale", &o.Scale, fmt.Sprintf(
			"paint this many times as many pixels across, from %v to %v", MinScale, o.mostScale())},
		{"lang", &o.Lang, ""},
	}
}

var usualFlags = func() []Flag {
	usual := Usual()
	return usual.flags()
}()

// given returns the flags that differ from Usual's. Each has its value in place of a pointer.
func (o Options) given() (flags []Flag) {
	for i, flag := range o.flags() {
		if !reflect.DeepEqual(flag.Value, usualFlags[i].Value) {
			flag.Value = reflect.ValueOf(flag.Value).Elem().Interface()
			flags = append(flags, flag)
		}
	}
	return flags
}

// words returns a given flag as a shell takes it.
func (f Flag) words() (words []string) {
	values := []string{fmt.Sprint(f.Value)}
	switch value := f.Value.(type) {
	case bool:
		return []string{"--" + f.Name}
	case []string:
		values = value
	case *string:
		values[0] = *value
	}
	for _, value := range values {
		switch {
		case value == "": // PowerShell drops an empty argument.
			words = append(words, "--"+f.Name+"=")
		case strings.Contains(value, " "): // These quotes suit every shell.
			words = append(words, "--"+f.Name, `"`+value+`"`)
		default:
			words = append(words, "--"+f.Name, value)
		}
	}
	return words
}

// A UsageError says that a figure's options make no sense, in the words of the command line.
type UsageError string

func (e UsageError) Error() string { return string(e) }

func usagef(format string, args ...any) error { return UsageError(fmt.Sprintf(format, args...)) }

func (o Options) mostScale() float64 {
	if o.Format == GIF {
		return maxGIFScale
	}
	return maxScale
}

// check refuses options that are senseless for any figure.
func (o Options) check() error {
	scaleFits := MinScale <= o.Scale && o.Scale <= o.mostScale()
	switch {
	case o.Radius < 0 || o.Radius > MaxRadius:
		return usagef("--radius must be from 1 to %d, not %d", MaxRadius, o.Radius)
	case o.Whole && o.Radius > 0:
		return usagef("--whole shows all of the board and --radius a part of it: choose one")
	case o.Whole && o.After:
		return usagef("--whole already shows the board after the move: leave out --after")
	case o.Collapses && o.Highlights:
		return usagef("--collapses shows every collapse and --highlights the richest: choose one")
	case o.Pixels.given() && (o.Width != 0 || o.Scale != 1):
		return usagef("--pixels already gives the figure its exact size: leave out --width and --scale")
	case !scaleFits:
		return usagef("--scale must be from %v to %v, not %v", MinScale, o.mostScale(), o.Scale)
	case o.Scale != 1 && (o.Format == SVG || o.Format == PDF):
		return usagef("--scale counts pixels, and a .%s is sharp at any size: leave it out, or write a .png", o.Format)
	case o.Delay < shortestDelay || o.Delay > longestDelay || o.Hold < 0 || o.Hold > longestDelay:
		return usagef("--delay must be from %v to %v, and --hold from 0s to %[2]v", shortestDelay, longestDelay)
	case o.Pixels.given():
		return o.Pixels.check()
	case o.Width != 0:
		return o.Width.check()
	}
	return nil
}

// filters reports whether only some of the moves are kept.
func (o Options) filters() bool { return o.Collapses || o.Highlights }
