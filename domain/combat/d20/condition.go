package d20

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Condition is one of the rules' conditions, on a fighter.
type Condition struct {
	ID     string `json:"id,omitzero"`
	Stacks int    `json:"stacks,omitzero"`
	// Since is the round in which it came. Until, unless 0, is the last round in which it holds.
	Since int `json:"since,omitzero"`
	Until int `json:"until,omitzero"`
	// HPToHeal, unless 0, is the hit points whose healing ends it sooner.
	HPToHeal int `json:"blood,omitzero"`
	// Spell names the spell that caused it, if one did, and CasterLevel is for dispelling that.
	Spell       string `json:"spell,omitzero"`
	CasterLevel int    `json:"caster_level,omitzero"`
	// Own is set for an effect of the GM's own, which the rules do not have.
	Own OwnEffect `json:"own,omitzero"`
}

// Rule is what the condition does. It must not be edited.
func (c *Condition) Rule(core *rules.D20) *rules.Condition {
	if c.Own.Label != "" {
		return new(c.Own.rule(c.ID))
	}
	return core.SharedCondition(c.ID)
}

// figures word what the condition adds to rolls and to armour class.
func (c Condition) figures(kind *rules.Condition) (parts []string) {
	figure := func(format string, perStack int) {
		if perStack != 0 {
			parts = append(parts, fmt.Sprintf(format, perStack*c.Stacks))
		}
	}
	figure("%+d to hit", kind.ToHit)
	figure("%+d damage", kind.Damage)
	figure("AC worse by %d", max(kind.AC, 0))
	figure("AC better by %d", max(-kind.AC, 0))
	figure("%+d to saves", kind.Saves)
	figure("%+d morale", kind.Morale)
	figure("initiative worse by %d", kind.Initiative)
	figure("%+d to checks", kind.Checks)
	figure("%+d DEX", kind.Dex)
	figure("%+d to be hit", kind.Exposed)
	return parts
}

// Describe names the condition with its figures and how long it has left in a round or, for round 0, when it ends.
func (c Condition) Describe(core *rules.D20, round int) string {
	kind := c.Rule(core)
	parts := c.figures(kind)
	if slices.Contains(kind.Traits, rules.Images) {
		parts = append(parts, fmt.Sprintf("%d of them", c.Stacks))
	}
	switch {
	case kind.IsPermanent():
		parts = append(parts, "until regenerated")
	case kind.Ends == rules.EndsWhenHealed:
		parts = append(parts, "until healed")
	case c.Until > 0 && round == 0:
		parts = append(parts, fmt.Sprintf("through round %d", c.Until))
	case c.Until > 0:
		parts = append(parts, explain.Count(c.RoundsLeft(round), "round", "rounds")+" left")
	}
	if c.HPToHeal > 0 {
		parts = append(parts, fmt.Sprintf("or until %d hp are healed", c.HPToHeal))
	}
	if parts == nil {
		return kind.Name
	}
	return kind.Name + " (" + strings.Join(parts, ", ") + ")"
}

// RoundsLeft counts those of a timed condition, from some round on.
func (c Condition) RoundsLeft(round int) int { return max(c.Until-round+1, 1) }

// DescribeConditions lists the fighter's conditions as they are in a round, with their figures or by name alone.
// A reader who does not know the fighter's figures is told only of those that can be noticed.
func (f *Fighter) DescribeConditions(core *rules.D20, round int, r Reader, inFigures bool) []string {
	var described []string
	for _, c := range f.Conditions {
		switch {
		case c.HasTrait(core, rules.Unnoticed) && !r.KnowsFigures(f.ID):
		case inFigures:
			described = append(described, c.Describe(core, round))
		default:
			described = append(described, c.Rule(core).Name)
		}
	}
	return described
}

// ConditionNotes say what the GM must apply of the fighter's conditions.
func (f *Fighter) ConditionNotes(core *rules.D20) (notes []string) {
	for _, c := range f.Conditions {
		if kind := c.Rule(core); kind.Note != "" {
			notes = append(notes, kind.Name+": "+explain.Lower(kind.Note))
		}
	}
	return notes
}

