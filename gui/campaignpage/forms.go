package campaignpage

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// AskCalendar opens the form for today's date, the months and their leap days.
func AskCalendar(env *widgets.Env) {
	settings := env.Campaign().Settings
	saved := settings.Calendar.Text(settings.Today)
	today := widgets.NewInput(saved.Today)
	months := widgets.NewInput(saved.Months).Lines(12)
	leaps := widgets.NewInput(saved.Leaps).Hinted("Such as Thaw every 4")
	typed := func() calendar.Text { return calendar.Text{Months: months.Text, Leaps: leaps.Text, Today: today.Text} }
	reading := widgets.Paragraph("")
	read := func(string) {
		if c, err := calendar.New(typed(), settings.Today); err == nil {
			reading.Set(c.Describe())
		} else {
			reading.Set("")
		}
	}
	read("")
	today.OnChanged = read
	months.OnChanged = read
	leaps.OnChanged = read
	advice := parts.Footnote("A month under half as long as the longest is a festival: its days pass, but it is never a month of study. " +
		"For a festival of leap years alone, give it 0 days and a leap day. This only renames days: no time passes.")
	env.Ask(widgets.Form{
		Title: "Calendar", Verb: "Set the calendar", Width: 560, Fields: []*widgets.Field{today, leaps},
		Body: []fyne.CanvasObject{widgets.EvenRow(
			widgets.VBox(widgets.Labelled("Today: day, month and year", today), widgets.Labelled("Leap days", leaps), advice, reading),
			widgets.VBox(widgets.Labelled("The months in order, each with its days", months)),
		)},
		Submit: func() error { return env.SetCalendar(typed()) },
	})
}

// askEvent adds one of the GM's own events or, if it has an id, changes it.
func (p *page) askEvent(e calendar.Event) {
	next := e.Next(p.calendar())
	text := widgets.NewInput(e.Text).Hinted("Such as The duke's ball")
	when := widgets.NewInput(p.calendar().Format(next))
	every := widgets.NewInput("").Hinted("Never")
	unit := widgets.NewSegments(widgets.Options(calendar.Units()), nil)
	unit.Bind(calendar.Days)
	if e.Every > 0 {
		every.SetText(fmt.Sprint(e.Every))
		unit.Bind(e.Unit)
	}
	public := widgets.NewCheckBox("The players may read of it in their recap", nil)
	public.Bind(e.Public)
	read := func(into *calendar.Event) error {
		day, badDay := parts.ReadDay(p.Env, when.Text)
		interval, badInterval := widgets.ReadOptional(every.Text)
		when.Flag(badDay)
		every.Flag(badInterval)
		if into.ID == 0 || day != next {
			into.MoveTo(day)
		}
		into.Recur(0, unit.Value())
		if interval != nil {
			into.Recur(*interval, unit.Value())
		}
		into.Text = text.Text
		into.Public = public.Checked
		return entity.FirstError(badDay, badInterval)
	}
	form := widgets.Form{
		Title: "Change the event", Verb: "Keep", Width: 520, Fields: []*widgets.Field{text, when, every},
		Body: []fyne.CanvasObject{
			widgets.Labelled("What happens", text),
			widgets.Columns{widgets.Rest, 84, widgets.Fit}.Row(
				widgets.Labelled("A date, or days from now", when), widgets.Labelled("Again every", every), widgets.Labelled("", unit.Box)),
			public,
		},
		Submit: func() error { return p.EditEvent(e.ID, read) },
	}
	if e.ID == 0 {
		form.Title = "A new event"
		form.Verb = "Add it"
		form.Submit = func() error {
			if err := read(&e); err != nil {
				return err
			}
			_, err := p.AddEvent(e)
			return err
		}
	}
	p.Ask(form)
}

// askGold adds to a purse, or spends from it. It proposes a character, if who is not 0, and an amount, if that is not 0.
func (p *page) askGold(who entity.ID, proposal int) {
	everyone := p.Campaign().PartyFirst()
	if len(everyone) == 0 {
		p.Say("Add someone on the Roster tab first.", true)
		return
	}
	purse := widgets.NewPicker(parts.PurseOptions(everyone), nil)
	purse.Bind(everyone[0].ID)
	if who != 0 {
		purse.Bind(who)
	}
	gold := widgets.NewInput("").Hinted("Such as 250 or -40")
	why := widgets.NewInput("")
	account := widgets.NewSegments(widgets.Options(chronicle.Accounts()), nil)
	account.Bind(chronicle.Treasure)
	if proposal != 0 {
		gold.SetText(explain.Number(proposal))
		account.Bind(chronicle.Sundry)
	}
	p.Ask(widgets.Form{
		Title: "Add or spend gold", Verb: "Record it", Fields: []*widgets.Field{gold, why},
		Body: []fyne.CanvasObject{
			widgets.Columns{140, widgets.Rest}.Row(widgets.Labelled("Gold, minus if spent", gold), widgets.Labelled("What for", why)),
			widgets.Labelled("Whose purse", purse), widgets.Labelled("Account", account.Box),
		},
		Submit: func() error {
			var amount int
			if err := gold.Read(&amount); err != nil {
				return err
			}
			return p.AdjustGold(purse.Value(), account.Value(), amount, why.Text)
		},
	})
}
