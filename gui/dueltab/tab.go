// Package dueltab is the Duel tab: the list of duels and, for one of them,
// its set-up, the two fighters and the dueling plot.
package dueltab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/duel"
	"muster/domain/entity"
	"muster/domain/report"
	"muster/gui/kit"
)

// view is the duel in view, which every part of the tab reads.
type view struct {
	*kit.Env
	id entity.ID
}

// duel is nil while the list is in view.
func (v *view) duel() *duel.Duel { return v.Campaign().Duels.Get(v.id) }

func (v *view) open(id entity.ID) {
	v.id = id
	v.Redraw()
}

type tab struct {
	*view
	pages, body      kit.Pages
	page, underway   fyne.CanvasObject
	name, standing   *kit.Text
	overrule, record *kit.Button

	list      *listPage
	setup     *setupPage
	cards     [2]*fighterCard
	board     *board
	next      *nextCard
	witnesses *witnessNotice
	log       *kit.Log
}

// New builds the tab, open at the latest duel that is running or, failing that, being set up.
func New(env *kit.Env) kit.Tab {
	v := &view{Env: env}
	for _, d := range env.Campaign().Duels.All() {
		if d.Running() || d.Stage == duel.Planning && (v.id == 0 || !v.duel().Running()) {
			v.id = d.ID
		}
	}
	t := &tab{
		view: v, pages: kit.NewPages(), body: kit.NewPages(), name: kit.Line("").Large(), standing: kit.Words("").Serif(), log: kit.NewLog(),
		list: newListPage(v), setup: newSetupPage(v), cards: [2]*fighterCard{newFighterCard(v, 0), newFighterCard(v, 1)}, board: newBoard(v), witnesses: newWitnessNotice(v),
	}
	t.next = newNextCard(v, t.board)
	t.overrule, t.record = kit.MenuButton("Overrule", v.overruleMenu), kit.NewButton("Record", v.print).With(theme.DocumentPrintIcon())
	head := kit.Columns{kit.Fit, kit.Rest, kit.Fit, 8, kit.Fit, kit.Fit, kit.Fit}.Row(
		kit.NewButton("Duels", t.back).With(theme.NavigateBackIcon()), t.name, t.standing, kit.Blank(), t.overrule, t.record, kit.MenuButton("More", t.menu))
	t.underway = kit.Columns{kit.Rest, 372}.Panes(
		container.NewVScroll(kit.Under(kit.Even(t.cards[0].box, t.cards[1].box), t.board.box)),
		container.NewVScroll(kit.Under(kit.Down(t.next.box, t.witnesses.box), kit.Card(t.log.Box))))
	t.page = kit.Under(head, t.body.Box)
	return t
}

func (t *tab) Content() fyne.CanvasObject { return t.pages.Box }

func (t *tab) Refresh() {
	d := t.duel()
	if d == nil || d.Pending == nil {
		t.next.clear()
	}
	if d == nil {
		t.list.refresh()
		t.pages.Turn(t.list.pages.Box)
		return
	}
	t.name.Set(d.Name)
	t.standing.Set(kit.Clip(d.Standing(), 36))
	kit.ShowIf(d.Running(), t.overrule)
	kit.ShowIf(d.Stage != duel.Planning, t.record)
	if d.Stage == duel.Planning {
		// An undone beginning may be made again with other plotters, or with no cover.
		t.board.turn = turn{}
		t.setup.set(d)
		t.body.Turn(t.setup.box)
	} else {
		t.showUnderway(d)
		t.body.Turn(t.underway)
	}
	t.pages.Turn(t.page)
}

func (t *tab) showUnderway(d *duel.Duel) {
	for _, card := range t.cards {
		card.set(d)
	}
	t.board.set(d)
	t.next.set(d)
	t.witnesses.set(d)
	log, err := t.DuelLog(d.ID)
	t.Try(err)
	t.log.Set(len(log), func(i int) kit.LogEntry {
		e := log[i]
		shown := kit.LogEntry{Title: e.Text, Lines: e.Lines, Rolls: e.Rolls, Tint: theme.ColorNameForeground}
		if e.Overruled {
			shown.Tint = theme.ColorNameWarning
		}
		if e.Note != "" {
			shown.Lines = append(slices.Clip(shown.Lines), "Note: "+e.Note)
		}
		return shown
	})
}

// Step implements kit.Stepper.
func (t *tab) Step() {
	switch d := t.duel(); {
	case d == nil:
	case d.Stage == duel.Planning:
		t.Try(t.BeginDuel(d.ID))
	default:
		t.next.step()
	}
}

// Leave implements kit.Discreet.
func (t *tab) Leave() { t.board.conceal() }

func (t *tab) back() {
	t.Leave()
	t.open(0)
}

// Keep implements kit.Stepper.
func (t *tab) Keep() { t.next.questions.Keep() }

func (t *tab) menu() []*fyne.MenuItem {
	d := t.duel()
	return []*fyne.MenuItem{
		kit.Item("Rename…", true, func() {
			t.AskName("Rename the duel", "Rename", d.Name, func(name string) error { return t.RenameDuel(d.ID, name) })
		}),
		kit.Item("Print a blank plot…", true, t.printPlot),
		fyne.NewMenuItemSeparator(),
		kit.Item("Delete", true, func() { t.Try(t.RemoveDuel(d.ID)) }),
	}
}

func (v *view) printPlot() {
	v.Print(kit.Edition{Label: "Blank plot", Compose: func() (report.Document, error) { return report.BlankPlot(v.Rules().Duel), nil }})
}

func (v *view) print() {
	d := v.duel()
	edition := func(label, suffix string, c report.Copy) kit.Edition {
		return kit.Edition{Label: label, Suffix: suffix, Compose: func() (report.Document, error) {
			log, err := v.DuelLog(d.ID)
			if err != nil {
				return report.Document{}, err
			}
			return report.Duel(d, log, c)
		}}
	}
	v.Print(edition("GM's copy", "", report.Copy{}), edition("Players' copy", "(players)", report.Copy{Players: true}))
}
