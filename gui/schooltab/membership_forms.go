package schooltab

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/gui/widgets"
)

const rankNote = "A full member may start with one pass. " +
	"An instructor knows the Basic and Difficult Passes and a master all ten, with slots to match."

func (v *view) askJoin() {
	p := v.pupil()
	name := v.school
	rank := widgets.NewSegments(widgets.Options(school.Ranks()), nil)
	rank.Bind(school.Member)
	veteran := widgets.NewCheckBox("Already a member, with this year's dues paid", nil)
	checks := widgets.OptionsOf(roster.AbilityNames(), func(a string) (string, string) { return a, "Roll a " + a + " check" })
	test := widgets.NewPicker(widgets.WithNone("None, or passed in play", checks), nil)
	v.Ask(widgets.Form{
		Title: p.Sheet.Name + " joins " + name, Width: 480, Verb: "Join for life",
		Body: []fyne.CanvasObject{
			widgets.Labelled("Rank", rank.Box), widgets.Labelled("Entry test", test), veteran,
			note(fmt.Sprintf("Dues of %s gp fall today and each year after. %s", explain.Number(p.Terms(name).Dues), rankNote)),
		},
		Submit: func() error {
			r := school.Request{Act: school.Join, School: name, Rank: rank.Value(), Test: test.Value(), Veteran: veteran.Checked}
			return v.request(r)
		},
	})
}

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

func (v *view) askRansom() {
	captive := v.pupil().Sheet
	payer := widgets.NewPicker(widgets.OptionsOf(v.Campaign().Characters.All(), func(c *roster.Character) (entity.ID, string) {
		return c.ID, c.Name + " (" + chronicle.FormatGold(c.Gold) + ")"
	}), nil)
	payer.Bind(captive.ID)
	v.Ask(widgets.Form{
		Title: fmt.Sprintf("Who pays %s gp for %s?", explain.Number(captive.Ransom), captive.Name),
		Verb:  "Pay", Body: []fyne.CanvasObject{payer},
		Submit: func() error { return v.PayRansom(captive.ID, payer.Value()) },
	})
}
