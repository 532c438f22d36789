package schooltab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/gui/widgets"
)

func (v *view) askLevelUp() { v.rolls.AskLevelUp(v.pupil()) }

// swordOptions are the pupil's swords or, for all, every one-handed sword with theirs first.
func swordOptions(p *school.Pupil, all bool) []widgets.Option[string] {
	swords := p.Swords()
	for _, w := range p.Rules.Weapons.Weapons {
		if (all || len(p.Swords()) == 0) && w.OneHandedSword() && !slices.Contains(swords, w.Name) {
			swords = append(swords, w.Name)
		}
	}
	return widgets.OptionsOf(swords, func(s string) (string, string) { return s, explain.Capital(s) })
}

// swordPicker offers swordOptions, for a pass that has been seen or is known already.
func swordPicker(p *school.Pupil, all bool) *widgets.Picker[string] {
	picker := widgets.NewPicker(swordOptions(p, all), nil)
	picker.Bind(cmp.Or(p.UsualSword(), school.DuelingSword))
	return picker
}

// mastersOf offers the other living characters who have mastered a subject, after an option for nobody.
func (v *view) mastersOf(nobody, subject string) []widgets.Option[entity.ID] {
	var options []widgets.Option[entity.ID]
	for _, other := range v.Pupils() {
		if other.Character != v.id && other.Knows(subject) && other.Sheet.Status != roster.Dead {
			options = append(options, widgets.Option[entity.ID]{Value: other.Character, Label: other.Sheet.Name})
		}
	}
	return widgets.WithNone(nobody, options)
}

func (v *view) askStealPass(seen string) {
	p := v.pupil()
	user := widgets.NewPicker[entity.ID](nil, nil)
	sword := swordPicker(p, true)
	var pass *widgets.Picker[string]
	pick := func(name string) {
		pass.Bind(name)
		user.Offer(v.mastersOf("Nobody on the roster", name))
		user.Bind(0)
	}
	open := slices.DeleteFunc(school.Subjects(p.Rules), func(s school.Subject) bool {
		refusals, err := p.StealPassRefusals(s, "", 0)
		return s.Name != seen && (err != nil || len(refusals) > 0 && len(p.Swords()) > 0)
	})
	options := widgets.OptionsOf(open, func(s school.Subject) (string, string) { return s.Name, s.Name + " (" + s.About + ")" })
	pass = widgets.NewPicker(options, pick).Hinted("Choose the pass")
	pick(seen)
	v.Ask(widgets.Form{
		Title: p.Sheet.Name + " saw a pass", Width: 500, Verb: "Roll to understand it",
		Body: []fyne.CanvasObject{
			widgets.Labelled("The pass", pass),
			widgets.EvenRow(widgets.Labelled("Made with", sword), widgets.Labelled("Made by", user)),
			note("Only an onlooker can steal a pass: not its victim, and nobody who was fighting. " +
				"One who understands it practises until the next level, and then rolls to master it."),
		},
		Submit: func() error {
			if pass.Value() == "" {
				return errors.New("choose the pass that was seen")
			}
			v.show(v.id, pass.Value())
			return v.request(school.Request{Act: school.StealPass, Subject: pass.Value(),
				Weapon: sword.Value(), Teacher: user.Value()})
		},
	})
}

// tickList is a tick for each of some subjects.
type tickList struct {
	subjects []school.Subject
	ticks    []*widgets.CheckBox
}

func (l *tickList) add(s school.Subject, label string) *widgets.CheckBox {
	tick := widgets.NewCheckBox(label, nil)
	l.subjects = append(l.subjects, s)
	l.ticks = append(l.ticks, tick)
	return tick
}

// submit makes a form's Submit, which passes on the subjects that the GM has ticked.
func (l *tickList) submit(do func([]school.Subject) error) func() error {
	return func() error {
		var ticked []school.Subject
		for i, tick := range l.ticks {
			if tick.Checked && !tick.Disabled() {
				ticked = append(ticked, l.subjects[i])
			}
		}
		if ticked == nil {
			return errors.New("tick at least one")
		}
		return do(ticked)
	}
}

