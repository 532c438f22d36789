package meleeboard

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/fray"
	"muster/domain/melee"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/kit"
)

// setupPage is a melee's whole set-up.
type setupPage struct {
	*view
	box          fyne.CanvasObject
	sides        [2]*kit.Rows[*entrantRow]
	adders       [2]*kit.Picker[entity.ID]
	hints        [2]*kit.Text
	surprise     *kit.Segments[fray.Surprise]
	notice       *fyne.Container
	warning, bar *kit.Text
	begin        *kit.Button
}

type entrantRow struct {
	box           *fyne.Container
	who           entity.ID
	name, about   *kit.Text
	mount, weapon *kit.Picker[string]
	auto          *kit.Tick
}

func (r *entrantRow) Content() fyne.CanvasObject { return r.box }

func mounts(r *rules.OSRIC) []kit.Option[string] {
	return kit.WithNone("On foot", kit.OptionsOf(r.Mounts, func(h rules.Horse) (string, string) { return h.ID, h.Name }))
}

// weapons lists what a fighter can begin with in hand, the sheet's own choice first.
func weapons(c fray.Combatant) []kit.Option[string] {
	unarmed := fray.BareHands
	if len(c.Natural) > 0 {
		unarmed = "own attacks"
	}
	options := kit.WithNone(explain.Capital(cmp.Or(c.Main.Weapon.Name, unarmed)), kit.OptionsOf(c.Spare, func(h melee.Hand) (string, string) {
		return h.Weapon.Name, explain.Capital(h.Weapon.Name)
	}))
	if c.Main.Weapon.Name != "" {
		options = append(options, kit.Option[string]{Value: fray.BareHands, Label: explain.Capital(unarmed)})
	}
	return options
}

func newSetupPage(v *view) *setupPage {
	p := &setupPage{view: v, warning: kit.Paragraph(""), bar: kit.Paragraph("").Right().Tinted(theme.ColorNameWarning)}
	p.surprise = kit.NewSegments(kit.Options(fray.Surprises()), func(s fray.Surprise) { p.arrange(func(setup *fray.Setup) { setup.Surprise = s }) })
	p.notice, p.begin = kit.Notice(p.warning), kit.NewButton("Begin the melee", func() { v.Try(v.BeginMelee(v.ID)) }).Primary()
	foot := kit.Card(kit.Columns{kit.Fit, kit.Fit, kit.Rest, 200}.Row(kit.Words("Who may be surprised"), p.surprise.Box, p.bar, p.begin))
	p.box = container.NewBorder(nil, kit.Down(p.notice, foot), nil, nil, kit.Even(p.side(0), p.side(1)))
	return p
}

func (p *setupPage) arrange(edit func(*fray.Setup)) { p.Try(p.ArrangeMelee(p.ID, edit)) }

func (p *setupPage) side(s fray.Side) fyne.CanvasObject {
	p.sides[s] = kit.NewRows(kit.Down(), func() *entrantRow {
		r := &entrantRow{name: kit.Line("").Bold().Tinted(kit.SideColor(s)), about: kit.Paragraph("").Small().Tinted(kit.Muted)}
		r.mount = kit.NewPicker(mounts(p.Rules().OSRIC), func(id string) { p.arrange(func(setup *fray.Setup) { setup.Entrant(r.who).Mount = id }) })
		r.weapon = kit.NewPicker(nil, func(name string) { p.arrange(func(setup *fray.Setup) { setup.Entrant(r.who).Weapon = name }) })
		r.auto = kit.NewTick("Muster plays", func(on bool) { p.arrange(func(setup *fray.Setup) { setup.Entrant(r.who).Auto = on }) })
		r.box = kit.Tight(kit.Columns{kit.Rest, 134, 134, kit.Fit, kit.Fit}.Row(r.name, r.weapon, r.mount, r.auto,
			kit.Remover(func() { p.arrange(func(setup *fray.Setup) { setup.Withdraw(r.who) }) })), r.about)
		return r
	})
	p.adders[s] = kit.NewPicker(nil, func(id entity.ID) { p.Try(p.EnterMelee(p.ID, s, id)) }).Hinted("Add from the roster")
	p.hints[s] = kit.Paragraph("Nobody yet. Add characters from the roster, or make foes up on the spot.").Tinted(kit.Muted)
	title := kit.Heading([]string{"The first side", "The second side"}[s]).Tinted(kit.SideColor(s))
	head := kit.Down(title, kit.Lead(p.adders[s], kit.MenuButton("Add several", func() []*fyne.MenuItem { return p.recruits(s) })), widget.NewSeparator())
	return kit.Card(kit.Under(head, kit.Scrolled(kit.Down(p.hints[s], p.sides[s].Box))))
}

// idle lists who could still be brought into the melee.
func (v *view) idle() []*roster.Character {
	f := v.fray()
	return v.Campaign().Fit(func(c *roster.Character) bool { return f.Setup.Entrant(c.ID) == nil })
}

// recruits are the ways of bringing several fighters to a side at once.
func (v *view) recruits(s fray.Side) []*fyne.MenuItem {
	id := v.ID
	enter := func(ids []entity.ID) error { return v.EnterMelee(id, s, ids...) }
	var party []entity.ID
	for _, c := range v.idle() {
		if c.Kind == roster.PC {
			party = append(party, c.ID)
		}
	}
	return []*fyne.MenuItem{
		kit.Item("The whole party", party != nil, func() { v.Try(enter(party)) }),
		kit.Item("Foes made up on the spot…", true, func() {
			before := v.History().LastID
			kit.AskCharacter(v.Env, kit.NewCharacter{Title: "Quick foes", Name: "Bandit", Kind: roster.NPC, Band: true, Armed: true, Also: func(entity.ID) error {
				var made []entity.ID
				for _, c := range v.Campaign().Characters.Where(func(c *roster.Character) bool { return c.ID > before }) {
					made = append(made, c.ID)
				}
				return enter(made)
			}}, func(entity.ID) {})
		}),
		kit.Item("Foes from a stat block…", true, func() { v.PasteFoes(enter) }),
	}
}

func (p *setupPage) set(f *fray.Fray) {
	var warnings []string
	idle := kit.CharacterOptions(p.idle())
	for s := range fray.Side(2) {
		entrants := f.Setup.On(s)
		p.sides[s].Show(len(entrants), func(i int, r *entrantRow) {
			e := entrants[i]
			c := e.Field(p.Adept(e.Character), p.Rules())
			r.weapon.Offer(weapons(p.Combatant(e.Character)))
			r.weapon.Bind(e.Weapon)
			r.who = e.Character
			r.name.Set(c.Name)
			r.about.Set(fmt.Sprintf("%s, %s, THAC0 %d. %s.", c.Calling, c.Health(), c.THAC0.Total(), c.Lines(p.Rules().OSRIC)[0]))
			r.mount.Bind(e.Mount)
			r.auto.Bind(e.Auto)
			warnings = append(warnings, fray.Warnings(p.Campaign().Characters.Get(c.ID), p.Rules())...)
		})
		kit.ShowIf(len(entrants) == 0, p.hints[s])
		p.adders[s].Offer(idle)
	}
	p.surprise.Bind(f.Setup.Surprise)
	p.warning.Set(strings.Join(warnings, "\n"))
	kit.ShowIf(warnings != nil, p.notice)
	why := ""
	if err := f.Setup.Bar(p.Adept); err != nil {
		why = explain.Sentence(err.Error())
	}
	p.bar.Set(why)
	kit.EnableIf(why == "", p.begin)
}
