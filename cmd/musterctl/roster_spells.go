package main

import (
	"cmp"
	"fmt"
	"strings"

	"muster/domain/combat"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// spellFlags are what a sheet says of spells.
type spellFlags struct {
	Spells     *string `placeholder:"SPELLS" help:"The spells known, with commas between; none for none, and empty for all of the class's."`
	Immune     *string `placeholder:"KINDS" help:"The kinds of spell that do nothing to it, such as fire,cold; empty for none."`
	UndeadType *int    `placeholder:"N" help:"Its row in the turning table, from 1 for a skeleton to 13; 0 goes by name and Hit Dice."`
}

func (f *spellFlags) fillSpells(c *roster.Character) {
	words := func(text string) []string { return strings.FieldsFunc(text, func(r rune) bool { return r == ',' }) }
	if f.Spells != nil {
		c.Arms.CastsNone = entity.Fold(*f.Spells) == "none"
		c.Arms.Spells = nil
		if !c.Arms.CastsNone {
			c.Arms.Spells = words(*f.Spells)
		}
	}
	if f.Immune != nil {
		c.Arms.Immunities = nil
		for _, kind := range words(*f.Immune) {
			c.Arms.Immunities = append(c.Arms.Immunities, rules.SpellKind(entity.Fold(kind)))
		}
	}
	setIfGiven(&c.Arms.UndeadType, f.UndeadType)
}

type rosterCastCmd struct {
	Caster   string `arg:""`
	Spell    string `arg:""`
	Target   string `placeholder:"CHARACTER" help:"By default, the caster."`
	Overrule bool   `help:"Allow a spell that the caster lacks, or has no slot for."`
}

func (c *rosterCastCmd) Change(s *session) error {
	who, err := s.findCharacters([]string{c.Caster, cmp.Or(c.Target, c.Caster)})
	if err != nil {
		return err
	}
	spent := len(s.Spellcraft(who[0]).Spent)
	outcome, err := s.CastHealing(desk.Healing{Caster: who[0], Patient: who[1], Spell: c.Spell, Overruled: c.Overrule})
	if err != nil {
		return err
	}
	s.note(outcome)
	if len(s.Spellcraft(who[0]).Spent) > spent {
		s.noteUnneeded("--overrule", "there was a slot for it")
	}
	return nil
}

func (c *rosterCastCmd) Show(s *session) error {
	return s.showCharacter(cmp.Or(c.Target, c.Caster), combat.OSRIC)
}

// addSpells fills in what the character can cast, and the slots that are left.
func (v *characterView) addSpells(s *session, c *roster.Character) {
	craft := s.Spellcraft(c.ID)
	v.SpellSlots = craft.SlotsLeft()
	v.Spells = []string{}
	for _, spell := range craft.Spells(s.Rules().Magic, c.EffectiveLevel()) {
		v.Spells = append(v.Spells, spell.Name)
	}
	if len(v.SpellSlots) > 0 {
		v.detail("Spell slots left", craft.DescribeSlots())
	}
	if len(v.Spells) > 0 {
		v.detail("Spells", strings.Join(v.Spells, ", "))
	}
	if craft.TurnsAs > 0 {
		v.detail("Turns undead", fmt.Sprintf("as a cleric of level %d", craft.TurnsAs))
	}
}
