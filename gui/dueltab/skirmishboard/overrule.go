package skirmishboard

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/rules"
	"muster/domain/saga"
	"muster/gui/widgets"
)

func rowOptions[T any](table []T, label func(T) string) (options []widgets.Option[int]) {
	for i, row := range table {
		options = append(options, widgets.Option[int]{Value: i, Label: label(row)})
	}
	return options
}

func (v *view) askSituation() {
	s := v.skirmish()
	p := s.Party(v.draft.Party)
	to := p.Situation
	rated := func(row rules.NamedValue) string { return fmt.Sprintf("%s (%d)", row.Name, row.Value) }
	concealments := rowOptions(s.Rules.Concealment, func(c rules.Concealment) string { return c.Name })
	surfaces := []widgets.Option[string]{
		{Label: "Ordinary"}, {Value: skirmish.HardGround, Label: "Hard"}, {Value: skirmish.SoftGround, Label: "Soft"},
	}
	defences := []widgets.Option[skirmish.DefenceLimit]{
		{Label: "The better score"},
		{Value: skirmish.OnlyDefense, Label: "Defense only"},
		{Value: skirmish.OnlyEvasion, Label: "Evasion only"},
	}
	form := new(dialogInputs)
	body := []fyne.CanvasObject{
		widgets.EvenRow(pick(form, "Cover", rowOptions(s.Rules.Cover, rated), &to.Cover),
			pick(form, "Concealment", concealments, &to.Concealment)),
		widgets.EvenRow(pick(form, "Room for attackers", rowOptions(s.Rules.Crowding, rated), &to.Crowding),
			pick(form, "Ground, for a fall", surfaces, &to.Surface)),
		widgets.Grid(3, form.tick("Difficult ground", &to.Difficult), form.tick("Higher ground", &to.High),
			form.tick("Still hidden", &to.Hidden)),
		widgets.EvenRow(form.number("Hazard, in botch dice", &to.Hazard), form.number("Tight quarters, 0 to 3", &to.Cramped),
			form.number("On defence, as if unaware", &to.Modifier)),
		widgets.Columns{widgets.Rest, widgets.Fit, widgets.Fit}.Row(pick(form, "Defends with", defences, &to.DefenceLimit),
			form.tick("Shield no help", &to.NoShield), form.tick("Diceless", &to.Diceless)),
	}
	form.ask(v, widgets.Form{Title: "The situation of " + p.Name, Width: 540, Verb: "Set", Body: body}, func() error {
		return v.keepingDraft(func() error { return v.SetPosition(s.ID, p.ID, to) })
	})
}

func (v *view) fieldMenu() []*fyne.MenuItem {
	s := v.skirmish()
	return []*fyne.MenuItem{
		widgets.MenuItem("Light and weather…", true, func() { v.askLightAndWeather(s) }),
		widgets.MenuItem("A latecomer…", len(candidates(v.Campaign(), s)) > 0, v.askLatecomer),
		widgets.MenuItem("New NPCs…", true, func() { v.askNPCs(1) }),
		widgets.MenuItem("End it here…", true, v.askEnd),
	}
}

func (v *view) askLightAndWeather(s *skirmish.Skirmish) {
	field := s.Setup.Field
	form := new(dialogInputs)
	body := widgets.EvenRow(pick(form, "Sight", sightOptions(s.Rules), &field.Sight), form.number("More botch dice", &field.BotchDice))
	form.ask(v, widgets.Form{Title: "Light and weather", Verb: "Set", Body: []fyne.CanvasObject{body}}, func() error {
		return v.SetLightAndWeather(s.ID, field)
	})
}

func (v *view) askEnd() {
	v.Overrule(widgets.Form{Title: "End the skirmish with no winner"}, func(why string) error { return v.PartFight(v.ID, why) })
}

func (p *page) OverruleItems() []*fyne.MenuItem {
	s := p.skirmish()
	var fighters, parties []*fyne.MenuItem
	for _, f := range s.State.Fighters {
		fighters = append(fighters, widgets.MenuItem(widgets.Clip(f.Name, 40), true, func() { p.overruleFighter(f) }))
	}
	for _, r := range s.Ladder() {
		parties = append(parties, widgets.MenuItem(widgets.Clip(r.Name, 40), r.Roll != nil, func() { p.overruleParty(r.Party) }))
	}
	fighting := s.Phase == combat.Fighting
	return []*fyne.MenuItem{
		{Label: "Wounds and state of", ChildMenu: fyne.NewMenu("", fighters...)},
		{Label: "Initiative, side and melee of", ChildMenu: fyne.NewMenu("", parties...), Disabled: !fighting},
		widgets.MenuItem("End it, with no winner…", fighting, p.askEnd),
	}
}

func (v *view) overruleFighter(f *skirmish.Fighter) {
	r := f.Ruling()
	form := new(dialogInputs)
	counts := func(title string, of *[saga.Fatal]int) fyne.CanvasObject {
		cells := []fyne.CanvasObject{widgets.Line(title).Bold()}
		for i, level := range saga.Levels() {
			cells = append(cells, form.number(level.Label(), &of[i]))
		}
		return widgets.EvenRow(cells...)
	}
	held := form.tick("Still held", &r.Held)
	held.Hidden = !r.Held
	body := []fyne.CanvasObject{
		counts("Wounds", &r.Wounds), counts("Bruises", &r.Bruises),
		widgets.EvenRow(form.number("Short-term Fatigue levels", &r.Fatigue), form.number("Confidence Points", &r.Confidence)),
		widgets.HBox(form.tick("Prone", &r.Prone), form.tick("Bound or paralysed", &r.Bound),
			form.tick("Drops the weapon", &r.Disarmed), held),
	}
	v.Overrule(widgets.Form{Title: f.Name, Width: 560, Body: body, Fields: form.fields}, func(why string) error {
		return form.readAndSubmit(func() error { return v.OverruleSkirmisher(v.ID, f.ID, r, why) })
	})
}

func (v *view) overruleParty(p *skirmish.Party) {
	to := skirmish.PartyRuling{Side: p.Side, Die: p.Roll.Die, Acted: p.Acted, Nerve: p.Nerve}
	form := new(dialogInputs)
	nerve := pick(form, "The group is", widgets.Options(skirmish.Nerves()), &to.Nerve)
	widgets.ShowIf(p.Group, nerve)
	others := slices.DeleteFunc(v.skirmish().Ladder(), func(r skirmish.Rung) bool { return r.Side == p.Side })
	engaged := make([]bool, len(others))
	ticks := widgets.TightVBox()
	for i, other := range others {
		engaged[i] = slices.Contains(p.Engaged, other.ID)
		ticks.Add(form.tick("In melee with "+widgets.Clip(other.Name, 40), &engaged[i]))
	}
	body := []fyne.CanvasObject{
		widgets.EvenRow(form.number("Initiative die", &to.Die), pick(form, "Fights for", sideOptions(v.skirmish()), &to.Side)), nerve,
		form.tick("Has acted this round", &to.Acted), widgets.ScrollPast(260, ticks),
	}
	v.Overrule(widgets.Form{Title: p.Name, Body: body, Fields: form.fields}, func(why string) error {
		return form.readAndSubmit(func() error {
			to.Engaged = nil
			for i, other := range others {
				if engaged[i] {
					to.Engaged = append(to.Engaged, other.ID)
				}
			}
			return v.OverruleParty(v.ID, p.ID, to, why)
		})
	})
}
