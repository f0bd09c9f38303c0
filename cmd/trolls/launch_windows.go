package main

import (
	"os"
	"strings"
	"unsafe"

	"github.com/inconshreveable/mousetrap"
	"golang.org/x/sys/windows"

	"trolls/cmd/internal/cli"
)

// wasClicked reports whether a file manager started us. Any but Explorer shows
// in a console of our own. A scheduler or a script can give us one too, but
// would name a command or take the output.
func wasClicked() bool {
	onTerminal := cli.IsTerminal(os.Stdin) && cli.IsTerminal(os.Stdout)
	return mousetrap.StartedByExplorer() || ownsConsole() && onTerminal && areFiles(os.Args[1:])
}

func ownsConsole() bool {
	var ids [2]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	attached, _, _ := list.Call(uintptr(unsafe.Pointer(&ids[0])), uintptr(len(ids)))
	return attached == 1
}

func areFiles(args []string) bool {
	for _, arg := range args {
		if _, err := os.Stat(arg); err != nil {
			return false
		}
	}
	return true
}

// systemLanguage returns the code of the language that Windows speaks to this user, such as "bg".
func systemLanguage() string {
	names, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(names) == 0 {
		return ""
	}
	code, _, _ := strings.Cut(names[0], "-")
	return code
}