// HasTrait reports whether the condition has a trait.
func (c *Condition) HasTrait(core *rules.D20, trait rules.ConditionTrait) bool {
	if c.Own.Label == "" {
		return core.ConditionHas(c.ID, trait)
	}
	return slices.Contains(c.Rule(core).Traits, trait)
}

// Name is the condition's name, for use inside a sentence. The GM's own label stays as it was typed.
func (c *Condition) Name(core *rules.D20) string {
	if c.Own.Label != "" {
		return c.Own.Label
	}
	return core.ConditionName(c.ID)
}

// HasCondition reports whether the fighter has a condition.
func (f *Fighter) HasCondition(id string) bool { return f.conditionIndex(id) >= 0 }

func (f *Fighter) conditionIndex(id string) int {
	for i := range f.Conditions {
		if f.Conditions[i].ID == id {
			return i
		}
	}
	return -1
}

// ConditionWithTrait finds a condition of the fighter's that has a trait, or nil.
func (f *Fighter) ConditionWithTrait(core *rules.D20, trait rules.ConditionTrait) *Condition {
	for i := range f.Conditions {
		if f.Conditions[i].HasTrait(core, trait) {
			return &f.Conditions[i]
		}
	}
	return nil
}

// HasTrait reports whether any condition of the fighter's has a trait.
func (f *Fighter) HasTrait(core *rules.D20, trait rules.ConditionTrait) bool {
	return len(f.Conditions) > 0 && f.ConditionWithTrait(core, trait) != nil
}

// hasAnyTrait is HasTrait for several traits, and looks each condition up only once.
func (f *Fighter) hasAnyTrait(core *rules.D20, traits ...rules.ConditionTrait) bool {
	for i := range f.Conditions {
		for _, trait := range f.Conditions[i].Rule(core).Traits {
			if slices.Contains(traits, trait) {
				return true
			}
		}
	}
	return false
}

// RemoveTrait ends the fighter's conditions that have a trait, and reports whether there were any.
func (f *Fighter) RemoveTrait(core *rules.D20, trait rules.ConditionTrait) bool {
	if !f.HasTrait(core, trait) {
		return false
	}
	f.Conditions = slices.DeleteFunc(f.Conditions, func(c Condition) bool { return c.HasTrait(core, trait) })
	return true
}

// RemoveCondition ends a condition, and reports whether the fighter had it.
func (f *Fighter) RemoveCondition(id string) bool {
	i := f.conditionIndex(id)
	if i >= 0 {
		f.Conditions = slices.Delete(f.Conditions, i, i+1)
	}
	return i >= 0
}

// EndCondition is RemoveCondition with a line in the log.
func (a *Action) EndCondition(f *Fighter, id string) bool {
	if i := f.conditionIndex(id); i >= 0 {
		a.Log("Ended for %s: %s.", f.Name, f.Conditions[i].Name(a.Core))
	}
	return f.RemoveCondition(id)
}

// ConditionModifiers adds up one figure of all the fighter's conditions.
func (f *Fighter) ConditionModifiers(core *rules.D20, figure func(*rules.Condition) int) explain.Sum {
	return f.appendConditionModifiers(nil, core, figure)
}

func (f *Fighter) appendConditionModifiers(sum explain.Sum, core *rules.D20, figure func(*rules.Condition) int) explain.Sum {
	for i := range f.Conditions {
		c := &f.Conditions[i]
		if value := figure(c.Rule(core)) * c.Stacks; value != 0 {
			sum = sum.Append(c.Name(core), value)
		}
	}
	return sum
}

// AppendInitiativeModifiers appends what the fighter's conditions add to initiative, in which lower is sooner.
func (f *Fighter) AppendInitiativeModifiers(sum explain.Sum, core *rules.D20) explain.Sum {
	return f.appendConditionModifiers(sum, core, func(c *rules.Condition) int { return c.Initiative })
}

func (f *Fighter) dexModifiers(core *rules.D20) explain.Sum {
	return f.ConditionModifiers(core, func(c *rules.Condition) int { return c.Dex })
}

