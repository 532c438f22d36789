package skirmishboard

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/saga"
	"muster/domain/skirmish"
	"muster/gui/kit"
)

type setupPage struct {
	*view
	box      fyne.CanvasObject
	names    [2]*kit.Field
	rows     [2]*kit.Rows[*entrantRow]
	adders   [2]*kit.Picker[entity.ID]
	sight    *kit.Picker[string]
	botch    *kit.Field
	peaceful *kit.Tick
}

func newSetupPage(v *view) *setupPage {
	p := &setupPage{view: v}
	var cards [2]fyne.CanvasObject
	for side := range cards {
		problem := kit.NewProblem()
		p.names[side] = kit.NewField(problem, func(name string) error { return p.arrange(func(u *skirmish.Setup) { u.Sides[side] = name }) })
		p.adders[side] = kit.NewPicker(nil, func(id entity.ID) {
			problem.Report(v.EnterSkirmish(v.ID, skirmish.Entrant{ID: id, Side: skirmish.Side(side)}))
		}).Hinted("Add a character or group")
		p.rows[side] = kit.NewRows(kit.Down(), p.newEntrantRow)
		head := kit.Down(kit.Columns{kit.Fit, kit.Rest, 240}.Row(kit.Dot(kit.SideColor(side)), p.names[side], p.adders[side]), problem.Text)
		cards[side] = kit.Card(kit.Under(head, kit.Scrolled(p.rows[side].Box)))
	}
	problem := kit.NewProblem()
	p.sight = kit.NewPicker(nil, func(name string) { problem.Report(p.arrange(func(u *skirmish.Setup) { u.Field.Sight = name })) })
	p.botch = kit.NumberField(problem, func(n int) error { return p.arrange(func(u *skirmish.Setup) { u.Field.BotchDice = n }) })
	p.peaceful = kit.NewTick("A timed scene, not a fight", func(on bool) { problem.Report(p.arrange(func(u *skirmish.Setup) { u.Peaceful = on })) })
	begin := kit.NewButton("Roll Initiative", func() { problem.Report(v.BeginSkirmish(v.ID)) }).Primary()
	field := kit.Columns{200, 110, kit.Fit, kit.Rest, kit.Fit}.Row(kit.Labelled("Light and weather", p.sight), kit.Labelled("More botch dice", p.botch), p.peaceful, kit.Blank(), begin)
	p.box = kit.Under(kit.Card(kit.Down(field, problem.Text)), kit.Even(cards[0], cards[1]))
	return p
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
	r.name.Set(c.EntrantName(e.ID))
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

// candidates lists the groups, and then the characters, who are not yet in a skirmish.
func candidates(c *campaign.Campaign, s *skirmish.Skirmish) (options []kit.Option[entity.ID]) {
	for _, b := range c.Bands.All() {
		if !s.Setup.Has(b.ID) {
			options = append(options, kit.Option[entity.ID]{Value: b.ID, Label: b.Name + " (group)"})
		}
	}
	for _, sheet := range c.SagaSheets.All() {
		id, band := sheet.Character, c.BandOf(sheet.Character)
		ridden := sheet.Horse != nil && len(c.SagaSheets.Where(func(rider *saga.Sheet) bool { return rider.Mount == id })) > 0
		if !s.Setup.Has(id) && (band == nil || !s.Setup.Has(band.ID)) && !ridden && c.Characters.Get(id).Status == roster.Active {
			options = append(options, kit.Option[entity.ID]{Value: id, Label: c.NameOf(id)})
		}
	}
	return options
}

func sightOptions(r *rules.Saga) []kit.Option[string] {
	return kit.WithNone("Clear", kit.OptionsOf(r.Sights, func(s rules.Sight) (string, string) { return s.Name, s.Name }))
}

func (p *setupPage) set(s *skirmish.Skirmish) {
	c, r := p.Campaign(), p.Rules().Saga
	for side := range p.rows {
		entrants := slices.DeleteFunc(slices.Clone(s.Setup.Entrants), func(e skirmish.Entrant) bool { return e.Side != skirmish.Side(side) })
		p.names[side].Bind(s.ID, s.Setup.Sides[side])
		p.adders[side].Offer(candidates(c, s))
		p.rows[side].Show(len(entrants), func(i int, row *entrantRow) { row.set(c, r, entrants[i]) })
	}
	p.sight.Offer(sightOptions(r))
	p.sight.Bind(s.Setup.Field.Sight)
	p.botch.BindNumber(s.ID, s.Setup.Field.BotchDice)
	p.peaceful.Bind(s.Setup.Peaceful)
}
