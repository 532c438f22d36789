// Package importing is the window's side of exchange: the preview of an import, the
// form for an export, and the making of foes from a pasted stat block.
package importing

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/bestiarypage"
	"muster/gui/widgets"
	"muster/persistence/exchange"
)

const (
	pastedName   = "pasted text"
	exampleBlock = "4 Orcs: AC 6; HD 1; hp 5, 7, 3, 4; #AT 1; D 1-8"
	// longestShown is the most pasted text that an entry edits without lagging.
	longestShown = 20_000
	// manyLines is where saving takes long enough to be done off the UI thread.
	manyLines = 500
)

// Landed is called after an import, with whether it was of units.
type Landed func(units bool)

type preview struct {
	env        *widgets.Env
	onImported Landed
	popUp      *widgets.Dialog
	job        widgets.Job
	// waiting are the files to be shown after this one.
	waiting  []string
	source   *exchange.Source
	proposal *exchange.Proposal
	// isPlaced is set once Muster has proposed where the records go, or the GM has said.
	isPlaced bool

	text         *widgets.Field
	columns      *columnMapper
	lines        *lineList
	left         *fyne.Container
	kind         *widgets.Segments[roster.Kind]
	army         *widgets.Field
	encoding     *widgets.Picker[string]
	addAll       *widgets.CheckBox
	bestiary     *widgets.CheckBox
	convert      *widgets.CheckBox
	armyChoice   *fyne.Container
	choices      *fyne.Container
	summary      *widgets.Text
	bar          *widgets.Bar
	notice       *fyne.Container
	problem      *widgets.Problem
	importButton *widgets.Button
	content      fyne.CanvasObject
}

// Files previews files one after another.
func Files(env *widgets.Env, paths []string, onImported Landed) {
	if len(paths) == 0 {
		return
	}
	p := openPreview(env, "Import "+widgets.Clip(filepath.Base(paths[0]), 60), paths[1:], onImported)
	p.read(func(ctx context.Context) (*exchange.Source, error) { return exchange.Open(ctx, paths[0]) })
	env.Focus(p.importButton)
}

// Paste previews text, which the GM can go on editing.
func Paste(env *widgets.Env, text string, onImported Landed) {
	p := openPreview(env, "Paste stat blocks or cells", nil, onImported)
	read := func(text string) {
		if strings.TrimSpace(text) == "" {
			p.job.Stop()
			p.source = nil
			p.show(nil, nil)
			return
		}
		p.read(func(ctx context.Context) (*exchange.Source, error) {
			return exchange.Read(ctx, pastedName, []byte(text), "")
		})
	}
	if len(text) <= longestShown {
		p.text.SetText(text)
		p.text.Show()
		p.text.OnChanged = read
	}
	read(text)
	if text == "" {
		env.Focus(p.text)
	} else {
		env.Focus(p.importButton)
	}
}

func openPreview(env *widgets.Env, title string, waiting []string, onImported Landed) *preview {
	p := &preview{
		env: env, onImported: onImported, waiting: waiting,
		text:    widgets.NewInput("").Lines(6).Hinted(exampleBlock),
		lines:   newLineList(),
		left:    widgets.Columns{400}.Panes(container.NewStack()),
		summary: widgets.Line("").Bold(),
		bar:     widgets.NewBar(theme.ColorNamePrimary),
		problem: widgets.NewProblem(),
	}
	p.text.Hide()
	p.columns = newColumnMapper(p.propose)
	p.buildChoices()
	p.notice = widgets.Notice(widgets.Paragraph("This file is a whole campaign, and takes the place of the open one. " +
		"A backup is made first, and Undo brings it back. To keep both, import it into a new campaign."))
	p.importButton = widgets.NewButton("Import", p.submit).Primary()
	skip := widgets.NewButton("Skip ("+explain.Number(len(waiting))+" more to come)", p.next)
	skip.Hidden = len(waiting) == 0
	controls := widgets.LeadRow(p.summary, widgets.Columns{160}.Row(p.bar), skip, widgets.Columns{190}.Row(p.importButton))
	options := widgets.Flow(p.bestiary, p.addAll, p.convert, p.choices, p.encoding)
	panes := widgets.Columns{widgets.Fit, widgets.Rest}.Panes(p.left, p.lines.box)
	p.content = widgets.WithFooter(panes, widgets.VBox(p.notice, p.problem.Text, options, controls))
	p.show(nil, nil)
	p.popUp = widgets.OpenPage(env.Window, title, 1330, p.content)
	return p
}

