package meleeboard

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// tollList tells what a decided melee has cost each fighter, and lets the GM say who is saved and who is slain.
type tollList struct {
	*view
	box              *fyne.Container
	slayAll, takeAll *widgets.Button
	unharmed         *widgets.Text
	rows             *widgets.Rows[*tollRow]
}

type tollRow struct {
	parts.Row
	who        *melee.Combatant
	name, cost *widgets.Text
	saved      *widgets.CheckBox
	slay, take *widgets.Button
}

func newTollList(v *view) *tollList {
	l := &tollList{view: v, unharmed: parts.Footnote("")}
	l.rows = widgets.NewRows(widgets.VBox(), func() *tollRow {
		r := &tollRow{name: widgets.Line("").Bold(), cost: widgets.Paragraph("").Small()}
		r.saved = widgets.NewCheckBox("Saved in time", func(on bool) { v.Try(v.SpareDying(v.ID, r.who.ID, on)) })
		r.slay = widgets.NewButton("Put to death", func() { v.Try(v.Slay(v.ID, r.who.ID)) })
		r.take = widgets.NewButton("Take prisoner", func() { v.Try(v.TakePrisoner(v.ID, r.who.ID)) })
		r.Box = widgets.LeadRow(widgets.TightVBox(r.name, r.cost), r.saved, r.take, r.slay)
		return r
	})
	l.slayAll = widgets.NewButton("", func() {
		v.forEach(atMercy(v.melee()), func(c *melee.Combatant) error { return v.Slay(v.ID, c.ID) })
	})
	l.takeAll = widgets.NewButton("", func() {
		v.forEach(l.captives(v.melee()), func(c *melee.Combatant) error { return v.TakePrisoner(v.ID, c.ID) })
	})
	l.box = widgets.VBox(widgets.LeadRow(widgets.Heading("The toll"), l.takeAll, l.slayAll), l.rows.Box, l.unharmed)
	return l
}

// atMercy lists those on the losing side whom the victors can still put to death. Unless they do, all are spared.
func atMercy(m *melee.Melee) []*melee.Combatant {
	if m.Stage != melee.Over || m.State.Outcome == melee.Draw {
		return nil
	}
	return slices.DeleteFunc(m.On(1-m.State.Winner), func(c *melee.Combatant) bool {
		return c.SlayRefusal() != nil || m.Setup.HasFoe(c.ID) && c.Dies()
	})
}

// listed is everyone but those of the melee's own foes who die or have fled, of whom the spoils tell.
func listed(m *melee.Melee) []*melee.Combatant {
	return slices.DeleteFunc(append(m.On(0), m.On(1)...), func(c *melee.Combatant) bool {
		return m.Setup.HasFoe(c.ID) && (c.Dies() || c.Fate == d20.Fled)
	})
}

// captives lists those who will live, and could be taken prisoner.
func (l *tollList) captives(m *melee.Melee) []*melee.Combatant {
	possible := l.PossiblePrisoners(m.ID)
	return slices.DeleteFunc(listed(m), func(c *melee.Combatant) bool { return c.Dies() || !slices.Contains(possible, c.ID) })
}

func (l *tollList) set(m *melee.Melee) {
	beaten, captives := atMercy(m), l.captives(m)
	l.takeAll.Set(fmt.Sprintf("Take %d prisoners", len(captives)))
	widgets.ShowIf(len(captives) > 1, l.takeAll)
	l.slayAll.Set(fmt.Sprintf("Put all %d to death", len(beaten)))
	if len(beaten) == 2 {
		l.slayAll.Set("Put both to death")
	}
	widgets.ShowIf(len(beaten) > 1, l.slayAll)
	var fighters []*melee.Combatant
	var unharmed []string
	for _, c := range listed(m) {
		lostNothing := c.Fate == "" && c.DamageTaken() == 0 && len(m.Losses(c)) == 1
		if lostNothing && !slices.Contains(beaten, c) {
			unharmed = append(unharmed, c.Name)
		} else {
			fighters = append(fighters, c)
		}
	}
	l.unharmed.Set("Unhurt: " + explain.List(unharmed, "and") + ".")
	widgets.ShowIf(unharmed != nil, l.unharmed)
	l.rows.Show(len(fighters), func(i int, r *tollRow) {
		who := fighters[i]
		r.who = who
		r.name.SetTinted(who.Name, widgets.SideColor(who.Side))
		cost := m.Losses(who)
		if who.Fate != "" && who.Fate != d20.Dead {
			cost = slices.Insert(cost, 0, explain.Sentence(string(who.Fate)))
		}
		r.cost.Set(strings.Join(cost, " "))
		r.saved.Bind(who.Aided)
		widgets.ShowIf(m.Stage == melee.Over && who.Doomed(), r.saved)
		widgets.ShowIf(slices.Contains(beaten, who), r.slay)
		widgets.ShowIf(slices.Contains(captives, who), r.take)
	})
}
