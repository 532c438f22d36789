package skirmishboard

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/campaign"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/widgets"
)

type setupPage struct {
	*view
	box         fyne.CanvasObject
	sides       *widgets.Rows[*sideCard]
	sight       *widgets.Picker[string]
	botch       *widgets.Field
	timed       *widgets.CheckBox
	busy        *widgets.BusyNotice
	hurt        *widgets.Text
	more, begin *widgets.Button
}

func newSetupPage(v *view) *setupPage {
	p := &setupPage{view: v}
	problem := widgets.NewProblem()
	arrange := func(edit func(*skirmish.Setup)) { problem.Report(p.arrange(edit)) }
	p.sides = widgets.NewRows(container.NewGridWithColumns(2), p.newSideCard)
	p.sight = widgets.NewPicker(nil, func(name string) { arrange(func(u *skirmish.Setup) { u.Field.Sight = name }) })
	p.botch = widgets.NumberField(problem, func(n int) error { return p.arrange(func(u *skirmish.Setup) { u.Field.BotchDice = n }) })
	p.timed = widgets.NewCheckBox("A timed scene, not a fight", func(on bool) { arrange(func(u *skirmish.Setup) { u.Timed = on }) })
	p.more = widgets.NewButton("Add a side", func() { arrange((*skirmish.Setup).AddSide) }).WithIcon(theme.ContentAddIcon())
	p.busy = v.NewBusyNotice()
	p.hurt = widgets.Paragraph("").Tinted(theme.ColorNameWarning)
	p.begin = widgets.NewButton("Roll Initiative", func() { problem.Report(v.BeginFight(v.ID)) }).Primary()
	foot := widgets.Columns{widgets.Fit, 180, widgets.Fit, 50, widgets.Fit, widgets.Rest, widgets.Fit, 200}.Row(
		widgets.Words("Light and weather"), p.sight, widgets.Words("More botch dice"), p.botch, p.timed,
		widgets.Blank(), p.more, p.begin)
	p.box = widgets.WithFooter(p.sides.Box, widgets.VBox(p.busy.Box, widgets.Card(widgets.VBox(p.hurt, problem.Text, foot))))
	return p
}

// sideCard is one side, and who is on it.
type sideCard struct {
	box   *fyne.Container
	side  skirmish.Side
	dot   *widgets.Swatch
	name  *widgets.Field
	adder *widgets.Picker[entity.ID]
	drop  *widgets.Button
	party *fyne.Container
	hint  *widgets.Text
	rows  *widgets.Rows[*entrantRow]
}

func (c *sideCard) Content() fyne.CanvasObject { return c.box }

func (p *setupPage) newSideCard() *sideCard {
	problem := widgets.NewProblem()
	c := &sideCard{
		dot: widgets.Dot(widgets.Muted), rows: widgets.NewRows(widgets.VBox(), p.newEntrantRow),
		hint: widgets.Paragraph("Nobody yet. Add anyone who has a saga sheet, or make up some NPCs.").Tinted(widgets.Muted),
	}
	c.name = widgets.NewField(problem, func(name string) error {
		return p.arrange(func(u *skirmish.Setup) {
			if int(c.side) < len(u.Sides) {
				u.Sides[c.side] = name
			}
		})
	})
	c.adder = widgets.NewPicker(nil, func(id entity.ID) {
		problem.Report(p.AskIfBusy(p.EnterSkirmish(p.ID, skirmish.Entrant{ID: id, Side: c.side})))
	}).Hinted("Add a character or group")
	c.drop = widgets.RemoveButton(func() { problem.Report(p.arrange(func(u *skirmish.Setup) { u.DropSide(c.side) })) })
	npcs := widgets.NewButton("New NPCs…", func() { p.askNPCs(c.side) })
	head := widgets.Columns{widgets.Fit, widgets.Rest, 196, widgets.Fit, widgets.Fit}.Row(c.dot, c.name, c.adder, npcs, c.drop)
	c.party = widgets.HBox(widgets.NewButton("Add the party", func() { problem.Report(p.enterParty(c.side)) }))
	entrants := widgets.Scrolled(widgets.VBox(c.hint, c.party, c.rows.Box))
	c.box = widgets.Card(widgets.WithHeader(widgets.VBox(head, problem.Text, widget.NewSeparator()), entrants))
	return c
}

func (p *setupPage) arrange(edit func(*skirmish.Setup)) error { return p.EditSkirmishSetup(p.ID, edit) }

// partyOutside lists the PCs who could still be entered.
func (p *setupPage) partyOutside() (party []entity.ID) {
	for _, candidate := range candidates(p.Campaign(), p.skirmish()) {
		if c := p.Campaign().Characters.Get(candidate.Value); c != nil && c.Kind == roster.PC {
			party = append(party, c.ID)
		}
	}
	return party
}