// buildChoices makes a control for each of the options, and for the code page.
func (p *preview) buildChoices() {
	kinds := []widgets.Option[roster.Kind]{{Value: roster.NPC, Label: "NPCs"}, {Value: roster.PC, Label: "PCs"}}
	p.kind = widgets.NewSegments(kinds, func(kind roster.Kind) {
		p.kind.Bind(kind)
		p.isPlaced = true
		p.propose()
	})
	p.kind.Bind(roster.NPC)
	p.army = widgets.NewInput("").Hinted("Name an army")
	p.army.OnChanged = func(string) { p.propose() }
	p.army.OnEnter = p.submit
	p.armyChoice = widgets.HBox(widgets.Words("  or units of").Tinted(widgets.Muted), widgets.Columns{200}.Row(p.army))
	p.choices = widgets.HBox(widgets.Words("New characters are").Tinted(widgets.Muted), p.kind.Box, p.armyChoice)
	p.addAll = widgets.NewCheckBox("Add all as new", func(on bool) {
		p.addAll.Bind(on)
		p.propose()
	})
	p.bestiary = widgets.NewCheckBox("Into the bestiary", func(on bool) {
		p.bestiary.Bind(on)
		p.isPlaced = true
		p.propose()
	})
	p.convert = widgets.NewCheckBox("Convert ascending AC", func(on bool) {
		p.convert.Bind(on)
		p.propose()
	})
	p.convert.Bind(true)
	encodings := widgets.OptionsOf(exchange.Encodings(), func(name string) (string, string) { return name, name })
	p.encoding = widgets.NewPicker(encodings, func(encoding string) {
		source := p.source
		p.read(func(ctx context.Context) (*exchange.Source, error) { return source.Reread(ctx, encoding) })
	})
}

// read replaces the source, off the UI thread.
func (p *preview) read(load func(context.Context) (*exchange.Source, error)) {
	p.showProgress("Reading…", 0, 1)
	p.job.Start(func(ctx context.Context, show func(func())) {
		source, err := load(ctx)
		show(func() {
			p.source = source
			if err != nil {
				p.show(nil, err)
			} else {
				p.propose()
			}
		})
	})
}

// propose works out afresh what the source would do, off the UI thread.
func (p *preview) propose() {
	if p.source == nil {
		return
	}
	p.showProgress("Reading…", 0, 1)
	options := exchange.Options{Kind: p.kind.Value(), Army: entity.Tidy(p.army.Text), AddAll: p.addAll.Checked}
	if p.bestiary.Checked {
		options = exchange.Options{Bestiary: true, AddAll: options.AddAll}
	}
	options.NoConvert = !p.convert.Checked
	propose := p.source.Propose(p.env.Desk, options)
	p.job.Start(func(ctx context.Context, show func(func())) {
		proposal, err := propose(ctx, func(done, all int) {
			show(func() {
				if !p.popUp.Visible() {
					p.job.Stop()
				}
				p.showProgress("Read "+explain.Number(done)+" of "+explain.Number(all), done, all)
			})
		})
		show(func() {
			if err == nil && p.place(proposal) {
				p.propose()
				return
			}
			if err == nil {
				err = proposal.Check(p.env.Desk)
			}
			p.show(proposal, err)
		})
	})
}

// place sends a bestiary to the bestiary and makes a first party PCs, unless the GM has chosen. It reports whether it did.
func (p *preview) place(proposal *exchange.Proposal) bool {
	switch {
	case p.isPlaced:
		return false
	case proposal.LikeBestiary && p.env.Games().PlaysD20():
		p.bestiary.Bind(true)
	case proposal.LikeParty:
		p.kind.Bind(roster.PC)
	default:
		return false
	}
	p.isPlaced = true
	return true
}

