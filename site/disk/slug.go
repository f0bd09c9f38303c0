package disk

import (
	"fmt"
	"strings"
	"unicode"
)

// Slug makes text fit for a file's name on any system.
func Slug(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
	return fmt.Sprintf("%.40s", strings.Join(words, "-"))
}
