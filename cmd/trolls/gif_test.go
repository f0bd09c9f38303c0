package main

import (
	"strings"
	"testing"
)

func TestAGIFTooLargeForGitHubIsToldWhatWillFit(t *testing.T) {
	for _, c := range []struct {
		size       byteCount
		scale      float64
		highlights bool
		ending     string
	}{
		{1500, 1, false, " 2 kB"},
		{largestGIF, 1, false, " 10.0 MB"},
		{largestGIF + 1, 1, false, " 10.1 MB, and GitHub takes 10 MB: use --scale 0.95, --highlights or a shorter --move"},
		{18_500_000, 2, true, "use --scale 1.05 or a shorter --move"},
		{100_000_000, 1, false, "use --highlights or a shorter --move"},
	} {
		if got := c.size.report(c.scale, c.highlights); !strings.HasSuffix(got, c.ending) {
			t.Errorf("got %q, want it to end %q", got, c.ending)
		}
	}
}
