package schooltab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/gui/widgets"
)

const rankNote = "An instructor knows the Basic and Difficult Passes and a master all ten, with slots to match. Neither pays dues."

// joinForm asks on what terms a character joins a school.
type joinForm struct {
	*view
	rank               *widgets.Segments[school.Rank]
	test               *widgets.Picker[string]
	veteran, spendSlot *widgets.CheckBox
	tag                *priceTag
}

func (v *view) askJoin() {
	p := v.pupil()
	s, err := p.Rules.Fencing.School(v.school)
	if !v.Try(err) {
		return
	}
	f := &joinForm{view: v, tag: newPriceTag("Join for life")}
	f.rank = widgets.NewSegments(widgets.Options(school.Ranks()), func(rank school.Rank) {
		f.rank.Bind(rank)
		f.update()
	})
	f.rank.Bind(school.Member)
	checks := widgets.OptionsOf(roster.AbilityNames(), func(a string) (string, string) { return a, "Roll a " + a + " check" })
	f.test = widgets.NewPicker(widgets.WithNone("None, or passed in play", checks), nil)
	f.veteran = watchedTick("Already a member, with this year's dues paid", false, f.update)
	entry := p.EntryForASlot(s)
	f.spendSlot = watchedTick("Spend a free slot on "+entry+", to be admitted", entry != "", f.update)
	f.spendSlot.Hidden = entry == ""
	f.update()
	noSword := widgets.Paragraph("").Tinted(theme.ColorNameWarning)
	noSword.SetOrHide(explain.Sentence(p.ClassRefusals().Error()))
	const terms = "Dues are %s gp a year. Only someone who is already a full member has a first pass free. "
	v.Ask(widgets.Form{
		Title: p.Sheet.Name + " joins " + s.Name, Width: 480, Confirm: f.tag.button,
		Body: []fyne.CanvasObject{
			widgets.Labelled("Rank", f.rank.Box), widgets.Labelled("Entry test", f.test), f.spendSlot, f.veteran,
			note(fmt.Sprintf(terms, explain.Number(p.Terms(s.Name).Dues)) + rankNote), noSword, f.tag.notice,
		},
		Submit: func() error { return v.request(f.read()) },
	})
}

func (f *joinForm) read() school.Request {
	return school.Request{
		Act: school.Join, School: f.school, Rank: f.rank.Value(), Test: f.test.Value(),
		Veteran: f.veteran.Checked, SpendSlots: f.spendSlot.Checked,
	}
}

func (f *joinForm) update() { f.tag.setFor(f.pupil(), f.read()) }

func (v *view) askStanding() {
	p := v.pupil()
	rank := widgets.NewSegments(widgets.Options(school.Ranks()), nil)
	leave := widgets.NewCheckBox("Has the school's leave to teach", nil)
	disgraced := widgets.NewCheckBox("In disgrace, for letting a pass be stolen", nil)
	rank.Bind(p.Rank)
	leave.Bind(p.MayTeach)
	disgraced.Bind(p.Disgraced)
	member := widgets.VBox(widgets.Labelled("Rank in "+p.School, rank.Box), note(rankNote), leave)
	member.Hidden = p.School == ""
	body := []fyne.CanvasObject{member, disgraced}
	angry := make([]*widgets.CheckBox, len(p.Angered))
	for i, name := range p.Angered {
		angry[i] = widgets.NewCheckBox(name+" is still angry at a theft", nil)
		angry[i].Bind(true)
		body = append(body, angry[i])
	}
	v.Ask(widgets.Form{Title: "The standing of " + p.Sheet.Name, Width: 480, Verb: "Keep", Body: body, Submit: func() error {
		var angered []string
		for i, tick := range angry {
			if tick.Checked {
				angered = append(angered, p.Angered[i])
			}
		}
		return v.Together(func() error {
			if rank.Value() != p.Rank {
				if err := v.Learn(school.Request{Act: school.Promote, Character: v.id, Rank: rank.Value()}); err != nil {
					return err
				}
			}
			return v.SetSchoolStanding(v.id, leave.Checked, disgraced.Checked, angered)
		})
	}})
}

func (v *view) askTerms() {
	name := v.school
	terms := v.pupil().Terms(name)
	dues, fee := widgets.AdjustableInput(terms.Dues), widgets.AdjustableInput(terms.Fee)
	sign := widgets.NewInput(terms.Sign)
	v.Ask(widgets.Form{
		Title: "The terms of " + name, Verb: "Keep", Fields: []*widgets.Field{dues, fee, sign},
		Body: []fyne.CanvasObject{
			widgets.EvenRow(widgets.Labelled("Dues, gp a year", dues), widgets.Labelled("Fee, gp for each tier of a pass", fee)),
			widgets.Labelled("The secret sign", sign),
			note("The rules name no signs, so the first is Muster's own. It prints on members' training sheets."),
		},
		Submit: func() error {
			if err := dues.Read(&terms.Dues); err != nil {
				return err
			}
			if err := fee.Read(&terms.Fee); err != nil {
				return err
			}
			terms.Sign = entity.Tidy(sign.Text)
			return v.SetSchoolTerms(name, terms)
		},
	})
}
