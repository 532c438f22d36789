package meleeboard

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/widgets"
)

// setupPage is a melee's whole set-up.
type setupPage struct {
	*view
	box          fyne.CanvasObject
	sides        [2]*widgets.Rows[*entrantRow]
	adders       [2]*widgets.Picker[entity.ID]
	hints        [2]*widgets.Text
	surprise     *widgets.Segments[melee.Surprise]
	notice       *fyne.Container
	warning, bar *widgets.Text
	begin        *widgets.Button
}

type entrantRow struct {
	box           *fyne.Container
	who           entity.ID
	name, about   *widgets.Text
	mount, weapon *widgets.Picker[string]
	auto          *widgets.Tick
}

func (r *entrantRow) Content() fyne.CanvasObject { return r.box }

func mounts(r *rules.OSRIC) []widgets.Option[string] {
	return widgets.WithNone("On foot", widgets.OptionsOf(r.Mounts, func(h rules.Horse) (string, string) { return h.ID, h.Name }))
}

// weapons lists what a fighter can begin with in hand, the sheet's own choice first.
func weapons(c melee.Combatant) []widgets.Option[string] {
	unarmed := melee.BareHands
	if len(c.Natural) > 0 {
		unarmed = "own attacks"
	}
	options := widgets.WithNone(explain.Capital(cmp.Or(c.Main.Weapon.Name, unarmed)), widgets.OptionsOf(c.Spare, func(h d20.Hand) (string, string) {
		return h.Weapon.Name, explain.Capital(h.Weapon.Name)
	}))
	if c.Main.Weapon.Name != "" {
		options = append(options, widgets.Option[string]{Value: melee.BareHands, Label: explain.Capital(unarmed)})
	}
	return options
}

func newSetupPage(v *view) *setupPage {
	p := &setupPage{view: v, warning: widgets.Paragraph(""), bar: widgets.Paragraph("").Right().Tinted(theme.ColorNameWarning)}
	p.surprise = widgets.NewSegments(widgets.Options(melee.Surprises()), func(s melee.Surprise) { p.arrange(func(setup *melee.Setup) { setup.Surprise = s }) })
	p.notice, p.begin = widgets.Notice(p.warning), widgets.NewButton("Begin the melee", func() { v.Try(v.BeginFight(v.ID)) }).Primary()
	foot := widgets.Card(widgets.Columns{widgets.Fit, widgets.Fit, widgets.Rest, 200}.Row(widgets.Words("Who may be surprised"), p.surprise.Box, p.bar, p.begin))
	p.box = container.NewBorder(nil, widgets.Down(p.notice, foot), nil, nil, widgets.Even(p.side(0), p.side(1)))
	return p
}

func (p *setupPage) arrange(edit func(*melee.Setup)) { p.Try(p.ArrangeMelee(p.ID, edit)) }

func (p *setupPage) side(s melee.Side) fyne.CanvasObject {
	p.sides[s] = widgets.NewRows(widgets.Down(), func() *entrantRow {
		r := &entrantRow{name: widgets.Line("").Bold().Tinted(widgets.SideColor(s)), about: widgets.Paragraph("").Small().Tinted(widgets.Muted)}
		r.mount = widgets.NewPicker(mounts(p.Rules().OSRIC), func(id string) { p.arrange(func(setup *melee.Setup) { setup.Entrant(r.who).Mount = id }) })
		r.weapon = widgets.NewPicker(nil, func(name string) { p.arrange(func(setup *melee.Setup) { setup.Entrant(r.who).Weapon = name }) })
		r.auto = widgets.NewTick("Muster plays", func(on bool) { p.arrange(func(setup *melee.Setup) { setup.Entrant(r.who).Auto = on }) })
		r.box = widgets.Tight(widgets.Columns{widgets.Rest, 134, 134, widgets.Fit, widgets.Fit}.Row(r.name, r.weapon, r.mount, r.auto,
			widgets.Remover(func() { p.arrange(func(setup *melee.Setup) { setup.Withdraw(r.who) }) })), r.about)
		return r
	})
	p.adders[s] = widgets.NewPicker(nil, func(id entity.ID) { p.Try(p.EnterMelee(p.ID, s, id)) }).Hinted("Add from the roster")
	p.hints[s] = widgets.Paragraph("Nobody yet. Add characters from the roster, or make foes up on the spot.").Tinted(widgets.Muted)
	title := widgets.Heading([]string{"The first side", "The second side"}[s]).Tinted(widgets.SideColor(s))
	head := widgets.Down(title, widgets.Lead(p.adders[s], widgets.MenuButton("Add several", func() []*fyne.MenuItem { return p.recruits(s) })), widget.NewSeparator())
	return widgets.Card(widgets.Under(head, widgets.Scrolled(widgets.Down(p.hints[s], p.sides[s].Box))))
}

