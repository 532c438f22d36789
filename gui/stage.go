package gui

import (
	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/domain/report"
	"muster/gui/players"
	"muster/gui/widgets"
)

const disclosureKey = "enemy-shown"

// stage is the state of the players' window.
type stage struct {
	// window is nil while it is closed.
	window *players.Window
	// subject is the battle or fight that the GM last had in view.
	subject entity.ID
	blank   bool
}

func (s *Shell) disclosure() report.Disclosure {
	return report.Disclosure(s.app.Preferences().StringWithFallback(disclosureKey, string(report.InWords)))
}

func (s *Shell) stageItems() []*fyne.MenuItem {
	checked := func(item *fyne.MenuItem, on bool) *fyne.MenuItem { item.Checked = on; return item }
	changed := func() { s.setMenu(); s.followTab() }
	var ways []*fyne.MenuItem
	for _, way := range report.Disclosures() {
		ways = append(ways, checked(s.item(way.Label(), nil, func() { s.app.Preferences().SetString(disclosureKey, string(way)); changed() }), way == s.disclosure()))
	}
	return []*fyne.MenuItem{
		checked(s.tableItem("Players' window", control(fyne.KeyL), func(*table) { s.toggleStage() }), s.stage.window != nil),
		{Label: "Players see the enemy", ChildMenu: fyne.NewMenu("", ways...)},
		checked(s.tableItem("Blank the players' window", control(fyne.KeyB), func(*table) { s.stage.blank = !s.stage.blank; changed() }), s.stage.blank),
	}
}

func (s *Shell) toggleStage() {
	if s.stage.window != nil {
		s.stage.window.Close()
		return
	}
	s.stage.window = players.New(s.app)
	s.stage.window.SetOnClosed(func() {
		s.stage.window = nil
		s.setMenu()
	})
	s.followTab()
	s.stage.window.Show()
	s.window.RequestFocus()
	s.setMenu()
	s.table.say("Drag the players' window to their screen, and press F there to fill it. It follows the battle or fight that you have open.", false)
}

// followTab has the players' window show the battle or fight in view. On any other tab it keeps the last.
func (s *Shell) followTab() {
	t := s.table
	if t == nil {
		return
	}
	if tab, is := t.current().(widgets.Staged); is {
		s.stage.subject = tab.InView()
	}
	if s.stage.window == nil {
		return
	}
	c, scene := t.book.Campaign(), report.Scene{}
	if !s.stage.blank {
		var err error
		scene, err = report.Stage(c, t.book, s.stage.subject, s.disclosure())
		t.env.Try(err)
	}
	s.stage.window.Set(t.book.Name(), c.Date(), scene)
}
