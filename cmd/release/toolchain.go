package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const oldModFile = "cmd/release/go120.mod"

// programs lists the packages that a target builds.
func (t target) programs() []string {
	if t == webTarget {
		return []string{"./cmd/internal/onepage/worker"}
	}
	return []string{"./cmd/solve", "./cmd/trolls"}
}

// A toolchain is a go command, and the module file that it can read.
type toolchain struct {
	command string
	root    string // of the source
	modFile string
}

func currentGo() (toolchain, error) {
	t := toolchain{command: "go", modFile: "go.mod"}
	mod, err := t.run(target{}, "env", "GOMOD")
	if err != nil {
		return t, err
	}
	t.root = filepath.Dir(mod)
	if _, err := os.Stat(filepath.Join(t.root, oldModFile)); err != nil {
		return t, errors.New("run this inside the source of trolls")
	}
	return t, nil
}

func oldGo(command, root string) (toolchain, error) {
	path, err := exec.LookPath(command)
	if err == nil {
		path, err = filepath.Abs(path) // it will run in the source's root
	}
	if err != nil {
		return toolchain{}, fmt.Errorf("--go120: %w", err)
	}
	t := toolchain{command: path, root: root, modFile: oldModFile}
	version, err := t.run(target{}, "env", "GOVERSION")
	if err == nil && version != "go1.20" && !strings.HasPrefix(version, "go1.20.") {
		err = fmt.Errorf("%s is %s, and Windows 7 needs Go 1.20", command, version)
	}
	if err != nil {
		return t, fmt.Errorf("--go120: %w", err)
	}
	return t, nil
}

// run runs go for a target, with the settings that could change a binary pinned.
func (t toolchain) run(on target, args ...string) (string, error) {
	cmd := exec.Command(t.command, args...)
	cmd.Dir = t.root
	cmd.Env = append(os.Environ(), "GOOS="+on.goos, "GOARCH="+on.goarch, "GOAMD64=v1", "GOARM64=v8.0", "GOWASM=",
		"CGO_ENABLED=0", "GOFLAGS=-buildvcs=false", "GOWORK=off", "GOEXPERIMENT=")
	if t.modFile == oldModFile {
		cmd.Env = append(cmd.Env, "GOROOT=") // `go run` may have passed on the current Go's
	}
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", t.command, args[0], err, stderr.String())
	}
	return strings.TrimSpace(string(out)), nil
}

// build returns the executables.
func (j job) build() ([]file, error) {
	dir, err := os.MkdirTemp("", "trolls-release-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	args := []string{"build", "-modfile=" + j.modFile, "-trimpath", "-gcflags=all=-dwarf=false", "-ldflags=-s -w -buildid=", "-o", dir}
	if _, err := j.run(j.target, append(args, j.programs()...)...); err != nil {
		return nil, err
	}
	files, err := readTree(dir, ".", nil)
	for i := range files {
		files[i].executable = true
	}
	return files, err
}
