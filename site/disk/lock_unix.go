//go:build unix

package disk

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

func tryLock(path string) (unlock func(), err error) {
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|unix.O_NOFOLLOW, 0o666)
	if err != nil {
		return nil, err
	}
	// Any other error is from a file system that has no locks, which is no reason to refuse it.
	if errors.Is(unix.Flock(int(f.Fd()), unix.LOCK_EX|unix.LOCK_NB), unix.EWOULDBLOCK) || !isAt(f, path) {
		_ = f.Close()
		return nil, errLocked
	}
	return func() {
		_ = os.Remove(path) // one left behind does no harm
		_ = f.Close()
	}, nil
}

// isAt reports whether f still has its name. The last holder may have removed it after we opened it.
func isAt(f *os.File, path string) bool {
	held, _ := f.Stat() // What is not there is the same as nothing.
	named, _ := os.Stat(path)
	return os.SameFile(held, named)
}