// idle lists who could still be brought into the melee.
func (v *view) idle() []*roster.Character {
	f := v.fray()
	return v.Campaign().Fit(func(c *roster.Character) bool { return f.Setup.Entrant(c.ID) == nil })
}

// recruits are the ways of bringing several fighters to a side at once.
func (v *view) recruits(s melee.Side) []*fyne.MenuItem {
	id := v.ID
	enter := func(ids []entity.ID) error { return v.EnterMelee(id, s, ids...) }
	var party []entity.ID
	for _, c := range v.idle() {
		if c.Kind == roster.PC {
			party = append(party, c.ID)
		}
	}
	return []*fyne.MenuItem{
		widgets.Item("The whole party", party != nil, func() { v.Try(enter(party)) }),
		widgets.Item("Foes made up on the spot…", true, func() {
			before := v.History().LastID
			widgets.AskCharacter(v.Env, widgets.NewCharacter{Title: "Quick foes", Name: "Bandit", Kind: roster.NPC, Band: true, Armed: true, Also: func(entity.ID) error {
				var made []entity.ID
				for _, c := range v.Campaign().Characters.Where(func(c *roster.Character) bool { return c.ID > before }) {
					made = append(made, c.ID)
				}
				return enter(made)
			}}, func(entity.ID) {})
		}),
		widgets.Item("Foes from a stat block…", true, func() { v.PasteFoes(enter) }),
	}
}

func (p *setupPage) set(f *melee.Melee) {
	var warnings []string
	idle := widgets.CharacterOptions(p.idle())
	for s := range melee.Side(2) {
		entrants := f.Setup.On(s)
		p.sides[s].Show(len(entrants), func(i int, r *entrantRow) {
			e := entrants[i]
			c := e.Field(p.MeleeCandidate(e.Character), p.Rules())
			r.weapon.Offer(weapons(p.Combatant(e.Character)))
			r.weapon.Bind(e.Weapon)
			r.who = e.Character
			r.name.Set(c.Name)
			r.about.Set(fmt.Sprintf("%s, %s, THAC0 %d. %s.", c.Calling, c.Health(), c.THAC0.Total(), c.Lines(p.Rules().OSRIC)[0]))
			r.mount.Bind(e.Mount)
			r.auto.Bind(e.Auto)
			warnings = append(warnings, melee.Warnings(p.Campaign().Characters.Get(c.ID), p.Rules())...)
		})
		widgets.ShowIf(len(entrants) == 0, p.hints[s])
		p.adders[s].Offer(idle)
	}
	p.surprise.Bind(f.Setup.Surprise)
	p.warning.Set(strings.Join(warnings, "\n"))
	widgets.ShowIf(warnings != nil, p.notice)
	why := ""
	if err := f.Setup.Bar(p.MeleeCandidate); err != nil {
		why = explain.Sentence(err.Error())
	}
	p.bar.Set(why)
	widgets.EnableIf(why == "", p.begin)
}
