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
func (c Command) Run(ctx context.Context, input []byte, limit time.Duration) (o Outcome, err error) {
	stdin, err := inputFile(input)
	if err != nil {
		return o, err
	}
	defer os.Remove(stdin.Name()) //nolint:errcheck // It is only litter.
	defer stdin.Close()           //nolint:errcheck // It was only read.
	running, stop := context.WithCancel(ctx)
	defer stop()
	stdout, outErr := newCapture(MostOutput, 0, stop)
	stderr, errErr := newCapture(MostOutput/2, MostOutput/2, func() {})
	if err := errors.Join(outErr, errErr); err != nil {
		return o, err
	}
	cmd := c.cmd()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout.writer, stderr.writer
	heart := newPulse() // before the start, or a pause just after it would go unseen
	defer heart.stop()
	if family, err := start(cmd); err != nil {
		o.Failure = err
	} else {
		o = family.watch(running, heart, limit)
	}
	offset, _ := stdin.Seek(0, io.SeekCurrent) // The program shared it.
	o.Unread = offset == 0 && neverAccessed(stdin)
	o.Stdout, o.Stderr = stdout.finish(), stderr.finish()
	o.Flooded = stdout.gap > 0
	return o, ctx.Err()
}

func (f *family) watch(ctx context.Context, heart *pulse, limit time.Duration) (o Outcome) {
	began := time.Now()
	deadline := time.After(limit)
	ended := make(chan error, 1)
	go func() { ended <- f.cmd.Wait() }()
	stopped, over := false, false
	// The first beats are quick, so that a short program's memory is seen.
	for wait := time.Millisecond; !stopped && !over && !o.Paused; wait = num.Min(2*wait, longestBeat) {
		o.PeakBytes = num.Max(o.PeakBytes, peakSoFar(f.cmd.Process.Pid))
		select {
		case o.Failure = <-ended:
			over = true
		case <-deadline:
			o.TimedOut, stopped = true, true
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

// inputFile returns the input as a shell's < gives it, since some programs ask for its size, or map it.
func inputFile(input []byte) (*os.File, error) {
	f, err := os.CreateTemp("", "trolls-board-")
	if err != nil {
		return nil, err
	}
	_, err = f.Write(input)
	err = errors.Join(err, f.Close(), os.Chtimes(f.Name(), neverRead, time.Now()))
	// A kill should leave no litter. Windows refuses while the file is open, so Run asks again.
	defer os.Remove(f.Name()) //nolint:errcheck // It is only litter.
	if err != nil {
		return nil, err
	}
	return os.Open(f.Name())
}

// neverRead is an input's time of last access, until something reads it.
var neverRead = time.Unix(1e9, 0)
