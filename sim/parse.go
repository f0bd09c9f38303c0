package sim

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"trolls/sim/internal/scan"
)

// Text returns a file's characters as every reader sees them, with each line ending in "\n".
func Text(file []byte) string { return scan.NewSource(bytes.NewReader(file)).Text() }

// ParseBudget reads C, as typed into a form. Its error is a *Problem.
func ParseBudget(text string) (int, error) {
	f := scan.ParseField(strings.TrimFunc(text, scan.IsBlank))
	if !f.Within(1, MaxBudget) {
		return 0, &Problem{Kind: BadBudget, Found: excerpt(text), Expected: strconv.Itoa(MaxBudget)}
	}
	return f.Value, nil
}

// ParseHeight reads the height of one tile, as typed into a cell. Its error is a *Problem.
func ParseHeight(t Tile, text string) (int, error) {
	f := scan.ParseField(strings.TrimFunc(text, scan.IsBlank))
	if p := checkHeight(t, f); p != nil {
		return 0, p
	}
	return f.Value, nil
}

func checkHeight(t Tile, f scan.Field) *Problem {
	switch {
	case f.Text == "":
		return &Problem{Kind: EmptyCell, Tiles: []Tile{t}}
	case f.MixedCommas:
		return &Problem{Kind: MixedCommas, Tiles: []Tile{t}}
	case !f.Within(0, MaxHeight):
		return &Problem{Kind: BadHeight, Tiles: []Tile{t}, Found: excerpt(f.Text), Expected: strconv.Itoa(MaxHeight)}
	}
	return nil
}

// inputError returns the error that ended an input, as a *Problem if the text was at fault.
func inputError(err error) error {
	var binary scan.BinaryError
	var idle scan.IdleError
	switch {
	case errors.As(err, &binary):
		return &Problem{Kind: Binary, Line: binary.Line, Found: fmt.Sprintf("0x%02x", binary.Byte)}
	case errors.As(err, &idle):
		return &Problem{Kind: Endless, Line: idle.Line, Expected: strconv.Itoa(scan.MaxIdle>>20) + " MB without a height or a move"}
	}
	return err
}
