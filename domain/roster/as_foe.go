package roster

import (
	"fmt"
	"slices"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// MaxMorale bounds a morale score.
const MaxMorale = 500

// AsFoe is what a bestiary or a stat block says of a creature, beyond the figures of any sheet.
type AsFoe struct {
	// Morale is the score that it checks against. With none, it checks only when the GM says, and if Fearless, never.
	Morale   int  `json:"morale,omitzero"`
	Fearless bool `json:"fearless,omitzero"`
	// XPBase and XPPerHP are the bestiary's award for defeating it.
	XPBase  int `json:"xp_base,omitzero"`
	XPPerHP int `json:"xp_per_hp,omitzero"`
	// SurprisesOn, unless 0, is the highest roll on which it surprises. One that is Alert is surprised one face less often.
	SurprisesOn int  `json:"surprises_on,omitzero"`
	Alert       bool `json:"alert,omitzero"`
	// ToHit and Damage are added to its blows, and WeaponDamage to those with a weapon.
	ToHit        int `json:"to_hit,omitzero"`
	Damage       int `json:"damage,omitzero"`
	WeaponDamage int `json:"weapon_damage,omitzero"`
	// StrikesLast has it act after everyone else, and HalvesEdged take half damage from edged and piercing weapons.
	StrikesLast bool `json:"strikes_last,omitzero"`
	HalvesEdged bool `json:"halves_edged,omitzero"`

	Paralysis    Paralysis    `json:"paralysis,omitzero"`
	Poison       Poison       `json:"poison,omitzero"`
	Regeneration Regeneration `json:"regeneration,omitzero"`
	// Powers are those three and all the rest, in words. OwedOnHit are the ones that the GM may have to apply
	// when it hits. Each list is replaced, never edited.
	Powers    []string `json:"powers,omitempty"`
	OwedOnHit []string `json:"owed_on_hit,omitempty"`
}

// Paralysis is what a creature's touch does to whoever fails a save. It Lasts so many rounds, or turns.
type Paralysis struct {
	Lasts       dice.Expr `json:"lasts,omitzero"`
	InTurns     bool      `json:"in_turns,omitzero"`
	SparesElves bool      `json:"spares_elves,omitzero"`
}

// Poison is that of a bite or a sting. Unless it is Deadly it does Damage, or OnSave to whoever saves.
type Poison struct {
	Deadly    bool      `json:"deadly,omitzero"`
	SaveBonus int       `json:"save_bonus,omitzero"`
	Damage    dice.Expr `json:"damage,omitzero"`
	OnSave    dice.Expr `json:"on_save,omitzero"`
}

// Regeneration gives back HP a round, once a creature has been hurt for After rounds. One that Rises goes on while it is down.
type Regeneration struct {
	HP    int  `json:"hp,omitzero"`
	After int  `json:"after,omitzero"`
	Rises bool `json:"rises,omitzero"`
}

func (f AsFoe) check() error {
	return entity.FirstError(
		entity.CheckRange("morale", f.Morale, 0, MaxMorale),
		entity.CheckRange("the XP for a foe", f.XPBase, 0, MaxXPOrGold),
		entity.CheckRange("the XP for a hit point", f.XPPerHP, 0, 10_000),
		entity.CheckRange("its bonus to hit", f.ToHit, -100, 100),
		entity.CheckRange("its bonus to damage", f.Damage, -100, 100),
		entity.CheckRange("its bonus with a weapon", f.WeaponDamage, -100, 100),
		entity.CheckRange("the roll that surprises", f.SurprisesOn, 0, 100),
		entity.CheckRange("the bonus to saves against its poison", f.Poison.SaveBonus, -100, 100),
		entity.CheckRange("the hit points that it regenerates", f.Regeneration.HP, 0, 1000),
		entity.CheckRange("the rounds before it regenerates", f.Regeneration.After, 0, 1000),
	)
}

// manyAttacks is how many attacks of its own make a special ability of a creature's.
const manyAttacks = 3

// DefeatXP is the award for defeating the character: a monster's stated XP, or else the bestiary's, or else that of its
// Hit Dice or level.
func (c *Character) DefeatXP(r *rules.Characters) explain.Sum {
	foe := c.Arms.AsFoe
	withHitPoints := func(base explain.Sum, each int) explain.Sum {
		return base.Add(fmt.Sprintf("for %d hp at %d", c.MaxHP, each), c.MaxHP*each)
	}
	switch {
	case c.Kind == Monster && c.XP > 0:
		return explain.Of("as stated", c.XP)
	case c.Kind == Monster && foe.XPBase+foe.XPPerHP > 0:
		return withHitPoints(explain.Of("by the bestiary", foe.XPBase), foe.XPPerHP)
	case c.Kind != Monster:
		row := r.DefeatXPAt(c.EffectiveLevel())
		return withHitPoints(explain.Of(fmt.Sprintf("for level %d", c.EffectiveLevel()), row.Base), row.PerHP)
	}
	row := r.MonsterXP(c.HitDice)
	xp := withHitPoints(explain.Of("for HD "+c.HitDice.String(), row.Base), row.PerHP)
	if len(c.Arms.Natural) >= manyAttacks {
		xp = xp.Add("for three or more attacks", row.Special)
	}
	if slices.ContainsFunc([]rules.Nature{rules.NeedsMagic, rules.NeedsSilver}, c.Is) {
		xp = xp.Add("for being proof against common weapons", row.Special)
	}
	return xp
}
