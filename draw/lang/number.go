package lang

import (
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var printers = [...]*message.Printer{
	English:   message.NewPrinter(language.English),
	Bulgarian: message.NewPrinter(language.Bulgarian),
}

// Number writes n with its digits grouped, and a real minus sign.
func (l Lang) Number(n int) string { return withMinus(printers[l].Sprintf("%d", n)) }

// Signed is like Number, with a plus sign on a gain.
func (l Lang) Signed(n int) string {
	if n > 0 {
		return "+" + l.Number(n)
	}
	return l.Number(n)
}

// Rate writes points a move, with one decimal.
func (l Lang) Rate(rate float64) string { return withMinus(printers[l].Sprintf("%.1f", rate)) }

func withMinus(number string) string { return strings.Replace(number, "-", "−", 1) }
