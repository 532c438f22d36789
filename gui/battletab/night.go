package battletab

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/gui/parts"
	"muster/gui/phraseline"
	"muster/gui/widgets"
)

// nightForm is the dialog between two days of a battle.
type nightForm struct {
	widgets.Form
	*view
	// arrivals has each side's reinforcements, as typed.
	arrivals [2]*widgets.Field
	wounded  []*healingRow
	scale    *widgets.Field
}

type healingRow struct {
	battle.Healing
	numbers parts.Numbers
}

// askNight asks for reinforcements, healing and the scale, and opens the next day.
func (v *view) askNight() {
	b := v.battle()
	day := b.State.Day + 1
	f := &nightForm{view: v}
	f.Form = widgets.Form{Title: fmt.Sprintf("The night before day %d", day), Width: 680, Verb: fmt.Sprintf("Begin day %d", day)}
	for _, side := range battle.Sides() {
		f.addReinforcements(b, side)
	}
	f.addHealing(b)
	f.addScale(b)
	f.Submit = func() error { return f.Together(func() error { return f.beginDay(b.ID) }) }
	v.Ask(f.Form)
}

func (f *nightForm) addReinforcements(b *battle.Battle, side battle.Side) {
	var beside []fyne.CanvasObject
	if idle := f.Campaign().Armies.Where(func(a *army.Army) bool { return !b.HasArmy(a.ID) }); len(idle) > 0 {
		typeName := func(id entity.ID) { f.arrivals[side].SetText(f.Campaign().Armies.Get(id).Name) }
		armies := widgets.NewPicker(widgets.ArmyOptions(idle), typeName).Hinted("Or an army")
		beside = append(beside, widgets.Columns{150}.Row(armies))
	}
	line := phraseline.New(f.Env, "Reinforcements, such as “40 archers in chain”", f.DescribeReinforcements, nil, beside...)
	name := widgets.Line(b.ArmyName(side)).Bold().Tinted(widgets.SideColor(side))
	returning := widgets.NewFigure("Wounded who return by morning", widgets.Words(""))
	returning.Set(b.ReturningAP(side), " AP of wounded return")
	f.arrivals[side] = line.Field
	f.Fields = append(f.Fields, line.Field)
	f.Body = append(f.Body, widgets.TightVBox(widgets.LeadRow(name, returning.Link), line.Box))
}

func (f *nightForm) addHealing(b *battle.Battle) {
	columns := widgets.Columns{widgets.Rest, 120, 64, 64}
	rows := widgets.TightVBox()
	var poolTitle string
	for _, h := range b.State.Heroes {
		if h.Condition != battle.Present || (h.HP == h.MaxHP && h.DP == h.MaxDP) {
			continue
		}
		row := &healingRow{Healing: battle.Healing{Hero: h.ID, HP: h.HP, DP: h.DP}}
		hp, dp := row.numbers.Pool(&row.HP, h.MaxHP), row.numbers.Pool(&row.DP, h.MaxDP)
		dp.Hidden = h.MaxDP == 0
		if !dp.Hidden {
			poolTitle = "Pool"
		}
		f.wounded = append(f.wounded, row)
		f.Fields = append(f.Fields, hp, dp)
		rows.Add(columns.Row(widgets.Line(h.Name), widgets.Line(h.Health()).Tinted(widgets.Muted), hp, dp))
	}
	if len(f.wounded) > 0 {
		titles := columns.Titles("Healing by morning", "Now", "Hit points", poolTitle)
		f.Body = append(f.Body, titles, widgets.ScrollPast(260, rows))
	}
}

// morning is how the battle would stand at dawn, with the reinforcements that have been typed.
func (f *nightForm) morning(b *battle.Battle) battle.Course {
	course := b.Course()
	course.Over = false
	course.PassNight()
	for _, side := range battle.Sides() {
		course.Reinforce(side, f.ReinforcementAP(f.arrivals[side].Text))
	}
	return course
}

func (f *nightForm) addScale(b *battle.Battle) {
	f.scale = widgets.NumberInput(b.Plan.Scale)
	var advised int
	take := func(scale int) { f.scale.SetText(strconv.Itoa(scale)) }
	choice := newScaleChoice(func() { take(advised) }, func() { take(1) })
	show := func() {
		morning := f.morning(b)
		advice := morning.AdvisedScale()
		advised = advice.Total()
		// A figure that cannot be read marks neither button, and is refused with the form.
		scale, _ := entity.ReadNumber(f.scale.Text)
		choice.set(scale, advice, func(scale int) battle.Course {
			morning.Scale = scale
			return morning
		})
	}
	show()
	f.scale.OnChanged = func(string) { show() }
	for _, field := range f.arrivals {
		showReading := field.OnChanged
		field.OnChanged = func(text string) {
			showReading(text)
			show()
		}
	}
	f.Fields = append(f.Fields, f.scale)
	row := widgets.Columns{widgets.Fit, 48, widgets.Rest}.Row(widgets.Words("Scale").Bold(), f.scale, choice.box)
	f.Body = append(f.Body, widgets.TightVBox(row, choice.working.Link))
}

func (f *nightForm) beginDay(id entity.ID) (err error) {
	var night battle.Night
	for side, arriving := range f.arrivals {
		night.Reinforcements[side], err = f.Reinforcements(arriving.Text)
		arriving.Flag(err)
		if err != nil {
			return err
		}
	}
	for _, row := range f.wounded {
		if err := row.numbers.Read(); err != nil {
			return err
		}
		night.Healing = append(night.Healing, row.Healing)
	}
	if err := f.scale.Read(&night.Scale); err != nil {
		return err
	}
	if err := battle.CheckScale(night.Scale); err != nil {
		f.scale.Flag(err)
		return err
	}
	return f.NextDay(id, night)
}
