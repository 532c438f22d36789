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
	shell   *Shell
	path    string
	backups []persistence.Backup
	// glances holds what has been read of each backup, by path.
	glances map[string]glance
	chosen  int

	pop            *widget.PopUp
	list           *widgets.List
	holds, folder  *widgets.Text
	problem        *widgets.Problem
	restore, apart *widgets.Button
	job            widgets.Job
}

type glance struct {
	persistence.Contents
	err error
}

func (s *Shell) showBackups(t *table) { s.openBackups(t.book.Path, t.book.Trouble()) }

// isOpen reports whether path is the campaign in the window.
func (s *Shell) isOpen(path string) bool { return s.table != nil && s.table.book.Path == path }

// openBackups shows a campaign's backups, under the reason for offering them if there is one.
func (s *Shell) openBackups(path string, why error) {
	p := &backupsPage{shell: s, path: path, glances: map[string]glance{}, holds: widgets.Line(""), folder: widgets.Caption(""), problem: widgets.NewProblem()}
	p.list = widgets.NewList(backupColumns, p.choose)
	p.restore = widgets.NewButton("Restore this backup", p.restoreChosen).Primary()
	p.apart = widgets.NewButton("Open as a copy…", p.openApart)
	now := widgets.NewButton("Back up now", func() {
		err := s.table.book.Backup(persistence.OnRequest)
		if p.load(); err != nil {
			p.problem.Report(err)
		}
	})
	now.Hidden = !s.isOpen(path) || s.table.book.Trouble() != nil
	head := widgets.Down(widgets.Paragraph("Muster makes a backup on opening and closing, every ten minutes of play, and before an import or a restore. " +
		"Restoring loses nothing: what it replaces is kept here too.").Tinted(widgets.Muted))
	if why != nil {
		head.Add(widgets.Notice(widgets.Paragraph(explain.Sentence(why.Error())).Bold()))
	}
	head.Add(widgets.ListRow(backupColumns.Titles("Made", "Why", "Campaign's date", "Last action", "Size")))
	foot := widgets.Down(widget.NewSeparator(), p.problem.Text, widgets.Lead(widgets.Tight(p.holds, p.folder), now, p.apart, p.restore))
	p.load()
	p.pop = widgets.OpenPage(s.window, "Backups of "+campaignfile.Name(path), 1060, container.NewBorder(head, foot, nil, nil, p.list.Widget))
	widgets.Reflow(p.pop.Content)
}

// load lists the backups afresh, and chooses the newest that can be read.
func (p *backupsPage) load() {
	var err error
	if p.shell.isOpen(p.path) {
		p.backups, err = p.shell.table.book.Backups()
	} else {
		p.backups, err = persistence.Backups(p.path)
	}
	row := 0
	for row < len(p.backups)-1 && p.glance(row).err != nil {
		row++
	}
	p.choose(row)
	if err != nil {
		p.problem.Report(err)
	}
}

func (p *backupsPage) glance(row int) glance {
	path := p.backups[row].Path
	g, known := p.glances[path]
	if !known {
		g.Contents, g.err = persistence.Glance(path)
		p.glances[path] = g
	}
	return g
}

func (p *backupsPage) cells(row int) []widgets.Cell {
	b, g := p.backups[row], p.glance(row)
	last := widgets.Cell{Text: g.LastStep}
	if g.err != nil {
		last = widgets.Cell{Text: "Cannot be restored", Tint: theme.ColorNameError}
	} else if last.Text == "" {
		last = widgets.Cell{Text: "None", Tint: widgets.Muted}
	}
	return []widgets.Cell{{Text: b.When()}, {Text: b.Occasion()}, {Text: g.Date}, last, {Text: b.Bulk(), Tint: widgets.Muted}}
}

func (p *backupsPage) choose(row int) {
	if len(p.backups) == 0 {
		p.list.Set(0, -1, p.cells)
		p.holds.Set("There are no backups yet.")
		widgets.EnableIf(false, p.restore, p.apart)
		return
	}
	p.chosen = row
	p.list.Set(len(p.backups), row, p.cells)
	p.folder.Set("Kept in " + filepath.Dir(p.backups[row].Path))
	g := p.glance(row)
	widgets.EnableIf(g.err == nil, p.restore, p.apart)
	switch {
	case g.err != nil:
		p.holds.Set(explain.Sentence(g.err.Error()))
	case g.Date == "":
		p.holds.Set("An earlier Muster made it. It will be brought up to date.")
	default:
		p.holds.Set(fmt.Sprintf("It holds %s and %s, after %s.",
			explain.Count(g.Characters, "character", "characters"), explain.Count(g.Battles, "battle", "battles"), explain.Count(g.Steps, "action", "actions")))
	}
}

// restoreChosen works off the UI thread, since both files are first checked from end to end.
func (p *backupsPage) restoreChosen() {
	s, backup := p.shell, p.backups[p.chosen]
	if s.isOpen(p.path) && s.table.book.Trouble() != nil {
		// The file may have to be replaced, which Windows refuses while it is open.
		s.greet(s.Close())
	}
	p.holds.Set("Restoring…")
	widgets.EnableIf(false, p.restore, p.apart)
	p.job.Start(func(_ context.Context, show func(func())) {
		outcome, err := campaignfile.Restore(p.path, backup)
		show(func() { p.restored(outcome, err) })
	})
}

func (p *backupsPage) restored(outcome string, err error) {
	s := p.shell
	if err == nil && s.isOpen(p.path) {
		_, err = s.table.book.Sync()
	} else if err == nil {
		err = s.open(p.path)
	}
	switch {
	case err == nil:
		p.pop.Hide()
		s.table.say(explain.Sentence(outcome), false)
	case p.pop.Visible():
		p.choose(p.chosen)
		p.problem.Report(err)
		widgets.Reflow(p.pop.Content)
	default:
		widgets.Tell(s.window, "The backup was not restored", explain.Sentence(err.Error()))
	}
}

// openApart makes a campaign of its own from a backup, to look at or to take something from.
func (p *backupsPage) openApart() {
	backup := p.backups[p.chosen]
	p.shell.askPlace(place{
		title: "Open a backup as a copy", verb: "Open", about: "The backup becomes a campaign of its own, and " + campaignfile.Name(p.path) + " stays as it is.",
		name: campaignfile.Name(p.path) + backup.Made.Local().Format(" of 2 Jan 2006"), folder: filepath.Dir(p.path),
		use: func(path string) error {
			err := p.shell.adopt(campaignfile.OpenCopy(backup.Path, path))
			if err == nil {
				// Hiding a pop-up takes with it those above, such as this form.
				return widgets.Instead(p.pop.Hide)
			}
			return err
		},
	})
}
