// Launcher starts a program under Wine. Built as explorer.exe it stands in for a
// double click; with -leave it exits first, like a solver that leaves a child running.
package main

import (
	"flag"
	"log"
	"os"
	"os/exec"
)

func main() {
	leave := flag.Bool("leave", false, "do not wait for the program")
	flag.Parse()
	cmd := exec.Command(flag.Arg(0), flag.Args()[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	run := cmd.Run
	if *leave {
		run = cmd.Start
	}
	if err := run(); err != nil {
		log.Fatal(err)
	}
}
