// Package proc starts a program, times it, and stops it with all that it started, on each system.
// It knows nothing of the game.
package proc

import (
	"context"
	"errors"
	"io"
	"os"
	"time"

	"trolls/sim/num"
)

// MostOutput is the bytes kept of each of a program's outputs. The longest game's moves take a seventh of it.
const MostOutput = 1 << 20

// An Outcome is what a program did with one input.
type Outcome struct {
	Stdout       []byte // its start
	Stderr       []byte // both its ends
	Elapsed      time.Duration
	CPU          time.Duration // with that of the children it waited for
	PeakBytes    int64         // of memory; 0 if unknown
	Paused       bool          // we stood still meanwhile, so the rest says nothing
	Failure      error         // why it did not start, or ended badly by itself
	TimedOut     bool
	Flooded      bool // it printed more than MostOutput
	Unread       bool // it took none of its input
	LeftChildren bool
}

// CutShort reports whether the output may end in the middle of a line.
func (o Outcome) CutShort() bool { return o.TimedOut || o.Flooded || o.Failure != nil }

// Run runs the command until it ends, floods its output or runs out of time, and then
// kills whatever it started. The program's own faults are in the outcome, not the error.
func (c Command) Run(ctx context.Context, input []byte, limit time.Duration) (Outcome, error) {
	var o Outcome
	stdin, inErr := newFeed(input)
	stdout, outErr := newCapture(MostOutput, 0)
	stderr, errErr := newCapture(MostOutput/2, MostOutput/2)
	if err := errors.Join(inErr, outErr, errErr); err != nil {
		return o, err
	}
	cmd := c.cmd()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout.writer, stderr.writer
	heart := newPulse() // before the start, or a pause just after it would go unseen
	defer heart.stop()
	if family, err := start(cmd); err != nil {
		o.Failure = err
	} else {
		o = family.watch(ctx, heart, stdout.full, limit)
	}
	o.Unread = leftover(stdin) == int64(len(input))
	o.Stdout, o.Flooded = stdout.finish()
	o.Stderr, _ = stderr.finish()
	return o, ctx.Err()
}

func (f *family) watch(ctx context.Context, heart *pulse, flood <-chan struct{}, limit time.Duration) (o Outcome) {
	began := time.Now()
	timer := time.NewTimer(limit)
	defer timer.Stop()
	ended := make(chan error, 1)
	go func() { ended <- f.cmd.Wait() }()
	stopped, over := false, false
	// The first beats are quick, so that a short program's memory is seen.
	for wait := time.Millisecond; !stopped && !over && !o.Paused; wait = num.Min(2*wait, longestBeat) {
		o.PeakBytes = num.Max(o.PeakBytes, peakSoFar(f.cmd.Process.Pid))
		select {
		case o.Failure = <-ended:
			over = true
		case <-timer.C:
			o.TimedOut, stopped = true, true
		case <-flood:
			stopped = true
		case <-ctx.Done():
			stopped = true
		case <-time.After(wait):
		}
		o.Elapsed, o.Paused = time.Since(began), heart.missed()
	}
	if !over {
		f.kill()
		<-ended //nolint:errcheck // it can only say that we killed it
	}
	f.measure(&o)
	o.LeftChildren = f.killRest() && over
	return o
}

// newFeed returns a pipe that will hold the input, however little of it is read.
func newFeed(input []byte) (*os.File, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	go func() {
		_, _ = w.Write(input) // leftover drains the pipe, so this always ends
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
