package proc

import (
	"os"
	"os/signal"
	"time"
)

const (
	longestBeat = 20 * time.Millisecond
	longestLag  = 100 * time.Millisecond // a longer gap between beats may be Ctrl-Z
	longestBusy = 2 * time.Second        // and one longer than this is sleep, as no load explains it
)

// A pulse notices that the judge itself stood still, while a program's time ran on.
type pulse struct {
	last    time.Time
	lagged  bool // on a busy machine the signal can come beats after the gap
	resumed chan os.Signal
}

func newPulse() *pulse {
	p := &pulse{last: time.Now(), resumed: make(chan os.Signal, 1)}
	if resumeSignal != nil {
		signal.Notify(p.resumed, resumeSignal)
	}
	return p
}

func (p *pulse) stop() { signal.Stop(p.resumed) }

// missed takes a beat, and reports whether the judge has been paused.
func (p *pulse) missed() bool {
	now := time.Now()
	gap := now.Round(0).Sub(p.last.Round(0)) // by the wall clock: the steady one may stop in sleep
	p.last = now
	if gap > longestBusy {
		return true
	}
	if gap < longestLag {
		return p.lagged && len(p.resumed) > 0
	}
	p.lagged = true
	select {
	case <-p.resumed:
		return true
	case <-time.After(longestLag / 2): // the signal may be on its way
		return false
	}
}
