//go:build unix

package browsertest

import (
	"os/exec"
	"syscall"
)

// startFamily starts a program, and returns what stops it with its children, such as a display.
func startFamily(cmd *exec.Cmd) (stop func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) // it may have ended already
		_ = cmd.Wait()
	}, cmd.Start()
}
