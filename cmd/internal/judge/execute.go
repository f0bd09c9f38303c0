package judge

import (
	"context"
	"errors"
	"io"
	"os"
	"sync"
	"time"
)

const (
	mostOutput = 1 << 20 // bytes; the longest game's moves take a seventh of it
	stderrTail = 400
	// grace is how long the pipes may stay open once every process that we can find is dead.
	grace = 500 * time.Millisecond
)

// An execution is what a program did with one board.
type execution struct {
	stdout, stderr []byte
	elapsed        time.Duration
	exit           error // why it failed, if it ended by itself
	timedOut       bool
	flooded        bool
	unread         bool // it took none of its input
	leftChildren   bool
}

// execute runs a program until it ends, floods its output or runs out of time,
// and then kills whatever it started.
func execute(ctx context.Context, p Program, board []byte, limit time.Duration) (execution, error) {
	var e execution
	in, inErr := newFeed(board)
	out, outErr := newCapture(mostOutput, false)
	log, logErr := newCapture(stderrTail, true)
	if err := errors.Join(inErr, outErr, logErr); err != nil {
		return e, err
	}
	cmd := p.command()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = in, out.writer, log.writer
	if family, err := start(cmd); err != nil {
		e.exit = err
	} else {
		e.watch(ctx, family, out.full, limit)
	}
	e.unread = leftover(in) == int64(len(board))
	e.stdout, e.flooded = out.finish()
	e.stderr, _ = log.finish()
	return e, ctx.Err()
}

func (e *execution) watch(ctx context.Context, f *family, flood <-chan struct{}, limit time.Duration) {
	began := time.Now()
	timer := time.NewTimer(limit)
	defer timer.Stop()
	var exit error
	ended := make(chan struct{})
	go func() {
		exit = f.cmd.Wait()
		close(ended)
	}()
	select {
	case <-ended:
		e.elapsed, e.exit = time.Since(began), exit
		e.leftChildren = f.killRest()
		return
	case <-timer.C:
		e.timedOut = true
	case <-flood:
	case <-ctx.Done():
	}
	e.elapsed = time.Since(began)
	f.kill()
	<-ended
	f.killRest()
}

// newFeed returns a pipe that will hold the board, however little of it is read.
func newFeed(board []byte) (*os.File, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	go func() {
		_, _ = w.Write(board) // leftover drains the pipe, so this always ends
		_ = w.Close()
	}()
	return r, nil
}

// leftover closes a feed, and returns how many of its bytes were never read.
func leftover(feed *os.File) int64 {
	n, _ := io.Copy(io.Discard, feed)
	_ = feed.Close()
	return n
}

// A capture keeps the start or the end of what is written to a pipe.
type capture struct {
	reader, writer *os.File
	most           int
	keepEnd        bool
	full, done     chan struct{} // closed on overflow, and at the pipe's end

	mu       sync.Mutex
	kept     []byte
	overflow bool
}

func newCapture(most int, keepEnd bool) (*capture, error) {
	c := &capture{most: most, keepEnd: keepEnd, full: make(chan struct{}), done: make(chan struct{})}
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
	if c.kept = append(c.kept, p...); len(c.kept) <= c.most {
		return len(p), nil
	}
	if c.keepEnd {
		copy(c.kept, c.kept[len(c.kept)-c.most:])
	}
	c.kept = c.kept[:c.most]
	if !c.overflow {
		c.overflow = true
		close(c.full)
	}
	return len(p), nil
}

func (c *capture) finish() (kept []byte, overflow bool) {
	_ = c.writer.Close()
	select {
	case <-c.done:
	case <-time.After(grace):
	}
	_ = c.reader.Close()
	c.mu.Lock()
	defer c.mu.Unlock()
	return append([]byte(nil), c.kept...), c.overflow
}
