package desk

import (
	"regexp"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/phrase"
	"muster/domain/roster"
)

var (
	opensWithCount = regexp.MustCompile(`(?i)^\s*(?:\d|(?:a|an|one)\s)`)
	errOneRival    = entity.Refuse(entity.ErrOutOfRange, "a duel has one a side: for more, fight a melee")
)

// namedRival reads a text as a character's line, and reports whether it is one. Otherwise it is a creature or a stat block.
func (d *Desk) namedRival(text string) (phrase.Characters, bool) {
	read := d.ReadCharacters(text)
	typed, err := d.readFoes(text)
	if len(read.All) != 1 || typed.blocks != nil || opensWithCount.MatchString(text) {
		return read, false
	}
	rival := read.All[0]
	isFoe := err == nil && typed.line.CheckFoes() == nil
	if rival.Err != nil {
		return read, !isFoe || typed.fewest() > 1 || typed.line.Remarks() != nil
	}
	if rival.Sheet.IsBlank() {
		const advice = `give a class and a weapon, as in "Rochefort, fighter 5, rapier", or a creature, as in "a bandit"`
		rival.Err = entity.Refuse(entity.ErrUnknownName, advice)
		return read, !isFoe
	}
	if rival.Sheet.Kind == roster.PC {
		rival.Sheet.Kind = roster.NPC
	}
	return read, true
}

// ReadRival tells what EnterTypedRival would make of a text, and changes nothing.
func (d *Desk) ReadRival(text string) []phrase.Row {
	if read, named := d.namedRival(text); named {
		return read.Rows()
	}
	if typed, err := d.readFoes(text); err == nil && typed.fewest() > 1 {
		return []phrase.Row{{Err: errOneRival}}
	}
	return d.ReadFoes(text)
}

// EnterTypedRival puts on one side of a duel someone who belongs to it, and not to the roster.
// The text is a character's line, one creature or one stat block.
func (d *Desk) EnterTypedRival(id entity.ID, side duel.Side, text string) error {
	return d.withMusterRolling(func() error {
		return actInFight(d, id, func(tx *draft, fight *duel.Duel) (string, error) {
			sheet, err := d.makeRival(text)
			if err != nil {
				return "", err
			}
			rival := tx.newFoe(sheet)
			if other := fight.Setup.Sides[side.Foe()].Character; entity.Fold(tx.NameOf(other)) == entity.Fold(rival.Name) {
				rival.Name += " 2"
			}
			if err := rival.Normalise(tx.rules); err != nil {
				return "", err
			}
			return "Bring in " + rival.Name, fight.EditSetup(tx.rules.Duel, func(s *duel.Setup) {
				s.PutFoe(rival)
				s.Sides[side] = duel.ProposeEntrant(d20.Candidate{Sheet: rival}, tx.rules)
			})
		})
	})
}

func (d *Desk) makeRival(text string) (*roster.Character, error) {
	if read, named := d.namedRival(text); named {
		return &read.All[0].Sheet, read.Check()
	}
	sheets, err := d.makeFoes(text)
	if err != nil {
		return nil, err
	}
	if len(sheets) != 1 {
		return nil, errOneRival
	}
	return sheets[0], nil
}
