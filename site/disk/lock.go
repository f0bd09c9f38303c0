package disk

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// lockFile exists while a run holds a folder. The system holds the lock on it, so a killed run blocks nobody.
const lockFile = draftPrefix + "lock"

var errLocked = errors.New("another trolls is writing there: wait for it to end, or choose another folder")

// lock makes dir if need be, and waits until no other run holds it.
func lock(ctx context.Context, dir string) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(ctx, longestRun)
	defer cancel()
	for ctx.Err() == nil {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return nil, failure(dir, err)
		}
		unlock, err = tryLock(filepath.Join(dir, lockFile))
		// A run that made the folder and wrote nothing removes it again.
		isBusy := errors.Is(err, errLocked) || errors.Is(err, fs.ErrNotExist)
		if !isBusy {
			return unlock, failure(dir, err)
		}
		time.Sleep(50 * time.Millisecond)
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil, ctx.Err()
	}
	return nil, failure(dir, errLocked)
}
