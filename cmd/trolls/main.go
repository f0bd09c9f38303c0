// Trolls solves, illustrates and referees games of Game of Trolls.
// Its help lists the commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/cli"
	"trolls/sim/list"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

func main() { os.Exit(run(wasClicked())) }

func run(clicked bool) int {
	log.SetFlags(0)              // Notes on standard error need no date.
	cobra.MousetrapHelpText = "" // or cobra refuses to run from Explorer
	cmd, err := newRoot(launch{clicked}).ExecuteC()
	if err == nil {
		return 0
	}
	code := exitFailure
	switch {
	case errors.Is(err, context.Canceled):
		log.Println("trolls: interrupted; nothing was changed")
	case errors.As(err, new(failure)):
		log.Println("trolls:", err)
	default:
		log.Printf("trolls: %v\nRun '%s --help' for examples.", err, cmd.CommandPath())
		code = exitUsage
	}
	if clicked {
		waitForEnter()
	}
	return code
}

// A failure is an error in a command's work. Every other error, cobra's
// included, is one of usage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// A misuse is wrong usage that only a command's own code can see.
type misuse struct{ error }

func misusef(format string, args ...any) error { return misuse{fmt.Errorf(format, args...)} }

// action adapts a command's work to cobra, and sorts its errors. Every argument of every command is an input.
func action(work func(args []string) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		for i, arg := range args {
			if arg == "-" && list.Contains(args[:i], arg) {
				return misusef("only one file can come from standard input")
			}
		}
		cli.DeclareInputs(args...)
		err := work(args)
		if err == nil || errors.As(err, new(misuse)) {
			return err
		}
		return failure{err}
	}
}

// interruptible turns Ctrl-C into the end of a context, so that work can tidy
// up. Call it after reading the input: a read from a terminal would not notice.
func interruptible() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // Listening for a hang-up would undo nohup.
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(context.Background(), signals...)
}
