package proc

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// The reaper catches the processes that programs leave behind, even ones that
// left their group: as a subreaper, we become their parent. All programs share
// it, so an orphan is traced to its own by its group, or by a tag in its environment.
var reaper struct {
	sync.Mutex
	earlier map[int]child  // children that we had before, such as a shell's pipes
	tags    map[int]string // of the running programs, by process id
	runs    int
	crowded bool // programs have run side by side
}

func startReaped(cmd *exec.Cmd) error {
	reaper.Lock()
	defer reaper.Unlock()
	if len(reaper.tags) == 0 {
		_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, the group is still killed
		reaper.earlier, reaper.tags, reaper.crowded = children(), make(map[int]string), false
	} else {
		reaper.crowded = true
	}
	reaper.runs++
	tag := fmt.Sprintf("TROLLS_RUN=%d.%d", os.Getpid(), reaper.runs)
	cmd.Env, cmd.SysProcAttr.Pdeathsig = append(cmd.Environ(), tag), syscall.SIGKILL
	if err := cmd.Start(); err != nil {
		return err
	}
	reaper.tags[cmd.Process.Pid] = tag
	return nil
}

// killOrphans kills what an ended program left, and reports whether any of it still ran.
// An orphan that cannot be traced may be another program's, so the last to end kills it.
func killOrphans(program int) (found bool) {
	reaper.Lock()
	defer reaper.Unlock()
	tag := reaper.tags[program]
	delete(reaper.tags, program)
	for again := true; again; { // killing a parent hands us its children
		again = false
		orphans := children()
		_ = syscall.Kill(-program, syscall.SIGKILL)
		for pid, c := range orphans {
			if _, spared := reaper.earlier[pid]; spared || reaper.tags[pid] != "" {
				continue
			}
			own := !reaper.crowded || c.group == program || hasTag(pid, tag)
			if (own || !c.running || len(reaper.tags) == 0) && syscall.Kill(pid, syscall.SIGKILL) == nil {
				_, _ = syscall.Wait4(pid, nil, 0, nil)
				again, found = true, found || own && c.running
			}
		}
	}
	return found
}

func hasTag(pid int, tag string) bool {
	environment, _ := os.ReadFile(fmt.Sprintf("/proc/%d/environ", pid))
	return bytes.Contains(environment, []byte(tag+"\x00"))
}

type child struct {
	group   int
	running bool
}

// children returns our child processes by their ids.
func children() map[int]child {
	found := make(map[int]child)
	entries, _ := os.ReadDir("/proc")
	for _, e := range entries {
		pid, err := strconv.Atoi(e.Name())
		if err != nil {
			continue
		}
		// The line reads: pid (name) state parent group ...
		stat, _ := os.ReadFile("/proc/" + e.Name() + "/stat")
		var state string
		var parent, group int
		_, _ = fmt.Sscan(string(stat[bytes.LastIndexByte(stat, ')')+1:]), &state, &parent, &group)
		if parent == os.Getpid() {
			found[pid] = child{group, state != "Z"}
		}
	}
	return found
}