// atStackLimit reports whether a condition can add up no further on the fighter.
func (f *Fighter) atStackLimit(core *rules.D20, id string) bool {
	kind := core.SharedCondition(id)
	if kind.WorstAC != 0 {
		return f.AC(core, Exposure{}).Total() >= kind.WorstAC
	}
	i := f.conditionIndex(id)
	return i >= 0 && f.Conditions[i].Stacks >= max(kind.Stacks, 1)
}

// AddCondition puts a condition on a fighter, or adds to it. A timed one lasts for so many rounds after this one.
func (a *Action) AddCondition(f *Fighter, id string, stacks, rounds int) {
	if c := a.stackCondition(f, id, stacks); c != nil {
		c.setDuration(a.Core, a.Round, rounds)
		a.announceCondition(f, *c)
	}
}

// stackCondition adds to a fighter's condition, and returns it. One that is at its limit gives way to the worse condition
// that follows it, if there is one. It returns nil if nothing can be added.
func (a *Action) stackCondition(f *Fighter, id string, stacks int) *Condition {
	// A condition that can add up no further leads on to another, and house rules may lead round in a circle.
	for range a.Core.Conditions {
		next := a.Core.SharedCondition(id).Then
		if next == "" || !f.atStackLimit(a.Core, id) {
			break
		}
		id = next
	}
	kind := a.Core.SharedCondition(id)
	if kind.WorstAC != 0 && f.atStackLimit(a.Core, id) {
		return nil
	}
	if !f.HasCondition(id) {
		f.Conditions = append(f.Conditions, Condition{ID: id, Since: a.Round})
	}
	c := &f.Conditions[f.conditionIndex(id)]
	c.Stacks = min(c.Stacks+stacks, max(kind.Stacks, 1))
	return c
}

// setDuration has a condition that comes in some round last as its rule says: if that is for rounds, so many after that one.
func (c *Condition) setDuration(core *rules.D20, round, rounds int) {
	switch c.Rule(core).Ends {
	case rules.EndsWithRound:
		c.Until = max(c.Until, round)
	case rules.EndsNextRound:
		c.Until = max(c.Until, round+1)
	case rules.EndsAfterTurn, rules.EndsAfterRounds:
		c.Until = max(c.Until, round+rounds)
	}
}

// announceCondition logs a fighter's new condition, and has them drop whatever it keeps them from holding.
func (a *Action) announceCondition(f *Fighter, c Condition) {
	if a.Told() {
		a.Log("%s", strings.TrimSpace(fmt.Sprintf("%s: %s. %s", f.Name, explain.Lower(c.Describe(a.Core, 0)), c.Rule(a.Core).Note)))
	}
	for _, weapon := range f.DropUnusableWeapons(a.Core) {
		a.Log("%s drops the %s.", f.Name, weapon)
		a.Show(f.Event(lostWeapon).About(weapon))
	}
}

// conditionsGained has an event for each of the fighter's conditions that is new or worse since some earlier time.
func (f *Fighter) conditionsGained(core *rules.D20, before []Condition) []event.Event {
	var gained []event.Event
	for _, c := range f.Conditions {
		if !slices.Contains(before, c) && !c.HasTrait(core, rules.Unnoticed) {
			gained = append(gained, f.Event(GotCondition).About(c.Name(core)))
		}
	}
	return gained
}

// ExpireConditions ends the conditions whose last round this was.
func (a *Action) ExpireConditions(f *Fighter) {
	if len(f.Conditions) == 0 {
		return
	}
	for _, c := range append(make([]Condition, 0, 4), f.Conditions...) {
		if c.Until > 0 && c.Until <= a.Round {
			f.RemoveCondition(c.ID)
			if a.Told() && c.Rule(a.Core).Ends != rules.EndsWithRound {
				a.Log("Ended for %s: %s.", f.Name, c.Name(a.Core))
			}
		}
	}
}

// SpendAttackBonuses ends the conditions that last until the fighter's next attack.
func (f *Fighter) SpendAttackBonuses(core *rules.D20) {
	if len(f.Conditions) == 0 {
		return
	}
	isSpent := func(c Condition) bool { return c.Rule(core).Ends == rules.EndsAtAttack }
	f.Conditions = slices.DeleteFunc(f.Conditions, isSpent)
}
