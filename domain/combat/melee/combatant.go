package melee

import (
	"fmt"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Combatant is a fighter with all that a melee adds. Its own lists are replaced, never edited.
type Combatant struct {
	d20.Fighter
	Side   Side `json:"side,omitzero"`
	Auto   bool `json:"auto,omitzero"`
	Weight int  `json:"weight,omitzero"`
	// Back marks someone who stands behind the front rank.
	Back bool `json:"back,omitzero"`
	// Sweeps gives an attack a level against foes who are UnderOneHD, that is, of less than one Hit Die.
	UnderOneHD bool `json:"puny,omitzero"`
	Sweeps     bool `json:"sweeps,omitzero"`
	// Rate is the attacks a round that class and level give.
	Rate rules.AttackRate `json:"rate,omitzero"`
	// Reaction is Dexterity's part in missiles, initiative and surprise.
	Reaction  int                   `json:"reaction,omitzero"`
	Wrestling dice.Expr             `json:"wrestling,omitzero"`
	Specialty string                `json:"specialty,omitzero"`
	Mastery   rules.SpecialistBonus `json:"mastery,omitzero"`

	// ClingsTo is a foe whom the fighter grips, but who is too big to hold.
	ClingsTo entity.ID `json:"clings,omitzero"`
	// Guard is a defence that is ready, and HoldsCloakOver a foe kept under a cloak. Each lasts until the fighter's next turn.
	Guard          d20.Guard `json:"guard,omitzero"`
	HoldsCloakOver entity.ID `json:"holds_cloak,omitzero"`
	// BurnDamage is what oil does at the end of round BurnRound.
	BurnDamage dice.Expr `json:"burns,omitzero"`
	BurnRound  int       `json:"burns_in,omitzero"`
	// CloseWith is the foe whom the fighter last struck at, hand to hand.
	CloseWith entity.ID `json:"close_with,omitzero"`
	// HasTurned is set once the fighter has tried to turn undead.
	HasTurned      bool            `json:"has_turned,omitzero"`
	SanctuarySaves []SanctuarySave `json:"sanctuary_saves,omitzero"`
	// LoadedIn is the round from which a slow weapon that has been shot can be shot again.
	LoadedIn int `json:"loaded_in,omitzero"`
	// LeavesAfter, unless 0, is the round at whose end a fighting withdrawal takes the fighter off the field.
	LeavesAfter int `json:"leaves_after,omitzero"`
	// SurpriseSegments is how long the fighter is surprised.
	SurpriseSegments int   `json:"startled,omitzero"`
	Tally            Tally `json:"tally,omitzero"`
}

// Tally is what a fighter has done and suffered in this round.
type Tally struct {
	// Initiative is the segment or count on which the fighter's turn came.
	Initiative  int `json:"initiative,omitzero"`
	MainAttacks int `json:"main,omitzero"`
	OffAttacks  int `json:"off,omitzero"`
	// ExtraAttacks counts those made by a martial art or a style, and Granted those that a pass has granted and are still to come.
	ExtraAttacks int `json:"extra,omitzero"`
	Granted      int `json:"granted,omitzero"`
	// PairedTechnique names the technique, if any, that gives the fighter an attack with each hand.
	PairedTechnique string `json:"style,omitzero"`
	// AttackedFullHD is set once a foe of a whole Hit Die has been attacked.
	AttackedFullHD bool `json:"stout,omitzero"`
	Done           bool `json:"done,omitzero"`
	Waited         bool `json:"waited,omitzero"`
	Withdrew       bool `json:"withdrew,omitzero"`
	CalledShot     bool `json:"called,omitzero"`
	// ExtraPunch is set if a shield punch came on top of the other attacks.
	PunchedWithShield bool `json:"shield_punch,omitzero"`
	ExtraPunch        bool `json:"extra_punch,omitzero"`
	BlockedWithShield bool `json:"shield_block,omitzero"`
	BlockedForFree    bool `json:"free_block,omitzero"`
	// SureBlowLeft is set after the first of the two blows that one attack makes at the helpless.
	SureBlowLeft bool `json:"sure_blow_left,omitzero"`
	// Flurried is set by a flurry, which stuns its maker when the round ends.
	Flurried bool `json:"spent,omitzero"`
	// FreeTechniques lists the techniques that take no time and have been used.
	FreeTechniques []string `json:"used,omitzero"`
	// ShieldBlocks counts the attacks that the shield has met, and BucklerFoe is the one foe that a buckler counts against.
	ShieldBlocks int       `json:"blocked,omitzero"`
	BucklerFoe   entity.ID `json:"fended,omitzero"`
	// WrestlingRolls are those made against the fighter.
	WrestlingRolls []WrestlingRoll `json:"pile,omitzero"`
}

func (t *Tally) attacks() int { return t.MainAttacks + t.OffAttacks + t.ExtraAttacks }

// gaveUp reports whether the fighter has fled, yielded or been bound.
func (c *Combatant) gaveUp() bool {
	return c.Fate == d20.Fled || c.Fate == d20.Yielded || c.Fate == d20.Bound
}

// onField reports whether the fighter, standing or fallen, is alive and on the field.
func (c *Combatant) onField() bool {
	return c.Fate != d20.Dead && c.Fate != d20.Fled && c.Fate != d20.Plunged
}

// States lists for the GM how a fighter stands, in a few words each.
func (m *Melee) States(c *Combatant) []string {
	var states []string
	if c.Fate != "" && c.Fate != d20.Charmed {
		states = append(states, explain.Capital(string(c.Fate)))
	}
	return append(states, m.Hindrances(c, d20.GM(m.NameOf), true)...)
}

// Hindrances lists for a reader what ails or holds a fighter, with or without the figures and durations.
func (m *Melee) Hindrances(c *Combatant, r d20.Reader, inFigures bool) []string {
	var states []string
	note := func(holds bool, format string, args ...any) {
		if holds {
			states = append(states, fmt.Sprintf(format, args...))
		}
	}
	if !c.onField() {
		note(inFigures && c.ReturnsAfter > 0 && m.Fighting() && r.KnowsFigures(c.ID), "Back after round %d", c.ReturnsAfter)
		return states
	}
	note(c.Bleeding() && !c.Aided && !c.WillRise(), "Bleeding")
	note(inFigures && c.Countdown != nil && (!c.Aided || m.Fighting()), "Dies in %s", c.Countdown)
	states = append(states, c.DescribeConditions(m.Rules.D20, m.NextRound(), r, inFigures)...)
	if c.Underway != nil && r.KnowsFigures(c.ID) {
		states = append(states, "Casting "+c.Underway.Spell)
	} else if c.Underway != nil {
		states = append(states, "Casting a spell")
	}
	note(len(c.Holders) > 0, "Held by %s", d20.NameGroup(r, c.Holders))
	if foe := m.heldBy(c); foe != nil {
		states = append(states, "Holds "+r.Name(foe.ID))
	}
	if foe := m.Fighter(c.ClingsTo); foe != nil {
		states = append(states, "Clings to "+r.Name(foe.ID))
	}
	for _, h := range c.Hands() {
		note(h.Grip == d20.Trapped, "%s trapped", explain.Capital(h.Weapon.Name))
	}
	if guard, err := m.Rules.Defence(c.Guard.Defence); c.Guard.Defence != "" && err == nil {
		note(c.Fate == "", "On guard: %s", explain.Lower(guard.Name))
	}
	note(c.LeavesAfter > 0 && c.Fate == "", "Withdrawing")
	note(c.Back && c.Fate == "", "Stands back")
	note(c.Tally.Withdrew, "Out of reach")
	note(c.Height > 0, "%s up", explain.Count(c.Height, "foot", "feet"))
	note(c.BurnRound > 0, "Alight")
	note(inFigures && c.Subdual > 0, "%d subdual", c.Subdual)
	return states
}
