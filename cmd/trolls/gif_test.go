package main

import "testing"

func TestAGIFTooLargeForGitHubGetsAHint(t *testing.T) {
	for size, want := range map[byteCount]string{
		1500:           "the GIF is 2 kB",
		largestGIF:     "the GIF is 10.0 MB",
		largestGIF + 1: "the GIF is 10.1 MB, and GitHub takes 10 MB: try --highlights, --scale 0.5, --radius 1 or a shorter --move",
	} {
		if got := size.report(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
