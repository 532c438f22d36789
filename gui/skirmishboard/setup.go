package skirmishboard

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/skirmish"
	"muster/gui/kit"
)

type setupPage struct {
	*view
	box        fyne.CanvasObject
	sides      *kit.Rows[*sideCard]
	sight      *kit.Picker[string]
	botch      *kit.Field
	peaceful   *kit.Tick
	more, odds *kit.Button
}

func newSetupPage(v *view) *setupPage {
	p, problem := &setupPage{view: v}, kit.NewProblem()
	p.sides = kit.NewRows(container.NewGridWithColumns(2), p.newSideCard)
	p.sight = kit.NewPicker(nil, func(name string) { problem.Report(p.arrange(func(u *skirmish.Setup) { u.Field.Sight = name })) })
	p.botch = kit.NumberField(problem, func(n int) error { return p.arrange(func(u *skirmish.Setup) { u.Field.BotchDice = n }) })
	p.peaceful = kit.NewTick("A timed scene, not a fight", func(on bool) { problem.Report(p.arrange(func(u *skirmish.Setup) { u.Peaceful = on })) })
	p.more = kit.NewButton("Add a side", func() { problem.Report(p.arrange((*skirmish.Setup).AddSide)) }).With(theme.ContentAddIcon())
	p.odds = kit.NewButton("Odds…", v.showOdds)
	begin := kit.NewButton("Roll Initiative", func() { problem.Report(v.BeginSkirmish(v.ID)) }).Primary()
	foot := kit.Columns{kit.Fit, 180, kit.Fit, 50, kit.Fit, kit.Rest, kit.Fit, kit.Fit, 200}.Row(
		kit.Words("Light and weather"), p.sight, kit.Words("More botch dice"), p.botch, p.peaceful, kit.Blank(), p.more, p.odds, begin)
	p.box = container.NewBorder(nil, kit.Card(kit.Down(problem.Text, foot)), nil, nil, p.sides.Box)
	return p
}

// sideCard is one side, and who is on it.
type sideCard struct {
	box   *fyne.Container
	side  skirmish.Side
	dot   *kit.Swatch
	name  *kit.Field
	adder *kit.Picker[entity.ID]
	drop  *kit.Button
	hint  *kit.Text
	rows  *kit.Rows[*entrantRow]
}

func (c *sideCard) Content() fyne.CanvasObject { return c.box }

func (p *setupPage) newSideCard() *sideCard {
	problem := kit.NewProblem()
	c := &sideCard{
		dot: kit.Dot(kit.Muted), rows: kit.NewRows(kit.Down(), p.newEntrantRow),
		hint: kit.Paragraph("Nobody yet. Add anyone who has a saga sheet, or make up some NPCs.").Tinted(kit.Muted),
	}
	c.name = kit.NewField(problem, func(name string) error {
		return p.arrange(func(u *skirmish.Setup) {
			if int(c.side) < len(u.Sides) {
				u.Sides[c.side] = name
			}
		})
	})
	c.adder = kit.NewPicker(nil, func(id entity.ID) { problem.Report(p.EnterSkirmish(p.ID, skirmish.Entrant{ID: id, Side: c.side})) }).Hinted("Add a character or group")
	c.drop = kit.Remover(func() { problem.Report(p.arrange(func(u *skirmish.Setup) { u.DropSide(c.side) })) })
	head := kit.Columns{kit.Fit, kit.Rest, 220, kit.Fit, kit.Fit}.Row(c.dot, c.name, c.adder, kit.NewButton("New NPCs…", func() { p.askNPCs(c.side) }), c.drop)
	c.box = kit.Card(kit.Under(kit.Down(head, problem.Text, widget.NewSeparator()), kit.Scrolled(kit.Down(c.hint, c.rows.Box))))
	return c
}

func (p *setupPage) arrange(edit func(*skirmish.Setup)) error { return p.ArrangeSkirmish(p.ID, edit) }

type entrantRow struct {
	box               *fyne.Container
	id                entity.ID
	name, about       *kit.Text
	mounted, diceless *kit.Tick
}

