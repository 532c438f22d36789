package schooltab

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/agenda"
	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/school"
	"muster/gui/widgets"
)

// dueShown is how many of the things that wait now are listed, and comingShown how many of those that time will bring.
const dueShown, comingShown = 15, 4

// pastShown is how much of the chronicle stands under the agenda. The Chronicle page has it all.
const pastShown = 200

// timeCard is the left column: the calendar, any roll that waits, what is due, and what has just happened.
type timeCard struct {
	*view
	box, buttons, agenda, past *fyne.Container
	title, nothingDue          *widgets.Text
	nowTitle, soonTitle        *widgets.Text
	questions                  *widgets.Questions
	next                       *widgets.Button
	now, soon                  *widgets.Rows[*dueRow]
	log                        *widgets.Log
}

func newTimeCard(v *view) *timeCard {
	c := &timeCard{
		view:       v,
		title:      widgets.Paragraph("").Serif(),
		log:        widgets.NewLog(),
		questions:  widgets.NewQuestions(v.Env, v.answering(v.AnswerLearning), v.answering(v.AnswerLearningAndRollRest)),
		nowTitle:   widgets.Line("Due now").Bold(),
		soonTitle:  widgets.Line("Coming").Bold(),
		nothingDue: widgets.Line("Nothing is due.").Tinted(widgets.Muted),
	}
	c.now, c.soon = widgets.NewRows(widgets.TightVBox(), c.newDueRow), widgets.NewRows(widgets.TightVBox(), c.newDueRow)
	step := func(label string, months, days int) *widgets.Button {
		return widgets.NewButton(label, func() { v.Try(v.advance(func() error { return v.AdvanceTime(months, days) })) })
	}
	c.next = widgets.NewButton("Advance to the next thing due", func() { v.Try(v.advance(v.advanceToNext)) }).Primary()
	more := widgets.NewButton("More…", c.askAdvance)
	c.buttons = widgets.VBox(c.next, widgets.EvenRow(step("+ Day", 0, 1), step("+ Week", 0, 7), step("+ Month", 1, 0), more))
	c.agenda = widgets.Card(widgets.ScrollPast(270, widgets.VBox(c.nothingDue, c.nowTitle, c.now.Box, c.soonTitle, c.soon.Box)))
	c.past = widgets.Card(c.log.Box)
	c.box = widgets.WithHeader(widgets.VBox(widgets.Card(widgets.VBox(c.title, c.questions.Box, c.buttons)), c.agenda), c.past)
	return c
}

func (v *view) advanceToNext() error { return v.AdvanceToNext(calendar.Pace{}) }

func (c *timeCard) askAdvance() {
	months, days := widgets.NumberInput(0), widgets.NumberInput(0)
	c.Ask(widgets.Form{
		Title: "Let time pass", Verb: "Advance", Fields: []*widgets.Field{months, days},
		Body: []fyne.CanvasObject{
			widgets.EvenRow(widgets.Labelled("Months", months), widgets.Labelled("Days", days)),
			note("Every roll is made on its day, for the whole party. Daily practice is taken as done."),
		},
		Submit: func() error {
			var m, d int
			if err := months.Read(&m); err != nil {
				return err
			}
			if err := days.Read(&d); err != nil {
				return err
			}
			return c.advance(func() error { return c.AdvanceTime(m, d) })
		},
	})
}

func (c *timeCard) refresh() {
	campaign := c.Campaign()
	waiting := campaign.Settings.Pending
	widgets.ShowIf(waiting != nil, c.questions.Box)
	widgets.ShowIf(waiting == nil, c.buttons, c.agenda)
	switch {
	case waiting == nil:
		c.title.Set(campaign.Date())
		c.questions.Set(ask.Pending{})
	case waiting.Request.Act == school.Advance:
		c.title.Set("Time stops on " + campaign.Date())
		c.questions.Set(waiting.Pending)
	default:
		c.title.Set(c.PendingLearning())
		c.questions.Set(waiting.Pending)
	}
	items := c.Agenda()
	split := slices.IndexFunc(items, func(d agenda.Item) bool { return !d.Now })
	if split < 0 {
		split = len(items)
	}
	now := items[:min(split, dueShown)]
	soon := items[split:min(split+comingShown, len(items))]
	if split > dueShown {
		c.nowTitle.Set(fmt.Sprintf("Due now: the first %d of %d", dueShown, split))
	} else {
		c.nowTitle.Set("Due now")
	}
	c.now.Show(len(now), func(i int, r *dueRow) { r.set(now[i], "") })
	c.soon.Show(len(soon), func(i int, r *dueRow) { r.set(soon[i], campaign.Settings.Calendar.Format(soon[i].Day)) })
	widgets.ShowIf(len(now) > 0, c.nowTitle, c.now.Box)
	widgets.ShowIf(len(soon) > 0, c.soonTitle, c.soon.Box)
	widgets.ShowIf(len(items) == 0, c.nothingDue)
	widgets.EnableIf(len(soon) > 0, c.next)
	entries, err := c.LatestChronicle(pastShown)
	c.Try(err)
	if len(entries) > 0 && (waiting == nil || c.lastSeen == 0) {
		c.lastSeen = entries[len(entries)-1].ID
	}
	widgets.ShowIf(len(entries) > 0, c.past)
	c.showEntries(entries)
}

func (c *timeCard) showEntries(entries []*chronicle.Entry) {
	calendar := c.Campaign().Settings.Calendar
	c.log.Set(len(entries), func(i int) widgets.LogEntry {
		e := entries[i]
		shown := widgets.LogEntry{Title: e.Text, Lines: slices.Clip(e.Lines), Rolls: e.Rolls, Tint: theme.ColorNameForeground}
		if i+1 == len(entries) || entries[i+1].Day != e.Day {
			shown.When = calendar.Format(e.Day)
		}
		if e.Kind == chronicle.Overrule {
			shown.Tint = theme.ColorNameWarning
		}
		if e.Note != "" {
			shown.Lines = append(shown.Lines, "Note: "+e.Note)
		}
		return shown
	})
}

type dueRow struct {
	box        *fyne.Container
	due        agenda.Item
	who, act   *widgets.Link
	what, when *widgets.Text
}

func (r *dueRow) Content() fyne.CanvasObject { return r.box }

func (c *timeCard) newDueRow() *dueRow {
	r := &dueRow{what: widgets.Paragraph("").Small(), when: widgets.Words("").Small().Tinted(widgets.Muted)}
	turn := func() {
		if r.due.Character != 0 {
			c.turnTo(r.due.Character, r.due.Subject)
		}
	}
	r.who = widgets.NewLink(widgets.Line("").Bold(), turn)
	r.act = widgets.NewLink(widgets.Words("").Bold().Tinted(theme.ColorNameWarning), func() {
		act := school.RollStolenPasses
		turn()
		if r.due.Kind == agenda.Level {
			c.askLevelUp()
		} else {
			c.tryRequest(school.Request{Act: act})
		}
	})
	r.box = widgets.TightVBox(widgets.LeadRow(r.who, r.when, r.act), r.what)
	return r
}

func (r *dueRow) set(due agenda.Item, when string) {
	r.due = due
	r.who.Set(due.Who)
	// A long date would crowd the name out.
	if utf8.RuneCountInString(when) > 20 {
		due.Text += ", on " + when
		when = ""
	}
	r.what.Set(due.Text)
	r.when.SetOrHide(when)
	label := map[agenda.Kind]string{agenda.Level: "Level up…", agenda.StolenPass: "Roll it"}[due.Kind]
	r.act.Set(label)
	widgets.ShowIf(label != "", r.act)
}
