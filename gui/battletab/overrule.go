package battletab

import (
	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/roster"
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
		heroes = append(heroes, widgets.Item(widgets.Clip(h.Name, 40)+"…", true, func() { v.overruleHero(h) }))
	}
	items := []*fyne.MenuItem{
		widgets.Item(dice, len(b.Amendable()) > 0, func() {
			v.OverruleDice(b.Amendable(), func(c ask.Replies, why string) error { return v.AmendDice(b.ID, c, why) })
		}),
		widgets.Item("The outcome…", settled, v.overruleOutcome),
	}
	for _, s := range battle.Sides() {
		items = append(items,
			widgets.Item("The "+s.String()+"'s AP and morale…", settled, func() { v.overruleRanks(s) }),
			widgets.Item("The "+s.String()+"'s leader…", fighting, func() { v.overruleLeader(s) }))
	}
	if len(heroes) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	return append(items, heroes...)
}

func (v *view) overruleRanks(s battle.Side) {
	b := v.battle()
	ap, demoralised := widgets.NumberInput(b.State.Sides[s].AP), widgets.NewTick("Demoralised", nil)
	demoralised.Bind(b.State.Sides[s].Demoralised)
	v.Overrule(widgets.Form{Title: "Overrule " + b.Army(s), Body: []fyne.CanvasObject{widgets.Labelled("Army Points", ap), demoralised}, Fields: []*widgets.Field{ap}}, func(why string) error {
		var points int
		if err := ap.Read(&points); err != nil {
			return err
		}
		return v.OverruleRanks(b.ID, s, points, demoralised.Checked, why)
	})
}

func (v *view) overruleLeader(s battle.Side) {
	b := v.battle()
	candidates := v.Campaign().Characters.Where(func(c *roster.Character) bool {
		if h := b.Hero(c.ID); h != nil {
			return h.Side == s && h.Condition == battle.Present
		}
		return c.Unfit() == nil && !v.Campaign().SagaOnly(c)
	})
	leader := widgets.NewPicker(widgets.WithNone("Nobody", widgets.CharacterOptions(candidates)), nil)
	if h := b.Leader(s); h != nil {
		leader.Bind(h.ID)
	}
	v.Overrule(widgets.Form{Title: "Who leads " + b.Army(s) + "?", Body: []fyne.CanvasObject{leader}}, func(why string) error {
		return v.OverruleLeader(b.ID, s, leader.Value(), why)
	})
}

func (v *view) overruleOutcome() {
	b := v.battle()
	labels := map[battle.Outcome]string{
		battle.AttackerWins: "Victory for " + b.Army(battle.Attacker), battle.DefenderWins: "Victory for " + b.Army(battle.Defender),
		battle.Draw: "A draw", battle.Nightfall: "Night falls", battle.Ongoing: "The fighting goes on",
	}
	outcome := widgets.NewPicker(widgets.OptionsOf(battle.Outcomes(), func(o battle.Outcome) (battle.Outcome, string) { return o, labels[o] }), nil)
	outcome.Bind(b.State.Outcome)
	v.Overrule(widgets.Form{Title: "Overrule the outcome", Body: []fyne.CanvasObject{outcome}}, func(why string) error { return v.OverruleOutcome(b.ID, outcome.Value(), why) })
}

func (v *view) overruleHero(h battle.Hero) {
	condition, stance, support := widgets.NewSegments(widgets.Options(battle.Conditions()), nil), widgets.NewSegments(widgets.Options(battle.Stances()), nil), widgets.NewTick("In support", nil)
	was := h.Ruling()
	condition.Bind(was.Condition)
	stance.Bind(was.Stance)
	support.Bind(was.Support)
	hp, dp, foes, honours := widgets.NumberInput(was.HP), widgets.NumberInput(was.DP), widgets.NumberInput(was.Foes), widgets.NumberInput(was.Honours)
	v.Overrule(widgets.Form{
		Title: "Overrule " + h.Name, Fields: []*widgets.Field{hp, dp, foes, honours},
		Body: []fyne.CanvasObject{
			widgets.Labelled("Condition", condition.Box), widgets.Labelled("Stance, past any bar", widgets.Across(stance.Box, support)),
			widgets.Even(widgets.Labelled("Hit points", hp), widgets.Labelled("Defence pool", dp), widgets.Labelled("Common foes", foes), widgets.Labelled("Honours rolls", honours)),
		},
	}, func(why string) error {
		to := battle.HeroRuling{Condition: condition.Value(), Stance: stance.Value(), Support: support.Checked}
		if err := entity.FirstError(hp.Read(&to.HP), dp.Read(&to.DP), foes.Read(&to.Foes), honours.Read(&to.Honours)); err != nil {
			return err
		}
		return v.OverruleHero(v.id, h.ID, to, why)
	})
}
