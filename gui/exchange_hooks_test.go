package gui

import "muster/gui/widgets"

// Drop stands in for the desktop, since Fyne's test window cannot be dropped on.
var Drop = (*Shell).drop

// EnvOf is what the open campaign's tabs are given.
func EnvOf(s *Shell) *widgets.Env { return s.table.env }
