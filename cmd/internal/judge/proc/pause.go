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
	resumed chan os.Signal
}

func newPulse() *pulse {
	p := &pulse{time.Now(), make(chan os.Signal, 1)}
	if resumeSignal != nil {
		signal.Notify(p.resumed, resumeSignal)
	}
	return p
}

func (p *pulse) stop() { signal.Stop(p.resumed) }

// missed takes a beat, and reports whether the judge was paused since the last one.
func (p *pulse) missed() bool {
	defer func() { p.last = time.Now() }()
	gap := time.Now().Round(0).Sub(p.last.Round(0)) // by the wall clock: the steady one may stop in sleep
	if gap < longestLag || gap > longestBusy {
		return gap > longestBusy
	}
	select {
	case <-p.resumed:
		return true
	case <-time.After(longestLag / 2): // the signal may be on its way
		return false
	}
}
