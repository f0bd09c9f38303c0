package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
)

// A flagReader is a flag that has its own way to read a value.
type flagReader struct {
	kind, usual string // what the help calls the value, and its default
	set         func(text string) error
}

func (r flagReader) Set(text string) error { return r.set(text) }

func (r flagReader) String() string { return r.usual }

func (r flagReader) Type() string { return r.kind }

// repeated hands on each of a flag's values as it comes.
func repeated(set func(string) error) flagReader { return flagReader{"stringArray", "", set} }

// ranged reads a whole number with limits.
func ranged(value *int, low, high int) flagReader {
	return flagReader{"int", strconv.Itoa(*value), func(text string) (err error) {
		*value, err = strconv.Atoi(text)
		if err != nil || *value < low || *value > high {
			return fmt.Errorf("expected a whole number from %d to %d", low, high)
		}
		return nil
	}}
}

// span reads a time such as 200ms. A small bare number is seconds, as in
// replay's --delay; a large one was more likely meant as milliseconds.
func span(value *time.Duration) flagReader {
	return flagReader{"time", value.String(), func(text string) error {
		seconds, err := strconv.ParseFloat(text, 64)
		if err == nil && seconds < 20 {
			text += "s"
		}
		*value, err = time.ParseDuration(text)
		if err != nil {
			return errors.New("expected a time with its unit, such as 200ms or 30s")
		}
		return nil
	}}
}

// choiceFlag adds a flag that is one of a few words. Its default is the value that it has now.
func choiceFlag(cmd *cobra.Command, value *string, name, usage string, words ...string) {
	set := func(word string) error {
		if !list.Contains(words, word) {
			return fmt.Errorf("expected %s", either(words))
		}
		*value = word
		return nil
	}
	cmd.Flags().Var(flagReader{"name", *value, set}, name, usage+": "+either(words))
	completeWith(cmd, name, words...)
}

func langFlag(cmd *cobra.Command, value *lang.Lang) {
	set := func(code string) (err error) {
		*value, err = lang.Parse(code)
		return err
	}
	usage := "the language of pictures, pages and results: " + either(lang.Codes())
	cmd.Flags().Var(flagReader{"code", value.String(), set}, "lang", usage)
	completeWith(cmd, "lang", lang.Codes()...)
}

func effortFlag(cmd *cobra.Command, effort *int) {
	*effort = 1
	cmd.Flags().Var(ranged(effort, 1, 1000), "effort", "let the solver search this many times longer than in the contest")
}

func jsonFlag(cmd *cobra.Command, on *bool) {
	cmd.Flags().BoolVar(on, "json", false, "print the result as JSON")
}

func noOpenFlag(cmd *cobra.Command, on *bool) {
	cmd.Flags().BoolVar(on, "no-open", false, "do not open the browser")
}

// These two fail only for a flag that does not exist, which any run would show.

func completeWith(cmd *cobra.Command, flag string, choices ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}

func require(cmd *cobra.Command, flags ...string) {
	for _, flag := range flags {
		cobra.CheckErr(cmd.MarkFlagRequired(flag))
	}
}

// textOutput returns standard output for a board or moves. A file of them may be opened in an editor.
func textOutput() io.Writer {
	if info, err := os.Stdout.Stat(); err == nil && info.Mode().IsRegular() {
		return sim.LocalLines(os.Stdout)
	}
	return os.Stdout
}

func printJSON(value any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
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
	if !list.Contains(endings, endingOf(file)) {
		return misusef("the output's name must end in %s, and %q does not", either(endings), file)
	}
	return nil
}
