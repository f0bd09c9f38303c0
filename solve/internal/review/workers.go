package review

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// forEach calls do for each number below count, on so many goroutines. It returns the error
// of ctx, or else that of the lowest number that failed: the first to fail would vary from run to run.
func forEach(ctx context.Context, workers, count int, do func(i int) error) error {
	errs := make([]error, count)
	var group errgroup.Group
	group.SetLimit(workers)
	for i := 0; i < count && ctx.Err() == nil; i++ {
		i := i
		group.Go(func() error {
			errs[i] = do(i)
			return nil
		})
	}
	for _, err := range append([]error{group.Wait(), ctx.Err()}, errs...) {
		if err != nil {
			return err
		}
	}
	return nil
}
