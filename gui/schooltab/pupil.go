package schooltab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/explain"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/gui/errand"
	"muster/gui/widgets"
)

// pupilHead heads the tab with the character in view and their present course.
type pupilHead struct {
	*view
	box                    *fyne.Container
	name, about, progress  *widgets.Text
	slots, practice        *widgets.Figure
	bar                    *widgets.Bar
	level, ransom, sawPass *widgets.Button
}

// newPupilHead is given the buttons that turn between the sections.
func newPupilHead(v *view, sections fyne.CanvasObject) *pupilHead {
	c := &pupilHead{
		view:     v,
		name:     widgets.Paragraph("").Large(),
		about:    note(""),
		progress: widgets.Paragraph("").Small(),
		bar:      widgets.NewBar(theme.ColorNamePrimary),
		slots:    widgets.NewFigure("Free proficiency slots", widgets.Words("")),
		practice: widgets.NewFigure("Minutes of practice a day", widgets.Words("")),
		level:    widgets.NewButton("Level up", v.askLevelUp),
		sawPass:  widgets.NewButton("Saw a pass…", func() { v.askStealPass("") }),
		ransom:   widgets.NewButton("Pay the ransom…", func() { errand.AskRansom(v.Env, v.pupil().Sheet) }),
	}
	back := widgets.NewButton("Party board", v.showBoard).WithIcon(theme.NavigateBackIcon())
	top := widgets.LeadRow(c.name, c.ransom, c.level, c.sawPass,
		widgets.NewButton("Already knows…", v.askKnown),
		widgets.NewButton("Print", c.print).WithIcon(theme.DocumentPrintIcon()),
		widgets.MenuButton("More", c.menu))
	figures := widgets.Columns{widgets.Rest, widgets.Fit, 6, widgets.Fit}.Row(
		c.about, c.practice.Link, widgets.Blank(), c.slots.Link)
	course := widgets.Columns{widgets.Fit, 2, widgets.Fit, 6, widgets.Rest, 6, widgets.Fit}.Row(
		back, widgets.Blank(), sections, widgets.Blank(),
		widgets.TightVBox(c.progress, c.bar), widgets.Blank(), widgets.MenuButton("Someone else", v.characterMenu))
	c.box = widgets.Padded(2, 0, 2, 2, widgets.VBox(widgets.TightVBox(top, figures), widgets.Reserved(32, course)))
	return c
}

func (c *pupilHead) set(p *school.Pupil) {
	sheet := p.Sheet
	c.name.Set(sheet.Name)
	calling := sheet.ClassAndLevel(p.Rules.Characters)
	if sheet.Status != roster.Active {
		calling += ", " + string(sheet.Status)
	}
	about := fmt.Sprintf("%s, %s.", calling, chronicle.FormatGold(sheet.Gold))
	if p.DoesFencing() {
		about += " " + p.MembershipText() + "."
	} else if p.Away {
		about += " Away."
	}
	c.about.Set(about)
	widgets.ShowIf(p.DoesFencing(), c.sawPass)
	c.slots.SetAs(explain.Count(p.FreeSlots().Total(), "free slot", "free slots"), p.FreeSlots())
	c.practice.Set(p.PracticeMinutes(), " min practice a day")
	widgets.ShowIf(p.PracticeMinutes().Total() > 0, c.practice.Link)
	widgets.ShowIf(sheet.Ransom > 0, c.ransom)
	widgets.EnableIf(p.CheckCanLevelUp() == nil, c.level)
	c.level.SetImportance(highlightIf(sheet.LevelDue(p.Rules.Characters)))
	course := p.PresentCourse()
	widgets.ShowIf(course != nil, c.bar)
	if course == nil {
		c.progress.SetTinted("No course is under way.", widgets.Muted)
	} else {
		done := course.DaysDone(p.Today)
		text := fmt.Sprintf("%s: %s, %d of %d days done", course.Name, explain.Lower(p.ProgressText(course)), done, course.Days)
		c.progress.SetTinted(text, theme.ColorNameForeground)
		c.bar.Set(done, course.Days)
	}
}

// characterMenu turns to any character.
func (v *view) characterMenu() (items []*fyne.MenuItem) {
	for _, c := range v.Campaign().PartyFirst() {
		items = append(items, &fyne.MenuItem{Label: c.Name, Checked: c.ID == v.id, Action: func() { v.turnTo(c.ID, "") }})
	}
	return items
}

func (c *pupilHead) print() {
	p := c.pupil()
	label, reader := p.Sheet.Name, report.PlayersCopy(c.Campaign())
	if !p.Sheet.IsVisiblePC() {
		label, reader = label+", for the GM", report.Copy{}
	}
	one := func() (report.Document, error) { return report.Training(p, reader) }
	party := func() (report.Document, error) { return report.PartyTraining(c.Campaign(), c.Party()) }
	c.Print(
		widgets.Edition{Label: label, Suffix: "training", Compose: one},
		widgets.Edition{Label: "The whole party", Compose: party},
	)
}

func (c *pupilHead) menu() []*fyne.MenuItem {
	p := c.pupil()
	var items []*fyne.MenuItem
	if p.DoesFencing() {
		items = append(items, widgets.MenuItem("Rank and standing…", p.School != "" || p.Disgraced || len(p.Angered) > 0, c.askStanding))
	}
	if p.DoesKungFu() {
		items = append(items, widgets.MenuItem("Lapse…", len(p.StudiesIn(school.Technique, school.Mastered)) > 0, c.askLapse))
	} else if c.Games().Plays(combat.OSRIC) {
		items = append(items, widgets.MenuItem("Take up kung-fu", true, func() { c.turnTo(c.id, p.Rules.KungFu.Techniques[0].Name) }))
	}
	return append(items,
		widgets.MenuItem("Pause the course", p.Course() != nil, func() { c.tryRequest(school.Request{Act: school.Pause}) }),
		widgets.MenuItem("Mark as away", p.CanTrain(), func() { c.tryRequest(school.Request{Act: school.GoAway}) }),
		widgets.MenuItem("Mark as back", p.Away, func() { c.tryRequest(school.Request{Act: school.ComeBack}) }),
		widgets.MenuItem("Open the chronicle", true, func() { c.Go(widgets.CampaignPage, widgets.Visit{ID: c.id}) }),
		widgets.MenuItem("Open the character sheet", true, func() { c.Go(widgets.RosterTab, widgets.Visit{ID: c.id}) }),
	)
}
