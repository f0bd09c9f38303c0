package proc

import (
	"fmt"
	"os"
	"strings"
)

// peakSoFar returns the most bytes that a running process has held, or 0.
func peakSoFar(pid int) int64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)) // it may have ended
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kB int64
	_, _ = fmt.Sscan(line, &kB)
	return kB << 10
}

// finalPeak returns the bytes in a Maxrss, or 0 if that says nothing: Linux starts it from the parent's own peak.
func finalPeak(maxRSS int64) int64 {
	if maxRSS<<10 <= peakSoFar(os.Getpid()) {
		return 0
	}
	return maxRSS << 10
}
