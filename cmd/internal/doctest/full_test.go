//go:build unix && full

package doctest

func init() { full = true }
