package schooltab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/chronicle"
	"muster/domain/explain"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/gui/kit"
)

// pupilCard heads the tab with the character in view and their present course.
type pupilCard struct {
	*view
	box                   *fyne.Container
	name, about, progress *kit.Text
	slots, practice       *kit.Figure
	bar                   *kit.Bar
	level, pause, ransom  *kit.Button
}

func newPupilCard(v *view) *pupilCard {
	c := &pupilCard{
		view: v, name: kit.Paragraph("").Large(), about: kit.Paragraph("").Tinted(kit.Muted), progress: kit.Paragraph(""), bar: kit.NewBar(theme.ColorNamePrimary),
		slots: kit.NewFigure("Free proficiency slots", kit.Words("")), practice: kit.NewFigure("Minutes of practice a day", kit.Words("")),
	}
	c.level, c.ransom = kit.NewButton("Level up", v.askLevelUp), kit.NewButton("Pay the ransom…", v.askRansom)
	c.pause = kit.NewButton("Pause", func() { v.Try(v.request(school.Request{Act: school.Pause})) })
	course := kit.Columns{-3, -2, kit.Fit}.Row(c.progress, c.bar, c.pause)
	c.box = kit.Card(kit.Down(
		kit.Columns{kit.Rest, kit.Fit, kit.Fit, kit.Fit, kit.Fit, kit.Fit, kit.Fit}.Row(c.name, c.ransom, c.level,
			kit.NewButton("Saw a pass…", func() { v.askWitness("") }), kit.NewButton("Already knows…", v.askKnown),
			kit.NewButton("Print", c.print).With(theme.DocumentPrintIcon()), kit.MenuButton("More", c.menu)),
		kit.Columns{kit.Rest, kit.Fit, 6, kit.Fit}.Row(c.about, c.practice.Link, kit.Blank(), c.slots.Link), course,
	))
	return c
}

func (c *pupilCard) set(p *school.Pupil) {
	sheet := p.Sheet
	c.name.Set(sheet.Name)
	calling := sheet.Calling(p.Rules.Characters)
	if sheet.Status != roster.Active {
		calling += ", " + string(sheet.Status)
	}
	c.about.Set(fmt.Sprintf("%s, %s. %s.", calling, chronicle.Purse(sheet.Gold), p.Membership()))
	c.slots.SetAs(explain.Count(p.FreeSlots().Total(), "free slot", "free slots"), p.FreeSlots())
	c.practice.Set(p.Practice(), " min practice a day")
	kit.ShowIf(p.Practice().Total() > 0, c.practice.Link)
	kit.ShowIf(sheet.Ransom > 0, c.ransom)
	kit.EnableIf(p.LevelBar() == nil, c.level)
	c.level.Weigh(likely(sheet.LevelDue(p.Rules.Characters)))
	course := p.Course()
	// The row stays with no course, so that the shelves below do not jump from one character to the next.
	kit.ShowIf(course != nil, c.bar)
	kit.EnableIf(course != nil, c.pause)
	if course == nil {
		c.progress.SetTinted("No course is under way.", kit.Muted)
	} else {
		done := course.DaysDone(p.Today)
		c.progress.SetTinted(fmt.Sprintf("%s: %s, %d of %d days done", course.Name, explain.Lower(p.Standing(course)), done, course.Days), theme.ColorNameForeground)
		c.bar.Set(done, course.Days)
	}
}

// partyFirst lists the PCs, and then everyone else.
func (v *view) partyFirst() []*roster.Character {
	all := v.Campaign().Characters
	return append(all.Where(func(c *roster.Character) bool { return c.Kind == roster.PC }), all.Where(func(c *roster.Character) bool { return c.Kind != roster.PC })...)
}

// characterMenu turns to any character.
func (v *view) characterMenu() (items []*fyne.MenuItem) {
	for _, c := range v.partyFirst() {
		items = append(items, &fyne.MenuItem{Label: c.Name, Checked: c.ID == v.id, Action: func() { v.show(c.ID, ""); v.Redraw() }})
	}
	return items
}

func (c *pupilCard) print() {
	c.Print(
		kit.Edition{Label: c.pupil().Sheet.Name, Suffix: "training", Players: true, Compose: func() (report.Document, error) { return report.Training([]*school.Pupil{c.pupil()}) }},
		kit.Edition{Label: "The whole party", Players: true, Compose: func() (report.Document, error) { return report.Training(c.Party()) }},
	)
}

func (c *pupilCard) menu() []*fyne.MenuItem {
	p := c.pupil()
	return []*fyne.MenuItem{
		kit.Item("Rank and standing…", p.School != "" || p.Disgraced || len(p.Angered) > 0, c.askStanding),
		kit.Item("Lapse…", len(p.Where(school.Technique, school.Mastered)) > 0, c.askLapse),
		kit.Item("Open the character sheet", true, func() { c.Go(kit.RosterTab, kit.Visit{ID: c.id}) }),
	}
}
