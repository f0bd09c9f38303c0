package disk

import (
	"errors"
	"time"

	"golang.org/x/sys/windows"
)

func tryLock(path string) (unlock func(), err error) {
	handle, err := openAlone(path)
	if errors.Is(err, windows.ERROR_ACCESS_DENIED) { // as a file also is, for the moment of its removal
		time.Sleep(200 * time.Millisecond)
		handle, err = openAlone(path)
	}
	if errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
		return nil, errLocked
	} else if err != nil {
		return nil, err
	}
	return func() { _ = windows.CloseHandle(handle) }, nil
}

// openAlone opens a file that nobody else can open, and that goes when it is closed.
func openAlone(path string) (windows.Handle, error) {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return 0, err
	}
	return windows.CreateFile(name, windows.GENERIC_WRITE, 0, nil, windows.OPEN_ALWAYS, windows.FILE_FLAG_DELETE_ON_CLOSE, 0)
}
