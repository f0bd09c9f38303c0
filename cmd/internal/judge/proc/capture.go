package proc

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"
)

// grace is how long the pipes may stay open once every process that we can find is dead.
const grace = 500 * time.Millisecond

// A capture keeps the start and the end of what is written to a pipe.
type capture struct {
	reader, writer     *os.File
	mostHead, mostTail int
	full, done         chan struct{} // closed on overflow, and at the pipe's end

	mu         sync.Mutex
	head, tail []byte
	beyond     int64 // the bytes that came after the head
}

func newCapture(mostHead, mostTail int) (*capture, error) {
	c := &capture{mostHead: mostHead, mostTail: mostTail, full: make(chan struct{}), done: make(chan struct{})}
	var err error
	if c.reader, c.writer, err = os.Pipe(); err != nil {
		return nil, err
	}
	go func() {
		_, _ = io.Copy(c, c.reader) // a failure is the end of the output like any other
		close(c.done)
	}()
	return c, nil
}

func (c *capture) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	room := c.mostHead - len(c.head)
	if len(p) <= room {
		c.head = append(c.head, p...)
		return len(p), nil
	}
	if c.beyond == 0 {
		close(c.full)
	}
	c.head, c.tail, c.beyond = append(c.head, p[:room]...), append(c.tail, p[room:]...), c.beyond+int64(len(p)-room)
	if len(c.tail) > 2*c.mostTail { // trimmed seldom, so that a chatty program is not slowed
		c.tail = append(c.tail[:0], c.tail[len(c.tail)-c.mostTail:]...)
	}
	return len(p), nil
}

// finish returns what was kept, with a line that marks any gap, and whether the head overflowed.
func (c *capture) finish() (kept []byte, overflow bool) {
	_ = c.writer.Close()
	select {
	case <-c.done:
	case <-time.After(grace):
	}
	_ = c.reader.Close()
	c.mu.Lock()
	defer c.mu.Unlock()
	kept, tail := append(kept, c.head...), c.tail
	if gap := c.beyond - int64(c.mostTail); gap > 0 && c.mostTail > 0 {
		kept, tail = fmt.Appendf(kept, "\n[%d bytes left out]\n", gap), tail[len(tail)-c.mostTail:]
	}
	return append(kept, tail...), c.beyond > 0
}
