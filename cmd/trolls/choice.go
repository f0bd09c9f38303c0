package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
)

// A choice flag is one of a few words.
type choice struct {
	value *string
	words []string
}

// choiceFlag adds a flag whose default is the value that it has now.
func choiceFlag(cmd *cobra.Command, value *string, name, usage string, words ...string) {
	cmd.Flags().Var(choice{value, words}, name, usage+": "+either(words))
	completeWith(cmd, name, words...)
}

func (c choice) String() string { return *c.value }

func (choice) Type() string { return "name" }

func (c choice) Set(word string) error {
	if !among(word, c.words) {
		return fmt.Errorf("expected %s", either(c.words))
	}
	*c.value = word
	return nil
}

func among(word string, words []string) bool {
	for _, w := range words {
		if w == word {
			return true
		}
	}
	return false
}

// either lists words as "a, b or c".
func either(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// endingOf returns the ending of a file's name, in small letters.
func endingOf(file string) string { return strings.ToLower(filepath.Ext(file)) }

// checkEnding refuses an output whose name has none of the endings.
func checkEnding(file string, endings []string) error {
	if !among(endingOf(file), endings) {
		return misusef("the output's name must end in %s, and %q does not", either(endings), file)
	}
	return nil
}
