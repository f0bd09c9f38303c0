// Package work counts what a search does, in steps of about a nanosecond on a
// recent core. Counting, unlike a clock, gives the same plan everywhere, on any number of cores.
package work

import (
	"context"

	"golang.org/x/sync/errgroup"

	"trolls/sim/num"
)

// maxCores is how many jobs run at once, which bounds their memory.
const maxCores = 4

// Look is the steps that it takes to read one entry of a long list.
const Look = 60

// A Meter says when a search must stop.
type Meter struct {
	Context context.Context
	Used    int64
	Allowed int64
}

// Charge records steps taken.
func (m *Meter) Charge(steps int) { m.Used += int64(steps) }

// Left returns the steps that remain. It is negative after an overrun.
func (m *Meter) Left() int64 { return m.Allowed - m.Used }

// Spent reports whether the steps have run out or the context has ended.
func (m *Meter) Spent() bool { return m.Used >= m.Allowed || m.Context.Err() != nil }

// Together runs independent jobs side by side, each with a meter of its own, and
// charges half their steps, as on two cores. The real number changes only the time.
func (m *Meter) Together(jobs int, run func(job int, meter *Meter)) {
	meters := make([]Meter, jobs)
	// Every job must run, even after the context has ended, and none fails.
	_ = Each(context.Background(), maxCores, jobs, func(job int) error {
		meters[job].Context = m.Context
		run(job, &meters[job])
		return nil
	})
	var sum, longest int64
	for _, own := range meters {
		sum, longest = sum+own.Used, num.Max(longest, own.Used)
	}
	m.Used += num.Max(longest, sum/2)
}

// Each calls do for each number below count, on so many goroutines. It returns the error
// of ctx, or else that of the lowest number that failed: the first to fail would vary from run to run.
func Each(ctx context.Context, workers, count int, do func(i int) error) error {
	errs := make([]error, count)
	var group errgroup.Group
	group.SetLimit(workers)
	for i := 0; i < count && ctx.Err() == nil; i++ {
		i := i
		group.Go(func() error {
			errs[i] = do(i)
			return nil
		})
	}
	for _, err := range append([]error{group.Wait(), ctx.Err()}, errs...) {
		if err != nil {
			return err
		}
	}
	return nil
}
