package battle

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Award is what a battle did for, or to, one character.
type Award struct {
	Hero entity.ID   `json:"hero"`
	Foes int         `json:"foes,omitempty"`
	XP   explain.Sum `json:"xp,omitempty"`
	// Honours tell each roll on Battle Honours; Gold and Items are their yield.
	Honours []string `json:"honours,omitempty"`
	Gold    int      `json:"gold,omitempty"`
	Items   []string `json:"items,omitempty"`
	// Fate tells how the character came out of it, unless simply on their feet.
	Fate      string        `json:"fate,omitempty"`
	Status    roster.Status `json:"status"`
	HP        int           `json:"hp"`
	LosesGear bool          `json:"loses_gear,omitempty"`
	LosesGold bool          `json:"loses_gold,omitempty"`
	Ransom    int           `json:"ransom,omitempty"`
	DP        int           `json:"dp,omitempty"`
}

func (b *Battle) award(h *Hero, foes int, t *ask.Transcript) (Award, error) {
	a := Award{Hero: h.ID, Foes: foes, XP: b.experience(h, foes), Status: roster.Active, HP: h.HP, DP: h.DP}
	decided := &b.Aftermath.Decisions
	freed := b.CanBeFreed(h) && slices.Contains(decided.Freed, h.ID)
	left := b.CanBeLeft(h) && slices.Contains(decided.LeftBehind, h.ID)
	steps := []func(*Hero, *Award, *ask.Transcript) error{b.rollHonours}
	switch {
	case h.Condition == Killed:
		a.Status, a.Fate, steps = roster.Dead, "Killed in the battle.", nil
	case h.Condition == deserted:
		a.Fate = "Deserted."
	case freed:
		a.Fate = "Captured, but freed by the victors."
	case left || h.Condition == Captured:
		steps = append(steps, b.rollFate)
	}
	err := ask.Each(len(steps), func(i int) error { return steps[i](h, &a, t) })
	a.XP = a.XP.Add("by the GM's ruling", decided.Bonus(h.ID))
	a.XP = a.XP.Become("as XP is never lost", max(a.XP.Total(), 0))
	return a, err
}

// provisional is a character's award so far, before the aftermath's dice.
func (b *Battle) provisional(h *Hero) Award {
	a := Award{Hero: h.ID, Foes: h.Foes, XP: b.experience(h, h.Foes), Status: roster.Active, HP: h.HP, DP: h.DP}
	if h.Honours > 0 {
		a.Honours = []string{explain.Count(h.Honours, "roll", "rolls") + " on Battle Honours to come"}
	}
	if h.Condition != Present {
		a.Fate = h.Condition.Label() + "."
	}
	return a
}

// sharesVictory reports whether a character fought for the winning side and saw it through.
func (b *Battle) sharesVictory(h *Hero) bool {
	return b.State.Won(h.Side) && len(h.Stances) > 0 && h.Condition != deserted && h.Condition != Killed
}

func (b *Battle) experience(h *Hero, foes int) explain.Sum {
	xp := explain.Sum{}.Add(fmt.Sprintf("for %s at %d", explain.Count(foes, "foe", "foes"), b.Rules.CommonFoeXP()), foes*b.Rules.CommonFoeXP())
	for _, f := range b.State.Fights {
		if f.Hero == h.ID {
			xp = xp.Add("for "+f.Foe, f.XP)
		}
	}
	if heroism := h.Heroism(b.Rules).Total(); b.sharesVictory(h) && heroism > 0 {
		xp = xp.Add(fmt.Sprintf("for Heroism %+d", heroism), heroism*b.Rules.HeroismXP)
	}
	if b.State.Won(h.Side) && b.Leader(h.Side) == h {
		xp = xp.Add("for command", b.Opening.Hosts[h.Side.Enemy()].Own.Total())
	}
	return xp
}

func (b *Battle) rollHonours(h *Hero, a *Award, t *ask.Transcript) error {
	rolls, modifier := h.Honours, explain.Sum{}.Add("Heroism", h.Heroism(b.Rules).Total())
	switch {
	case b.sharesVictory(h):
		rolls++
	case b.State.Won(h.Side) && h.Role == Support && h.Condition == Present && !h.Aloof:
		percent := h.Level * b.Rules.SupportHonours
		roll, err := t.One(h.chance("support", "honours for support", percent))
		if err != nil {
			return err
		}
		if roll.Total() <= percent {
			rolls++
		}
	}
	return ask.Each(rolls, func(i int) error {
		key := fmt.Sprintf("honours/%d", i+1)
		row, err := rollFortune(h, key, "Battle Honours", modifier, t)
		if err != nil {
			return err
		}
		honour := b.Rules.Honour(row.Total())
		gold, err := t.One(h.die(key+"/gold", "treasure", "", honour.Gold))
		var won []string
		if gold.Total() > 0 {
			a.Gold += gold.Total()
			won = append(won, explain.Number(gold.Total())+" gp")
		}
		if honour.Item != "" {
			a.Items, won = append(a.Items, honour.Item), append(won, honour.Item)
		}
		if honour.Award != "" {
			won = append(won, honour.Award)
		}
		a.Honours = append(a.Honours, fmt.Sprintf("%s (rolled %s)", explain.Capital(explain.List(won, "and")), row))
		return err
	})
}

