// Package disk decides whether a file may be replaced, by the rule in README.md, and replaces it whole or not at all.
//
//	check.go    what no output replaces: an input, or a read-only file
//	file.go     writing one file, such as a figure or a table
//	page.go     a page that stands alone, which carries its own sum
//	rule.go     which files of a folder may go, by its list of sums
//	record.go   a folder's record, and the list for an older folder
//	game.go     the board and the moves, which alone cannot be drawn again
//	folder.go   holding a folder, and replacing our files in it all at once, with lock.go and swap.go
package disk

import "os"

// IsFile reports whether path leads to a regular file.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// IsFolder reports whether path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// exists is true of a broken link too.
func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
