package judge

import (
	"context"
	"errors"
	"io"
	"os"
	"time"
)

// mostOutput is the bytes kept of each of a program's outputs. The longest game's moves take a seventh of it.
const mostOutput = 1 << 20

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
	out, outErr := newCapture(mostOutput, 0)
	log, logErr := newCapture(mostOutput/2, mostOutput/2)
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
