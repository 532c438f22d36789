package battletab

import (
	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

func (v *view) overruleMenu() []*fyne.MenuItem {
	b := v.battle()
	fighting := b.Phase == battle.Fighting
	// AP and the outcome cannot change under a half-played turn.
	settled := fighting && b.Pending == nil
	dice := "The last turn's dice…"
	if !fighting {
		dice = "The aftermath's dice…"
	}
	var heroes []*fyne.MenuItem
	for _, h := range b.State.Heroes {
		heroes = append(heroes, widgets.MenuItem(widgets.Clip(h.Name, 40)+"…", true, func() { v.overruleHero(h) }))
	}
	items := []*fyne.MenuItem{
		widgets.MenuItem(dice, len(b.AmendableDice()) > 0, func() { v.changeDice(b.ID) }),
		widgets.MenuItem("The outcome…", settled, v.overruleOutcome),
	}
	for _, s := range battle.Sides() {
		items = append(items,
			widgets.MenuItem("The "+s.String()+"'s AP and morale…", settled, func() { v.overruleRanks(s) }),
			widgets.MenuItem("The "+s.String()+"'s leader…", fighting, func() { v.overruleLeader(s) }))
	}
	if len(heroes) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	return append(items, heroes...)
}

func (v *view) overruleRanks(s battle.Side) {
	b := v.battle()
	points := b.State.Sides[s].AP
	var numbers parts.Numbers
	demoralised := widgets.NewCheckBox("Demoralised", nil)
	demoralised.Bind(b.State.Sides[s].Demoralised)
	body := []fyne.CanvasObject{widgets.Labelled("Army Points", numbers.Adjustable(&points)), demoralised}
	v.Overrule(widgets.Form{Title: "Overrule " + b.ArmyName(s), Body: body, Fields: numbers.Fields}, func(why string) error {
		if err := numbers.Read(); err != nil {
			return err
		}
		return v.OverruleSide(b.ID, s, points, demoralised.Checked, why)
	})
}

func (v *view) overruleLeader(s battle.Side) {
	b := v.battle()
	candidates := v.Campaign().Characters.Where(func(c *roster.Character) bool {
		if h := b.Hero(c.ID); h != nil {
			return h.Side == s && h.Condition == battle.Present
		}
		return c.CheckCanFight() == nil && !v.Campaign().SagaOnly(c)
	})
	leader := widgets.NewPicker(widgets.WithNone("Nobody", widgets.CharacterOptions(candidates)), nil)
	if h := b.Leader(s); h != nil {
		leader.Bind(h.ID)
	}
	v.Overrule(widgets.Form{Title: "Who leads " + b.ArmyName(s) + "?", Body: []fyne.CanvasObject{leader}}, func(why string) error {
		return v.OverruleLeader(b.ID, s, leader.Value(), why)
	})
}

func (v *view) overruleOutcome() {
	b := v.battle()
	labels := map[battle.Outcome]string{
		battle.AttackerWins: "Victory for " + b.ArmyName(battle.Attacker),
		battle.DefenderWins: "Victory for " + b.ArmyName(battle.Defender),
		battle.Draw:         "A draw", battle.Nightfall: "Night falls", battle.Ongoing: "The fighting goes on",
	}
	options := widgets.OptionsOf(battle.Outcomes(), func(o battle.Outcome) (battle.Outcome, string) { return o, labels[o] })
	outcome := widgets.NewPicker(options, nil)
	outcome.Bind(b.State.Outcome)
	v.Overrule(widgets.Form{Title: "Overrule the outcome", Body: []fyne.CanvasObject{outcome}}, func(why string) error {
		return v.OverruleOutcome(b.ID, outcome.Value(), why)
	})
}

func (v *view) overruleHero(h battle.Hero) {
	ruling := h.Ruling()
	condition := widgets.NewSegments(widgets.Options(battle.Conditions()), nil)
	condition.Bind(ruling.Condition)
	stance := widgets.NewSegments(widgets.Options(battle.Stances()), nil)
	stance.Bind(ruling.Stance)
	support := widgets.NewCheckBox("In support", nil)
	support.Bind(ruling.Support)
	var numbers parts.Numbers
	body := []fyne.CanvasObject{
		widgets.Labelled("Condition", condition.Box),
		widgets.Labelled("Stance, past any bar", widgets.HBox(stance.Box, support)),
		widgets.EvenRow(
			widgets.Labelled("Hit points", numbers.Pool(&ruling.HP, h.MaxHP)),
			widgets.Labelled("Defence pool", numbers.Pool(&ruling.DP, h.MaxDP)),
			widgets.Labelled("Common foes", numbers.Adjustable(&ruling.Foes)),
			widgets.Labelled("Honours rolls", numbers.Adjustable(&ruling.Honours))),
	}
	v.Overrule(widgets.Form{Title: "Overrule " + h.Name, Body: body, Fields: numbers.Fields}, func(why string) error {
		if err := numbers.Read(); err != nil {
			return err
		}
		ruling.Condition = condition.Value()
		ruling.Stance = stance.Value()
		ruling.Support = support.Checked
		return v.OverruleHero(v.id, h.ID, ruling, why)
	})
}

func (v *view) changeDice(id entity.ID) {
	lastDice := func() []ask.Answer {
		if b := v.Campaign().Battles.Get(id); b != nil {
			return b.AmendableDice()
		}
		return nil
	}
	v.OverruleDice(lastDice, func(changes ask.Replies, why string) error { return v.ChangeBattleDice(id, changes, why) })
}
