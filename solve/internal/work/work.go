// Package work counts what a search does, in steps of about a nanosecond on a
// recent core. Counting, unlike a clock, gives the same plan everywhere.
package work

import (
	"context"
	"sync"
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
	cores := make(chan struct{}, maxCores)
	var group sync.WaitGroup
	for job := range meters {
		meters[job].Context = m.Context
		cores <- struct{}{}
		group.Add(1)
		go func(job int) {
			defer group.Done()
			run(job, &meters[job])
			<-cores
		}(job)
	}
	group.Wait()
	var sum, longest int64
	for _, own := range meters {
		sum += own.Used
		if own.Used > longest {
			longest = own.Used
		}
	}
	m.Used += longest
	if sum/2 > longest {
		m.Used += sum/2 - longest
	}
}
