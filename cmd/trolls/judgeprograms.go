package main

import (
	"errors"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/judge"
)

// programFlags adds the flags that list the entrants. They share one list, since their order matters.
func programFlags(cmd *cobra.Command, commands *[]judge.Command) {
	add := func(pattern bool) flagReader {
		return repeated(func(line string) error {
			*commands = append(*commands, judge.Command{Line: line, Pattern: pattern})
			return nil
		})
	}
	name := func(text string) error {
		last := len(*commands) - 1
		if last < 0 || (*commands)[last].Pattern || (*commands)[last].Name != "" {
			return errors.New("each --name must follow the --program that it names")
		}
		(*commands)[last].Name = text
		return nil
	}
	cmd.Flags().Var(add(false), "program", "a solver's `command` line; repeat it for each")
	cmd.Flags().Var(repeated(name), "name", "the `name` of the --program before it")
	cmd.Flags().Var(add(true), "entries", "a `command` with a *: each match is an entrant, named after what the * matched")
}
