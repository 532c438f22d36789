package campaignpage

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/calendar"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// partyCard shows the hit points of each PC, and offers to rest until all are well.
type partyCard struct {
	*page
	box  *fyne.Container
	rows *widgets.Rows[*healthRow]
	rest *widgets.Button
}

type healthRow struct {
	parts.Row
	sheet        *roster.Character
	name, points *widgets.Text
	bar          *widgets.Bar
	working      *widgets.Link
}

func newPartyCard(p *page) *partyCard {
	c := &partyCard{page: p, rest: widgets.NewButton("", nil)}
	c.rows = widgets.NewRows(widgets.TightVBox(), c.newRow)
	c.box = widgets.Card(widgets.VBox(widgets.Heading("The party"), c.rows.Box, c.rest))
	return c
}

func (c *partyCard) newRow() *healthRow {
	r := &healthRow{name: widgets.Line(""), points: widgets.Line("").Right(), bar: widgets.NewBar(theme.ColorNamePrimary)}
	name := widgets.NewLink(r.name, func() { c.Go(widgets.RosterTab, widgets.Visit{ID: r.sheet.ID}) })
	r.working = widgets.NewLink(r.points, func() {
		widgets.PopOver(r.working, r.sheet.Name+": "+r.sheet.DescribeHurt(c.Rules()), widgets.Paragraph(r.sheet.DescribeHealing(c.Rules())))
	})
	r.Box = widgets.Padded(1, 1, 0, 0, widgets.Columns{widgets.Rest, 70, 58}.Row(name, r.bar, r.working))
	return r
}

func (c *partyCard) refresh() {
	campaign := c.Campaign()
	party := campaign.Characters.Where(func(sheet *roster.Character) bool {
		return sheet.Kind == roster.PC && !sheet.IsGone() && !campaign.SagaOnly(sheet)
	})
	widgets.ShowIf(len(party) > 0 && c.Games().PlaysD20(), c.box)
	places := campaign.RunningPlaces()
	c.rows.Show(min(len(party), rowsAtFirst), func(i int, r *healthRow) {
		r.sheet = places.Wounded(party[i])
		tint := widgets.Muted
		if r.sheet.IsHurt(c.Rules()) {
			tint = theme.ColorNameWarning
		}
		r.name.Set(r.sheet.Name)
		r.points.SetTinted(fmt.Sprintf("%d/%d", r.sheet.HP, r.sheet.MaxHP), tint)
		r.bar.Set(r.sheet.HP, r.sheet.MaxHP)
	})
	pace := calendar.Pace{Away: c.pace.Away, InBed: c.pace.InBed}
	day, healing := c.PartyWellOn(pace)
	widgets.ShowIf(healing && !c.pace.Hard && c.PendingLearning() == "", c.rest)
	if healing {
		c.rest.Set(widgets.Clip("Rest "+c.howFar(day), 40))
		c.rest.OnTapped = func() { c.Try(c.advanceTo(day, pace)) }
	}
}
