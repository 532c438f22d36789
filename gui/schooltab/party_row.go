package schooltab

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"muster/domain/chronicle"
	"muster/domain/explain"
	"muster/domain/school"
	"muster/gui/widgets"
)

// mostNamed is how many passes and techniques a row names. More than that are counted.
const mostNamed = 4

// mostRowHeight is the tallest that a row grows on a large screen.
const mostRowHeight = 110

// partyRow is one character on the party board. A tap on it opens their ladder.
type partyRow struct {
	board                   *partyBoard
	pupil                   *school.Pupil
	tile                    *widgets.Tile
	tick                    *widgets.CheckBox
	name, about             *widgets.Text
	school, knows           *widgets.Text
	ladder                  *widgets.Rows[*rungRow]
	course, when, looseEnds *widgets.Text
	bar                     *widgets.Bar
	slots                   *widgets.Figure
	level                   *widgets.Link
}

func (r *partyRow) Content() fyne.CanvasObject { return r.tile }

func (b *partyBoard) newRow() *partyRow {
	r := &partyRow{
		board: b, name: widgets.Paragraph("").Bold(), about: note("").Small(),
		school: widgets.Paragraph(""), knows: note("").Small(), ladder: widgets.NewRows(widgets.TightVBox(), newRungRow),
		course: widgets.Paragraph(""), when: note("").Small(), bar: widgets.NewBar(theme.ColorNamePrimary),
		looseEnds: widgets.Paragraph("").Small(), slots: widgets.NewFigure("Free proficiency slots", widgets.Words("").Small()),
	}
	r.tick = widgets.NewCheckBox("", func(on bool) {
		b.ticked[r.pupil.Character] = on
		b.Redraw()
	})
	levelUp := widgets.Words("Level up…").Small().Bold().Tinted(theme.ColorNameWarning)
	r.level = widgets.NewLink(levelUp, func() { b.rolls.AskLevelUp(r.pupil) })
	cells := widgets.Columns{widgets.Fit, -4.2, 42, -3, -4, 6, -3.2}.Row(
		r.tick,
		widgets.TightVBox(r.name, r.about),
		r.ladder.Box,
		widgets.TightVBox(r.school, r.knows),
		widgets.TightVBox(r.course, r.bar, r.when),
		widgets.Blank(),
		widgets.TightVBox(widgets.HBox(r.slots.Link, r.level), r.looseEnds))
	r.tile = widgets.NewTile(0).Holding(widgets.Reserved(46, cells))
	r.tile.OnTapped = func() { b.turnTo(r.pupil.Character, "") }
	return r
}

// set shows a pupil. cannotStart is why no course can be proposed to them, if none can.
func (r *partyRow) set(p *school.Pupil, cannotStart error) {
	r.pupil = p
	sheet := p.Sheet
	ticked := r.board.ticked[p.Character]
	r.tile.Set(sheet.Name, "", widgets.Dim, ticked)
	r.tick.Bind(ticked)
	r.name.Set(sheet.Name)
	r.about.Set(sheet.ClassAndLevel(p.Rules.Characters) + ", " + chronicle.FormatGold(sheet.Gold))
	r.school.Set(p.SchoolText())
	widgets.ShowIf(p.DoesFencing(), r.school, r.ladder.Box)
	r.knows.SetOrHide(knownText(p))
	rungs := p.Ladder()
	slices.Reverse(rungs)
	r.ladder.Show(len(rungs), func(i int, row *rungRow) { row.set(rungs[i]) })
	r.setCourse(cannotStart)
	r.slots.SetAs(explain.Count(p.FreeSlots().Total(), "free slot", "free slots"), p.FreeSlots())
	widgets.ShowIf(sheet.LevelDue(p.Rules.Characters), r.level)
	r.looseEnds.SetOrHide(strings.Join(p.LooseEnds(), "\n"))
}

func (r *partyRow) setCourse(cannotStart error) {
	p := r.pupil
	course := p.PresentCourse()
	widgets.ShowIf(course != nil, r.bar)
	if course == nil {
		tint := theme.ColorNameWarning
		if cannotStart != nil && p.CanTrain() {
			tint = widgets.Muted
		}
		r.course.SetTinted(explain.Capital(cmp.Or(p.Absence(), "idle")), tint)
		r.when.SetOrHide(whyIdle(cannotStart))
		return
	}
	r.bar.Set(course.DaysDone(p.Today), course.Days)
	r.when.SetOrHide(p.CourseText(course))
	tint := theme.ColorNameForeground
	if course.Paused() {
		tint = theme.ColorNameWarning
	}
	r.course.SetTinted(course.Name, tint)
}

// whyIdle is the gist of why no course is proposed, where the rest of the row does not show that.
func whyIdle(cannotStart error) string {
	if refusals, barred := errors.AsType[school.Refusals](cannotStart); barred {
		return refusals[0].Short
	}
	if cannotPay, lacksGold := errors.AsType[school.CannotPay](cannotStart); lacksGold {
		return explain.Capital(cannotPay.Error())
	}
	return ""
}

// knownText names the pupil's passes and techniques, or counts them if they are many.
func knownText(p *school.Pupil) string {
	passes, techniques := p.KnownPasses(), p.KnownTechniques()
	if len(passes)+len(techniques) <= mostNamed {
		return strings.Join(slices.Concat(passes, techniques), ", ")
	}
	var counts []string
	if len(passes) > 0 {
		counts = append(counts, explain.Count(len(passes), "pass", "passes"))
	}
	if len(techniques) > 0 {
		counts = append(counts, explain.Count(len(techniques), "technique", "techniques"))
	}
	return explain.List(counts, "and")
}

// mostPips is how many pips the widest rung of a small ladder has room for.
const mostPips = 4

// rungRow is a tier of the small ladder: a pip for each pass, filled if it is mastered.
type rungRow struct {
	box  *fyne.Container
	pips *widgets.Rows[*pip]
}

func (r *rungRow) Content() fyne.CanvasObject { return r.box }

type pip struct{ dot *widgets.Swatch }

func (p *pip) Content() fyne.CanvasObject { return p.dot }

func newRungRow() *rungRow {
	newPip := func() *pip { return &pip{widgets.Dot(theme.ColorNameSeparator)} }
	r := &rungRow{pips: widgets.NewRows(container.New(layout.NewCustomPaddedHBoxLayout(2)), newPip)}
	r.box = container.NewCenter(r.pips.Box)
	return r
}

func (r *rungRow) set(rung school.Rung) {
	r.pips.Show(min(rung.Places, mostPips), func(i int, p *pip) {
		if i < rung.Known {
			p.dot.Tint(theme.ColorNamePrimary)
		} else {
			p.dot.Tint(theme.ColorNameSeparator)
		}
	})
}