// askKnown enters everything that a veteran knows in one go.
func (v *view) askKnown() {
	p := v.pupil()
	var list tickList
	grids := map[string]*fyne.Container{}
	body := widgets.VBox()
	subjects := slices.DeleteFunc(school.Subjects(p.Rules), func(s school.Subject) bool {
		if s.Kind == school.Technique {
			return !p.DoesKungFu() && !p.Games.Plays(combat.OSRIC)
		}
		return !p.DoesFencing()
	})
	own := func(s school.Subject) bool {
		return s.School != "" && s.School == p.School || s.Kind == school.Technique && p.Sheet.HasClass(p.Rules.KungFu.Monk)
	}
	others := slices.DeleteFunc(slices.Clone(subjects), own)
	owned := slices.DeleteFunc(subjects, func(s school.Subject) bool { return !own(s) })
	for _, s := range append(owned, others...) {
		title := string(sectionOf[s.Kind])
		label := s.Name
		if s.Kind == school.Pass {
			title = s.School + ", by tier"
		}
		if s.Tier > 0 {
			label = fmt.Sprintf("%d. %s", s.Tier, s.Name)
		}
		if grids[title] == nil {
			grids[title] = widgets.Grid(4)
			body.Add(widgets.TightVBox(widgets.Line(title).Bold(), grids[title]))
		}
		tick := list.add(s, label)
		tick.Bind(p.Knows(s.Name))
		widgets.EnableIf(!tick.Checked, tick)
		grids[title].Add(tick)
	}
	sword := swordPicker(p, false)
	date := widgets.NewInput("").Hinted("Such as " + p.Calendar.Format(p.Today))
	level := widgets.NewInput("").Hinted("As then")
	cost := note("No time, fee or roll. Each pass and style takes a slot.")
	swordCell := widgets.Labelled("Sword for the passes", sword)
	if !p.DoesFencing() {
		cost.Set("No time, fee or roll.")
		swordCell.Hide()
	}
	foot := widgets.Columns{widgets.Rest, 190, 90, 170}.Row(
		cost, widgets.Labelled("Learned on, if earlier", date), widgets.Labelled("At level", level), swordCell)
	v.Ask(widgets.Form{
		Title: "What " + p.Sheet.Name + " already knows", Width: 860, Verb: "Record them", Fields: []*widgets.Field{date, level},
		Body: []fyne.CanvasObject{widgets.ScrollPast(380, body), foot},
		Submit: list.submit(func(ticked []school.Subject) error {
			grant, err := learnedEarlier(p, date.Text, level.Text)
			if err != nil {
				return err
			}
			grant.Weapon = sword.Value()
			return v.offeringOverrule(grant, func(r school.Request) error { return v.RecordKnown(r, ticked...) })
		}),
	})
}

// learnedEarlier reads the day and the level at which something was learned. Either may be blank.
func learnedEarlier(p *school.Pupil, date, level string) (r school.Request, err error) {
	r.Character = p.Character
	r.Level, err = widgets.ReadOptional(level)
	if err != nil || entity.Tidy(date) == "" {
		return r, err
	}
	day, err := p.Calendar.Parse(date)
	r.On = &day
	return r, err
}

func (v *view) askLapse() {
	p := v.pupil()
	var list tickList
	grid := widgets.Grid(2)
	for _, study := range p.StudiesIn(school.Technique, school.Mastered) {
		grid.Add(list.add(p.SubjectOf(&study), study.Name))
	}
	v.Ask(widgets.Form{
		Title: "Which did " + p.Sheet.Name + " fail to practise?", Verb: "They lapse",
		Body: []fyne.CanvasObject{grid, note("Retraining takes a month for each chamber, and no roll.")},
		Submit: list.submit(func(ticked []school.Subject) error {
			return v.LearnEach(school.Request{Act: school.Lapse, Character: v.id}, ticked)
		}),
	})
}