// rollFortune finds a row of Battle Honours or Captured!.
func rollFortune(h *Hero, key, table string, modifier explain.Sum, t *ask.Transcript) (explain.Sum, error) {
	hint := ""
	if len(modifier) > 0 {
		hint = explain.Signed(modifier.Total())
	}
	roll, err := t.One(h.die(key, table, hint, dice.D(rules.FortuneDie)))
	return explain.Of("", roll.Total()).Join(modifier).Within(1, rules.FortuneDie), err
}

func (b *Battle) rollFate(h *Hero, a *Award, t *ask.Transcript) error {
	var modifier explain.Sum
	if h.Led && b.State.lost(h.Side) {
		modifier = modifier.Add("defeated leader", b.Rules.LeaderCaptured)
	}
	row, err := rollFortune(h, "captured", "Captured!", modifier, t)
	if err != nil {
		return err
	}
	fate := b.Rules.Fate(row.Total())
	beating, err := t.One(h.die("beating", "beating", "", fate.Beating))
	if err != nil {
		return err
	}
	a.Fate = fmt.Sprintf("Captured (rolled %s) and %s", row, fate.Text)
	a.LosesGear, a.LosesGold, a.Ransom = fate.LosesGear, fate.LosesGold, fate.RansomALevel*max(h.Level, 1)
	if fate.LosesXP {
		a.XP = a.XP.Become("forfeit in captivity", 0)
	}
	if fate.Held {
		a.Status = roster.Captive
	}
	if a.Ransom > 0 {
		a.Fate += fmt.Sprintf(" at %s gp", explain.Number(a.Ransom))
	}
	if beating.Total() > 0 {
		beaten := *h
		beaten.wound(beating.Total())
		if a.HP, a.DP = beaten.HP, beaten.DP; beaten.HP == 0 {
			a.Status, a.Fate = roster.Dead, fmt.Sprintf("Captured (rolled %s), stripped and beaten to death", row)
		}
		a.Fate += fmt.Sprintf(" (%d damage)", beating.Total())
	}
	a.Fate += "."
	return nil
}

// Bestow writes an award on the character's sheet. Wounds are applied as a
// difference, so that changes made to the sheet during the battle stand.
func (b *Battle) Bestow(a Award, c *roster.Character) {
	h := b.Hero(a.Hero)
	if a.HP != h.StartHP {
		c.HP = min(max(c.HP+a.HP-h.StartHP, min(c.HP, 1)), c.MaxHP)
	}
	c.DP = min(max(c.DP+a.DP-h.StartDP, 0), c.MaxDP)
	c.XP, c.Gold = c.XP+a.XP.Total(), c.Gold+a.Gold
	for _, item := range a.Items {
		c.Gear = append(c.Gear, fmt.Sprintf("%s (from %s)", explain.Capital(item), b.Name))
	}
	if a.LosesGear {
		c.Strip()
	}
	if a.LosesGold {
		c.Gold = min(c.Gold, 0)
	}
	if a.Status != roster.Active && c.Status != roster.Dead {
		c.Status, c.Ransom = a.Status, a.Ransom
	}
	if a.Status == roster.Dead {
		c.HP = 0
	}
}

// LooseEnds lists what the battle leaves for the GM to settle on one side.
func (b *Battle) LooseEnds(s Side) []string {
	var ends []string
	for _, f := range b.Unfought() {
		if b.Hero(f.Hero).Side == s {
			ends = append(ends, fmt.Sprintf("Not yet fought: %s (day %d, turn %d).", b.Describe(f), f.Day, f.Turn))
		}
	}
	if b.Aftermath.Result == nil {
		return ends
	}
	for _, a := range b.Aftermath.Result.Awards {
		h := b.Hero(a.Hero)
		switch {
		case h.Side != s:
			continue
		case a.Ransom > 0:
			ends = append(ends, fmt.Sprintf("%s waits on a ransom of %s gp.", h.Name, explain.Number(a.Ransom)))
		case a.Status == roster.Captive:
			ends = append(ends, h.Name+" is still a prisoner.")
		case h.Condition == deserted:
			ends = append(ends, h.Name+" has desertion to answer for.")
		}
		if len(a.Items) > 0 && !a.LosesGear {
			ends = append(ends, fmt.Sprintf("To be named for %s: %s.", h.Name, explain.List(a.Items, "and")))
		}
	}
	return ends
}
