package sim

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"runtime"
	"strconv"
	"strings"
)

// WriteGame writes a game in the contest's format.
func WriteGame(w io.Writer, game Game) error {
	n := game.Board.size
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%d\n%d\n", game.Budget, n)
	var line []byte
	for r := 0; r < n; r++ {
		line = line[:0]
		for _, h := range game.Board.heights[r*n : (r+1)*n] {
			line = append(strconv.AppendInt(line, int64(h), 10), ' ')
		}
		line[len(line)-1] = '\n'
		_, _ = out.Write(line) // Flush reports any error.
	}
	return out.Flush()
}

// WriteMoves writes moves in the contest's format.
func WriteMoves(w io.Writer, moves []Move) error {
	out := bufio.NewWriter(w)
	for _, m := range moves {
		fmt.Fprintln(out, m) // Flush reports any error.
	}
	return out.Flush()
}

// WriteReplay writes a replay's moves with their comments, as ReadReplay reads them.
func WriteReplay(w io.Writer, r *Replay) error {
	out := bufio.NewWriter(w)
	for k := 1; k <= r.Len()+1; k++ {
		if comment := r.Comment(k); comment != "" {
			fmt.Fprintln(out, "#", strings.ReplaceAll(comment, "\n", "\n# "))
		}
		if k <= r.Len() {
			fmt.Fprintln(out, r.Step(k).Move) // Flush reports any error
		}
	}
	return out.Flush()
}

// LocalLines returns a writer that ends each line as this system's editors
// expect: Windows 7's Notepad shows a file without carriage returns as one line.
func LocalLines(w io.Writer) io.Writer {
	if runtime.GOOS == "windows" {
		return crlfWriter{w}
	}
	return w
}

type crlfWriter struct{ out io.Writer }

func (w crlfWriter) Write(text []byte) (int, error) {
	if _, err := w.out.Write(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(text), nil
}
