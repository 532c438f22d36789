package roster

import (
	"fmt"
	"slices"

	"muster/domain/calendar"
	"muster/domain/explain"
	"muster/domain/rules"
)

const hoursADay = 24

// IsHurt reports whether a living character is short of hit points, or has a wound that rest will end.
func (c *Character) IsHurt(r *rules.Set) bool {
	return c.Status != Dead && (c.HP < c.MaxHP || slices.ContainsFunc(c.Wounds, func(w Wound) bool { return !w.IsPermanent(r) }))
}

// realDamage is the hit points lost that come back by the day, and not by the hour.
func (c *Character) realDamage() int { return c.MaxHP - c.HP - c.Arms.Subdual }

// CountRestSince starts the count of rest afresh if the character is worse off than on an earlier sheet, or needs no more.
func (c *Character) CountRestSince(old *Character) {
	newDamage := c.HP < old.HP && c.MaxHP-c.HP > old.MaxHP-old.HP
	if newDamage || len(c.Wounds) > len(old.Wounds) || c.realDamage() == 0 {
		c.Arms.DaysRested = 0
	}
}

// PassDay lets a day go by for the character, which brings their spell slots back, and heals whatever the rules and the pace allow.
func (c *Character) PassDay(r *rules.Set, pace calendar.Pace) {
	c.Rest(hoursADay)
	c.Arms.SlotsSpent = nil
	if r.Characters.Switches.Has(rules.NoHealing) {
		c.Arms.DaysRested = 0
		return
	}
	c.DP = c.MaxDP
	if pace.Hard {
		c.Arms.DaysRested = 0
		return
	}
	c.HP += min(c.restGain(r.Characters, pace, 1), c.realDamage())
	c.Arms.DaysRested++
	if c.realDamage() == 0 {
		c.Arms.DaysRested = 0
	}
	if c.HP == c.MaxHP {
		c.HealWounds(r)
	}
}

// restGain is the most hit points that so many more days of rest bring back.
func (c *Character) restGain(r *rules.Characters, pace calendar.Pace, days int) int {
	h := r.Healing
	rested := c.Arms.DaysRested
	switch secondEdition := r.Switches.Has(rules.SecondEditionHealing); {
	case secondEdition && pace.InBed:
		return days * h.InBed
	case secondEdition:
		return days * h.ADay
	case rested+days >= h.FullDays:
		return c.realDamage()
	}
	adjustment := c.healingAdjustment(r)
	return gainByOSRIC(h, adjustment, rested+days) - gainByOSRIC(h, adjustment, rested)
}

// gainByOSRIC is what unbroken rest brings back. A Constitution penalty delays its start, and a bonus comes once.
func gainByOSRIC(h rules.Healing, adjustment, days int) int {
	gain := max(days+min(adjustment, 0), 0) * h.ADay
	if adjustment > 0 && days >= h.BonusDay {
		gain += adjustment
	}
	return gain
}

// healingAdjustment is what Constitution adds to a hit die of the character's best class for it.
func (c *Character) healingAdjustment(r *rules.Characters) int {
	var adjustments []int
	for _, class := range c.Classes(r) {
		adjustments = append(adjustments, c.constitutionHP(r, class))
	}
	return slices.Max(adjustments)
}

// DaysToHeal counts the days at a pace after which a hurt character is well again, or gives false if they never are.
func (c *Character) DaysToHeal(r *rules.Set, pace calendar.Pace) (int, bool) {
	if !c.IsHurt(r) || pace.Hard || r.Characters.Switches.Has(rules.NoHealing) {
		return 0, false
	}
	days := max(explain.DivUp(c.Arms.Subdual, hoursADay), 1)
	for c.restGain(r.Characters, pace, days) < c.realDamage() {
		days++
	}
	return days, true
}

// HealingRate says how fast rest heals the character, as in "1 a day, 2 more on day 8, and all by day 28".
func (c *Character) HealingRate(r *rules.Characters) string {
	h := r.Healing
	if r.Switches.Has(rules.SecondEditionHealing) {
		return fmt.Sprintf("%d a day, or %d in bed", h.ADay, h.InBed)
	}
	rate := fmt.Sprintf("%d a day", h.ADay)
	switch adjustment := c.healingAdjustment(r); {
	case adjustment < 0:
		rate += fmt.Sprintf(" from day %d, for CON %d", 1-adjustment, c.Con)
	case adjustment > 0:
		rate += fmt.Sprintf(", %d more on day %d for CON %d", adjustment, h.BonusDay, c.Con)
	}
	return fmt.Sprintf("%s, and all by day %d", rate, h.FullDays)
}

// DescribeHealing says how rest will heal the character, and how far they have come.
func (c *Character) DescribeHealing(r *rules.Set) string {
	days, heals := c.DaysToHeal(r, calendar.Pace{})
	switch {
	case !c.IsHurt(r):
		return "There is nothing for rest to heal."
	case !heals:
		return "Healing by rest is switched off."
	}
	return fmt.Sprintf("Rest heals %s. With %s of it behind them, they need %d more.",
		c.HealingRate(r.Characters), explain.Count(c.Arms.DaysRested, "day", "days"), days)
}

// DescribeHurt says what ails the character, as in "12 of 20 hit points, cut sword arm".
func (c *Character) DescribeHurt(r *rules.Set) string {
	text := fmt.Sprintf("%d of %d hit points", c.HP, c.MaxHP)
	for _, w := range c.Wounds {
		text += ", " + explain.Lower(w.Rule(r).Name)
	}
	return text
}
