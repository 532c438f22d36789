package d20

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Condition is one of the rules' conditions, on a fighter.
type Condition struct {
	ID     string `json:"id,omitzero"`
	Stacks int    `json:"stacks,omitzero"`
	// Since is the round in which it came. Until, unless 0, is the last in which it holds.
	Since int `json:"since,omitzero"`
	Until int `json:"until,omitzero"`
	// Blood, unless 0, is the hit points whose healing ends it sooner.
	Blood int `json:"blood,omitzero"`
}

// Describe names the condition with its figures and how long it has left in a round or, for round 0, when it ends.
func (c Condition) Describe(m *rules.Melee, round int) string {
	kind := m.Condition(c.ID)
	var parts []string
	for _, figure := range []struct {
		per    int
		format string
	}{{kind.ToHit, "%+d to hit"}, {kind.Damage, "%+d damage"}, {kind.AC, "AC worse by %d"}, {kind.Initiative, "initiative worse by %d"}, {kind.Checks, "%+d to checks"}, {kind.Dex, "%+d DEX"}, {kind.Exposed, "%+d to be hit"}} {
		if figure.per != 0 {
			parts = append(parts, fmt.Sprintf(figure.format, figure.per*c.Stacks))
		}
	}
	switch {
	case kind.Ends == rules.EndsWhenHealed:
		parts = append(parts, "until healed")
	case c.Until > 0 && round == 0:
		parts = append(parts, fmt.Sprintf("through round %d", c.Until))
	case c.Until > 0:
		parts = append(parts, explain.Count(max(c.Until-round+1, 1), "round", "rounds")+" left")
	}
	if c.Blood > 0 {
		parts = append(parts, fmt.Sprintf("or until %d hp are healed", c.Blood))
	}
	if parts == nil {
		return kind.Name
	}
	return kind.Name + " (" + strings.Join(parts, ", ") + ")"
}

// Under reports whether the fighter has a condition.
func (f *Fighter) Under(id string) bool { return f.find(id) >= 0 }

func (f *Fighter) find(id string) int {
	return slices.IndexFunc(f.Conditions, func(c Condition) bool { return c.ID == id })
}

// With finds a condition of the fighter's that has a trait, or nil.
func (f *Fighter) With(m *rules.Melee, trait rules.Trait) *Condition {
	for i, c := range f.Conditions {
		if slices.Contains(m.Condition(c.ID).Traits, trait) {
			return &f.Conditions[i]
		}
	}
	return nil
}

// Has reports whether any condition of the fighter's has a trait.
func (f *Fighter) Has(m *rules.Melee, trait rules.Trait) bool { return f.With(m, trait) != nil }

// Shed ends the fighter's conditions that have a trait, and reports whether there were any.
func (f *Fighter) Shed(m *rules.Melee, trait rules.Trait) bool {
	had := f.Has(m, trait)
	f.Conditions = slices.DeleteFunc(f.Conditions, func(c Condition) bool { return slices.Contains(m.Condition(c.ID).Traits, trait) })
	return had
}

// Remove ends a condition, and reports whether the fighter had it.
func (f *Fighter) Remove(id string) bool {
	i := f.find(id)
	if i >= 0 {
		f.Conditions = slices.Delete(f.Conditions, i, i+1)
	}
	return i >= 0
}

// Modifiers adds up one figure of all the fighter's conditions.
func (f *Fighter) Modifiers(m *rules.Melee, figure func(rules.Condition) int) explain.Sum {
	var sum explain.Sum
	for _, c := range f.Conditions {
		kind := m.Condition(c.ID)
		sum = sum.Add(explain.Lower(kind.Name), figure(kind)*c.Stacks)
	}
	return sum
}

// full reports whether a condition can add up no further on the fighter.
func (f *Fighter) full(m *rules.Melee, id string) bool {
	kind, i := m.Condition(id), f.find(id)
	if kind.WorstAC != 0 {
		return f.AC(m, Exposure{}).Total() >= kind.WorstAC
	}
	return i >= 0 && f.Conditions[i].Stacks >= max(kind.Stacks, 1)
}

