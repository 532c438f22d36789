package armytab

import (
	"muster/domain/battle"
	"muster/domain/odds"
	"muster/gui/forecast"
	"muster/gui/widgets"
)

// oddsBar is the odds if the army on the left attacked the one on the right, with no circumstances and at the switch's scale.
type oddsBar struct {
	*forecast.Strip
	env *widgets.Env
}

func newOddsBar(t *tab) *oddsBar {
	b := &oddsBar{env: t.env}
	b.Strip = forecast.NewWide(t.env, widgets.NewButton("Swap attacker", func() { t.show(t.panes[0], t.panes[1].ID) }))
	return b
}

func (b *oddsBar) set(panes [2]*pane) {
	plan := battle.New("").Plan
	for s, p := range panes {
		plan.Sides[s].Army = p.ID
	}
	if matchup, err := odds.Planned(plan, b.env.PlanInputs(&plan)); err == nil {
		b.Set(matchup)
	} else {
		b.Hide()
	}
}
