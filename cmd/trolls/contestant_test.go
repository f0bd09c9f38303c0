package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// contestant is a solver of the statement's first example. Its argument picks a
// way to misbehave, after a first move that scores 23.
func contestant() {
	how := os.Args[1]
	if how != "deaf" && how != "linger" {
		_, _ = io.Copy(io.Discard, os.Stdin)
	}
	fmt.Println("put 2 3")
	switch how {
	case "good":
		fmt.Print("take 3 1")
	case "loose":
		fmt.Println("Take 3 1\nTime: 0.1 s")
	case "crash":
		fmt.Print("take 3 1")
		fmt.Fprintln(os.Stderr, strings.Repeat("noise\n", 1e5)+"index \x1b[31mout of range")
		os.Exit(3)
	case "hang":
		fmt.Print("take 3 1")
		spawn("linger")
		time.Sleep(time.Minute)
	case "flood":
		for {
			fmt.Print(strings.Repeat("take 0 0\n", 1000))
		}
	case "bad":
		fmt.Println("jump 1 1\ntake 3 1")
	case "chatty":
		fmt.Println("# a pair next\ntake 3 1")
	case "parent":
		spawn("linger")
	case "daemon":
		spawn("escape")
	case "escape":
		_ = exec.Command("setsid", "contestant", "linger").Start()
	case "linger":
		_ = os.WriteFile("child.tmp", []byte(strconv.Itoa(os.Getpid())), 0o666)
		_ = os.Rename("child.tmp", "child.pid")
		time.Sleep(time.Minute)
	}
}

// spawn starts a child that shares our output, and waits until it, or its own child, has settled.
func spawn(how string) {
	_ = os.Remove("child.pid")
	child := exec.Command("contestant", how)
	child.Stderr = os.Stdout
	_ = child.Start()
	for range 2000 {
		if _, err := os.Stat("child.pid"); err == nil {
			return
		}
		time.Sleep(5 * time.Millisecond)
	}
}
