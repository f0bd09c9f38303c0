package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"trolls/draw/lang"
	"trolls/sim"
)

// A ranged flag is a whole number with limits.
type ranged struct {
	value     *int
	low, high int
}

func (r ranged) String() string { return strconv.Itoa(*r.value) }

func (ranged) Type() string { return "int" }

func (r ranged) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < r.low || n > r.high {
		return fmt.Errorf("expected a whole number from %d to %d", r.low, r.high)
	}
	*r.value = n
	return nil
}

// A span flag is a time such as 200ms. A small bare number is seconds, as in
// replay's --delay; a large one was more likely meant as milliseconds.
type span struct{ *time.Duration }

func (span) Type() string { return "time" }

func (s span) Set(text string) (err error) {
	if seconds, err := strconv.ParseFloat(text, 64); err == nil && seconds < 20 {
		text += "s"
	}
	if *s.Duration, err = time.ParseDuration(text); err != nil {
		return errors.New("expected a time with its unit, such as 200ms or 30s")
	}
	return nil
}

type language struct{ *lang.Lang }

func (language) Type() string { return "code" }

func (l language) Set(code string) (err error) {
	*l.Lang, err = lang.Parse(code)
	return err
}

func langFlag(cmd *cobra.Command, l *lang.Lang) {
	cmd.Flags().Var(language{l}, "lang", "the language of pictures, pages and results: "+strings.Join(lang.Codes(), " or "))
	completeWith(cmd, "lang", lang.Codes()...)
}

func effortFlag(cmd *cobra.Command, effort *int) {
	*effort = 1
	cmd.Flags().Var(ranged{effort, 1, 1000}, "effort", "let the solver search this many times longer than in the contest")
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
