//go:build unix

package proc

import (
	"errors"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"trolls/sim/num"
)

// A family is a running program and all that it starts: here, a process group.
type family struct {
	cmd *exec.Cmd
}

func start(cmd *exec.Cmd) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return &family{cmd}, startReaped(cmd)
}

func (f *family) kill() {
	_ = syscall.Kill(-f.cmd.Process.Pid, syscall.SIGKILL) // either may be gone already
	_ = f.cmd.Process.Kill()
}

// resumeSignal ends a Ctrl-Z.
var resumeSignal os.Signal = syscall.SIGCONT

// measure notes what the ended program used.
func (f *family) measure(o *Outcome) {
	state := f.cmd.ProcessState
	if state == nil {
		return
	}
	o.CPU = state.UserTime() + state.SystemTime()
	if usage, ok := state.SysUsage().(*syscall.Rusage); ok {
		o.PeakBytes = num.Max(o.PeakBytes, finalPeak(int64(usage.Maxrss))) //nolint:unconvert // it is narrower on some systems
	}
}

// killRest kills what the ended program left running, and reports whether there was any.
func (f *family) killRest() bool { return killOrphans(f.cmd.Process.Pid) }

// probe reports whether the system can load a program, without letting it run:
// a traced child stops before its first instruction.
func probe(cmd *exec.Cmd) error {
	runtime.LockOSThread() // only the thread that started it is its tracer
	defer runtime.UnlockOSThread()
	cmd.SysProcAttr = &syscall.SysProcAttr{Ptrace: true}
	err := cmd.Start()
	switch {
	case err == nil:
		_ = cmd.Process.Kill()
		_ = cmd.Wait() // it was killed
	case errors.Is(err, syscall.ENOEXEC):
		return errors.New("it is neither a program for this system nor a script with a #! line")
	case errors.Is(err, syscall.ENOENT):
		return errors.New("its interpreter was not found; check the #! line, and its line end")
	}
	return nil // any other error may be a ban on tracing
}

// shellCommand has the system's shell run a command line.
func shellCommand(line string) *exec.Cmd { return exec.Command("/bin/sh", "-c", line) }

// Quote makes a path one word of a command that the user may paste into a shell.
func Quote(path string) string {
	if plainWord.MatchString(path) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

var plainWord = regexp.MustCompile(`^[\w./-]+$`)

// neverAccessed catches the reads that leave a file's offset alone: by mmap, or through /dev/stdin.
// It tries a read of its own, and gives the benefit of the doubt where the file system notes no access.
func neverAccessed(input *os.File) bool {
	untouched := func() bool {
		var info unix.Stat_t
		return unix.Fstat(int(input.Fd()), &info) == nil && info.Atim.Nano() == neverRead.UnixNano()
	}
	before := untouched()
	_, _ = input.Read(make([]byte, 1))
	return before && !untouched()
}
