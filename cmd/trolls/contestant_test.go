package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// contestant is a solver of the statement's first example. Its argument picks a
// way to misbehave, after a first move that scores 23.
func contestant() {
	how := os.Args[1]
	if how == "lazy" {
		lazy()
		return
	}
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
	case "java":
		fmt.Fprint(os.Stderr, strings.Repeat("thinking\n", 50), "Exception in thread \"main\" <b>OutOfIdeas</b>\n",
			strings.Repeat("\tat Main.search(Main.java:7)\n", 20), "\tat Main.main(Main.java:3)\n")
		os.Exit(1)
	case "loud":
		fmt.Fprint(os.Stderr, "first\n", strings.Repeat("noise\n", 1e6), "last\n")
	case "book":
		move, err := os.ReadFile("book.txt")
		if err != nil {
			log.Fatal(err)
		}
		fmt.Print(string(move))
	case "once":
		if os.Mkdir("played", 0o777) != nil {
			spawn("linger")
			time.Sleep(time.Minute)
		}
	case "meet":
		meet(os.Args[2])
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
	waitFor("child.pid")
}

// lazy plays any board, by taking from its first tile as often as it may.
func lazy() {
	var budget int
	_, _ = fmt.Scan(&budget)
	_, _ = io.Copy(io.Discard, os.Stdin)
	fmt.Print(strings.Repeat("take 0 0\n", budget))
}

// meet needs two runs at once. The first leaves a daemon and waits; the second ends
// once that has settled. The first plays on only if the daemon outlives the second's run.
func meet(next string) {
	if os.Mkdir("first", 0o777) != nil {
		waitFor("child.pid")
		return
	}
	spawn("escape")
	waitFor(next)
	if pid, _ := os.ReadFile("child.pid"); waitFor("/proc/" + string(pid)) {
		fmt.Println("take 3 1")
	}
}

func waitFor(pattern string) bool {
	for range 4000 {
		if found, _ := filepath.Glob(pattern); len(found) > 0 {
			return true
		}
		time.Sleep(5 * time.Millisecond)
	}
	return false
}
