package proc

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"time"

	"trolls/sim/num"
)

// grace is how long the pipes may stay open once every process that we can find is dead.
const grace = 500 * time.Millisecond

// A capture keeps the start and the end of what is written to a pipe.
type capture struct {
	reader, writer *os.File
	mostTail       int
	overflow       func() // is called for whatever comes after the head
	done           chan struct{}

	head []byte
	tail bytes.Buffer
	gap  int // the bytes between the two
}

func newCapture(mostHead int64, mostTail int, overflow func()) (*capture, error) {
	reader, writer, err := os.Pipe()
	c := &capture{reader: reader, writer: writer, mostTail: mostTail, overflow: overflow, done: make(chan struct{})}
	go func() { // A failure is the end of the output like any other.
		c.head, _ = io.ReadAll(io.LimitReader(reader, mostHead))
		_, _ = io.Copy(c, reader)
		close(c.done)
	}()
	return c, err
}

// Write adds to the tail.
func (c *capture) Write(p []byte) (int, error) {
	c.overflow()
	c.tail.Write(p)
	c.gap += len(c.tail.Next(num.Max(0, c.tail.Len()-c.mostTail)))
	return len(p), nil
}

// finish returns what was kept. A line marks any gap before a tail.
func (c *capture) finish() []byte {
	_ = c.writer.Close()
	select {
	case <-c.done:
	case <-time.After(grace):
	}
	_ = c.reader.Close()
	<-c.done
	if c.gap > 0 && c.mostTail > 0 {
		c.head = fmt.Appendf(c.head, "\n[%d bytes left out]\n", c.gap)
	}
	return append(c.head, c.tail.Bytes()...)
}
