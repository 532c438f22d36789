package battletab

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/gui/kit"
)

// askNight asks for reinforcements and healing, and opens the next day.
func (v *view) askNight() {
	b := v.battle()
	form := kit.Form{Title: fmt.Sprintf("The night before day %d", b.State.Day+1), Width: 560, Verb: fmt.Sprintf("Begin day %d", b.State.Day+1)}
	var night battle.Night
	var reads []func() error
	idle := kit.ArmyOptions(v.Campaign().Armies.Where(func(a *army.Army) bool { return !b.HasArmy(a.ID) }))
	for _, s := range battle.Sides() {
		arriving := kit.NewInput("").Hinted("Reinforcements, such as “40 militia, 60 AP”")
		armies := kit.NewPicker(idle, func(id entity.ID) { arriving.SetText(v.Campaign().Armies.Get(id).Name) }).Hinted("Or an army")
		entry := fyne.CanvasObject(arriving)
		if len(idle) > 0 {
			entry = kit.Columns{kit.Rest, 170}.Row(arriving, armies)
		}
		returning := kit.NewFigure("Wounded who return by morning", kit.Words(""))
		returning.Set(b.Returning(s), " AP of wounded return")
		form.Fields = append(form.Fields, arriving)
		form.Body = append(form.Body, kit.Tight(kit.Lead(kit.Line(b.Army(s)).Bold().Tinted(kit.SideColor(s)), returning.Link), entry))
		reads = append(reads, func() (err error) {
			night.Reinforcements[s], err = v.Reinforcements(arriving.Text)
			arriving.Flag(err)
			return err
		})
	}
	columns := kit.Columns{kit.Rest, 120, 64, 64}
	hurt, poolTitle := kit.Tight(), ""
	for _, h := range b.State.Heroes {
		if h.Condition != battle.Present || h.HP == h.MaxHP && h.DP == h.MaxDP {
			continue
		}
		hp, dp := kit.NumberInput(h.HP), kit.NumberInput(h.DP)
		if dp.Hidden = h.MaxDP == 0; !dp.Hidden {
			poolTitle = "Pool"
		}
		form.Fields = append(form.Fields, hp, dp)
		hurt.Add(columns.Row(kit.Line(h.Name), kit.Line(h.Health()).Tinted(kit.Muted), hp, dp))
		reads = append(reads, func() error {
			healing := battle.Healing{Hero: h.ID}
			err := entity.FirstError(hp.Read(&healing.HP), dp.Read(&healing.DP))
			night.Healing = append(night.Healing, healing)
			return err
		})
	}
	if len(hurt.Objects) > 0 {
		form.Body = append(form.Body, kit.Tight(columns.Titles("Healing by morning", "Now", "Hit points", poolTitle), kit.Capped(260, hurt)))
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
