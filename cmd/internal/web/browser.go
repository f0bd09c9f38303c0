package web

import (
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// patience is how long a launcher has to fail. One that still runs by then is the browser itself.
const patience = time.Second

// FileURL returns the address of a file, given its absolute path.
func FileURL(path string) string {
	path = filepath.ToSlash(path)
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // before a drive letter
	}
	return (&url.URL{Scheme: "file", Path: path}).String()
}

// Open shows an address or the file at an absolute path. It tries the commands
// in $BROWSER first, and then the system's own way.
// It does not wait for the browser to close, or let it write to our output.
func Open(target string) error {
	address := target
	if filepath.IsAbs(target) {
		address = FileURL(target)
	}
	var failures []error
	for _, command := range filepath.SplitList(os.Getenv("BROWSER")) {
		err := launch(arguments(command, address))
		if err == nil {
			return nil
		}
		failures = append(failures, err)
	}
	if err := openDefault(target, address); err != nil {
		return append(failures, err)[0]
	}
	return nil
}

// arguments follows the convention of $BROWSER: the address takes the place of %s, or goes last.
func arguments(command, address string) []string {
	if _, err := exec.LookPath(command); err == nil || strings.TrimSpace(command) == "" {
		return []string{command, address}
	}
	words := strings.Fields(command)
	if !strings.Contains(command, "%s") {
		return append(words, address)
	}
	for i := range words {
		words[i] = strings.ReplaceAll(words[i], "%s", address)
	}
	return words
}

func launch(words []string) error {
	cmd := exec.Command(words[0], words[1:]...)
	detach(cmd)
	if err := cmd.Start(); err != nil {
		return err
	}
	done := make(chan error, 1)
	go func() { done <- cmd.Wait() }()
	select {
	case err := <-done:
		if err != nil {
			return fmt.Errorf("%s: %w", words[0], err)
		}
	case <-time.After(patience):
	}
	return nil
}
