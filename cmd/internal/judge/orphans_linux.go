package judge

import (
	"bytes"
	"os"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// An orphanage catches the processes that a program leaves behind, even ones
// that left its group: as a subreaper, we become their parent.
type orphanage struct {
	earlier map[int]bool // children that we had before, such as a shell's pipes
}

func openOrphanage(attr *syscall.SysProcAttr) orphanage {
	attr.Pdeathsig = syscall.SIGKILL
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, the group is still killed
	return orphanage{children()}
}

func (o orphanage) killOrphans(group int) (found bool) {
	for again := true; again; { // killing a parent hands us its children
		again = false
		orphans := children()
		_ = syscall.Kill(-group, syscall.SIGKILL)
		for pid, running := range orphans {
			if _, spared := o.earlier[pid]; !spared && syscall.Kill(pid, syscall.SIGKILL) == nil {
				_, _ = syscall.Wait4(pid, nil, 0, nil)
				again, found = true, found || running
			}
		}
	}
	return found
}

// children maps each of our child processes to whether it still runs.
func children() map[int]bool {
	found, self := make(map[int]bool), strconv.Itoa(os.Getpid())
	entries, _ := os.ReadDir("/proc")
	for _, e := range entries {
		pid, err := strconv.Atoi(e.Name())
		if err != nil {
			continue
		}
		// The line reads: pid (name) state parent ...
		stat, _ := os.ReadFile("/proc/" + e.Name() + "/stat")
		if fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:]); len(fields) > 1 && string(fields[1]) == self {
			found[pid] = string(fields[0]) != "Z"
		}
	}
	return found
}
