package proc

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// A family is a running program and all that it starts: here, a job object,
// which Windows empties if the judge itself dies.
type family struct {
	cmd   *exec.Cmd
	job   windows.Handle
	inJob bool // false on Windows 7 if the judge is in a job itself: there they do not nest
}

// start holds the program still until it is in the job, so that no child can slip out first.
func start(cmd *exec.Cmd) (*family, error) {
	job, err := newJob()
	if err != nil {
		return nil, err
	}
	f := &family{cmd: cmd, job: job}
	err = startSuspended(cmd)
	if err == nil {
		err = f.enrol()
		if err != nil {
			abort(cmd)
		}
	}
	if err != nil {
		_ = windows.CloseHandle(job)
	}
	return f, err
}

func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// The second flag keeps a crash from waiting on an error dialogue.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	return job, err
}

func startSuspended(cmd *exec.Cmd) error {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	// In a group of its own it does not get our Ctrl-C, which would look like a crash.
	cmd.SysProcAttr.CreationFlags = windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP
	return cmd.Start()
}

func abort(cmd *exec.Cmd) {
	_ = cmd.Process.Kill()
	_ = cmd.Wait() // it was killed
}

func (f *family) enrol() error {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	process, err := windows.OpenProcess(access, false, uint32(f.cmd.Process.Pid))
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	f.inJob = windows.AssignProcessToJobObject(f.job, process) == nil
	if status, _, _ := resumeProcess.Call(uintptr(process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func (f *family) kill() {
	if !f.inJob {
		_ = exec.Command("taskkill", "/F", "/T", "/PID", strconv.Itoa(f.cmd.Process.Pid)).Run()
	}
	_ = windows.TerminateJobObject(f.job, 1) // any of these may find it gone already
	_ = f.cmd.Process.Kill()
}

// killRest kills what the ended program left running, and reports whether there was any.
func (f *family) killRest() bool {
	// The job may go on counting the program itself for a moment.
	for i := 0; i < 10 && f.running() > 0; i++ {
		time.Sleep(10 * time.Millisecond)
	}
	found := f.running() > 0
	_ = windows.TerminateJobObject(f.job, 1)
	_ = windows.CloseHandle(f.job)
	return found
}

func (f *family) running() uint32 { return f.accounts().active }

// accounts is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION.
type accounts struct {
	user, kernel int64 // in steps of 100 ns
	_            [2]int64
	_            [2]uint32
	active       uint32
	_            uint32
}

func (f *family) accounts() (a accounts) {
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&a)), uint32(unsafe.Sizeof(a)), nil)
	return a
}

// resumeSignal is nil, as there is no Ctrl-Z.
var resumeSignal os.Signal

func peakSoFar(int) int64 { return 0 }

// measure notes what the ended program used, with its children if it is in the job.
func (f *family) measure(o *Outcome) {
	a := f.accounts()
	o.CPU = time.Duration(100 * (a.user + a.kernel))
	if state := f.cmd.ProcessState; o.CPU == 0 && state != nil {
		o.CPU = state.UserTime() + state.SystemTime()
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)), nil)
	o.PeakBytes = int64(limits.PeakJobMemoryUsed)
}

// probe reports whether the system can load a program, without letting it run.
func probe(cmd *exec.Cmd) error {
	if err := startSuspended(cmd); err != nil {
		return errors.New("it is not a program for this system: " + err.Error())
	}
	abort(cmd)
	return nil
}

// shellCommand has the system's shell run a command line. Go's own quoting is not the one that cmd.exe reads.
func shellCommand(line string) *exec.Cmd {
	shell := os.Getenv("ComSpec")
	if shell == "" {
		shell = "cmd.exe"
	}
	cmd := exec.Command(shell)
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /d /s /c "` + line + `"`}
	return cmd
}

// Quote makes a path one word of a command that the user may paste into cmd.exe.
// No path holds a double quote, and a per cent sign can be escaped only outside them.
func Quote(path string) string { return `"` + strings.ReplaceAll(path, "%", `"^%"`) + `"` }

// neverAccessed has nothing to add to a file's offset, as Windows is slow to note an access.
func neverAccessed(*os.File) bool { return true }