// Suffer puts a condition on a fighter, or adds to it, for rounds after this one if it takes any.
func (b *Action) Suffer(f *Fighter, id string, stacks, rounds int) {
	m := b.rules
	kind := m.Condition(id)
	if f.full(m, id) && kind.Then != "" {
		b.Suffer(f, kind.Then, 1, rounds)
		return
	}
	if kind.WorstAC != 0 && f.full(m, id) {
		return
	}
	if f.find(id) < 0 {
		f.Conditions = append(f.Conditions, Condition{ID: id, Since: b.Round})
	}
	c := &f.Conditions[f.find(id)]
	c.Stacks = min(c.Stacks+stacks, max(kind.Stacks, 1))
	if after, timed := map[rules.Ending]int{rules.EndsWithRound: 0, rules.EndsNextRound: 1, rules.EndsAfterTurn: rounds, rules.EndsAfterRounds: rounds}[kind.Ends]; timed {
		c.Until = max(c.Until, b.Round+after)
	}
	b.Tell("%s: %s.", f.Name, explain.Lower(c.Describe(m, 0)))
	for _, weapon := range f.LetGo(m) {
		b.Tell("%s drops the %s.", f.Name, weapon)
	}
}

// LetGo drops whatever is in an arm that cannot be used, and names it.
func (f *Fighter) LetGo(m *rules.Melee) (dropped []string) {
	offArm := f.Has(m, rules.NoOffArm)
	for i, h := range []*Hand{&f.Main, &f.Off} {
		if h.Holds() && (i == 0 && (f.Has(m, rules.NoSwordArm) || offArm && h.Weapon.TwoHands) || i == 1 && offArm) {
			h.Grip, dropped = Dropped, append(dropped, h.Weapon.Name)
		}
	}
	return dropped
}

// Tick ends the conditions whose last round this was.
func (b *Action) Tick(f *Fighter) {
	for _, c := range slices.Clone(f.Conditions) {
		if c.Until > 0 && c.Until <= b.Round {
			f.Remove(c.ID)
			if b.rules.Condition(c.ID).Ends != rules.EndsWithRound {
				b.Tell("Ended for %s: %s.", f.Name, explain.Lower(b.rules.Condition(c.ID).Name))
			}
		}
	}
}

// Attacked ends the conditions that last until the fighter's next attack.
func (f *Fighter) Attacked(m *rules.Melee) {
	f.Conditions = slices.DeleteFunc(f.Conditions, func(c Condition) bool { return m.Condition(c.ID).Ends == rules.EndsAtAttack })
}

// Wounds lists the fighter's conditions that last until healed.
func (f *Fighter) Wounds(m *rules.Melee) []roster.Wound {
	var wounds []roster.Wound
	for _, c := range f.Conditions {
		if m.Condition(c.ID).Ends == rules.EndsWhenHealed {
			wounds = append(wounds, roster.Wound{Condition: c.ID, Stacks: c.Stacks})
		}
	}
	return wounds
}

// woundsOn returns a sheet's wounds with those that the fight has added or taken away.
func (f *Fighter) woundsOn(m *rules.Melee, sheet []roster.Wound) []roster.Wound {
	stacks := map[string]int{}
	for _, w := range slices.Concat(sheet, f.Wounds(m)) {
		stacks[w.Condition] += w.Stacks
	}
	for _, w := range f.StartWounds {
		stacks[w.Condition] -= w.Stacks
	}
	var wounds []roster.Wound
	for _, kind := range m.Conditions {
		if n := stacks[kind.ID]; n > 0 {
			wounds = append(wounds, roster.Wound{Condition: kind.ID, Stacks: min(n, max(kind.Stacks, 1))})
		}
	}
	return wounds
}
