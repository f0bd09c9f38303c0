package cli

import (
	"fmt"
	"os"
	"strings"
	"unicode/utf8"
)

const (
	barWidth  = 30
	lineWidth = 78 // a line that wraps cannot be redrawn
)

// A Bar is one line that is redrawn in place. Off a terminal it shows nothing.
// It uses only carriage returns, because the console of Windows 7 knows no escape codes.
type Bar struct {
	Visible bool
	shown   string
}

// NewBar returns a bar on standard error.
func NewBar() *Bar { return &Bar{Visible: IsTerminal(os.Stderr)} }

// Count returns a function that shows how much of the labelled work is done.
func (b *Bar) Count(label string) func(done, total int) {
	return func(done, total int) {
		filled := barWidth * done / total
		b.Say(fmt.Sprintf("[%s%s] %3d%% %s", strings.Repeat("#", filled), strings.Repeat("-", barWidth-filled), 100*done/total, label))
	}
}

// Say shows a line of text in the bar's place.
func (b *Bar) Say(text string) {
	text = fmt.Sprintf("%.*s", lineWidth, text)
	if !b.Visible || text == b.shown {
		return
	}
	fmt.Fprintf(os.Stderr, "\r%-*s", utf8.RuneCountInString(b.shown), text)
	b.shown = text
}

// Clear wipes the line for what is printed next.
func (b *Bar) Clear() {
	if b.shown != "" {
		b.Say("")
		fmt.Fprint(os.Stderr, "\r")
	}
}
