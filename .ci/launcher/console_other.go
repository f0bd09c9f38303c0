//go:build !windows

package main

import "errors"

func startInConsole([]string) error { return errors.New("only Windows has consoles") }
