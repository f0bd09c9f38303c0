package lang

import (
	"math"
	"strconv"
	"strings"
)

// Number writes n with its digits grouped, and a real minus sign.
func (l Lang) Number(n int) string { return withMinus(catalogues[l].printer.Sprintf("%d", n)) }

// Signed is like Number, with a plus sign on a gain.
func (l Lang) Signed(n int) string {
	if n > 0 {
		return "+" + l.Number(n)
	}
	return l.Number(n)
}

// Rate writes points a move, with one decimal.
func (l Lang) Rate(rate float64) string {
	return withMinus(catalogues[l].printer.Sprintf("%.1f", rate))
}

// Share gives part as a percentage of whole, rounded down so that 100% means all of it.
// A loss is no share.
func (l Lang) Share(part, whole int) string {
	if whole == 0 || part < 0 {
		return "–"
	}
	if part > 0 && part*10_000 < whole {
		return "<" + l.percent(1, 2)
	}
	return l.percent(part*10_000/whole, 2)
}

// Shift writes a change in a share as a percentage, with its sign, and enough decimals to show a small one.
func (l Lang) Shift(change float64) string {
	decimals := 2
	for decimals < 5 && change != 0 && math.Abs(change)*math.Pow10(decimals+2) < 5 {
		decimals++
	}
	units := int(math.Round(change * math.Pow10(decimals+2)))
	if units > 0 {
		return "+" + l.percent(units, decimals)
	}
	return withMinus(l.percent(units, decimals))
}

// percent writes a number that is given in units of its last decimal.
func (l Lang) percent(units, decimals int) string {
	text := strconv.FormatFloat(float64(units)/math.Pow10(decimals), 'f', -1, 64)
	return strings.Replace(text, ".", l.Say("decimal.mark"), 1) + "%"
}

func withMinus(number string) string { return strings.Replace(number, "-", "−", 1) }
