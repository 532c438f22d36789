package desk

import (
	"cmp"
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// Healing is a healing spell that is cast outside a fight.
type Healing struct {
	Caster, Patient entity.ID
	Spell           string
	// Thrown are the dice as thrown at the table, or empty for Muster to roll them.
	Thrown string
	// Overruled allows a spell that the caster lacks, or has no slot for.
	Overruled bool
}

// CastHealing has a character cast a healing spell from their sheet, and says how it went.
func (d *Desk) CastHealing(h Healing) (string, error) {
	cast := func(tx *draft, caster *melee.Combatant, t *ask.Transcript) (entry chronicle.Entry, err error) {
		spell, err := tx.spellToCast(caster, h)
		if err != nil {
			return entry, err
		}
		saved, err := d.saveIfDying(tx, h.Patient, spell)
		if err != nil {
			return entry, err
		}
		patient, err := tx.copyCharacter(h.Patient)
		if err != nil {
			return entry, err
		}
		err = tx.editHealth(patient, func(c *roster.Character) (err error) {
			if c.HP >= c.MaxHP && !saved {
				return d20.Forbid("%s is unhurt", c.Name)
			}
			entry, err = caster.HealBySpell(tx.rules.OSRICFight(), spell, c, t)
			return err
		})
		if err != nil {
			return entry, err
		}
		if err := tx.putCharacter(patient); err != nil {
			return entry, err
		}
		if spell.Left == 0 {
			entry.Lines = append(entry.Lines, "The GM overrules this: "+spell.NoSlot())
			return entry, nil
		}
		return entry, tx.spendSlot(h.Caster, spell.Slot)
	}
	return d.useTechnique(h.Caster, "Healing spell", h.Thrown, cast)
}

// spellToCast finds the spell of a healing, and refuses it if the caster is fighting, lacks it or has no slot.
func (tx *draft) spellToCast(caster *melee.Combatant, h Healing) (spell roster.KnownSpell, err error) {
	for _, place := range tx.RunningPlaces().With(h.Caster) {
		if summary := place.Summary(tx.NameOf); !summary.IsBattle() && summary.Phase == combat.Fighting {
			return spell, entity.Refuse(ErrNotEligible, "%s is fighting in %s, and has no time for that", caster.Name, summary.Name)
		}
	}
	rule, err := caster.Craft.Find(tx.rules.Magic, h.Spell)
	if err != nil {
		return spell, err
	}
	spell = caster.Craft.AsCast(rule, caster.Level)
	has := slices.ContainsFunc(caster.Spells(tx.rules.OSRICFight()), func(own roster.KnownSpell) bool { return own.Name == rule.Name })
	switch {
	case !has && h.Overruled:
		spell.Left = 0
	case !has:
		return spell, d20.Forbid("%s does not have the spell %s, unless you overrule that", caster.Name, rule.Name)
	case spell.Left == 0 && !h.Overruled:
		return spell, d20.Forbid("%s, unless you overrule that", explain.Lower(strings.TrimSuffix(spell.NoSlot(), ".")))
	}
	return spell, nil
}

// saveIfDying spares a patient whom a decided duel or melee has left dying, if the spell is strong enough. It reports whether it did.
func (d *Desk) saveIfDying(tx *draft, patient entity.ID, spell roster.KnownSpell) (bool, error) {
	for _, place := range tx.RunningPlaces().With(patient) {
		for _, f := range d.Unaided(place.Key()) {
			onlyBleeds := f.Countdown == nil || f.Countdown.Unit == d20.InHours
			if f.ID == patient && (onlyBleeds || f.Fate == d20.Dying && d20.StopsDeathMove(spell.Spell)) {
				return true, d.SpareDying(place.Key(), patient, true)
			}
		}
	}
	return false, nil
}

func (tx *draft) spendSlot(caster entity.ID, slot roster.Slot) error {
	c, err := tx.copyCharacter(caster)
	if err != nil {
		return err
	}
	c.Arms.SlotsSpent = append(c.Arms.SlotsSpent, slot)
	return tx.putCharacter(c)
}

// Patients lists, as they stand, the living who are hurt or dying: the PCs first, and among them the worst off.
func (d *Desk) Patients() []*roster.Character {
	c := d.Campaign()
	places := c.RunningPlaces()
	var dying []entity.ID
	for _, place := range places {
		for _, f := range d.Unaided(place.Key()) {
			dying = append(dying, f.ID)
		}
	}
	var hurt []*roster.Character
	for _, sheet := range c.Characters.All() {
		if now := places.Harmed(sheet); now.Status != roster.Dead && (now.HP < now.MaxHP || slices.Contains(dying, now.ID)) {
			hurt = append(hurt, now)
		}
	}
	urgency := func(c *roster.Character) int {
		switch {
		case c.Kind != roster.PC:
			return 2
		case slices.Contains(dying, c.ID):
			return 0
		}
		return 1
	}
	slices.SortStableFunc(hurt, func(x, y *roster.Character) int { return cmp.Or(urgency(x)-urgency(y), x.HP*y.MaxHP-y.HP*x.MaxHP) })
	return hurt
}

// Spellcraft is what a character can cast as they stand, counting the slots spent in any running fight.
func (d *Desk) Spellcraft(id entity.ID) roster.Spellcraft {
	if sheet := d.Candidate(id).Sheet; sheet != nil {
		return sheet.Spellcraft(d.Rules())
	}
	return roster.Spellcraft{}
}

// SetSlotsLeft sets how many of a spell slot a character has left. Those spent in a running fight stay spent.
func (d *Desk) SetSlotsLeft(id entity.ID, slot roster.Slot, left int) error {
	return d.changeCharacter(id, "Set the spell slots of ", func(c *roster.Character) error {
		onSheet, now := c.Spellcraft(d.Rules()), d.Spellcraft(id)
		spentInFights := onSheet.Left(slot) - now.Left(slot)
		if err := entity.CheckRange("the slots left", left, 0, onSheet.Full(slot)-spentInFights); err != nil {
			return err
		}
		c.SetSlotsLeft(d.Rules(), slot, left+spentInFights)
		return nil
	})
}
