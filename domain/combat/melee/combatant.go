package melee

import (
	"fmt"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Combatant is a fighter with all that an OSRIC melee adds. Its own lists are replaced, never edited.
type Combatant struct {
	d20.Fighter
	Side   Side `json:"side,omitzero"`
	Auto   bool `json:"auto,omitzero"`
	Weight int  `json:"weight,omitzero"`
	// Sweeps gives an attack a level against foes who are UnderOneHD, that is, of less than one Hit Die.
	UnderOneHD bool `json:"puny,omitzero"`
	Sweeps     bool `json:"sweeps,omitzero"`
	// ArmourAC is the AC of the armour alone, or 0 for none.
	ArmourAC   int      `json:"worn,omitzero"`
	Encumbered bool     `json:"encumbered,omitzero"`
	Techniques []string `json:"techniques,omitzero"`
	// Rate is the attacks a round that class and level give.
	Rate rules.AttackRate `json:"rate,omitzero"`
	// Reaction is Dexterity's part in missiles, initiative and surprise.
	Reaction int `json:"reaction,omitzero"`
	// Unarmed is the bare-handed blow, which only someone Trained can make lethal.
	Unarmed   dice.Expr             `json:"unarmed,omitzero"`
	Trained   bool                  `json:"trained,omitzero"`
	Wrestling dice.Expr             `json:"wrestling,omitzero"`
	Natural   []dice.Expr           `json:"natural,omitzero"`
	Specialty string                `json:"specialty,omitzero"`
	Mastery   rules.SpecialistBonus `json:"mastery,omitzero"`
	// Spare are the weapons at the belt.
	Spare []d20.Hand `json:"spare,omitzero"`
	// DiscardedWeapons names the broken weapons that have been thrown aside.
	DiscardedWeapons []string `json:"wrecked,omitzero"`
	Mount            string   `json:"mount,omitzero"`
	Boss             bool     `json:"boss,omitzero"`
	Buckler          bool     `json:"buckler,omitzero"`
	// ShieldSacrifices counts the hits that the shield has taken. Hoards keeps it back for a blow that would fell.
	ShieldSacrifices int  `json:"sacrificed,omitzero"`
	Hoards           bool `json:"hoards,omitzero"`
	// Withstood lists the adepts whose Lingering Death the fighter has saved against.
	Withstood []roster.Adept `json:"withstood,omitzero"`

	// Holders are those who hold the fighter. ClingsTo is a foe whom the fighter grips, but who is too big to hold.
	Holders  []entity.ID `json:"holders,omitzero"`
	ClingsTo entity.ID   `json:"clings,omitzero"`
	// Height is how far the fighter has levitated, in feet.
	Height int `json:"height,omitzero"`
	// BurnDamage is what oil does at the end of round BurnRound.
	BurnDamage dice.Expr `json:"burns,omitzero"`
	BurnRound  int       `json:"burns_in,omitzero"`
	// SurpriseSegments is how long the fighter is surprised.
	SurpriseSegments int `json:"startled,omitzero"`
	// Aided marks someone dying who has been tended, and will live.
	Aided bool  `json:"aided,omitzero"`
	Tally Tally `json:"tally,omitzero"`
}

// Tally is what a fighter has done and suffered in this round.
type Tally struct {
	MainAttacks int `json:"main,omitzero"`
	OffAttacks  int `json:"off,omitzero"`
	// GrantedUntil is the count of MainAttacks below which an attack is one that a technique has granted.
	GrantedUntil int `json:"granted_until,omitzero"`
	// PairedTechnique names the technique, if any, that gives the fighter an attack with each hand.
	PairedTechnique string `json:"style,omitzero"`
	// AttackedFullHD is set once a foe of a whole Hit Die has been attacked.
	AttackedFullHD bool `json:"stout,omitzero"`
	Done           bool `json:"done,omitzero"`
	Waited         bool `json:"waited,omitzero"`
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

func (t *Tally) attacks() int { return t.MainAttacks + t.OffAttacks }

func (c *Combatant) hasFreeHand() bool {
	return !c.Main.Holds() || !c.Main.Weapon.TwoHands && !c.Off.Holds() && c.Shield == ""
}

// canAct reports whether the fighter can take a turn.
func (c *Combatant) canAct(m *rules.D20) bool {
	return c.Fate == "" && !c.HasTrait(m, rules.NoAttacks)
}

// gaveUp reports whether the fighter has fled or yielded.
func (c *Combatant) gaveUp() bool { return c.Fate == d20.Fled || c.Fate == d20.Yielded }

// onField reports whether the fighter, standing or fallen, is alive and on the field.
func (c *Combatant) onField() bool { return c.Fate != d20.Dead && c.Fate != d20.Fled }

// bleeding reports whether the fighter is down with real wounds.
func (c *Combatant) bleeding() bool { return c.Fate != d20.Dead && c.RealHP() <= 0 }

// Doomed reports whether the fighter will die unless aided.
func (c *Combatant) Doomed() bool { return c.bleeding() || c.Countdown != nil }

// States lists for the GM how a fighter stands, in a few words each.
func (m *Melee) States(c *Combatant) []string {
	var states []string
	if c.Fate != "" {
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
		return nil
	}
	note(c.bleeding() && !c.Aided, "Bleeding")
	note(inFigures && c.Countdown != nil && (!c.Aided || m.Fighting()), "Dies in %s", c.Countdown)
	states = append(states, c.DescribeConditions(m.Rules.D20, m.State.Round, inFigures)...)
	note(len(c.Holders) > 0, "Held by %s", d20.NameGroup(r, c.Holders))
	if foe := m.heldBy(c); foe != nil {
		states = append(states, "Holds "+r.Name(foe.ID))
	}
	if foe := m.Fighter(c.ClingsTo); foe != nil {
		states = append(states, "Clings to "+r.Name(foe.ID))
	}
	note(c.Height > 0, "%s up", explain.Count(c.Height, "foot", "feet"))
	note(c.BurnRound > 0, "Alight")
	note(inFigures && c.Subdual > 0, "%d subdual", c.Subdual)
	return states
}
