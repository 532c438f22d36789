package gui

// Drop stands in for the desktop, since Fyne's test window cannot be dropped on.
var Drop = (*App).openDropped
