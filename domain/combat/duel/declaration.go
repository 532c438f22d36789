package duel

import (
	"fmt"
	"strings"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Stunt is something done in a round besides, or in place of, plain fencing.
type Stunt string

// The stunts.
const (
	Withdraw   Stunt = "withdraw"
	Wipe       Stunt = "wipe"
	Sand       Stunt = "sand"
	TossCloak  Stunt = "toss-cloak"
	HoldCloak  Stunt = "hold-cloak"
	Topple     Stunt = "topple"
	CutRope    Stunt = "cut-rope"
	LetFall    Stunt = "let-fall"
	Overbear   Stunt = "overbear"
	DirtyTrick Stunt = "dirty-trick"
	Seize      Stunt = "seize"
)

// Stunts lists the stunts.
func Stunts() []Stunt {
	return []Stunt{Sand, TossCloak, HoldCloak, Topple, CutRope, LetFall, Seize, DirtyTrick, Overbear, Wipe, Withdraw}
}

var stuntLabels = map[Stunt]string{
	Withdraw: "Withdraw out of reach", Wipe: "Wipe the eyes clear", Sand: "Throw sand or a drink",
	TossCloak: "Toss the cloak over the foe", HoldCloak: "Keep the cloak over the foe",
	Topple: "Topple something heavy", CutRope: "Find and cut a rope", LetFall: "Cut the obvious rope",
	Overbear: "Overbear the foe", DirtyTrick: "Try a dirty trick", Seize: "Seize an improvised weapon",
}

// Label is the stunt as the GM reads it.
func (s Stunt) Label() string { return stuntLabels[s] }

// Heavy reports whether the stunt brings something heavy down.
func (s Stunt) Heavy() bool { return s == Topple || s == CutRope || s == LetFall }

// takesWholeRound reports whether the stunt takes the whole round, with no attack roll.
func (s Stunt) takesWholeRound() bool { return s == Withdraw || s == Wipe }

// isCalledShot reports whether the stunt counts as the round's one called shot.
func (s Stunt) isCalledShot() bool { return s == Sand || s == TossCloak || s.Heavy() }

// Aimed reports whether the stunt is rolled to hit, in place of an attack.
func (s Stunt) Aimed() bool { return s.isCalledShot() || s == Overbear }

// Declaration is what a duelist announces before the plots are set.
type Declaration struct {
	// Called is the location of the round's one called shot.
	Called string `json:"called,omitzero"`
	Stunt  Stunt  `json:"stunt,omitzero"`
	// Damage is what a heavy object does, and Stuns has it stun in place of pinning.
	Damage dice.Expr `json:"damage,omitzero"`
	Stuns  bool      `json:"stuns,omitzero"`
	// Item is an improvised weapon: perhaps Hot, Fixed so that it must be
	// wrenched free, or Familiar as being much like a weapon of the duelist's.
	Item     string `json:"item,omitzero"`
	Hot      bool   `json:"hot,omitzero"`
	Fixed    bool   `json:"fixed,omitzero"`
	Familiar bool   `json:"familiar,omitzero"`
	// FairFoe is a foe who expects no dirty trick.
	FairFoe bool `json:"fair_foe,omitzero"`
	// WeakSpot is a step onto a weak part of a rotten bridge.
	WeakSpot bool `json:"weak_spot,omitzero"`
	// ExtraPunch makes a plotted shield punch a further attack, with the penalties for two weapons.
	ExtraPunch bool `json:"extra_punch,omitzero"`
	// Bonus is the GM's modifier to the round's attacks.
	Bonus int `json:"bonus,omitzero"`
}

// Describe writes what is declared, or nothing.
func (c Declaration) Describe(r *rules.Duel) string {
	var parts []string
	if c.Called != "" {
		l, _ := r.Location(c.Called)
		parts = append(parts, "a called shot to the "+explain.Lower(l.Name))
	}
	if c.Stunt != "" {
		parts = append(parts, explain.Lower(c.Stunt.Label()))
	}
	if c.ExtraPunch {
		parts = append(parts, "any shield punch is an extra attack")
	}
	if c.WeakSpot {
		parts = append(parts, "steps on a weak spot")
	}
	if c.Bonus != 0 {
		parts = append(parts, fmt.Sprintf("%+d from the GM", c.Bonus))
	}
	return strings.Join(parts, "; ")
}

// DescribeAloud writes what the foe hears declared: the called shot and the stunt.
func (c Declaration) DescribeAloud(r *rules.Duel) string {
	return Declaration{Called: c.Called, Stunt: c.Stunt}.Describe(r)
}

// StuntRefusal says why a side cannot try a stunt, or nothing if it can.
func (d *Duel) StuntRefusal(s Side, stunt Stunt) error {
	f, foe := d.pair(s)
	core := d.Rules.D20
	switch {
	case stunt == "":
		return nil
	case stunt == Wipe && !f.HasTrait(core, rules.Wipeable):
		return d20.Forbid("%s has nothing in the eyes", f.Name)
	case stunt == TossCloak && !f.Cloak.Whole:
		return d20.Forbid("%s has no cloak to hand", f.Name)
	case stunt == HoldCloak && !foe.HasTrait(core, rules.Cloaked):
		return d20.Forbid("%s has no cloak over the head", foe.Name)
	case (stunt == Seize || stunt.Heavy()) && d.Setup.Bare:
		return d20.Forbid("there is nothing within reach here")
	case stunt == Seize && f.HasTrait(core, rules.NoSwordArm):
		return d20.Forbid("%s cannot use the sword arm", f.Name)
	case stunt == DirtyTrick && !f.HasSkill("dirty fighting"):
		return d20.Forbid("%s has no proficiency in dirty fighting", f.Name)
	case stunt == DirtyTrick && f.UsedDirtyTrick:
		return d20.Forbid("a dirty trick works only once a fight")
	case stunt == Withdraw && d.Setup.Cornered:
		return d20.Forbid("there is no room to withdraw")
	}
	return entity.CheckOneOf("a stunt", stunt, Stunts()...)
}

// Declare edits what a side announces for the round.
func (d *Duel) Declare(s Side, edit func(*Declaration)) error {
	if err := d.requireStage(d.Stage == Plotting); err != nil {
		return err
	}
	f := d.Fighter(s)
	declared := &f.Declared
	edit(declared)
	checks := []error{d.StuntRefusal(s, declared.Stunt), entity.CheckRange("the modifier", declared.Bonus, -20, 20)}
	if declared.Called != "" {
		location, err := d.Rules.Location(declared.Called)
		declared.Called = location.ID
		checks = append(checks, err)
	}
	if declared.Stunt == Seize {
		item, err := d.Rules.ImprovisedWeapon(declared.Item)
		declared.Item = item.Name
		declared.Hot = declared.Hot && item.Is("heats")
		checks = append(checks, err)
		if item.TwoHands && f.HasTrait(d.Rules.D20, rules.NoOffArm) {
			return d20.Forbid("a %s takes both hands, and %s cannot use the off arm", item.Name, f.Name)
		}
	}
	switch {
	case declared.Called != "" && declared.Stunt.isCalledShot():
		return d20.Forbid("there is one called shot a round, and that stunt is one")
	case declared.Called != "" && declared.Stunt.takesWholeRound():
		return d20.Forbid("that takes the whole round, which leaves no attack for a called shot")
	case declared.WeakSpot && d.Setup.Ground != Rotten:
		return d20.Forbid("only a rotten bridge has weak spots")
	}
	return entity.FirstError(checks...)
}

// SetThrownAtTable says whether the rest of this round's dice are thrown at the table, whatever the campaign's setting.
func (d *Duel) SetThrownAtTable(thrown bool) error {
	d.State.Thrown = thrown
	return d.requireStage(d.Stage == Plotting || d.Stage == Adjusting)
}
