package battle

import (
	"fmt"
	"slices"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/explain"
)

// Decisions are the GM's part in the aftermath.
type Decisions struct {
	Sides [2]SideDecisions `json:"sides"`
	// LeftBehind are captured though still on their feet; Freed are captives
	// whom their victorious side got back.
	LeftBehind []entity.ID `json:"left_behind,omitempty"`
	Freed      []entity.ID `json:"freed,omitempty"`
	XP         []XPChange  `json:"xp,omitempty"`
	// Fates are those that the GM has chosen for captives.
	Fates []ChosenFate `json:"fates,omitempty"`
	// Named are the items of Battle Honours that the GM has named.
	Named []HonourItem `json:"named,omitempty"`
}

// SideDecisions are the decisions about one side.
type SideDecisions struct {
	WoundedTaken bool `json:"wounded_taken,omitempty"`
	// CapFoes limits the side's tally of foes to the enemy's losses.
	CapFoes bool `json:"cap_foes,omitempty"`
	// Troops, if set, are the GM's own casualty figures.
	Troops []Troop `json:"troops,omitempty"`
}

// XPChange is the GM's change to a character's XP.
type XPChange struct {
	Hero entity.ID `json:"hero"`
	XP   int       `json:"xp"`
}

func (d Decisions) clone() Decisions {
	d.LeftBehind = slices.Clone(d.LeftBehind)
	d.Freed = slices.Clone(d.Freed)
	d.XP = slices.Clone(d.XP)
	d.Fates = slices.Clone(d.Fates)
	d.Named = slices.Clone(d.Named)
	for s := range d.Sides {
		d.Sides[s].Troops = slices.Clone(d.Sides[s].Troops)
	}
	return d
}

// editDecisions hands out the decisions for editing, and has the aftermath worked out again.
func (b *Battle) editDecisions() (*Decisions, error) {
	b.Aftermath.Result = nil
	return &b.Aftermath.Decisions, b.expectPhase(InAftermath)
}

// SetWoundedCaptured says whether a side's wounded fall into enemy hands. It sets
// aside any figures that the GM edited.
func (b *Battle) SetWoundedCaptured(s Side, taken bool) error {
	d, err := b.editDecisions()
	d.Sides[s].WoundedTaken = taken
	d.Sides[s].Troops = nil
	return err
}

// CapFoes says whether a side's tally of foes is limited to the enemy's losses.
func (b *Battle) CapFoes(s Side, capped bool) error {
	d, err := b.editDecisions()
	d.Sides[s].CapFoes = capped
	return err
}

// EditCasualties changes one unit's dead, wounded and captured.
func (b *Battle) EditCasualties(s Side, unit int, edit func(*Troop)) error {
	d, err := b.editDecisions()
	if err != nil {
		return err
	}
	troops := b.Casualties(s).Troops
	if err := entity.CheckRange("the unit", unit+1, 1, len(troops)); err != nil {
		return err
	}
	t := troops[unit]
	edit(&t)
	if err := entity.FirstError(
		entity.CheckRange("the dead", t.Dead, 0, t.Started),
		entity.CheckRange("the wounded", t.Wounded, 0, t.Started),
		entity.CheckRange("the captured", t.Captured, 0, t.Started),
	); err != nil {
		return err
	}
	if men := t.Started - b.State.Sides[s].Troops[unit].Missing; t.Lost() > men {
		return fmt.Errorf("%s had only %s, and cannot lose %s", t.Name, army.CountMen(men), explain.Number(t.Lost()))
	}
	troops[unit] = t
	d.Sides[s].Troops = troops
	return b.overrule(Entry{
		Text:  "The GM edits the casualties of " + b.ArmyName(s) + ".",
		Lines: []string{fmt.Sprintf("%s: %d dead, %d wounded, %d captured.", t.Name, t.Dead, t.Wounded, t.Captured)},
	})
}

// CanBeLeft reports whether a character could be left behind to be captured.
func (b *Battle) CanBeLeft(h *Hero) bool { return h.Condition == Present && !b.State.Won(h.Side) }

// CanBeFreed reports whether a captive could be freed by their own side.
func (b *Battle) CanBeFreed(h *Hero) bool {
	return h.Condition == Captured && h.OwnCondition == "" && b.State.Won(h.Side)
}

// LeaveBehind says whether a character is left on the field to be captured.
func (b *Battle) LeaveBehind(id entity.ID, left bool) error {
	const rule = "only someone still with an army that did not win can be left behind"
	return b.setListed(&b.Aftermath.Decisions.LeftBehind, id, left, b.CanBeLeft, rule)
}

// FreeCaptive says whether a captive on the winning side is freed.
func (b *Battle) FreeCaptive(id entity.ID, freed bool) error {
	return b.setListed(&b.Aftermath.Decisions.Freed, id, freed, b.CanBeFreed, "only a captive on the winning side can be freed")
}

// setListed puts a character on a list, if eligible, or takes them off it.
func (b *Battle) setListed(list *[]entity.ID, id entity.ID, on bool, eligible func(*Hero) bool, rule string) error {
	_, wrongPhase := b.editDecisions()
	h, err := b.findHero(id)
	if err := entity.FirstError(wrongPhase, err); err != nil {
		return err
	}
	if on && !eligible(h) {
		return entity.Refuse(ErrForbidden, "%s: %s", h.Name, rule)
	}
	*list = slices.DeleteFunc(*list, func(other entity.ID) bool { return other == id })
	if on {
		*list = append(*list, id)
	}
	return nil
}

// OverruleXP adds to or takes from a character's XP, in place of any earlier change.
func (b *Battle) OverruleXP(id entity.ID, xp int, why string) error {
	d, wrongPhase := b.editDecisions()
	h, err := b.findHero(id)
	if err := entity.FirstError(wrongPhase, err, entity.CheckRange("the change in XP", xp, -maxXP, maxXP)); err != nil {
		return err
	}
	d.XP = slices.DeleteFunc(d.XP, func(old XPChange) bool { return old.Hero == id })
	d.XP = append(d.XP, XPChange{id, xp})
	text := "The GM changes the XP of " + h.Name + "."
	return b.overrule(Entry{Text: text, Lines: []string{explain.Signed(xp) + " XP."}, Note: why})
}

// XPChange is the GM's change to a character's XP.
func (d *Decisions) XPChange(id entity.ID) int {
	if i := slices.IndexFunc(d.XP, func(b XPChange) bool { return b.Hero == id }); i >= 0 {
		return d.XP[i].XP
	}
	return 0
}
