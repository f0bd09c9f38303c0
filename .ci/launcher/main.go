// Launcher does under Wine what other programs do on Windows. Built as
// explorer.exe it stands in for a double click.
package main

import (
	"flag"
	"log"
	"os"
	"os/exec"
	"time"
)

func main() {
	leave := flag.Bool("leave", false, "do not wait for the program, like a solver that leaves a child running")
	console := flag.Bool("console", false, "give the program a console of its own and leave it, like a file manager")
	hold := flag.String("hold", "", "keep this `file` open for the first second, like a virus scanner")
	flag.Parse()
	if *hold != "" {
		f, err := os.Open(*hold)
		check(err)
		time.AfterFunc(time.Second, func() { check(f.Close()) })
	}
	cmd := exec.Command(flag.Arg(0), flag.Args()[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	switch {
	case *console:
		check(startInConsole(flag.Args()))
	case *leave:
		check(cmd.Start())
	default:
		check(cmd.Run())
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
