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
	"muster/gui/parts"
	"muster/gui/widgets"
)

// A page that is lower than this shows less at once, and so does a field or an aftermath that is narrower.
const roomyHeight, roomyWidth = 560, 900

// view is the battle in view, which every part of the tab reads.
type view struct {
	*widgets.Env
	id         entity.ID
	summaryJob widgets.Job
}

// battle is nil while the list is in view.
func (v *view) battle() *battle.Battle { return v.Campaign().Battles.Get(v.id) }

func (v *view) open(id entity.ID) {
	v.id = id
	v.Redraw()
}

// InView implements widgets.Staged.
func (v *view) InView() entity.ID { return v.id }

type tab struct {
	*view
	pages, body, stage    widgets.Pages
	page, underway        fyne.CanvasObject
	name, standing, scale *widgets.Text
	clock                 *widgets.Figure
	overrule, summary     *widgets.Button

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
	for _, b := range env.Campaign().Battles.Loaded().All() {
		foundRunning := v.id != 0 && v.battle().Running()
		if b.Running() || (b.Phase == battle.Planning && !foundRunning) {
			v.id = b.ID
		}
	}
	t := &tab{
		view: v, pages: widgets.NewPages(), body: widgets.NewPages(), stage: widgets.NewPages(),
		list: newListPage(v), setup: newSetupPage(v), field: newFieldPage(v), aftermath: newAftermathPage(v),
		next: newNextCard(v), odds: forecast.NewNarrow(env), log: widgets.NewLog(),
	}
	// The side pane never folds, since it has the dice that wait and the last thing that happened.
	t.underway = widgets.SidePane{Width: 320, Share: 0.275}.Beside(t.stage.Box, t.buildSidebar()).Box
	t.page = widgets.WithHeader(t.buildHeading(), t.body.Box)
	return t
}

func (t *tab) buildSidebar() fyne.CanvasObject {
	const leastLog = 110
	sidebar := widgets.WithScrollingHeader(widgets.VBox(t.next.box, t.odds.Box), widgets.Card(t.log.Box), leastLog)
	return widgets.WhenBelow(fyne.NewSize(0, roomyHeight), func(cramped bool) {
		t.odds.SetBrief(cramped)
		t.next.questions.SetCramped(cramped)
	}, sidebar)
}

func (t *tab) buildHeading() fyne.CanvasObject {
	back := widgets.NewButton("Battles", func() { t.open(0) }).WithIcon(theme.NavigateBackIcon())
	t.name = widgets.Paragraph("").Large()
	t.standing = widgets.Words("").Serif()
	t.scale = widgets.Words("").Small().Tinted(widgets.Muted)
	t.clock = widgets.NewFigure("Minutes in a turn", widgets.Words("").Small())
	t.overrule = widgets.MenuButton("Overrule", t.overruleMenu)
	t.summary = widgets.NewButton("Summary", t.printSummary).WithIcon(theme.DocumentPrintIcon())
	return widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit, widgets.Fit, 8, widgets.Fit, widgets.Fit, widgets.Fit}.Row(
		back, t.name, t.standing, widgets.TightVBox(t.clock.Link, t.scale), widgets.Blank(),
		t.overrule, t.summary, widgets.MenuButton("More", t.menu))
}

func (t *tab) Content() fyne.CanvasObject { return t.pages.Box }

func (t *tab) Refresh() {
	b := t.battle()
	if b == nil || b.Pending == nil {
		t.next.clear()
	}
	if b == nil {
		t.list.refresh()
		t.pages.ShowPage(t.list.pages.Box)
		return
	}
	t.name.Set(b.Name)
	t.standing.Set(widgets.Clip(b.Standing(), 48))
	t.scale.Set(fmt.Sprintf("Scale %d (Muster's addition)", b.Plan.Scale))
	widgets.ShowIf(b.Phase != battle.Planning && b.Plan.Scale > 1, t.scale)
	widgets.ShowIf(b.Running(), t.overrule)
	widgets.ShowIf(b.Phase != battle.Planning, t.summary)
	widgets.ShowIf(b.Phase == battle.Fighting && b.State.Outcome == battle.Ongoing, t.clock.Link)
	if b.Phase == battle.Planning {
		t.setup.set(b)
		t.body.ShowPage(t.setup.box)
	} else {
		t.showUnderway(b)
		t.body.ShowPage(t.underway)
	}
	t.pages.ShowPage(t.page)
}

func (t *tab) showUnderway(b *battle.Battle) {
	log, err := t.BattleLog(b.ID)
	t.Try(err)
	chart := report.APChart(b, log, battle.Attacker, battle.Defender)
	if b.Phase == battle.Fighting {
		hours, minutes := b.MinutesElapsed()/60, b.MinutesElapsed()%60
		t.clock.SetAs(fmt.Sprintf("%d:%02d gone, %d min a turn", hours, minutes, b.Opening.Minutes.Total()), b.Opening.Minutes)
		t.field.set(b, chart)
		t.stage.ShowPage(t.field.box)
	} else {
		t.aftermath.set(b, chart)
		t.stage.ShowPage(t.aftermath.box)
	}
	t.next.set(b)
	// Questions need the room, and a turn part played has odds that the forecast does not know.
	if b.Pending == nil {
		t.odds.Set(odds.Underway(b))
	} else {
		t.odds.Hide()
	}
	t.showLog(b, log)
}

