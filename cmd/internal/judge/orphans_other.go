//go:build unix && !linux

package judge

import "syscall"

// An orphanage can do no more here than kill the program's process group.
type orphanage struct{}

func openOrphanage(*syscall.SysProcAttr) orphanage { return orphanage{} }

func (orphanage) killOrphans(group int) bool { return syscall.Kill(-group, syscall.SIGKILL) == nil }
