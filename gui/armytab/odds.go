package armytab

import (
	"fmt"

	"muster/domain/battle"
	"muster/domain/odds"
	"muster/gui/forecast"
	"muster/gui/widgets"
)

// oddsBar is the odds if the army on the left attacked the one on the right, with no circumstances.
type oddsBar struct {
	*forecast.Strip
	env    *widgets.Env
	scaled *widgets.CheckBox
}

func newOddsBar(t *tab) *oddsBar {
	b := &oddsBar{env: t.env, scaled: widgets.NewCheckBox("", nil)}
	b.scaled.OnChanged = func(bool) { t.env.Redraw() }
	b.Strip = forecast.NewWide(t.env, b.scaled, widgets.NewButton("Swap attacker", func() { t.show(0, t.panes[1].ID) }))
	return b
}

func (b *oddsBar) set(panes [2]*pane) {
	plan := battle.New("").Plan
	for s, p := range panes {
		plan.Sides[s].Army = p.ID
	}
	muster := b.env.PlanInputs(&plan)
	advised, _ := plan.ScaleAdvice(muster)
	if label := fmt.Sprintf("At scale %d", advised); b.scaled.Text != label {
		b.scaled.SetText(label)
	}
	widgets.ShowIf(advised > 0, b.scaled)
	if advised > 0 && b.scaled.Checked {
		plan.Scale = advised
	}
	if matchup, err := odds.Planned(plan, muster); err == nil {
		b.Set(matchup)
	} else {
		b.Hide()
	}
}
