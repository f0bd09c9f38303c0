//go:build unix && !linux

package proc

import "runtime"

func peakSoFar(int) int64 { return 0 }

func finalPeak(maxRSS int64) int64 {
	if runtime.GOOS == "darwin" {
		return maxRSS
	}
	return maxRSS << 10
}
