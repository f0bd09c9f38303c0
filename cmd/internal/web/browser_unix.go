//go:build unix

package web

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"syscall"
)

func openDefault(_, address string) error {
	if runtime.GOOS == "darwin" {
		return launch([]string{"open", address})
	}
	// With no display, xdg-open would start a text browser that nobody can see.
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errors.New("there is no display")
	}
	return launch([]string{"xdg-open", address})
}

// detach keeps our Ctrl-C from closing the user's browser.
func detach(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }
