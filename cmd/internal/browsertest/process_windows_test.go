package browsertest

import "os/exec"

// startTethered starts a program, and returns what stops it.
func startTethered(cmd *exec.Cmd) (stop func(), err error) {
	return func() {
		_ = cmd.Process.Kill() // it may have ended already
		_ = cmd.Wait()
	}, cmd.Start()
}