func (t *tab) showLog(b *battle.Battle, log []*battle.Entry) {
	inForce := battle.EntriesInForce(log)
	t.log.Set(len(log), func(i int) widgets.LogEntry {
		e := log[i]
		lines := parts.WithNote(b.Account(e), e.Note)
		shown := widgets.LogEntry{Title: e.Title(), Lines: lines, Working: b.Working(e), Rolls: e.Rolls, Tint: theme.ColorNameForeground}
		switch {
		case !slices.Contains(inForce, e):
			shown.Title = "Set aside: " + shown.Title
			shown.Tint = widgets.Muted
		case e.Kind == battle.OverruleEntry:
			shown.Tint = theme.ColorNameWarning
		}
		return shown
	})
}

// Step implements widgets.Stepper.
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

// Visit implements widgets.Host.
func (t *tab) Visit(v widgets.Visit) { t.open(v.ID) }

// Keep implements widgets.Stepper.
func (t *tab) Keep() { t.next.questions.Keep() }

func (t *tab) menu() []*fyne.MenuItem {
	b := t.battle()
	edits := []*fyne.MenuItem{
		widgets.MenuItem("Rename…", true, func() {
			t.AskName("Rename the battle", "Rename", b.Name, func(name string) error { return t.RenameBattle(b.ID, name) })
		}),
		widgets.MenuItem("GM's notes…", true, func() {
			notes := widgets.NewInput(b.Notes).Lines(8)
			t.Ask(widgets.Form{
				Title: "GM's notes", Verb: "Keep", Fields: []*widgets.Field{notes},
				Body:   []fyne.CanvasObject{notes, widgets.Caption("They print on the GM's copy only.")},
				Submit: func() error { return t.SetBattleNotes(b.ID, notes.Text) },
			})
		}),
		widgets.MenuItem("Add to the players' story…", true, t.askPassages),
		fyne.NewMenuItemSeparator(),
	}
	remove := widgets.MenuItem("Delete", true, func() { t.Try(t.RemoveBattle(b.ID)) })
	return slices.Concat(edits, t.playersSideItems(b), []*fyne.MenuItem{fyne.NewMenuItemSeparator(), remove})
}

// playersSideItems offers the sides whose figures the players may see, with the present choice ticked.
func (t *tab) playersSideItems(b *battle.Battle) []*fyne.MenuItem {
	named := b.Plan.PlayersSide
	label := "Players' side: where the PCs are"
	if named == nil && b.Phase != battle.Planning && report.PlayersSide(t.Campaign(), b) == nil {
		label += " (neither)"
	}
	byPCs := widgets.MenuItem(label, true, func() { t.Try(t.SetPlayersSide(b.ID, nil)) })
	byPCs.Checked = named == nil
	items := []*fyne.MenuItem{byPCs}
	for _, side := range battle.Sides() {
		item := widgets.MenuItem("Players' side: "+side.String(), true, func() { t.Try(t.SetPlayersSide(b.ID, &side)) })
		item.Checked = named != nil && *named == side
		items = append(items, item)
	}
	return items
}

// printSummary previews the summary: the GM's copy, then the players'.
func (v *view) printSummary() {
	b := v.battle()
	log, err := v.BattleLog(b.ID)
	if !v.Try(err) {
		return
	}
	// The GM's copy has a forecast for every turn, which can take seconds.
	v.Say("Working out how the odds swung…", false)
	v.summaryJob.Start(func(_ context.Context, show func(func())) {
		doc, err := report.Battle(b, log, report.Copy{})
		gmCopy := widgets.Edition{Label: "GM's copy", Compose: func() (report.Document, error) { return doc, err }}
		show(func() {
			v.Say("", false)
			if v.battle() == b {
				v.Print(slices.Insert(v.playersCopies(b, log), 0, gmCopy)...)
			}
		})
	})
}

// printStory previews the players' copies alone.
func (v *view) printStory() {
	b := v.battle()
	if log, err := v.BattleLog(b.ID); v.Try(err) {
		v.Print(v.playersCopies(b, log)...)
	}
}

// playersCopies is the players' copy as their side stands, and then one for each side that is not theirs.
func (v *view) playersCopies(b *battle.Battle, log []*battle.Entry) []widgets.Edition {
	edition := func(side *battle.Side, suffix string) widgets.Edition {
		label := "Players' copy, of neither side"
		if side != nil {
			label = "Players' copy, as " + side.String()
		}
		compose := func() (report.Document, error) {
			c := report.PlayersCopy(v.Campaign())
			c.Side = side
			return report.Battle(b, log, c)
		}
		return widgets.Edition{Label: label, Suffix: suffix, Compose: compose}
	}
	ours := report.PlayersSide(v.Campaign(), b)
	editions := []widgets.Edition{edition(ours, "(players)")}
	for _, side := range battle.Sides() {
		if ours == nil || *ours != side {
			editions = append(editions, edition(&side, "(players, "+side.String()+")"))
		}
	}
	return editions
}
