package web

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// openDefault hands the shell a path rather than its address, which Windows 7
// would decode in the local code page and so lose a Cyrillic name.
func openDefault(target, _ string) error {
	file, err := windows.UTF16PtrFromString(target)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
}

// detach keeps our Ctrl-C from closing the user's browser.
func detach(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
}
