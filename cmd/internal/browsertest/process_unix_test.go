//go:build unix

package browsertest

import (
	"os/exec"
	"syscall"
)

// tether runs its arguments until its input ends, and then stops its whole process group.
// The input ends with the tests, even if they time out or are killed, when no clean-up runs.
const tether = `"$@" </dev/null & read -r _; trap '' TERM; kill -TERM 0; sleep 0.3; kill -KILL 0`

// startTethered starts a program, and returns what stops it and all that it has started.
func startTethered(cmd *exec.Cmd) (stop func(), err error) {
	cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", tether, "sh"}, cmd.Args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	input, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	return func() {
		_ = input.Close()
		_ = cmd.Wait() // it kills itself
	}, cmd.Start()
}
