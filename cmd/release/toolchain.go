package main

import (
	"bytes"
	"errors"
	"fmt"
	"go/version"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"trolls/site/disk"
)

const oldModFile = "cmd/release/go120.mod"

// A toolchain is a go command, and the module file that it can read.
type toolchain struct {
	command string
	root    string // of the source
	modFile string
}

// A job builds a target with a toolchain.
type job struct {
	target
	toolchain
}

func currentGo() toolchain {
	t := toolchain{command: "go", modFile: "go.mod"}
	t.root = filepath.Dir(must(job{toolchain: t}.run("env", "GOMOD")))
	if !disk.IsFile(filepath.Join(t.root, oldModFile)) {
		log.Fatal("run this inside the source of trolls")
	}
	return t
}

func oldGo(command, root string) (toolchain, error) {
	path, err := exec.LookPath(command)
	if err != nil {
		return toolchain{}, err
	}
	t := toolchain{must(filepath.Abs(path)), root, oldModFile} // It will run in the source's root.
	found, err := job{toolchain: t}.run("env", "GOVERSION")
	if err == nil && version.Lang(found) != "go1.20" {
		err = fmt.Errorf("%s is %s, and Windows 7 needs Go 1.20", command, found)
	}
	return t, err
}

// run runs go, with the settings that could change a binary pinned.
func (j job) run(args ...string) (string, error) {
	cmd := exec.Command(j.command, args...)
	cmd.Dir = j.root
	cmd.Env = append(os.Environ(), "GOOS="+j.goos, "GOARCH="+j.goarch, "GOAMD64=v1", "GOARM64=v8.0", "GOWASM=",
		"CGO_ENABLED=0", "GOFLAGS=-buildvcs=false", "GOWORK=off", "GOEXPERIMENT=")
	if j.modFile == oldModFile {
		cmd.Env = append(cmd.Env, "GOROOT=") // `go run` may have passed on the current Go's
	}
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", j.command, args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

// onPrograms runs a command of go on the target's packages.
func (j job) onPrograms(args ...string) (string, error) {
	args = append(args, "-modfile="+j.modFile)
	if j.target == webTarget {
		return j.run(append(args, "./cmd/internal/onepage/worker")...)
	}
	return j.run(append(args, "./cmd/solve", "./cmd/trolls")...)
}

// build returns the executables.
func (j job) build() (files []file) {
	dir := must(os.MkdirTemp("", "trolls-release-"))
	_, err := j.onPrograms("build", "-trimpath", "-gcflags=all=-dwarf=false", "-ldflags=-s -w -buildid=", "-o", dir)
	for _, e := range must(os.ReadDir(dir)) {
		files = append(files, file{e.Name(), must(os.ReadFile(filepath.Join(dir, e.Name()))), executable})
	}
	check(errors.Join(err, os.RemoveAll(dir)))
	return files
}
