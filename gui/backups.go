package gui

import (
	"context"
	"fmt"
	"path/filepath"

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
	app            *App
	path           string
	backups        []persistence.Backup
	chosen         int
	contentsByPath map[string]backupContents

	popUp             *widget.PopUp
	list              *widgets.List
	summary, folder   *widgets.Text
	problem           *widgets.Problem
	restore, openCopy *widgets.Button
	job               widgets.Job
}

// backupContents is what a backup holds, or why it cannot be read.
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
	p.list = widgets.NewList(backupColumns, p.choose)
	p.restore = widgets.NewButton("Restore this backup", p.restoreChosen).Primary()
	p.openCopy = widgets.NewButton("Open as a copy…", p.openChosenAsCopy)
	backUp := widgets.NewButton("Back up now", func() {
		err := a.view.File.Backup(persistence.OnRequest)
		p.load()
		if err != nil {
			p.problem.Report(err)
		}
	})
	backUp.Hidden = !p.campaignIsOpen() || a.view.File.Trouble() != nil
	const about = "Muster makes a backup on opening and closing, every ten minutes of play, and before an import or a restore. " +
		"Restoring loses nothing: what it replaces is kept here too."
	head := widgets.VBox(widgets.Paragraph(about).Tinted(widgets.Muted))
	if why != nil {
		head.Add(widgets.Notice(widgets.Paragraph(explain.Sentence(why.Error())).Bold()))
	}
	head.Add(widgets.ListRow(backupColumns.Titles("Made", "Why", "Campaign's date", "Last action", "Size")))
	actions := widgets.LeadRow(widgets.TightVBox(p.summary, p.folder), backUp, p.openCopy, p.restore)
	foot := widgets.VBox(widget.NewSeparator(), p.problem.Text, actions)
	p.load()
	page := container.NewBorder(head, foot, nil, nil, p.list.Widget)
	p.popUp = widgets.OpenPage(a.window, "Backups of "+campaignfile.Name(path), 1060, page)
	widgets.Reflow(p.popUp.Content)
}

func (p *backupsPage) campaignIsOpen() bool {
	return p.app.view != nil && p.app.view.File.Path == p.path
}

// load lists the backups afresh, and chooses the newest that can be read.
func (p *backupsPage) load() {
	var err error
	if p.campaignIsOpen() {
		p.backups, err = p.app.view.File.Backups()
	} else {
		p.backups, err = persistence.Backups(p.path)
	}
	row := 0
	for row < len(p.backups)-1 && p.contents(row).err != nil {
		row++
	}
	p.choose(row)
	if err != nil {
		p.problem.Report(err)
	}
}

func (p *backupsPage) contents(row int) backupContents {
	path := p.backups[row].Path
	contents, known := p.contentsByPath[path]
	if !known {
		contents.Contents, contents.err = persistence.QuickContents(path)
		p.contentsByPath[path] = contents
	}
	return contents
}

func (p *backupsPage) cells(row int) []widgets.Cell {
	contents := p.contents(row)
	last := widgets.Cell{Text: contents.LastStep}
	if contents.err != nil {
		last = widgets.Cell{Text: "Cannot be restored", Tint: theme.ColorNameError}
	} else if last.Text == "" {
		last = widgets.Cell{Text: "None", Tint: widgets.Muted}
	}
	b := p.backups[row]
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
	p.summary.Set(p.contents(row).summary())
	widgets.EnableIf(p.contents(row).err == nil, p.restore, p.openCopy)
}

func (c backupContents) summary() string {
	switch {
	case c.err != nil:
		return explain.Sentence(c.err.Error())
	case c.Date == "":
		return "An earlier Muster made it. It will be brought up to date."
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
	widgets.EnableIf(false, p.restore, p.openCopy)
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
		p.choose(p.chosen)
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
