package campaignview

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

var errOverwritten = errors.New("another program, perhaps a sync tool, has written an older version over this campaign. " +
	"A backup may have what came later")

// Poll picks up what another program has saved, watches over the file, and makes a backup if one is due.
func (v *View) Poll() {
	if v.awaitSave != nil {
		return
	}
	if v.File.IsLocked() {
		v.lockedPolls++
		v.refreshSaveStatus()
		return
	}
	wasLocked := v.lockedPolls > 0
	v.lockedPolls = 0
	changed, err := v.File.Sync()
	if errors.Is(err, persistence.ErrLocked) {
		return
	}
	v.syncErr = err
	if wasLocked {
		// A log that could not be read meanwhile can be shown now.
		v.Refresh()
	}
	if changed && err == nil {
		v.Say("Another program changed the campaign; this is how it stands now.")
	}
	if v.File.WasOverwritten() {
		v.app.ShowBackups(errOverwritten)
	}
	backupErr := v.File.BackUpIfDue(time.Now())
	// A failed backup is told only the first time, and not while the alarm has worse news.
	if v.backupErr == nil && v.File.Trouble() == nil {
		v.Env.Try(backupErr)
	}
	v.backupErr = backupErr
	v.refreshSaveStatus()
}

// refreshSaveStatus says whether what is on the screen is in the file.
func (v *View) refreshSaveStatus() {
	name := widgets.Clip(filepath.Base(v.File.Path), 48)
	trouble := cmp.Or(v.File.Trouble(), v.syncErr)
	switch {
	case trouble != nil:
		v.saveStatus.SetTinted("Cannot save in "+name, theme.ColorNameError)
		v.alarm.set(trouble)
	case v.lockedPolls > 1: // one poll may meet an ordinary save
		v.saveStatus.SetTinted("Another program has locked "+name, theme.ColorNameError)
	case v.backupErr != nil:
		v.saveStatus.SetTinted("Saved in "+name+", but not backed up", theme.ColorNameError)
	default:
		v.saveStatus.SetTinted("Saved in "+name, widgets.Muted)
	}
	if troubled := trouble != nil; v.alarm.box.Visible() != troubled {
		widgets.ShowIf(troubled, v.alarm.box)
		widgets.Reflow(v.Content)
	}
}

// saveAlarm is the strip that shows while the campaign cannot be saved, with the ways out.
type saveAlarm struct {
	box                *fyne.Container
	why, advice        *widgets.Text
	elsewhere, backups *widgets.Button
}

func (v *View) newSaveAlarm() *saveAlarm {
	a := &saveAlarm{why: widgets.Paragraph("").Bold().Tinted(theme.ColorNameError), advice: widgets.Line("")}
	a.elsewhere = widgets.NewButton("Carry on elsewhere…", v.app.CarryOnElsewhere).Primary()
	a.backups = widgets.NewButton("Backups…", func() { v.app.ShowBackups(v.File.Trouble()) })
	reopen := widgets.NewButton("Open it again", v.app.Reopen)
	a.box = widgets.Notice(widgets.LeadRow(widgets.TightVBox(a.why, a.advice), a.elsewhere, reopen, a.backups))
	a.box.Hide()
	return a
}

func (a *saveAlarm) set(trouble error) {
	a.why.Set(explain.Sentence(trouble.Error()))
	damaged := errors.Is(trouble, persistence.ErrDamaged)
	widgets.ShowIf(!damaged, a.elsewhere)
	if damaged {
		a.advice.Set("Muster will write nothing more to it. Restore a backup to carry on.")
		a.backups.SetImportance(widget.HighImportance)
	} else {
		a.advice.Set("Nothing more can be done here for now. All that you see can be saved in another place.")
		a.backups.SetImportance(widget.MediumImportance)
	}
}
