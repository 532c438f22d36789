package gui

import (
	"cmp"
	"errors"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/explain"
	"muster/gui/widgets"
	"muster/persistence"
)

// alarm is the strip that shows while the campaign cannot be saved, with the ways out.
type alarm struct {
	box                *fyne.Container
	why, advice        *widgets.Text
	elsewhere, backups *widgets.Button
	// offerBackups opens the backups with a reason for looking at them.
	offerBackups func(why error)
}

func (s *Shell) newAlarm() *alarm {
	a := &alarm{why: widgets.Line("").Bold().Tinted(theme.ColorNameError), advice: widgets.Line("")}
	a.offerBackups = func(why error) { s.openBackups(s.table.book.Path, why) }
	a.elsewhere = widgets.NewButton("Carry on elsewhere…", s.askElsewhere).Primary()
	a.backups = widgets.NewButton("Backups…", func() { s.showBackups(s.table) })
	again := widgets.NewButton("Open it again", func() { s.openOrExplain(s.table.book.Path) })
	a.box = widgets.Notice(widgets.Lead(widgets.Tight(a.why, a.advice), a.elsewhere, again, a.backups))
	a.box.Hide()
	return a
}

// show sounds the alarm, or ends it for nil, and reports whether the strip came or went.
func (a *alarm) show(trouble error) bool {
	if trouble != nil {
		a.why.Set(explain.Sentence(trouble.Error()))
		damaged := errors.Is(trouble, persistence.ErrDamaged)
		widgets.ShowIf(!damaged, a.elsewhere)
		if damaged {
			a.advice.Set("Muster will write nothing more to it. Restore a backup to carry on.")
			a.backups.Weigh(widget.HighImportance)
		} else {
			a.advice.Set("Nothing more can be done here for now. All that you see can be saved in another place.")
			a.backups.Weigh(widget.MediumImportance)
		}
	}
	was := a.box.Visible()
	widgets.ShowIf(trouble != nil, a.box)
	return was != a.box.Visible()
}

// showSaved says whether what is on the screen is in the file.
func (t *table) showSaved() {
	name, trouble := widgets.Clip(filepath.Base(t.book.Path), 48), cmp.Or(t.book.Trouble(), t.unreachable)
	switch {
	case trouble != nil:
		t.saved.SetTinted("Cannot save in "+name, theme.ColorNameError)
	case t.unkept != nil:
		t.saved.SetTinted("Saved in "+name+", but not backed up", theme.ColorNameError)
	default:
		t.saved.SetTinted("Saved in "+name, widgets.Muted)
	}
	if t.alarm.show(trouble) {
		widgets.Reflow(t.content)
	}
}

func (t *table) poll() {
	var changed bool
	if changed, t.unreachable = t.book.Sync(); changed && t.unreachable == nil {
		t.say("Another program changed the campaign; this is how it stands now.", false)
	}
	if t.book.Rewound() {
		t.alarm.offerBackups(errors.New("another program, perhaps a sync tool, has written an older version over this campaign. A backup may have what came later"))
	}
	unkept := t.book.Tend(time.Now())
	if unkept != nil && t.unkept == nil && t.book.Trouble() == nil {
		t.env.Try(unkept)
	}
	t.unkept = unkept
	t.showSaved()
}
