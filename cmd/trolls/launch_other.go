//go:build !windows

package main

// Only Windows opens a console for a click, and closes it at the end.
func wasClicked() bool { return false }

func systemLanguage() string { return "" }
