//go:build unix && !linux

package proc

import (
	"os/exec"
	"syscall"
)

func startReaped(cmd *exec.Cmd) error { return cmd.Start() }

// killOrphans can do no more here than kill the program's process group.
func killOrphans(group int) bool { return syscall.Kill(-group, syscall.SIGKILL) == nil }
