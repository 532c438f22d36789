package battle

import (
	"fmt"
	"slices"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/explain"
)

// decide opens the decisions for editing and has the aftermath worked out again.
func (b *Battle) decide() (*Decisions, error) {
	b.Aftermath.Result = nil
	return &b.Aftermath.Decisions, b.expect(Reckoning)
}

// TakeWounded says whether a side's wounded fall into enemy hands. It sets
// aside any figures that the GM edited.
func (b *Battle) TakeWounded(s Side, taken bool) error {
	d, err := b.decide()
	d.Sides[s].WoundedTaken, d.Sides[s].Troops = taken, nil
	return err
}

// CapFoes says whether a side's tally of foes is limited to the enemy's losses.
func (b *Battle) CapFoes(s Side, capped bool) error {
	d, err := b.decide()
	d.Sides[s].CapFoes = capped
	return err
}

// EditCasualties changes one unit's dead, wounded and captured.
func (b *Battle) EditCasualties(s Side, unit int, edit func(*Troop)) error {
	d, err := b.decide()
	if err != nil {
		return err
	}
	troops := b.Toll(s).Troops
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
	if t.Fit() < 0 {
		return fmt.Errorf("%s had only %s, and cannot lose %s", t.Name, army.Men(t.Started), explain.Number(t.Started-t.Fit()))
	}
	troops[unit], d.Sides[s].Troops = t, troops
	return b.overrule(Entry{
		Text:  "The GM edits the casualties of " + b.Army(s) + ".",
		Lines: []string{fmt.Sprintf("%s: %d dead, %d wounded, %d captured.", t.Name, t.Dead, t.Wounded, t.Captured)},
	})
}

// CanBeLeft reports whether a character could be left behind to be captured.
func (b *Battle) CanBeLeft(h *Hero) bool { return h.Condition == Present && !b.State.Won(h.Side) }

// CanBeFreed reports whether a captive could be freed by their own side.
func (b *Battle) CanBeFreed(h *Hero) bool { return h.Condition == Captured && b.State.Won(h.Side) }

// LeaveBehind says whether a character is left on the field to be captured.
func (b *Battle) LeaveBehind(id entity.ID, left bool) error {
	return b.mark(&b.Aftermath.Decisions.LeftBehind, id, left, b.CanBeLeft, "only someone still with an army that did not win can be left behind")
}

// Free says whether a captive on the winning side is freed.
func (b *Battle) Free(id entity.ID, freed bool) error {
	return b.mark(&b.Aftermath.Decisions.Freed, id, freed, b.CanBeFreed, "only a captive on the winning side can be freed")
}

func (b *Battle) mark(list *[]entity.ID, id entity.ID, on bool, may func(*Hero) bool, rule string) error {
	_, phase := b.decide()
	h, err := b.hero(id)
	if err := entity.FirstError(phase, err); err != nil {
		return err
	}
	if on && !may(h) {
		return fmt.Errorf("%s: %s", h.Name, rule)
	}
	*list = slices.DeleteFunc(*list, func(other entity.ID) bool { return other == id })
	if on {
		*list = append(*list, id)
	}
	return nil
}

// OverruleXP adds to or takes from a character's XP, in place of any earlier change.
func (b *Battle) OverruleXP(id entity.ID, xp int, why string) error {
	d, phase := b.decide()
	h, err := b.hero(id)
	if err := entity.FirstError(phase, err, entity.CheckRange("the change in XP", xp, -maxXP, maxXP)); err != nil {
		return err
	}
	d.XP = append(slices.DeleteFunc(d.XP, func(old Bonus) bool { return old.Hero == id }), Bonus{id, xp})
	return b.overrule(Entry{Text: "The GM changes the XP of " + h.Name + ".", Lines: []string{explain.Signed(xp) + " XP."}, Note: why})
}

// Bonus is the GM's change to a character's XP.
func (d *Decisions) Bonus(id entity.ID) int {
	if i := slices.IndexFunc(d.XP, func(b Bonus) bool { return b.Hero == id }); i >= 0 {
		return d.XP[i].XP
	}
	return 0
}
