package gui

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/explain"
	"muster/gui/widgets"
	"muster/persistence"
	"muster/persistence/campaignfile"
)

var backupColumns = widgets.Columns{200, 175, 150, widgets.Rest, 70}

// backupsPage lists the backups of one campaign, which need not be the open one.
type backupsPage struct {
	app     *App
	path    string
	backups []persistence.Backup
	chosen  int
	// picked is set once the GM has chosen a row. Until then the choice follows the checks.
	picked bool
	// contentsByPath has the backups that have been checked.
	contentsByPath map[string]backupContents

	popUp                     *widgets.Dialog
	list                      *widgets.List
	summary, folder           *widgets.Text
	problem                   *widgets.Problem
	backUp, restore, openCopy *widgets.Button
	job                       widgets.Job
}

// backupContents is what a backup holds, or why it cannot be restored.
type backupContents struct {
	persistence.Contents
	err error
}

// showBackups opens a campaign's backups, under the reason for offering them if there is one.
func (a *App) showBackups(path string, why error) {
	p := &backupsPage{
		app: a, path: path, contentsByPath: map[string]backupContents{},
		summary: widgets.Line(""), folder: widgets.Caption(""), problem: widgets.NewProblem(),
	}
	p.list = widgets.NewList(backupColumns, func(row int) {
		p.picked = true
		p.choose(row)
	})
	p.restore = widgets.NewButton("Restore this backup", p.restoreChosen).Primary()
	p.openCopy = widgets.NewButton("Open as a copy…", p.openChosenAsCopy)
	p.backUp = widgets.NewButton("Back up now", p.backUpNow)
	const about = "Muster makes a backup on opening and closing, every ten minutes of play, and before an import or a restore. " +
		"Restoring loses nothing: what it replaces is kept here too."
	head := widgets.VBox(widgets.Paragraph(about).Tinted(widgets.Muted))
	if why != nil {
		head.Add(widgets.Notice(widgets.Paragraph(explain.Sentence(why.Error())).Bold()))
	}
	head.Add(widgets.ListRow(backupColumns.Titles("Made", "Why", "Campaign's date", "Last action", "Size")))
	actions := widgets.LeadRow(widgets.TightVBox(p.summary, p.folder), p.backUp, p.openCopy, p.restore)
	foot := widgets.VBox(widget.NewSeparator(), p.problem.Text, actions)
	p.load()
	page := container.NewBorder(head, foot, nil, nil, p.list.Widget)
	p.popUp = widgets.OpenPage(a.window, "Backups of "+campaignfile.Name(path), 1060, page)
	widgets.Reflow(p.popUp.Content)
}

func (p *backupsPage) campaignIsOpen() bool {
	return p.app.view != nil && p.app.view.File.Path == p.path
}

func (p *backupsPage) backUpNow() {
	wait := p.app.view.File.BackUpNow()
	p.summary.Set("Backing up…")
	widgets.EnableIf(false, p.backUp)
	p.job.Start(func(_ context.Context, show func(func())) {
		err := wait()
		show(func() {
			p.picked = false
			p.load()
			p.problem.Report(err)
			widgets.Reflow(p.popUp.Content)
		})
	})
}

// load lists the backups at once. Off the UI thread it then waits for any that is being made, and checks each in turn.
func (p *backupsPage) load() {
	wait := func() error { return nil }
	if p.campaignIsOpen() {
		wait = p.app.view.File.BackupUnderWay()
	}
	p.setBackups(persistence.Backups(p.path))
	p.job.Start(func(ctx context.Context, show func(func())) {
		_ = wait() // the foot of the window tells of a backup that fails
		backups, err := persistence.Backups(p.path)
		show(func() { p.setBackups(backups, err) })
		for _, backup := range backups {
			if ctx.Err() != nil {
				return
			}
			contents, err := backup.Check()
			show(func() { p.setContents(backup, backupContents{contents, err}) })
		}
	})
}

func (p *backupsPage) setBackups(backups []persistence.Backup, err error) {
	// A row that the GM picked may now be another backup.
	p.picked = p.picked && slices.Equal(backups, p.backups)
	p.backups = backups
	p.refresh()
	if err != nil {
		p.problem.Report(err)
	}
}

func (p *backupsPage) setContents(backup persistence.Backup, contents backupContents) {
	if !p.popUp.Visible() {
		p.job.Stop()
		return
	}
	p.contentsByPath[backup.Path] = contents
	p.refresh()
}

