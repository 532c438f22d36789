package armytab

import (
	"cmp"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// askRecruits asks how many men join a unit. It proposes as many as would fill the gaps in its ranks.
func askRecruits(env *widgets.Env, u *army.Unit) {
	men := widgets.NewInput("")
	if gaps := u.Full - u.Living(); gaps > 0 {
		men = widgets.NumberInput(gaps)
	}
	env.Ask(widgets.Form{
		Title: "Recruits for " + u.Name, Verb: "Recruit them", Fields: []*widgets.Field{men},
		Body: []fyne.CanvasObject{
			widgets.Labelled("How many men", men),
			parts.Advice("They fill the gaps in the ranks first, and count as raw for a month or until they have fought."),
		},
		Submit: func() error {
			var count int
			if err := men.Read(&count); err != nil {
				return err
			}
			return env.Recruit(u.ID, count)
		},
	})
}

// askSplit asks which men leave to form a new army, and shows it in the other pane.
func (p *pane) askSplit() {
	force := p.env.Campaign().Force(p.ID)
	name := widgets.NewInput(p.env.Campaign().ArmyNames().Unique("Detachment"))
	men := parts.NewMenForm("Leaving", force.Units, func(*army.Unit) int { return 0 })
	p.env.Ask(widgets.Form{
		Title: "Split " + force.Army.Name, Verb: "Split them off", Fields: append([]*widgets.Field{name}, men.Fields...),
		Body: []fyne.CanvasObject{
			widgets.Labelled("The new army's name", name), men.Box,
			parts.Advice("The wounded, the casters and the leader stay. The new army has the same paymaster."),
		},
		Submit: func() error {
			leaving, err := men.Read()
			if err != nil {
				return err
			}
			id, err := p.env.SplitArmy(p.ID, name.Text, leaving)
			if err == nil {
				p.tab.show(p.other(), id)
			}
			return err
		},
	})
}

// askMerge asks which army joins this one. It proposes that of the other pane.
func (p *pane) askMerge() {
	own := p.env.Campaign().Armies.Get(p.ID)
	other := widgets.NewPicker(widgets.ArmyOptions(p.otherArmies()), nil)
	other.Bind(p.other().ID)
	p.env.Ask(widgets.Form{
		Title: "Which army joins " + own.Name + "?", Verb: "Merge them",
		Body: []fyne.CanvasObject{
			other,
			parts.Advice("That army is disbanded. Its units keep their honours, and like units become one. " +
				own.Name + " keeps its own leader, place and paymaster."),
		},
		Submit: func() error { return p.env.MergeArmies(p.ID, other.Value()) },
	})
}

// askPlace asks where an army is, or where it will be and when.
func (p *pane) askPlace() {
	c := p.env.Campaign()
	a := c.Armies.Get(p.ID)
	place := widgets.NewInput(cmp.Or(a.Post.Goal, a.Post.Place)).Hinted("Such as Greyford")
	when := widgets.NewInput("")
	if a.Post.Marching() {
		when = widgets.NewInput(strconv.Itoa(int(a.Post.Arrival - c.Settings.Today)))
	}
	when.Hinted("It is there now")
	p.env.Ask(widgets.Form{
		Title: fmt.Sprintf("Where is %s?", a.Name), Verb: "Keep", Width: 480, Fields: []*widgets.Field{place, when},
		Body: []fyne.CanvasObject{
			widgets.Columns{widgets.Rest, 220}.Row(
				widgets.Labelled("Place", place), widgets.Labelled("Arrives: a date, or days from now", when)),
			parts.Advice("An arrival goes on the calendar."),
		},
		Submit: func() error {
			if entity.Tidy(when.Text) == "" {
				return p.env.SetPlace(p.ID, place.Text)
			}
			day, err := parts.ReadDay(p.env, when.Text)
			when.Flag(err)
			if err != nil {
				return err
			}
			return p.env.March(p.ID, place.Text, day)
		},
	})
}
