package battle

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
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
	// Distinctions are the honours that are neither gold nor an item.
	Distinctions []string `json:"distinctions,omitempty"`
	// Captivity is the words of the character's row of Captured!, if they rolled on it.
	Captivity string `json:"captivity,omitempty"`
	// Fate tells how the character came out of it, unless simply on their feet.
	Fate      string        `json:"fate,omitempty"`
	Status    roster.Status `json:"status"`
	HP        int           `json:"hp"`
	LosesGear bool          `json:"loses_gear,omitempty"`
	LosesGold bool          `json:"loses_gold,omitempty"`
	Ransom    int           `json:"ransom,omitempty"`
	DP        int           `json:"dp,omitempty"`
}

// rollAward works out a character's XP, honours and fate.
func (b *Battle) rollAward(h *Hero, foes int, t *ask.Transcript) (Award, error) {
	a := b.basicAward(h, foes)
	decided := &b.Aftermath.Decisions
	rolls := []func(*Hero, *Award, *ask.Transcript) error{b.rollHonours}
	switch {
	case h.Condition == Killed:
		a.Status = roster.Dead
		a.Fate = "Killed in the battle."
		if h.OwnCondition != "" {
			a.Fate = awayFates[Killed]
		}
		rolls = nil
	case h.OwnCondition != "":
		a.Fate = awayFates[h.Condition]
	case h.Condition == deserted:
		a.Fate = "Deserted."
	case b.isFreed(h):
		a.Fate = "Captured, but freed by the victors."
	case b.HasNoCaptors(h):
		a.Fate = "Captured, but free again when the captors were scattered."
		rolls = append(rolls, b.passOverCaptured)
	case b.CanChooseFate(h) && decided.FateOf(h.ID) != AsRolled:
		b.imposeFate(h, &a, decided.FateOf(h.ID))
	case b.isHeld(h):
		rolls = append(rolls, b.rollCaptured)
	}
	err := ask.Each(len(rolls), func(i int) error { return rolls[i](h, &a, t) })
	a.XP = a.XP.Add("by the GM's ruling", decided.XPChange(h.ID))
	a.XP = a.XP.AdjustTo("as XP is never lost", max(a.XP.Total(), 0))
	return a, err
}

func (b *Battle) basicAward(h *Hero, foes int) Award {
	return Award{Hero: h.ID, Foes: foes, XP: b.experience(h, foes), Status: roster.Active, HP: h.HP, DP: h.DP}
}

// Story tells an award's honours and fate, a line each.
func (a Award) Story() []string {
	if a.Fate == "" {
		return a.Honours
	}
	return append(slices.Clip(a.Honours), a.Fate)
}

// Award is a character's award. Until the aftermath's dice are rolled, it is only what they have earned so far.
func (b *Battle) Award(h *Hero) Award {
	if result := b.Aftermath.Result; result != nil {
		if i := slices.IndexFunc(result.Awards, func(a Award) bool { return a.Hero == h.ID }); i >= 0 {
			return b.withItemNames(result.Awards[i])
		}
	}
	a := b.basicAward(h, h.Foes)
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
	return b.State.Won(h.Side) && len(h.Stances) > 0 && !slices.Contains([]Condition{deserted, absent, Killed}, h.Condition)
}

func (b *Battle) experience(h *Hero, foes int) explain.Sum {
	xp := b.experienceForDeeds(h, foes, b.fightsOf(h))
	if b.commandedVictors(h) {
		xp = xp.Add("for command", b.Opening.Sides[h.Side.Enemy()].OwnAP.Total())
	}
	return xp
}

func (b *Battle) commandedVictors(h *Hero) bool { return b.State.Won(h.Side) && b.Leader(h.Side) == h }

func (b *Battle) fightsOf(h *Hero) []Fight {
	return slices.DeleteFunc(slices.Clone(b.State.Fights), func(f Fight) bool { return f.Hero != h.ID })
}

func (b *Battle) experienceForDeeds(h *Hero, foes int, fights []Fight) explain.Sum {
	perFoe := b.Rules.CommonFoeXP()
	xp := explain.Sum{}.Add(fmt.Sprintf("for %s at %d", countFoes(foes), perFoe), foes*perFoe)
	for _, f := range fights {
		xp = xp.Add("for "+f.Foe, f.XP)
	}
	if heroism := h.Heroism(b.Rules).Total(); b.sharesVictory(h) && heroism > 0 {
		xp = xp.Add(fmt.Sprintf("for Heroism %+d", heroism), heroism*b.Rules.HeroismXP)
	}
	return xp
}

// PublicXP is a character's XP as the players may read it, and what else earned XP that is left out of the sum.
// The XP for command equals the enemy's AP, and that for a hidden foe follows from the foe's level.
func (b *Battle) PublicXP(h *Hero, isHidden func(entity.ID) bool) (xp int, untold []string) {
	award := b.Award(h)
	if award.XP.Total() == 0 {
		return 0, nil
	}
	fights := b.fightsOf(h)
	isSecret := func(f Fight) bool { return f.XP > 0 && isHidden(f.Opponent()) }
	if b.commandedVictors(h) {
		untold = append(untold, "command")
	}
	if slices.ContainsFunc(fights, isSecret) {
		untold = append(untold, "single combat")
	}
	if untold == nil {
		return award.XP.Total(), nil
	}
	return b.experienceForDeeds(h, award.Foes, slices.DeleteFunc(fights, isSecret)).Total(), untold
}

// ApplyAward writes an award on the character's sheet, but for the items that have been named.
// Wounds are applied as a difference, so that those taken elsewhere are not counted twice.
func (b *Battle) ApplyAward(a Award, c *roster.Character) {
	h := b.Hero(a.Hero)
	if a.HP != h.StartHP && c.Status != roster.Dead {
		// The difference alone never kills.
		leastHP := min(c.HP, 1)
		c.HP = min(max(c.HP+a.HP-h.StartHP, leastHP), c.MaxHP)
	}
	c.DP = min(max(c.DP+a.DP-h.StartDP, 0), c.MaxDP)
	c.Receive(roster.Share{Character: c.ID, XP: a.XP, Gold: explain.Of("plunder", a.Gold)})
	for _, item := range b.ItemsOf(a) {
		if item.Name == "" {
			c.Gear = append(c.Gear, roster.Prize{What: item.What, From: b.Name}.Line())
		}
	}
	if a.LosesGear {
		c.ForfeitEverything()
	}
	if a.LosesGold {
		c.Gold = min(c.Gold, 0)
	}
	if a.Status != roster.Active && c.Status != roster.Dead {
		c.Status = a.Status
		c.Ransom = a.Ransom
	}
	if a.Status == roster.Dead {
		c.HP = min(c.HP, 0)
	}
}