func (r *entrantRow) Content() fyne.CanvasObject { return r.box }

func (p *setupPage) newEntrantRow() *entrantRow {
	r := &entrantRow{name: kit.Line("").Bold(), about: kit.Paragraph("").Small().Tinted(kit.Muted)}
	edit := func(change func(*skirmish.Entrant)) {
		p.Try(p.arrange(func(u *skirmish.Setup) {
			if i := slices.IndexFunc(u.Entrants, func(e skirmish.Entrant) bool { return e.ID == r.id }); i >= 0 {
				change(&u.Entrants[i])
			}
		}))
	}
	r.mounted = kit.NewTick("Mounted", func(on bool) { edit(func(e *skirmish.Entrant) { e.Afoot = !on }) })
	r.diceless = kit.NewTick("Diceless defence", func(on bool) { edit(func(e *skirmish.Entrant) { e.Diceless = on }) })
	r.box = kit.Tight(kit.Lead(r.name, r.mounted, r.diceless, kit.Remover(func() { p.Try(p.arrange(func(u *skirmish.Setup) { u.Withdraw(r.id) })) })), r.about)
	return r
}

func (r *entrantRow) set(c *campaign.Campaign, rule *rules.Saga, e skirmish.Entrant) {
	r.id = e.ID
	r.name.SetTinted(c.EntrantName(e.ID), kit.SideColor(e.Side))
	front, about := e.ID, ""
	if b := c.Bands.Get(e.ID); b != nil {
		t := c.Troop(b, rule)
		front = b.Vanguard
		about = fmt.Sprintf("%s, %s, behind %s. ", explain.Count(len(b.Members), "member", "members"), map[bool]string{true: "trained", false: "untrained"}[t.Untrained() == ""], t.Vanguard.Name)
	}
	sheet := c.SagaSheets.Get(front)
	kit.ShowIf(sheet != nil && sheet.Mount != 0, r.mounted)
	if kit.ShowIf(sheet != nil && c.Characters.Get(front).Kind != roster.PC, r.diceless); sheet == nil {
		r.about.Set("Nobody is in it.")
		return
	}
	b := c.Body(sheet, rule)
	r.about.Set(fmt.Sprintf("%s%s, Soak %+d. %s", about, b.Line(b.Usual()), b.Soak("").Total(), explain.Sentence(b.Condition())))
	r.mounted.Bind(!e.Afoot)
	r.diceless.Bind(e.Diceless)
}

func sightOptions(r *rules.Saga) []kit.Option[string] {
	return kit.WithNone("Clear", kit.OptionsOf(r.Sights, func(s rules.Sight) (string, string) { return s.Name, s.Name }))
}

func (p *setupPage) set(s *skirmish.Skirmish) {
	c, r := p.Campaign(), p.Rules().Saga
	free := candidates(c, s)
	p.sides.Show(len(s.Setup.Sides), func(side int, card *sideCard) {
		card.side = skirmish.Side(side)
		entrants := slices.DeleteFunc(slices.Clone(s.Setup.Entrants), func(e skirmish.Entrant) bool { return e.Side != card.side })
		card.dot.Tint(kit.SideColor(side))
		card.name.Bind(s.ID, s.Setup.Sides[side])
		card.adder.Offer(free)
		kit.ShowIf(len(s.Setup.Sides) > 2, card.drop)
		kit.ShowIf(len(entrants) == 0, card.hint)
		card.rows.Show(len(entrants), func(i int, row *entrantRow) { row.set(c, r, entrants[i]) })
	})
	kit.EnableIf(len(s.Setup.Sides) < skirmish.MostSides, p.more)
	kit.EnableIf(!s.Setup.Peaceful, p.odds)
	p.sight.Offer(sightOptions(r))
	p.sight.Bind(s.Setup.Field.Sight)
	p.botch.BindNumber(s.ID, s.Setup.Field.BotchDice)
	p.peaceful.Bind(s.Setup.Peaceful)
}
