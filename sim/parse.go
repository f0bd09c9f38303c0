package sim

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"trolls/sim/internal/scan"
)

// Text returns a file's characters as every reader sees them, with each line ending in "\n".
func Text(file []byte) string { return scan.NewSource(bytes.NewReader(file)).Text() }

// ParseBudget reads C, as typed into a form. Its error is a *Problem.
func ParseBudget(text string) (int, error) {
	f := scan.ParseField(strings.TrimFunc(text, scan.IsBlank))
	if !f.Within(1, MaxBudget) {
		return 0, problem(BadBudget, 0, text, MaxBudget)
	}
	return f.Value, nil
}

// ParseHeight reads the height of one tile, as typed into a cell. Its error is a *Problem.
func ParseHeight(t Tile, text string) (int, error) {
	f := scan.ParseField(strings.TrimFunc(text, scan.IsBlank))
	if p := checkHeight(0, t, f); p != nil {
		return 0, p
	}
	return f.Value, nil
}

func checkHeight(line int, t Tile, f scan.Field) *Problem {
	switch {
	case f.Text == "":
		return problem(EmptyCell, line, "", "", t)
	case f.MixedCommas:
		return problem(MixedCommas, line, "", "", t)
	case !f.Within(0, MaxHeight):
		return problem(BadHeight, line, f.Text, MaxHeight, t)
	}
	return nil
}

// inputError returns the error that ended an input, as a *Problem if the text was at fault.
func inputError(err error) error {
	var fault scan.Fault
	switch {
	case !errors.As(err, &fault):
		return err
	case fault.Idle:
		return problem(Endless, fault.Line, "", fmt.Sprint(scan.MaxIdle>>20, " MB without a height or a move"))
	}
	return problem(Binary, fault.Line, fmt.Sprintf("0x%02x", fault.Control), "")
}