func (p *preview) showProgress(doing string, done, all int) {
	p.proposal = nil
	p.summary.Set(doing)
	p.bar.Set(done, all)
	widgets.ShowIf(true, p.bar)
}

func (p *preview) show(proposal *exchange.Proposal, err error) {
	if errors.Is(err, exchange.ErrNoNames) {
		err = errors.New("say, on the left, which column holds the names")
	}
	p.proposal = proposal
	if !p.problem.Report(err) {
		p.proposal = nil
	}
	source := p.source
	if source == nil {
		source = new(exchange.Source)
	}
	p.columns.set(source.Tables)
	p.lines.set(p.proposal)
	p.encoding.Bind(source.Encoding)
	p.arrangeLeft(len(source.Tables) > 0)
	widgets.ShowIf(source.Encoding != "", p.encoding)
	widgets.ShowIf(source.HoldsRecords(), p.addAll)
	isOfSaga := p.proposal != nil && p.proposal.IsOfSaga && !p.bestiary.Checked
	widgets.ShowIf(source.HoldsRecords() && p.env.Games().PlaysD20() && !isOfSaga, p.bestiary)
	widgets.ShowIf(!isOfSaga, p.armyChoice)
	widgets.ShowIf(p.proposal != nil && p.proposal.HasAscendingAC, p.convert)
	widgets.ShowIf(source.TakesOptions() && !p.bestiary.Checked, p.choices)
	widgets.ShowIf(p.proposal != nil && p.proposal.Replaces, p.notice)
	widgets.ShowIf(false, p.bar)
	p.importButton.Set("Import")
	p.importButton.SetImportance(widget.MediumImportance)
	p.summary.Set("")
	if p.proposal != nil {
		p.summary.Set(explain.Capital(p.proposal.Summary()))
		if p.proposal.Changes() {
			p.importButton.SetImportance(widget.HighImportance)
		}
		if p.proposal.Replaces {
			p.importButton.Set("Replace this campaign")
		}
	}
	widgets.Reflow(p.content)
}

// arrangeLeft shows the pasted text, the columns, both or neither.
func (p *preview) arrangeLeft(tables bool) {
	widgets.ShowIf(tables, p.columns.box)
	widgets.ShowIf(tables || p.text.Visible(), p.left)
	stack := p.left.Objects[0].(*fyne.Container)
	stack.Objects = []fyne.CanvasObject{p.text, p.columns.box}
	stack.Layout = layout.NewStackLayout()
	if tables {
		stack.Layout = layout.NewBorderLayout(p.text, nil, nil, nil)
	}
}

func (p *preview) submit() {
	proposal := p.proposal
	switch {
	case proposal == nil:
	case !proposal.Changes():
		p.problem.Report(errors.New("there is nothing to import: the campaign already has all that can be read here"))
	case proposal.Added+proposal.Updated < manyLines:
		p.finish(proposal, proposal.Apply(p.env.Desk))
	default:
		doing := "Saving " + explain.Number(proposal.Added+proposal.Updated) + "…"
		p.env.SaveAside(doing, proposal.Apply, func(err error) { p.finish(proposal, err) })
	}
}

// finish follows the saving of a proposal, which failed unless err is nil.
func (p *preview) finish(proposal *exchange.Proposal, err error) {
	switch {
	case errors.Is(err, desk.ErrMovedOn):
		p.env.Say("The campaign changed meanwhile, so the preview has been made again: look it over, and import.", true)
		p.propose()
	case err != nil:
		p.show(proposal, err)
	default:
		p.popUp.Hide()
		p.onImported(proposal.HasUnits())
		p.env.Say("Imported "+p.source.Name+": "+proposal.Summary()+".", false)
		p.next()
		if proposal.HasCreatures() && len(p.waiting) == 0 {
			bestiarypage.Open(p.env, onlyName(proposal))
		}
	}
}

// onlyName is the name in a proposal of one line, and is otherwise empty.
func onlyName(proposal *exchange.Proposal) string {
	if len(proposal.Lines) != 1 {
		return ""
	}
	return proposal.Lines[0].Name
}

func (p *preview) next() {
	p.job.Stop()
	p.popUp.Hide()
	Files(p.env, p.waiting, p.onImported)
}
