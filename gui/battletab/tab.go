// Package battletab is the Battle tab: the list of battles and, for one of
// them, its set-up, the field and the aftermath.
package battletab

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/gui/forecast"
	"muster/gui/widgets"
)

// view is the battle in view, which every part of the tab reads.
type view struct {
	*widgets.Env
	id      entity.ID
	summing widgets.Job
}

// battle is nil while the list is in view.
func (v *view) battle() *battle.Battle { return v.Campaign().Battles.Get(v.id) }

func (v *view) open(id entity.ID) {
	v.id = id
	v.Redraw()
}

// InView implements kit.Staged.
func (v *view) InView() entity.ID { return v.id }

type tab struct {
	*view
	pages, body, stage widgets.Pages
	page, underway     fyne.CanvasObject
	name, standing     *widgets.Text
	clock              *widgets.Figure
	overrule, summary  *widgets.Button

	list      *listPage
	setup     *setupPage
	field     *fieldPage
	aftermath *aftermathPage
	next      *nextCard
	log       *widgets.Log
	odds      *forecast.Strip
}

// New builds the tab, open at the latest battle that is running or, failing that, being set up.
func New(env *widgets.Env) widgets.Tab {
	v := &view{Env: env}
	for _, b := range env.Campaign().Battles.AtHand().All() {
		if b.Running() || b.Phase == battle.Planning && (v.id == 0 || !v.battle().Running()) {
			v.id = b.ID
		}
	}
	t := &tab{
		view: v, pages: widgets.NewPages(), body: widgets.NewPages(), stage: widgets.NewPages(), log: widgets.NewLog(), odds: forecast.NewNarrow(env),
		name: widgets.Line("").Large(), standing: widgets.Words("").Serif(), clock: widgets.NewFigure("Minutes in a turn", widgets.Words("")),
		list: newListPage(v), setup: newSetupPage(v), field: newFieldPage(v), aftermath: newAftermathPage(v), next: newNextCard(v),
	}
	t.overrule = widgets.MenuButton("Overrule", v.overruleMenu)
	t.summary = widgets.NewButton("Summary", v.print).With(theme.DocumentPrintIcon())
	all := widgets.NewButton("Battles", func() { v.open(0) }).With(theme.NavigateBackIcon())
	head := widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit, widgets.Fit, 8, widgets.Fit, widgets.Fit, widgets.Fit}.Row(
		all, t.name, t.standing, t.clock.Link, widgets.Blank(), t.overrule, t.summary, widgets.MenuButton("More", t.menu))
	t.underway = widgets.Columns{widgets.Rest, 372}.Panes(t.stage.Box, widgets.Under(widgets.Down(t.next.box, t.odds.Box), widgets.Card(t.log.Box)))
	t.page = widgets.Under(head, t.body.Box)
	return t
}

func (t *tab) Content() fyne.CanvasObject { return t.pages.Box }

func (t *tab) Refresh() {
	b := t.battle()
	if b == nil || b.Pending == nil {
		t.next.clear()
	}
	if b == nil {
		t.list.refresh()
		t.pages.Turn(t.list.pages.Box)
		return
	}
	t.name.Set(b.Name)
	t.standing.Set(widgets.Clip(b.Standing(), 48))
	widgets.ShowIf(b.Running(), t.overrule)
	widgets.ShowIf(b.Phase != battle.Planning, t.summary)
	widgets.ShowIf(b.Phase == battle.Fighting && b.State.Outcome == battle.Ongoing, t.clock.Link)
	if b.Phase == battle.Planning {
		t.setup.set(b)
		t.body.Turn(t.setup.box)
	} else {
		t.showUnderway(b)
		t.body.Turn(t.underway)
	}
	t.pages.Turn(t.page)
}

func (t *tab) showUnderway(b *battle.Battle) {
	log, err := t.BattleLog(b.ID)
	t.Try(err)
	chart := report.Course(b, log, battle.Attacker, battle.Defender)
	if b.Phase == battle.Fighting {
		t.clock.SetAs(fmt.Sprintf("%d:%02d gone, %d min a turn", b.Elapsed()/60, b.Elapsed()%60, b.Opening.Minutes.Total()), b.Opening.Minutes)
		t.field.set(b, chart)
		t.stage.Turn(t.field.box)
	} else {
		t.aftermath.set(b, chart)
		t.stage.Turn(t.aftermath.box)
	}
	t.next.set(b)
	// Questions need the room, and a turn part played has odds that the forecast does not know.
	if b.Pending == nil {
		t.odds.Set(odds.Underway(b))
	} else {
		t.odds.Hide()
	}
	inForce := battle.InForce(log)
	t.log.Set(len(log), func(i int) widgets.LogEntry {
		e := log[i]
		shown := widgets.LogEntry{Title: e.Title(), Lines: b.Working(e), Rolls: e.Rolls, Tint: theme.ColorNameForeground}
		switch {
		case !slices.Contains(inForce, e):
			shown.Title, shown.Tint = "Set aside: "+shown.Title, widgets.Muted
		case e.Kind == battle.Overruled:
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
	switch b := t.battle(); {
	case b == nil:
		t.list.askNew()
	case b.Phase == battle.Planning:
		t.Try(t.BeginBattle(b.ID))
	default:
		t.next.step()
	}
}

// Visit implements kit.Host.
func (t *tab) Visit(v widgets.Visit) { t.open(v.ID) }

// Keep implements kit.Stepper.
func (t *tab) Keep() { t.next.questions.Keep() }

func (t *tab) menu() []*fyne.MenuItem {
	b := t.battle()
	return []*fyne.MenuItem{
		widgets.Item("Rename…", true, func() {
			t.AskName("Rename the battle", "Rename", b.Name, func(name string) error { return t.RenameBattle(b.ID, name) })
		}),
		widgets.Item("GM's notes…", true, func() {
			notes := widgets.NewInput(b.Notes).Lines(8)
			t.Ask(widgets.Form{
				Title: "GM's notes", Body: []fyne.CanvasObject{notes, widgets.Caption("They print on the GM's copy only.")}, Fields: []*widgets.Field{notes},
				Verb: "Keep", Submit: func() error { return t.NoteBattle(b.ID, notes.Text) },
			})
		}),
		fyne.NewMenuItemSeparator(),
		widgets.Item("Delete", true, func() { t.Try(t.RemoveBattle(b.ID)) }),
	}
}

// print previews the summary: the GM's copy, then the players' for each side.
func (v *view) print() {
	b := v.battle()
	log, err := v.BattleLog(b.ID)
	if !v.Try(err) {
		return
	}
	players := func(side battle.Side, suffix string) widgets.Edition {
		return widgets.Edition{Label: "Players' copy, as " + side.String(), Suffix: suffix, Players: true, Compose: func() (report.Document, error) {
			return report.Battle(b, log, report.Copy{Players: true, Side: side})
		}}
	}
	// The GM's copy has a forecast for every turn, which can take seconds.
	v.Say("Working out how the odds swung…", false)
	v.summing.Start(func(_ context.Context, show func(func())) {
		doc, err := report.Battle(b, log, report.Copy{})
		own := func() (report.Document, error) { return doc, err }
		show(func() {
			if v.Say("", false); v.battle() == b {
				ours := b.PlayersSide()
				v.Print(widgets.Edition{Label: "GM's copy", Compose: own}, players(ours, "(players)"), players(ours.Enemy(), "(players, "+ours.Enemy().String()+")"))
			}
		})
	})
}
