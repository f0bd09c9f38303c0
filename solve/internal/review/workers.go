package review

import (
	"context"
	"sync"
	"sync/atomic"
)

// forEach calls do for each number below count, on so many goroutines. It
// returns the error of ctx, or else that of the lowest number that failed.
func forEach(ctx context.Context, workers, count int, do func(i int) error) error {
	errs := make([]error, count)
	var next atomic.Int64
	var running sync.WaitGroup
	for w := 0; w < workers && w < count; w++ {
		running.Add(1)
		go func() {
			defer running.Done()
			for i := int(next.Add(1)) - 1; i < count && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				errs[i] = do(i)
			}
		}()
	}
	running.Wait()
	for _, err := range append([]error{ctx.Err()}, errs...) {
		if err != nil {
			return err
		}
	}
	return nil
}
