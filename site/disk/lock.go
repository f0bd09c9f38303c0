package disk

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"
)

// lockFile exists while a run holds a folder. The system holds the lock on it, so a killed run blocks nobody.
const lockFile = draftPrefix + "lock"

// mostFailures is more than one, since a run that wrote nothing removes the folders that it made, under our feet.
const mostFailures = 5

var errLocked = errors.New("another trolls is writing there: wait for it to end, or choose another folder")

// lock makes dir if need be, and waits until no other run holds it.
func lock(ctx context.Context, dir string) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(ctx, longestRun)
	defer cancel()
	for failures := 0; ctx.Err() == nil; {
		err = os.MkdirAll(dir, 0o777)
		if err == nil {
			unlock, err = tryLock(filepath.Join(dir, lockFile))
		}
		if !errors.Is(err, errLocked) {
			failures++
		}
		if err == nil || failures == mostFailures {
			return unlock, failure(dir, err)
		}
		time.Sleep(50 * time.Millisecond)
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil, ctx.Err()
	}
	return nil, failure(dir, errLocked)
}
