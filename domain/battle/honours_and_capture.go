package battle

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// rollHonours rolls on Battle Honours once for each honour earned, and once more for a share in victory.
// Someone who supported the victors has a chance of that last roll, by their level.
func (b *Battle) rollHonours(h *Hero, a *Award, t *ask.Transcript) error {
	rolls := h.Honours
	modifier := explain.Sum{}.Add("Heroism", h.Heroism(b.Rules).Total())
	switch {
	case b.sharesVictory(h):
		rolls++
	case b.State.Won(h.Side) && h.Role == Support && h.Condition == Present && !h.CommandsOnly:
		percent := h.Level * b.Rules.SupportHonours
		roll, err := t.AskOne(h.chance("support", "honours for support", percent))
		if err != nil {
			return err
		}
		if roll.Total() <= percent {
			rolls++
		}
	}
	return ask.Each(rolls, func(i int) error {
		key := fmt.Sprintf("honours/%d", i+1)
		row, err := rollTableRow(h, key, "Battle Honours", modifier, t)
		if err != nil {
			return err
		}
		honour := b.Rules.Honour(row.Total())
		gold, err := t.AskOne(h.die(key+"/gold", "treasure", "", honour.Gold))
		var won []string
		if gold.Total() > 0 {
			a.Gold += gold.Total()
			won = append(won, explain.Number(gold.Total())+" gp")
		}
		if honour.Item != "" {
			a.Items = append(a.Items, honour.Item)
			won = append(won, honour.Item)
		}
		if honour.Award != "" {
			a.Distinctions = append(a.Distinctions, honour.Award)
			won = append(won, honour.Award)
		}
		a.Honours = append(a.Honours, fmt.Sprintf("%s (rolled %s)", explain.Capital(explain.List(won, "and")), row))
		return err
	})
}

// rollTableRow rolls for a row of Battle Honours or of the Captured! table.
func rollTableRow(h *Hero, key, table string, modifier explain.Sum, t *ask.Transcript) (explain.Sum, error) {
	hint := ""
	if len(modifier) > 0 {
		hint = explain.Signed(modifier.Total())
	}
	roll, err := t.AskOne(h.die(key, table, hint, dice.D(rules.FortuneDie)))
	return explain.Of("", roll.Total()).Join(modifier).Clamp(1, rules.FortuneDie), err
}

// rollCaptured rolls on the Captured! table.
func (b *Battle) rollCaptured(h *Hero, a *Award, t *ask.Transcript) error {
	var modifier explain.Sum
	if h.HasLed && b.State.lost(h.Side) {
		modifier = modifier.Add("defeated leader", b.Rules.LeaderCaptured)
	}
	row, err := rollTableRow(h, "captured", "Captured!", modifier, t)
	if err != nil {
		return err
	}
	fate := b.Rules.Fate(row.Total())
	beating, err := t.AskOne(h.die("beating", "beating", "", fate.Beating))
	if err != nil {
		return err
	}
	a.Fate = fmt.Sprintf("Captured (rolled %s) and %s", row, fate.Text)
	a.Captivity = fate.Text
	a.LosesGear = fate.LosesGear
	a.LosesGold = fate.LosesGold
	a.Ransom = fate.RansomALevel * max(h.Level, 1)
	if fate.LosesXP {
		a.XP = a.XP.AdjustTo("forfeit in captivity", 0)
	}
	if fate.Held {
		a.Status = roster.Captive
	}
	if a.Ransom > 0 {
		a.Fate += fmt.Sprintf(" at %s gp", explain.Number(a.Ransom))
	}
	if beating.Total() > 0 {
		damage := beating.Total()
		if !fate.Held {
			// Whoever gets away does so with their life.
			damage = min(damage, h.HP+h.DP-1)
		}
		beaten := *h
		beaten.wound(damage)
		a.HP, a.DP = beaten.HP, beaten.DP
		if beaten.HP == 0 {
			a.Status = roster.Dead
			a.Fate = fmt.Sprintf("Captured (rolled %s), stripped and beaten to death", row)
		}
		a.Fate += fmt.Sprintf(" (%d damage)", damage)
	}
	a.Fate += "."
	return nil
}

// passOverCaptured takes from a script the dice that it has for a captive who turns out to be free, and drops the result.
// A script's later faces thus keep their places.
func (b *Battle) passOverCaptured(h *Hero, _ *Award, t *ask.Transcript) error {
	if t.CanWait() {
		return nil
	}
	return b.rollCaptured(h, &Award{}, t)
}
