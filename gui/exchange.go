package gui

import "fyne.io/fyne/v2"

func (s *Shell) exchangeMenu() *fyne.Menu { return fyne.NewMenu("Exchange") }
