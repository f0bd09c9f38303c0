package judge

import (
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"testing"

	"trolls/cmd/internal/judge/proc"
)

// BenchmarkMemory reports the heap that is still in use as the last board starts.
func BenchmarkMemory(b *testing.B) {
	cat, err := exec.LookPath("cat")
	if err != nil {
		b.Skip(err)
	}
	for _, seeds := range []int64{10, 1000} {
		b.Run(fmt.Sprint(seeds), func(b *testing.B) {
			boards, err := Grid{1, seeds, []string{"uniform"}, []int{100}, []int{20}}.Boards()
			if err != nil {
				b.Fatal(err)
			}
			var memory runtime.MemStats
			progress := func(started, total int, _ string) {
				if started == total-1 {
					runtime.GC()
					runtime.ReadMemStats(&memory)
				}
			}
			for b.Loop() {
				c := Contest{Boards: boards, Progress: progress}
				c.Programs = []Program{{ID: "cat", command: proc.Command{Path: cat}, present: true}}
				c.Limit, c.Jobs = 60, 1
				if _, err := c.Play(context.Background()); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "live-MB")
		})
	}
}
