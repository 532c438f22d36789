package schooltab

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/report"
	"muster/domain/school"
	"muster/gui/widgets"
)

// groupAct is something that the board's buttons do to several pupils at once.
type groupAct struct {
	act school.Act
	// label has a place for how many pupils the act applies to.
	label   string
	applies func(*school.Pupil) bool
}

var groupActs = []groupAct{
	{school.RollStolenPasses, "Roll thefts (%d)", (*school.Pupil).HasStolenPassToRoll},
	{school.Pause, "Pause (%d)", func(p *school.Pupil) bool { return p.Course() != nil }},
	{school.Resume, "Resume (%d)", func(p *school.Pupil) bool { return p.CanTrain() && p.Course() == nil && p.PresentCourse() != nil }},
	{school.GoAway, "Mark away (%d)", (*school.Pupil).CanTrain},
	{school.ComeBack, "Mark back (%d)", func(p *school.Pupil) bool { return p.Away }},
}

// partyBoard shows the learning of every PC, and acts on those who are ticked or, with none ticked, on all.
type partyBoard struct {
	*view
	box, tools   fyne.CanvasObject
	ticked       map[entity.ID]bool
	start, check *widgets.Button
	acts         *widgets.Buttons
	hint         *widgets.Text
	rows         *widgets.Rows[*partyRow]
}

func newPartyBoard(v *view) *partyBoard {
	b := &partyBoard{
		view: v, ticked: map[entity.ID]bool{}, hint: note("").Small(),
		start: widgets.NewButton("", nil), check: widgets.NewButton("", nil).Primary(), acts: widgets.NewButtonRow(),
	}
	b.rows = widgets.NewRows(container.New(spreadColumn(mostRowHeight)), b.newRow)
	printButton := widgets.NewButton("Print", b.print).WithIcon(theme.DocumentPrintIcon())
	top := widgets.Columns{widgets.Fit, 6, widgets.Rest, widgets.Fit, widgets.Fit}.Row(
		widgets.Words("Party board").Large(), widgets.Blank(), b.hint, printButton, widgets.MenuButton("Someone else", v.characterMenu))
	b.tools = widgets.LeadRow(b.acts.Box, b.start, b.check)
	b.box = widgets.Card(widgets.WithHeader(widgets.VBox(top, b.tools), widgets.Scrolled(b.rows.Box)))
	return b
}

func (b *partyBoard) refresh() {
	party := b.Party()
	chosen := b.tickedAmong(party)
	switch {
	case len(party) == 0:
		b.hint.Set("No PC with a class is in play. Add the party on the Roster tab, or turn to someone else.")
	case len(chosen) == 0:
		chosen = party
		b.hint.Set("The buttons act on the whole party, or on those whom you tick. Click a row for that character's ladder.")
	default:
		b.hint.Set("The buttons act on the " + explain.Count(len(chosen), "character", "characters") + " ticked.")
	}
	var startable []*school.Pupil
	proposed := 0
	b.rows.Show(len(party), func(i int, r *partyRow) {
		p := party[i]
		_, cannotStart := p.Proposal()
		r.set(p, cannotStart)
		_, lacksGold := errors.AsType[school.CannotPay](cannotStart)
		switch {
		case !slices.Contains(chosen, p):
		case cannotStart == nil:
			startable = append(startable, p)
			proposed++
		case lacksGold:
			startable = append(startable, p)
		}
	})
	b.start.Set(startLabel(proposed) + "…")
	b.start.OnTapped = func() { b.askStartCourses(startable) }
	widgets.ShowIf(len(startable) > 0, b.start)
	b.setCheckButton(party, chosen)
	b.start.SetImportance(highlightIf(proposed > 0 && !b.check.Visible()))
	b.acts.Set(b.actsFor(chosen), false)
	// Nothing else can be done while dice are waited for.
	widgets.ShowIf(b.PendingLearning() == "", b.tools)
}

func (b *partyBoard) tickedAmong(party []*school.Pupil) []*school.Pupil {
	return slices.DeleteFunc(slices.Clone(party), func(p *school.Pupil) bool { return !b.ticked[p.Character] })
}

// setCheckButton offers to let time pass until the first of the chosen pupils' courses ends.
func (b *partyBoard) setCheckButton(party, chosen []*school.Pupil) {
	day, running := school.FirstCourseEnd(chosen)
	widgets.ShowIf(running, b.check)
	if !running {
		return
	}
	then := "to finish retraining"
	if checks := school.ChecksBy(party, day); checks > 0 {
		then = "and roll " + explain.Count(checks, "check", "checks")
	}
	days := int(day - b.Campaign().Settings.Today)
	b.check.Set(fmt.Sprintf("Advance %s, %s", explain.Count(days, "day", "days"), then))
	b.check.OnTapped = func() { b.Try(b.rolls.Advance(func() error { return b.AdvanceTo(day, calendar.Pace{}) })) }
}

func (b *partyBoard) actsFor(chosen []*school.Pupil) (actions []widgets.Action) {
	for _, group := range groupActs {
		var requests []school.Request
		for _, p := range chosen {
			if !group.applies(p) {
				continue
			}
			r := school.Request{Act: group.act, Character: p.Character}
			if group.act == school.Resume {
				r.Subject = p.PresentCourse().Name
			}
			requests = append(requests, r)
		}
		if requests != nil {
			do := func() { b.Try(b.requestForAll(requests)) }
			actions = append(actions, widgets.Action{Label: fmt.Sprintf(group.label, len(requests)), Do: do})
		}
	}
	return actions
}

func (b *partyBoard) print() {
	board := func(reader report.Copy) func() (report.Document, error) {
		return func() (report.Document, error) { return report.PartyBoard(b.Party(), reader) }
	}
	sheets := func() (report.Document, error) { return report.PartyTraining(b.Campaign(), b.Party()) }
	b.Print(
		widgets.Edition{Label: "GM's copy", Compose: board(report.Copy{})},
		widgets.Edition{Label: "Players' copy", Suffix: "(players)", Compose: board(report.PlayersCopy(b.Campaign()))},
		widgets.Edition{Label: "A training sheet each", Compose: sheets},
	)
}
