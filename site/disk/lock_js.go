package disk

import "errors"

// A browser makes pages, but has no folders.
func tryLock(string) (unlock func(), err error) {
	return nil, errors.New("a browser cannot write a folder")
}
