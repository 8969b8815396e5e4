package main

import (
	"os"

	"golang.org/x/term"
)

// terminalOf returns a stream's file descriptor, if it is a terminal.
func terminalOf(stream any) (int, bool) {
	file, ok := stream.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return 0, false
	}
	return int(file.Fd()), true
}

func (p process) colour() bool {
	_, isTerminal := terminalOf(p.stdout)
	return isTerminal && p.getenv("NO_COLOR") == "" && p.getenv("TERM") != "dumb"
}
