package campaignpage

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// spans are the advances that have a tile each.
var spans = []struct {
	title        string
	months, days int
}{{"+ Day", 0, 1}, {"+ Week", 0, 7}, {"+ Month", 1, 0}}

// timeCard shows the date and the month, and lets time pass.
type timeCard struct {
	*page
	box, controls     *fyne.Container
	date, nextAbout   *widgets.Text
	paceAbout         *widgets.Text
	month             *monthGrid
	next              *widgets.Button
	tiles             *widgets.Rows[*widgets.Tile]
	hard, away, inBed *widgets.CheckBox
}

func newTimeCard(p *page) *timeCard {
	c := &timeCard{
		page: p, date: widgets.Paragraph("").Large(), month: newMonthGrid(p), next: widgets.NewButton("", nil),
		nextAbout: widgets.Caption("").Aligned(fyne.TextAlignCenter), paceAbout: widgets.Paragraph("").Small(),
		tiles: widgets.NewRows(widgets.Grid(len(spans)), func() *widgets.Tile { return widgets.NewTile(0) }),
	}
	tick := func(label string, set func(on bool)) *widgets.CheckBox {
		return widgets.NewCheckBox(label, func(on bool) {
			set(on)
			p.Redraw()
		})
	}
	c.hard = tick("No rest", func(on bool) {
		p.pace.Hard = on
		p.pace.InBed = false
	})
	c.inBed = tick("In bed", func(on bool) {
		p.pace.InBed = on
		p.pace.Hard = false
	})
	c.away = tick("Away", func(on bool) { p.pace.Away = on })
	ticks := widgets.LeadRow(widgets.HBox(c.hard, c.away, c.inBed), widgets.NewButton("More…", c.askAdvance))
	c.controls = widgets.VBox(widgets.TightVBox(c.next, c.nextAbout), c.tiles.Box, ticks, c.paceAbout)
	edit := widgets.NewButton("", func() { AskCalendar(p.Env) }).Quiet().WithIcon(theme.SettingsIcon())
	c.box = widgets.Card(widgets.VBox(widgets.LeadRow(c.date, edit), c.month.box, c.controls))
	return c
}

func (c *timeCard) refresh() {
	c.date.Set(c.Campaign().Date())
	c.month.refresh()
	widgets.ShowIf(c.PendingLearning() == "", c.controls)
	c.refreshPace()
	c.refreshNext()
	c.tiles.Show(len(spans), func(i int, tile *widgets.Tile) {
		day, err := c.DayAfter(spans[i].months, spans[i].days)
		c.Try(err)
		tile.Set(spans[i].title, c.shortDate(day), widgets.Plain, false)
		tile.OnTapped = func() { c.Try(c.advanceTo(day, c.pace)) }
	})
}

func (c *timeCard) refreshPace() {
	switches := c.Rules().Characters.Switches
	hasBedRest := switches.Has(rules.SecondEditionHealing)
	c.pace.InBed = c.pace.InBed && hasBedRest
	widgets.ShowIf(hasBedRest, c.inBed)
	c.hard.Bind(c.pace.Hard)
	c.away.Bind(c.pace.Away)
	c.inBed.Bind(c.pace.InBed)
	about := "Days of rest heal wounds"
	switch {
	case c.pace.Hard:
		about = "Hard days heal nobody"
	case switches.Has(rules.NoHealing):
		about = "Healing by rest is switched off"
	case c.pace.InBed:
		about = "Days in bed heal faster"
	}
	if c.pace.Away {
		about += ", and the party's courses wait."
	} else {
		about += ", and courses go on."
	}
	tint := widgets.Muted
	if c.pace.Hard || c.pace.Away {
		tint = theme.ColorNameWarning
	}
	c.paceAbout.SetTinted(about, tint)
}

// refreshNext offers the next thing due, and highlights it unless it is only distant dues.
func (c *timeCard) refreshNext() {
	next, coming := c.NextStop(c.pace)
	widgets.ShowIf(coming, c.next, c.nextAbout)
	if !coming {
		return
	}
	if next.Day == c.today() {
		c.next.Set("Settle what is due today")
	} else {
		c.next.Set(widgets.Clip("Advance "+c.howFar(next.Day), 40))
	}
	c.next.OnTapped = func() { c.Try(c.advanceTo(next.Day, c.pace)) }
	if next.Minor {
		c.next.SetImportance(widget.MediumImportance)
	} else {
		c.next.SetImportance(widget.HighImportance)
	}
	c.nextAbout.Set(oneLine(next))
}

// askAdvance asks for any span or date, and says on its button where that leads.
func (c *timeCard) askAdvance() {
	months, days := widgets.NumberInput(0), widgets.NumberInput(0)
	date := widgets.NewInput("").Hinted("Such as " + c.calendar().Format(c.calendar().AddMonths(c.today(), 2)))
	target := func() (calendar.Day, error) {
		m, badMonths := entity.ReadNumber(months.Text)
		d, badDays := entity.ReadNumber(days.Text)
		switch err := entity.FirstError(badMonths, badDays); {
		case err != nil:
			return 0, err
		case strings.TrimSpace(date.Text) == "":
			return c.DayAfter(m, d)
		case m != 0 || d != 0:
			return 0, entity.Refuse(entity.ErrNotOneOf, "give months and days, or else a date")
		}
		return c.calendar().Parse(date.Text)
	}
	confirm := widgets.NewButton("Advance", nil)
	fields := []*widgets.Field{months, days, date}
	for _, field := range fields {
		field.OnChanged = func(string) {
			if day, err := target(); err == nil && day > c.today() {
				confirm.Set(widgets.Clip("Advance "+c.howFar(day), 46))
			} else {
				confirm.Set("Advance")
			}
		}
	}
	c.Ask(widgets.Form{
		Title: "Let time pass", Confirm: confirm, Fields: fields,
		Body: []fyne.CanvasObject{
			widgets.Columns{80, 80, widgets.Rest}.Row(
				widgets.Labelled("Months", months), widgets.Labelled("Days", days), widgets.Labelled("Or until", date)),
			parts.Advice(c.paceAbout.String() + " Every roll is made on its day, and daily practice is taken as done."),
		},
		Submit: func() error {
			day, err := target()
			if err != nil {
				return err
			}
			return c.advanceTo(day, c.pace)
		},
	})
}
