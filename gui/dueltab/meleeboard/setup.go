package meleeboard

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/dueltab"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// setupPage is a melee's whole set-up.
type setupPage struct {
	*view
	box      fyne.CanvasObject
	sides    [2]*widgets.Rows[*entrantRow]
	adders   [2]*widgets.Picker[entity.ID]
	hints    [2]*widgets.Text
	surprise *widgets.Segments[melee.Surprise]
	begin    *dueltab.BeginControls
}

type entrantRow struct {
	parts.Row
	who           entity.ID
	name, about   *widgets.Text
	mount, weapon *widgets.Picker[string]
	auto          *widgets.CheckBox
}

// startingWeapons lists what a fighter can begin with in hand, the sheet's own choice first.
func startingWeapons(c melee.Combatant) []widgets.Option[string] {
	unarmed := melee.BareHands
	if len(c.Natural) > 0 {
		unarmed = "own attacks"
	}
	options := []widgets.Option[string]{{Label: explain.Capital(cmp.Or(c.Main.ItemName(), unarmed))}}
	for _, spare := range c.Spare {
		options = append(options, parts.WeaponOption(spare.ItemName()))
	}
	if c.Main.Weapon.Name != "" {
		options = append(options, widgets.Option[string]{Value: melee.BareHands, Label: explain.Capital(unarmed)})
	}
	return options
}

func newSetupPage(v *view) *setupPage {
	p := &setupPage{view: v, begin: v.NewBeginControls("Begin the melee")}
	p.surprise = widgets.NewSegments(widgets.Options(melee.Surprises()), func(surprise melee.Surprise) {
		p.edit(func(s *melee.Setup) { s.Surprise = surprise })
	})
	foot := widgets.Card(widgets.Columns{widgets.Fit, widgets.Fit, widgets.Rest, 200}.Row(
		widgets.Words("Who may be surprised"), p.surprise.Box, p.begin.Refusal, p.begin.Button))
	sides := widgets.EvenRow(p.buildSide(0, "The first side"), p.buildSide(1, "The second side"))
	p.box = container.NewBorder(nil, widgets.VBox(p.begin.Notice, foot), nil, nil, sides)
	return p
}

func (p *setupPage) edit(change func(*melee.Setup)) { p.Try(p.EditMeleeSetup(p.ID, change)) }

func (p *setupPage) buildSide(side melee.Side, title string) fyne.CanvasObject {
	p.sides[side] = widgets.NewRows(widgets.VBox(), func() *entrantRow { return p.newEntrantRow(side) })
	p.adders[side] = widgets.NewPicker(nil, func(id entity.ID) { p.Try(p.EnterMelee(p.ID, side, id)) }).Hinted("Add from the roster")
	p.hints[side] = parts.Advice("Nobody yet. Add characters from the roster, or make foes up on the spot.")
	addSeveral := widgets.MenuButton("Add several", func() []*fyne.MenuItem { return p.addSeveralItems(side) })
	heading := widgets.Heading(title).Tinted(widgets.SideColor(side))
	head := widgets.VBox(heading, widgets.LeadRow(p.adders[side], addSeveral), widget.NewSeparator())
	return widgets.Card(widgets.WithHeader(head, widgets.Scrolled(widgets.VBox(p.hints[side], p.sides[side].Box))))
}

func (p *setupPage) newEntrantRow(side melee.Side) *entrantRow {
	r := &entrantRow{name: widgets.Line("").Bold().Tinted(widgets.SideColor(side)), about: parts.Footnote("")}
	r.weapon = widgets.NewPicker(nil, func(name string) { p.edit(func(s *melee.Setup) { s.Entrant(r.who).Weapon = name }) })
	r.mount = widgets.NewPicker(parts.MountOptions(p.Rules().OSRIC), func(id string) {
		p.edit(func(s *melee.Setup) { s.Entrant(r.who).Mount = id })
	})
	r.auto = widgets.NewCheckBox("Muster plays", func(on bool) { p.edit(func(s *melee.Setup) { s.Entrant(r.who).Auto = on }) })
	remove := widgets.RemoveButton(func() { p.edit(func(s *melee.Setup) { s.Withdraw(r.who) }) })
	controls := widgets.Columns{widgets.Rest, 134, 134, widgets.Fit, widgets.Fit}.Row(r.name, r.weapon, r.mount, r.auto, remove)
	r.Box = widgets.TightVBox(controls, r.about)
	return r
}

func (p *setupPage) set(m *melee.Melee) {
	var warnings []string
	bystanders := widgets.CharacterOptions(p.bystanders())
	for s := range melee.Side(2) {
		entrants := m.Setup.On(s)
		p.sides[s].Show(len(entrants), func(i int, r *entrantRow) {
			e := entrants[i]
			c := m.Setup.Combatant(e, p.Candidate(e.Character), p.Rules())
			r.weapon.Offer(startingWeapons(p.Combatant(e.Character)))
			r.weapon.Bind(e.Weapon)
			r.who = e.Character
			r.name.Set(c.Name)
			r.about.Set(fmt.Sprintf("%s, %s, THAC0 %d. %s.", c.Calling, c.Health(),
				c.THAC0.Total(), c.AttackLines(m.Setup.Rules(p.Rules()))[0]))
			r.mount.Bind(e.Mount)
			r.auto.Bind(e.Auto)
			warnings = append(warnings, m.Setup.Warnings(e, p.Candidate(c.ID), p.Rules())...)
		})
		widgets.ShowIf(len(entrants) == 0, p.hints[s])
		p.adders[s].Offer(bystanders)
	}
	p.surprise.Bind(m.Setup.Surprise)
	p.begin.Set(warnings, m.Setup.Refusal(p.Candidate, p.Rules()))
}
