package scan

import (
	"math"
	"strconv"
	"strings"
)

// A Field is one word or number of a line.
type Field struct {
	Text    string
	Value   int  // if Whole
	Numeric bool // a number of some kind, perhaps negative or fractional
	Whole   bool

	MixedCommas bool // a comma separates fields on its line, and so does something else
}

// Within reports whether the field is a whole number from low to high.
func (f Field) Within(low, high int) bool { return f.Whole && low <= f.Value && f.Value <= high }

// ParseField also takes 12.0 and 1.2e1, as numerical tools write whole numbers.
// It leaves out 1.000, which in much of Europe is a thousand.
func ParseField(text string) Field {
	f := Field{Text: text}
	if value, err := strconv.Atoi(text); err == nil {
		f.Value, f.Numeric, f.Whole = value, true, true
		return f
	}
	if strings.Trim(text, "0123456789.,eE+-−") != "" || !strings.ContainsAny(text, "0123456789") {
		return f
	}
	plain := strings.ReplaceAll(strings.ReplaceAll(text, ",", "."), "−", "-")
	x, err := strconv.ParseFloat(plain, 64)
	f.Numeric = err == nil || math.IsInf(x, 0)
	if err == nil && x == math.Trunc(x) && math.Abs(x) < 1e9 && !strings.HasSuffix(plain, ".000") {
		f.Value, f.Whole = int(x), true
	}
	return f
}
