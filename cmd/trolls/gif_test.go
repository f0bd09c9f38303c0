package main

import (
	"strings"
	"testing"

	"trolls/draw"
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
		{largestGIF + 1, 1, false, " 10.1 MB, and GitHub takes 10 MB. Use one of: --scale 0.95, --highlights, a shorter --move"},
		{18_500_000, 2, true, "of: --scale 1.05, a shorter --move"},
		{100_000_000, 1, false, "of: --highlights, a shorter --move"},
	} {
		if got := c.size.report(draw.Options{Scale: c.scale, Highlights: c.highlights}); !strings.HasSuffix(got, c.ending) {
			t.Errorf("got %q, want it to end %q", got, c.ending)
		}
	}
}
