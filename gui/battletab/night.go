package battletab

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/gui/widgets"
)

// askNight asks for reinforcements and healing, and opens the next day.
func (v *view) askNight() {
	b := v.battle()
	form := widgets.Form{Title: fmt.Sprintf("The night before day %d", b.State.Day+1), Width: 560, Verb: fmt.Sprintf("Begin day %d", b.State.Day+1)}
	var night battle.Night
	var reads []func() error
	idle := widgets.ArmyOptions(v.Campaign().Armies.Where(func(a *army.Army) bool { return !b.HasArmy(a.ID) }))
	for _, s := range battle.Sides() {
		arriving := widgets.NewInput("").Hinted("Reinforcements, such as “40 militia, 60 AP”")
		armies := widgets.NewPicker(idle, func(id entity.ID) { arriving.SetText(v.Campaign().Armies.Get(id).Name) }).Hinted("Or an army")
		entry := fyne.CanvasObject(arriving)
		if len(idle) > 0 {
			entry = widgets.Columns{widgets.Rest, 170}.Row(arriving, armies)
		}
		returning := widgets.NewFigure("Wounded who return by morning", widgets.Words(""))
		returning.Set(b.Returning(s), " AP of wounded return")
		form.Fields = append(form.Fields, arriving)
		form.Body = append(form.Body, widgets.Tight(widgets.Lead(widgets.Line(b.Army(s)).Bold().Tinted(widgets.SideColor(s)), returning.Link), entry))
		reads = append(reads, func() (err error) {
			night.Reinforcements[s], err = v.Reinforcements(arriving.Text)
			arriving.Flag(err)
			return err
		})
	}
	columns := widgets.Columns{widgets.Rest, 120, 64, 64}
	hurt, poolTitle := widgets.Tight(), ""
	for _, h := range b.State.Heroes {
		if h.Condition != battle.Present || h.HP == h.MaxHP && h.DP == h.MaxDP {
			continue
		}
		hp, dp := widgets.NumberInput(h.HP), widgets.NumberInput(h.DP)
		if dp.Hidden = h.MaxDP == 0; !dp.Hidden {
			poolTitle = "Pool"
		}
		form.Fields = append(form.Fields, hp, dp)
		hurt.Add(columns.Row(widgets.Line(h.Name), widgets.Line(h.Health()).Tinted(widgets.Muted), hp, dp))
		reads = append(reads, func() error {
			healing := battle.Healing{Hero: h.ID}
			err := entity.FirstError(hp.Read(&healing.HP), dp.Read(&healing.DP))
			night.Healing = append(night.Healing, healing)
			return err
		})
	}
	if len(hurt.Objects) > 0 {
		form.Body = append(form.Body, widgets.Tight(columns.Titles("Healing by morning", "Now", "Hit points", poolTitle), widgets.Capped(260, hurt)))
	}
	form.Submit = func() error {
		night = battle.Night{}
		for _, read := range reads {
			if err := read(); err != nil {
				return err
			}
		}
		return v.NextDay(b.ID, night)
	}
	v.Ask(form)
}
