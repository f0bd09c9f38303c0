package judge

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"trolls/sim"
)

// A Spool holds lists of moves in a temporary file, so that memory does not grow with the boards.
type Spool struct {
	file  *os.File
	size  int64
	named bool // the file is still in its folder
}

// NewSpool returns an empty spool, which the caller must close.
func NewSpool() (*Spool, error) {
	f, err := os.CreateTemp("", "trolls-judge-")
	if err != nil {
		return nil, fmt.Errorf("making a temporary file for the moves: %w", err)
	}
	// Where an open file can be removed, not even a killed judge leaves it behind.
	return &Spool{file: f, named: os.Remove(f.Name()) != nil}, nil
}

// Close removes the file.
func (s *Spool) Close() {
	_ = s.file.Close()
	if s.named {
		_ = os.Remove(s.file.Name()) // litter in the temporary folder is no reason to fail
	}
}

// A spooled list is the text of some moves in a spool.
type spooled struct {
	file        io.ReaderAt
	start, size int64
}

func (s spooled) reader() io.Reader { return io.NewSectionReader(s.file, s.start, s.size) }

func (s *Spool) add(moves []sim.Move) (spooled, error) {
	var text bytes.Buffer
	if err := sim.WriteMoves(&text, moves); err != nil {
		return spooled{}, err
	}
	list := spooled{s.file, s.size, int64(text.Len())}
	if _, err := s.file.WriteAt(text.Bytes(), s.size); err != nil {
		return spooled{}, fmt.Errorf("holding the moves for the report: %w", err)
	}
	s.size += list.size
	return list, nil
}
