package meleeboard

import (
	"cmp"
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

// actionPanel is what the fighter whose turn it is can do, and why not the rest:
// tiles for the likeliest actions and for their passes, and menus for everything.
type actionPanel struct {
	*view
	box, passesBox, othersBox *fyne.Container
	aimRow                    *aimRow
	likely, passes, others    *widgets.Rows[*widgets.Tile]
	menus                     []*widgets.Button
	working                   *widgets.Link
	choices, tiled            []melee.Choice
	// lead is the tile that Enter takes.
	lead int
	// spacious is set while there is room for a tile for every action that can be taken.
	spacious bool
}

func newActionPanel(v *view) *actionPanel {
	newTile := func() *widgets.Tile { return widgets.NewTile(46).Compact() }
	p := &actionPanel{
		view: v, aimRow: newAimRow(v),
		likely: widgets.NewRows(widgets.Grid(3), newTile), passes: widgets.NewRows(widgets.Grid(2), newTile),
		others: widgets.NewRows(widgets.Grid(4), newTile),
	}
	more := []fyne.CanvasObject{parts.SmallLabel("More")}
	for _, name := range []string{spellsMenu, attacksMenu, defencesMenu, stuntsMenu, kungFuMenu, otherMenu} {
		menu := widgets.MenuButton(name, func() []*fyne.MenuItem { return p.menu(name) }).Quiet()
		p.menus = append(p.menus, menu)
		more = append(more, menu)
	}
	p.working = widgets.NewLink(widgets.Words("The working").Small(), p.showWorking)
	p.passesBox = widgets.TightVBox(widgets.Caption("Attack for a pass. A plain attack offers any that its roll opens."), p.passes.Box)
	p.othersBox = widgets.Padded(8, 0, 0, 0, widgets.Labelled("Whatever else can be done now", p.others.Box))
	p.box = widgets.TightVBox(
		p.aimRow.box, widgets.LeadRow(p.aimRow.notes, p.working), p.likely.Box, widgets.Flow(more...), p.passesBox, p.othersBox)
	return p
}

func (p *actionPanel) set(m *melee.Melee) {
	p.aimRow.set(m)
	p.choices = withOneFlask(m.Choices(p.order))
	likely, lead := likeliest(m, p.choices)
	p.tiled = likely
	p.lead = lead
	p.likely.Show(len(likely), func(i int, tile *widgets.Tile) {
		choice := likely[i]
		tile.OnTapped = func() { p.choose(choice) }
		tile.Set(choice.Label, describeChoice(choice), lookOf(choice.Bar), i == lead && choice.Bar == "")
	})
	for _, menu := range p.menus {
		widgets.ShowIf(slices.ContainsFunc(p.choices, func(c melee.Choice) bool { return menuOf(c) == menu.Text }), menu)
	}
	p.setPasses(m)
	p.setOthers()
}

func (p *actionPanel) setSpacious(spacious bool) {
	p.spacious = spacious
	p.setOthers()
}

// setOthers unfolds the menus into tiles, if there is room.
func (p *actionPanel) setOthers() {
	var others []melee.Choice
	for _, c := range p.choices {
		hasTile := slices.ContainsFunc(p.tiled, func(tiled melee.Choice) bool { return tiled.Label == c.Label })
		if p.spacious && c.Bar == "" && !hasTile {
			others = append(others, c)
		}
	}
	widgets.ShowIf(others != nil, p.othersBox)
	p.others.Show(len(others), func(i int, tile *widgets.Tile) {
		tile.OnTapped = func() { p.choose(others[i]) }
		tile.Set(others[i].Label, describeChoice(others[i]), widgets.Plain, false)
	})
}

func lookOf(bar string) widgets.TileLook {
	if bar != "" {
		return widgets.Dim
	}
	return widgets.Plain
}

// menu lists one kind of action, with those that are barred dimmed and last.
func (p *actionPanel) menu(name string) []*fyne.MenuItem {
	if name == spellsMenu {
		return p.spellMenu()
	}
	var items []*fyne.MenuItem
	for _, choice := range movedToEnd(p.choices, func(c melee.Choice) bool { return c.Bar != "" }) {
		if menuOf(choice) == name {
			label := strings.TrimSuffix(choice.Label+"  ·  "+describeChoice(choice), "  ·  ")
			items = append(items, widgets.MenuItem(label, choice.Bar == "", func() { p.choose(choice) }))
		}
	}
	return items
}

func (p *actionPanel) setPasses(m *melee.Melee) {
	passes := movedToEnd(m.Passes(p.order), func(pass d20.PassChoice) bool { return pass.Refusal != "" })
	attack := p.choices[slices.IndexFunc(p.choices, func(c melee.Choice) bool { return c.Move == melee.Attack })]
	widgets.ShowIf(len(passes) > 0 && m.Rules.AllowsFencing(), p.passesBox)
	p.passes.Show(len(passes), func(i int, tile *widgets.Tile) {
		pass := passes[i]
		chance, bar := passChance(pass, attack)
		tile.Set(pass.Name, cmp.Or(bar, chance+". "+pass.Effect), lookOf(bar), false)
		tile.OnTapped = func() {
			if bar != "" {
				p.Say(bar, true)
				return
			}
			o := p.orderFor(attack)
			o.Pass = pass.Name
			p.Try(p.giveOrder(o))
		}
	})
}

// passChance gives the faces on which an attack opens a pass, or else why none does.
func passChance(pass d20.PassChoice, attack melee.Choice) (chance, bar string) {
	switch {
	case pass.Refusal != "":
		return "", explain.Sentence(pass.Refusal)
	case attack.Bar != "":
		return "", attack.Bar
	}
	face := attack.Roll.LowestFaceHittingBy(pass.Margin)
	if face > 20 {
		return "", fmt.Sprintf("It needs a hit by %d, which no roll gives against this foe.", pass.Margin)
	}
	return fmt.Sprintf("%d+ (%s)", face, explain.Percent(float64(21-face)/20)), ""
}

func (p *actionPanel) showWorking() {
	var lines []string
	for _, choice := range p.choices {
		if r := choice.Roll; r != nil {
			lines = append(lines, fmt.Sprintf("• %s needs %d: THAC0 %d against AC %s calls for %d; modifiers: %s.",
				strings.TrimSuffix(choice.Label, "…"), r.Need(), r.By.THAC0.Total(), r.AC, r.Goal(), r.Modifiers))
		}
	}
	widgets.PopOver(p.working, "What each attack needs", widgets.Paragraph(strings.Join(lines, "\n")).Small())
}