func (p *setupPage) enterParty(side skirmish.Side) error {
	party := p.partyOutside()
	return p.AskIfBusy(p.TogetherAs("Bring in the party", func() error {
		for _, id := range party {
			if err := p.EnterSkirmish(p.ID, skirmish.Entrant{ID: id, Side: side}); err != nil {
				return err
			}
		}
		return nil
	}))
}

type entrantRow struct {
	box               *fyne.Container
	id                entity.ID
	name, about       *widgets.Text
	mounted, diceless *widgets.CheckBox
}

func (r *entrantRow) Content() fyne.CanvasObject { return r.box }

func (p *setupPage) newEntrantRow() *entrantRow {
	r := &entrantRow{name: widgets.Line("").Bold(), about: smallPrint()}
	edit := func(change func(*skirmish.Entrant)) {
		p.Try(p.arrange(func(u *skirmish.Setup) {
			if i := slices.IndexFunc(u.Entrants, func(e skirmish.Entrant) bool { return e.ID == r.id }); i >= 0 {
				change(&u.Entrants[i])
			}
		}))
	}
	r.mounted = widgets.NewCheckBox("Mounted", func(on bool) { edit(func(e *skirmish.Entrant) { e.Afoot = !on }) })
	r.diceless = widgets.NewCheckBox("Diceless defence", func(on bool) { edit(func(e *skirmish.Entrant) { e.Diceless = on }) })
	withdraw := widgets.RemoveButton(func() { p.Try(p.arrange(func(u *skirmish.Setup) { u.Withdraw(r.id) })) })
	r.box = widgets.TightVBox(widgets.LeadRow(r.name, r.mounted, r.diceless, withdraw), r.about)
	return r
}

func (r *entrantRow) set(c *campaign.Campaign, rule *rules.Saga, e skirmish.Entrant) {
	r.id = e.ID
	r.name.SetTinted(c.EntrantName(e.ID), widgets.SideColor(e.Side))
	front := e.ID
	about := ""
	if group := c.Groups.Get(e.ID); group != nil {
		troop := c.Troop(group, rule)
		training := "trained"
		if troop.WhyUntrained() != "" {
			training = "untrained"
		}
		front = group.Vanguard
		size := explain.Count(len(group.Members), "member", "members")
		about = fmt.Sprintf("%s, %s, behind %s. ", size, training, troop.Vanguard.Name)
	}
	sheet := c.SagaSheets.Get(front)
	widgets.ShowIf(sheet != nil && sheet.Mount != 0, r.mounted)
	widgets.ShowIf(sheet != nil && c.Characters.Get(front).Kind != roster.PC, r.diceless)
	if sheet == nil {
		r.about.Set("Nobody is in it.")
		return
	}
	b := c.Body(sheet, rule)
	r.about.Set(fmt.Sprintf("%s%s, Soak %+d. %s", about, b.Line(b.UsualArms()), b.Soak("").Total(), explain.Sentence(b.Condition())))
	r.mounted.Bind(!e.Afoot)
	r.diceless.Bind(e.Diceless)
}

func sightOptions(r *rules.Saga) []widgets.Option[string] {
	return widgets.WithNone("Clear", widgets.OptionsOf(r.Sights, func(s rules.Visibility) (string, string) { return s.Name, s.Name }))
}

func (p *setupPage) set(s *skirmish.Skirmish) {
	c := p.Campaign()
	r := p.Rules().Saga
	free := candidates(c, s)
	p.sides.Show(len(s.Setup.Sides), func(side int, card *sideCard) {
		card.side = skirmish.Side(side)
		entrants := slices.DeleteFunc(slices.Clone(s.Setup.Entrants), func(e skirmish.Entrant) bool { return e.Side != card.side })
		card.dot.Tint(widgets.SideColor(side))
		card.name.Bind(s.ID, s.Setup.Sides[side])
		card.adder.Offer(free)
		widgets.ShowIf(len(s.Setup.Sides) > 2, card.drop)
		widgets.ShowIf(len(entrants) == 0, card.hint)
		widgets.ShowIf(side == 0 && len(entrants) == 0 && p.partyOutside() != nil, card.party)
		card.rows.Show(len(entrants), func(i int, row *entrantRow) { row.set(c, r, entrants[i]) })
	})
	widgets.EnableIf(len(s.Setup.Sides) < skirmish.MaxSides, p.more)
	p.hurt.SetOrHide(p.StillHurt(s.ID))
	allFree := p.busy.Set(p.CheckAllFree(s.ID))
	widgets.EnableIf(allFree, p.begin)
	p.sight.Offer(sightOptions(r))
	p.sight.Bind(s.Setup.Field.Sight)
	p.botch.BindNumber(s.ID, s.Setup.Field.BotchDice)
	p.timed.Bind(s.Setup.Timed)
}
