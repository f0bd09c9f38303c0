//go:build full

package browsertest

func init() { full = true }
