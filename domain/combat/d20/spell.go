package d20

import (
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Casting is a spell as it is cast on some fighters.
type Casting struct {
	Spell   roster.KnownSpell
	By      *Fighter
	Targets []*Fighter
	// Friends are those on the caster's side.
	Friends []entity.ID
}

func (c Casting) effect(steps []rules.EffectStep) Effect {
	return Effect{By: c.By, Steps: steps, Spell: &c.Spell, Targets: len(c.Targets)}
}

func (c Casting) victim(f *Fighter) *victim {
	return &victim{Fighter: f, friend: slices.Contains(c.Friends, f.ID)}
}

// Spells lists what the fighter can cast.
func (f *Fighter) Spells(r *rules.Fight) []roster.KnownSpell { return f.Craft.Spells(r.Magic, f.Level) }

// SpendSlot spends a slot on a spell, if there is one left.
func (a *Action) SpendSlot(f *Fighter, spell roster.KnownSpell) {
	if spell.Left == 0 {
		return
	}
	f.Craft.Spent = append(slices.Clip(f.Craft.Spent), spell.Slot)
	f.SlotsSpent = append(slices.Clip(f.SlotsSpent), spell.Slot)
	a.Log("%s spends a %s, and has %d left.", f.Name, spell.Slot, spell.Left-1)
}

// MostTargets is how many of some fighters a spell can be cast on, or 0 for any number.
func (a *Action) MostTargets(f *Fighter, spell roster.KnownSpell) int {
	divided := slices.IndexFunc(spell.Steps, func(s rules.EffectStep) bool { return s.Divided })
	switch {
	case spell.Aim == rules.AtSelf, spell.Attacks():
		return 1
	case divided >= 0:
		return max(a.additions(Effect{By: f, Spell: &spell}, spell.Steps[divided]), 1)
	case spell.OneALevel:
		return spell.CasterLevel
	}
	return spell.Most
}

// CountTargets is what some fighters count for against a spell's most targets.
func CountTargets(spell *rules.Spell, targets []*Fighter) int {
	halves := 0
	for _, f := range targets {
		halves += 2
		if spell.TwoSmall && f.Size == "S" {
			halves--
		}
	}
	return explain.DivUp(halves, 2)
}

// Immunity says why a spell can do nothing to the fighter, in words that follow their name, or nothing if it can.
func (f *Fighter) Immunity(r *rules.Fight, spell *rules.Spell) string {
	fortress, guarded := f.UsableTechnique(r, rules.UseFortress)
	needsLife := []rules.SpellKind{rules.Sleep, rules.Charm, rules.Hold, rules.Poison, rules.Cure}
	ward := f.ConditionWithTrait(r.D20, rules.StopsMissiles)
	switch kind := spell.Kind; {
	case slices.Contains(f.Immunities, kind):
		return "is immune to " + string(kind)
	case f.Is(rules.Undead) && (spell.Persons || slices.Contains(needsLife, kind)):
		return "is undead"
	case spell.Persons && (f.Beast || f.Is(rules.Inhuman) || f.Is(rules.Fiend) || SizeDifference(f.Size, "M") > 0):
		return "is no person"
	case f.AsFoe.Fearless && kind == rules.Fear:
		return "is fearless"
	case guarded && (kind == rules.Sleep || kind == rules.Fear):
		return "has " + fortress.Name
	case ward != nil && kind == rules.Missile:
		return "is shielded from missiles"
	}
	return ""
}

// resistance is the per cent on which the fighter shrugs a spell off.
func (f *Fighter) resistance(r *rules.Fight, spell *rules.Spell) int {
	if f.Is(rules.Elf) && (spell.Kind == rules.Sleep || spell.Kind == rules.Charm) {
		return r.Magic.ElvesResist
	}
	return 0
}

// Cast has a spell take effect, and makes what came of it the headline.
func (a *Action) Cast(c Casting) {
	kind := castSpell
	if c.Spell.Obvious {
		kind = castOpenly
	}
	a.SetHeadline(c.By.Event(kind).About(c.Spell.Title()))
	a.Log("%s, at level %d: %s", c.Spell.Name, c.Spell.CasterLevel, c.Spell.Effect)
	watched := a.watch(append([]*Fighter{c.By}, c.Targets...))
	var victims []*victim
	for _, f := range c.Targets {
		if why := f.Immunity(a.tables, c.Spell.Spell); why != "" {
			a.Log("%s %s, and is unaffected.", f.Name, why)
		} else {
			victims = append(victims, c.victim(f))
		}
	}
	victims = a.countAffected(c, victims)
	victims = slices.DeleteFunc(victims, func(v *victim) bool {
		chance := v.resistance(a.tables, c.Spell.Spell)
		return chance > 0 && a.RollPercent(v.Fighter, "an elf's resistance", chance)
	})
	a.applyToAll(c.effect(c.Spell.Steps), victims)
	changed := a.tellOutcomes(watched, victims)
	if c.Spell.Hostile() && !c.Spell.Attacks() {
		untouched := slices.DeleteFunc(slices.Clone(c.Targets), func(f *Fighter) bool { return slices.Contains(changed, f.ID) })
		a.tellOf(befellUnnoticed, "Unaffected", untouched)
	}
}

// countAffected rolls how many a spell affects, for each of its rows that covers a victim. The weakest come first.
func (a *Action) countAffected(c Casting, victims []*victim) []*victim {
	if len(c.Spell.Numbers) == 0 {
		return victims
	}
	var affected []*victim
	for row, covered := range c.byNumberRow(victims) {
		if covered == nil {
			continue
		}
		what := "how many are affected"
		if most := c.Spell.Numbers[row].ToHD; most.Dice > 0 {
			what += fmt.Sprintf(", of up to %s Hit Dice", most)
		}
		number := max(a.Roll(c.By, what, "", c.Spell.Numbers[row].Dice), 0)
		a.Log("%s: %d.", explain.Capital(what), number)
		affected = append(affected, covered[:min(number, len(covered))]...)
	}
	return slices.DeleteFunc(victims, func(v *victim) bool { return !slices.Contains(affected, v) })
}

// byNumberRow lists, for each of a spell's rows of numbers, the victims whom it covers, the weakest first.
func (c Casting) byNumberRow(victims []*victim) [][]*victim {
	rows := make([][]*victim, len(c.Spell.Numbers))
	weakestFirst := func(x, y *victim) int { return x.HitDice().Compare(y.HitDice()) }
	for _, v := range slices.SortedStableFunc(slices.Values(victims), weakestFirst) {
		if row := c.numberRow(v.Fighter); row >= 0 {
			rows[row] = append(rows[row], v)
		}
	}
	return rows
}

// numberRow is the first of a spell's rows of numbers that covers a fighter, or -1.
func (c Casting) numberRow(f *Fighter) int {
	return slices.IndexFunc(c.Spell.Numbers, func(n rules.SpellNumber) bool { return f.HitDice().Within(f.HitDice(), n.ToHD) })
}

// SpellBlow is the attack that a spell gives its caster. Strength adds nothing to it.
func (a *Action) SpellBlow(f *Fighter, spell roster.KnownSpell) Blow {
	b := f.BlowWith(Hand{Weapon: rules.Weapon{Name: explain.Lower(spell.Title())}}, MainHand)
	for _, step := range spell.Attack.Steps {
		if step.Do == rules.DoDamage {
			b.Weapon.Damage = a.stepDice(Effect{By: f, Spell: &spell}, step)
			b.Weapon.Large = b.Weapon.Damage
		}
	}
	return b
}

// IsUnder reports whether the fighter has a condition from a spell.
func (f *Fighter) IsUnder(spell string) bool {
	return slices.ContainsFunc(f.Conditions, func(c Condition) bool { return c.Spell == spell })
}

// StrikeWithSpell makes a SpellBlow, and runs the attack's steps if it hits.
func (a *Action) StrikeWithSpell(b *Blow, spell roster.KnownSpell) {
	if !b.IsSure() && !a.RollToHit(b) {
		return
	}
	c := Casting{Spell: spell, By: b.By, Targets: []*Fighter{b.At}}
	foe := c.victim(b.At)
	if why := foe.Immunity(a.tables, spell.Spell); why != "" {
		a.Log("%s %s, and is unaffected.", foe.Name, why)
	} else {
		a.applyToAll(c.effect(spell.Attack.Steps), []*victim{foe})
	}
	if spell.Attack.Once {
		b.By.Conditions = slices.DeleteFunc(b.By.Conditions, func(c Condition) bool { return c.Spell == spell.Name })
	}
	a.SetHeadline(WithDamage(b.Event(Hit), foe.damage))
	a.AddFate(b.At)
}