// refresh keeps the GM's choice, or else chooses the newest backup that is neither a safety copy nor known to be unusable.
func (p *backupsPage) refresh() {
	isLatest := func(b persistence.Backup) bool { return !b.IsSafetyCopy() && p.contentsByPath[b.Path].err == nil }
	if !p.picked {
		p.chosen = max(0, slices.IndexFunc(p.backups, isLatest))
	}
	p.choose(p.chosen)
	widgets.EnableIf(true, p.backUp)
	widgets.ShowIf(p.campaignIsOpen() && p.app.view.File.Trouble() == nil, p.backUp)
}

func (p *backupsPage) cells(row int) []widgets.Cell {
	b := p.backups[row]
	contents, checked := p.contentsByPath[b.Path]
	last := widgets.Cell{Text: contents.LastStep}
	switch {
	case !checked:
		last = widgets.Cell{Text: "Checking…", Tint: widgets.Muted}
	case contents.err != nil:
		last = widgets.Cell{Text: campaignfile.BackupFlag(contents.err), Tint: theme.ColorNameError}
	case last.Text == "":
		last = widgets.Cell{Text: "None", Tint: widgets.Muted}
	}
	return []widgets.Cell{{Text: b.When()}, {Text: b.Occasion()}, {Text: contents.Date},
		last, {Text: b.SizeText(), Tint: widgets.Muted}}
}

func (p *backupsPage) choose(row int) {
	if len(p.backups) == 0 {
		p.list.Set(0, -1, p.cells)
		p.summary.Set("There are no backups yet.")
		widgets.EnableIf(false, p.restore, p.openCopy)
		return
	}
	p.chosen = row
	p.list.Set(len(p.backups), row, p.cells)
	p.folder.Set("Kept in " + filepath.Dir(p.backups[row].Path))
	contents, checked := p.contentsByPath[p.backups[row].Path]
	if checked {
		p.summary.Set(contents.summary())
	} else {
		p.summary.Set("Checking it for damage…")
	}
	// Restoring and copying make their own check, so they need not wait for this one.
	widgets.EnableIf(contents.err == nil, p.restore, p.openCopy)
}

func (c backupContents) summary() string {
	if c.err != nil {
		return explain.Sentence(c.err.Error())
	}
	return fmt.Sprintf("It holds %s and %s, after %s.", explain.Count(c.Characters, "character", "characters"),
		explain.Count(c.Battles, "battle", "battles"), explain.Count(c.Steps, "action", "actions"))
}

// restoreChosen works off the UI thread, since both files are first checked from end to end.
func (p *backupsPage) restoreChosen() {
	backup := p.backups[p.chosen]
	if p.campaignIsOpen() && p.app.view.File.Trouble() != nil {
		// The file may have to be replaced, which Windows refuses while it is open.
		p.app.showWelcome(p.app.Close())
	}
	p.summary.Set("Restoring…")
	widgets.EnableIf(false, p.backUp, p.restore, p.openCopy)
	p.job.Start(func(_ context.Context, show func(func())) {
		outcome, err := campaignfile.Restore(p.path, backup)
		show(func() { p.finishRestoring(outcome, err) })
	})
}

func (p *backupsPage) finishRestoring(outcome string, err error) {
	if err == nil && p.campaignIsOpen() {
		_, err = p.app.view.File.Sync()
	} else if err == nil {
		err = p.app.open(p.path)
	}
	switch {
	case err == nil:
		p.popUp.Hide()
		p.app.view.Say(explain.Sentence(outcome))
	case p.popUp.Visible():
		p.load()
		p.problem.Report(err)
		widgets.Reflow(p.popUp.Content)
	default:
		widgets.ShowMessage(p.app.window, "The backup was not restored", explain.Sentence(err.Error()))
	}
}

func (p *backupsPage) openChosenAsCopy() {
	backup := p.backups[p.chosen]
	name := campaignfile.Name(p.path)
	p.app.askPath(pathForm{
		title: "Open a backup as a copy", verb: "Open",
		about: "The backup becomes a campaign of its own, and " + name + " stays as it is.",
		name:  name + backup.Made.Local().Format(" of 2 Jan 2006"), folder: filepath.Dir(p.path),
	}, func(path string) error {
		if err := p.app.showCampaign(campaignfile.OpenCopy(backup.Path, path)); err != nil {
			return err
		}
		// Hiding a pop-up takes with it those above, such as this form.
		return widgets.SilentError(p.popUp.Hide)
	})
}
