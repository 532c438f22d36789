package main

import "golang.org/x/sys/windows"

// alert shows a message in the system's own box, which needs no OpenGL.
func alert(title, message string) {
	// There is nowhere left to report a failure, and the message is in the log of faults.
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr(title), windows.MB_ICONERROR)
}
