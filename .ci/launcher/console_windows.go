package main

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// startInConsole does without os/exec, which always passes handles that would stand in for the console's.
func startInConsole(args []string) error {
	line, err := windows.UTF16PtrFromString(windows.ComposeCommandLine(args))
	if err != nil {
		return err
	}
	startup := windows.StartupInfo{Cb: uint32(unsafe.Sizeof(windows.StartupInfo{}))}
	return windows.CreateProcess(nil, line, nil, nil, false, windows.CREATE_NEW_CONSOLE, nil, nil, &startup, new(windows.ProcessInformation))
}
