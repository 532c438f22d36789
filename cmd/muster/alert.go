//go:build !windows

package main

import "os/exec"

// alert shows a message with the first program that the system has for that, and leaves it on the screen.
func alert(title, message string) {
	const appleScript = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"
	for _, command := range [][]string{
		{"zenity", "--error", "--no-markup", "--title", title, "--text", message},
		{"kdialog", "--title", title, "--error", message},
		{"osascript", "-e", appleScript, title, message},
		{"notify-send", "--urgency=critical", title, message},
		{"xmessage", "-center", "-title", title, message},
	} {
		if exec.Command(command[0], command[1:]...).Start() == nil {
			return
		}
	}
}
