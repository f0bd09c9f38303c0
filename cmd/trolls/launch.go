package main

import (
	"fmt"
	"os"
	"path/filepath"

	"trolls/draw/lang"
)

// A launch is the way that the program was started.
type launch struct {
	// clicked means a double click or a dropped file on Windows: nobody chose
	// the working folder or a language, and the window closes when we exit.
	clicked bool
}

// home returns the folder for replays that were given no place.
func (l launch) home() string {
	if exe, err := os.Executable(); l.clicked && err == nil {
		return filepath.Dir(exe)
	}
	return "."
}

// language returns the language for a start that had no flags.
func (l launch) language() lang.Lang {
	if !l.clicked {
		return lang.English
	}
	words, _ := lang.Parse(systemLanguage()) // English if it is none of ours
	return words
}

func waitForEnter() {
	fmt.Fprint(os.Stderr, "\nPress Enter to close this window.")
	_, _ = fmt.Scanln() // a closed input ends the wait just as well
}
