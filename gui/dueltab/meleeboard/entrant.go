package meleeboard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/combat/melee"
	"muster/domain/explain"
	"muster/gui/dueltab"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// entrantRow is one fighter in the set-up, or a band of like ones, who are then changed together.
type entrantRow struct {
	parts.Row
	page                *setupPage
	band                melee.Band
	name, about         *widgets.Text
	weapon, style       *widgets.Picker[string]
	styleBox            *fyne.Container
	auto, back, mounted *widgets.CheckBox
	// ownHorse is the mount on the fighter's sheet.
	ownHorse string
}

func newEntrantRow(p *setupPage, side melee.Side) *entrantRow {
	r := &entrantRow{page: p, name: widgets.Line("").Bold().Tinted(widgets.SideColor(side)), about: parts.Footnote("")}
	r.weapon = widgets.NewPicker(nil, func(name string) { r.edit(func(e *melee.Entrant) { e.Weapon = name }) })
	r.style = widgets.NewPicker(nil, func(name string) { r.edit(func(e *melee.Entrant) { e.Style = name }) })
	r.styleBox = widgets.Columns{176}.Row(r.style)
	r.auto = widgets.NewCheckBox("Muster plays", func(on bool) { r.edit(func(e *melee.Entrant) { e.Auto = on }) })
	r.back = widgets.NewCheckBox("Back", func(on bool) { r.edit(func(e *melee.Entrant) { e.Back = on }) })
	r.mounted = widgets.NewCheckBox("Mounted", func(on bool) {
		r.edit(func(e *melee.Entrant) {
			e.Mount = ""
			if on {
				e.Mount = r.ownHorse
			}
		})
	})
	// A band loses one member at a click.
	remove := widgets.RemoveButton(func() { r.withdraw(r.band[len(r.band)-1:]) })
	controls := widgets.Columns{widgets.Rest, 116, widgets.Fit, widgets.Fit, widgets.Fit, widgets.Fit}.Row(
		r.name, r.weapon, r.back, r.auto, widgets.MenuArrow(r.menu), remove)
	r.Box = widgets.TightVBox(controls, widgets.LeadRow(r.about, r.mounted, r.styleBox))
	return r
}

func (r *entrantRow) edit(change func(*melee.Entrant)) { r.page.view.Try(r.save(change)) }

func (r *entrantRow) save(change func(*melee.Entrant)) error {
	return r.page.Change("", func(s *melee.Setup) {
		for _, c := range r.band {
			if e := s.Entrant(c.ID); e != nil {
				change(e)
			}
		}
	})
}

func (r *entrantRow) withdraw(leaving melee.Band) {
	r.page.edit(func(s *melee.Setup) {
		for _, c := range leaving {
			s.Withdraw(c.ID)
		}
	})
}

func (r *entrantRow) set(s *melee.Setup, band melee.Band) {
	v := r.page.view
	r.band = band
	c := band[0]
	e, candidate, fightRules := s.Entrant(c.ID), v.Candidate(c.ID), s.Rules(v.Rules())
	r.name.Set(band.Name())
	r.weapon.Offer(startingWeapons(v.Combatant(c.ID)))
	r.weapon.Bind(e.Weapon)
	r.auto.Bind(e.Auto)
	r.back.Bind(e.Back)
	r.style.Offer(dueltab.StyleOptions(candidate.Styles))
	r.style.Bind(e.Style)
	widgets.ShowIf(len(candidate.Styles) > 0 && fightRules.AllowsFencing(), r.styleBox)
	r.ownHorse = candidate.Sheet.Arms.Mount
	r.mounted.Bind(e.Mount != "")
	widgets.ShowIf(r.ownHorse != "", r.mounted)

	about := []string{fmt.Sprintf("%s, %s, %s.", c.Calling, describeHitPoints(band), describeAttacks(fightRules, c))}
	if powers := describePowers(c); powers != "" {
		about = append(about, explain.Sentence(powers))
	}
	r.about.Set(strings.Join(append(about, ticked(r.menu())...), " "))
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

// menu is the rest of how the fighters enter. What is ticked in it is also told in their row.
func (r *entrantRow) menu() []*fyne.MenuItem {
	v := r.page.view
	setup := &v.melee().Setup
	entrant := *setup.Entrant(r.band[0].ID)
	var items, mounts []*fyne.MenuItem
	if setup.Rules(v.Rules()).AllowsFencing() {
		for _, trait := range dueltab.Traits() {
			has := *trait.At(&entrant.Manner)
			toggle := func() { r.edit(func(e *melee.Entrant) { *trait.At(&e.Manner) = !has }) }
			items = append(items, parts.CheckItem(trait.Label, true, has, toggle))
		}
		items = append(items, widgets.MenuItem("Save against a Death Move…", true, func() { r.askDeathSave(entrant.DeathSave) }))
	}
	for _, o := range parts.MountOptions(v.Rules().OSRIC) {
		ride := func() { r.edit(func(e *melee.Entrant) { e.Mount = o.Value }) }
		mounts = append(mounts, parts.CheckItem(o.Label, true, o.Value != "" && o.Value == entrant.Mount, ride))
	}
	items = append(items, submenu("Rides", true, mounts))
	if !slices.ContainsFunc(r.band, func(c *melee.Combatant) bool { return !setup.HasFoe(c.ID) }) {
		items = append(items, widgets.MenuItem("Hit points…", true, func() { v.askHitPoints(r.band) }))
	}
	if len(r.band) == 1 {
		return append(items, v.KeepItems(entrant.Character)...)
	}
	return append(items, fyne.NewMenuItemSeparator(),
		widgets.MenuItem("List them one by one", true, func() {
			r.page.unfolded[entrant.Character] = true
			v.Redraw()
		}),
		widgets.MenuItem("Take them all out", true, func() { r.withdraw(r.band) }))
}

func (r *entrantRow) askDeathSave(target int) {
	field := widgets.NumberInput(target)
	r.page.view.Ask(widgets.Form{
		Title: "The save of " + r.band.Name() + " against a Death Move", Verb: "Set it", Fields: []*widgets.Field{field},
		Body: []fyne.CanvasObject{widgets.Labelled("The roll needed, or 0 to go by the fighters' levels", field)},
		Submit: func() error {
			if err := field.Read(&target); err != nil {
				return err
			}
			return r.save(func(e *melee.Entrant) { e.DeathSave = target })
		},
	})
}
