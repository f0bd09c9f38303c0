package folder

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"trolls/site/internal/draft"
)

// lockFile exists while a run writes to a folder. The system holds the lock on
// it, so a killed run blocks nobody.
const lockFile = draft.Prefix + "lock"

// longestWait outlasts a replay of the contest's size on a slow machine.
var longestWait = time.Minute

var errLocked = errors.New("another trolls is writing there: wait for it to end, or choose another folder")

// lock makes dir if need be, and waits until no other run writes there.
func lock(ctx context.Context, dir string) (unlock func(), err error) {
	for start := time.Now(); ; {
		err = os.MkdirAll(dir, 0o777)
		if err == nil {
			unlock, err = tryLock(filepath.Join(dir, lockFile))
		}
		if err == nil {
			return unlock, nil
		}
		if !errors.Is(err, errLocked) || time.Since(start) >= longestWait {
			return nil, fmt.Errorf("%s: %w", dir, draft.Cause(err))
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(50 * time.Millisecond):
		}
	}
}
