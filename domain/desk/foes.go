package desk

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// EnterFoes puts on one side of a melee some foes who belong to it, and not to the roster. Like ones are numbered.
// A duel that they join becomes a South Seas melee.
func (d *Desk) EnterFoes(id entity.ID, side melee.Side, sheets ...*roster.Character) error {
	return d.asMelee(id, func() error {
		return actInFight(d, id, func(tx *draft, m *melee.Melee) (string, error) {
			if len(sheets) == 0 {
				return "", entity.Refuse(ErrNothingToDo, "that brings in nobody")
			}
			var foes []*roster.Character
			for _, sheet := range sheets {
				foes = append(foes, tx.newFoe(sheet))
			}
			err := m.EnterFoes(side, foes, tx.NameOf, tx.rules)
			if len(foes) == 1 {
				return "Bring in " + foes[0].Name, err
			}
			return "Bring in " + explain.Number(len(foes)) + " foes", err
		})
	})
}

// newFoe is a copy of a sheet with an id of its own, and with its blanks filled in. No foe is a PC.
func (tx *draft) newFoe(sheet *roster.Character) *roster.Character {
	c := sheet.Clone()
	c.ID = tx.newID()
	if c.Kind == roster.PC {
		c.Kind = roster.NPC
	}
	c.FillBlanks(tx.rules.Characters)
	return c
}

// EditFoes changes the sheets of some of a fight's own foes, before it begins.
func (d *Desk) EditFoes(id entity.ID, foes []entity.ID, edit func(*roster.Character) error) error {
	return actInFight(d, id, func(tx *draft, fight d20Fight) (string, error) {
		summary := tx.summary(fight)
		if summary.Phase != combat.Planning {
			return "", entity.Refuse(combat.ErrWrongStage, "%s has begun, so its set-up is fixed", summary.Name)
		}
		for _, who := range foes {
			c := fight.Belongings().Foe(who)
			if c == nil {
				return "", entity.Refuse(ErrNotEligible, "that is not one of the fight's own foes")
			}
			if err := edit(c); err != nil {
				return "", err
			}
			if err := c.Normalise(tx.rules); err != nil {
				return "", err
			}
			fight.Belongings().PutFoe(c)
		}
		return "Change the foes of " + summary.Name, nil
	})
}

// KeepFoe moves one of a fight's own foes to the roster, at any time, with whatever the fight does to them.
func (d *Desk) KeepFoe(id, who entity.ID) error { return d.keepFoe(id, who, roster.Active) }

// TakePrisoner makes a captive on the roster of a loser who is at the victors' mercy, and tends their wounds.
func (d *Desk) TakePrisoner(id, who entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		fight, isD20 := tx.GetFight(id).(d20Fight)
		if !isD20 {
			return "", combat.ErrGone
		}
		if !slices.Contains(d.PossiblePrisoners(id), who) {
			const refusal = "only a loser who has yielded or lies helpless at the end of the fight can be taken prisoner, and only once"
			return "", entity.Refuse(ErrNotEligible, refusal)
		}
		loser := fight.Results().Of(who)
		if loser.Dies() {
			if err := d.SpareDying(id, who, true); err != nil {
				return "", err
			}
		}
		label := "Take " + loser.Name + " prisoner"
		if fight.Belongings().HasFoe(who) {
			return label, d.keepFoe(id, who, roster.Captive)
		}
		return label, d.setStatus(who, "", roster.Captive)
	})
}

// PossiblePrisoners lists the losers of a decided duel or melee who could be taken prisoner, and have not been.
// A battle takes its own, and a Death Move's victim must be healed first.
func (d *Desk) PossiblePrisoners(id entity.ID) (losers []entity.ID) {
	s := d.current()
	fight, isD20 := s.GetFight(id).(d20Fight)
	if !isD20 || s.summary(fight).Phase < combat.Over || s.BattleOf(id) != nil {
		return nil
	}
	results := fight.Results()
	for _, f := range results.Fighters {
		beaten := results.Drawn && f.Fate == d20.Yielded || !results.Drawn && !f.Won && f.SlayRefusal() == nil
		sheet := s.sheetIn(fight, f.ID)
		if beaten && f.Countdown == nil && sheet != nil && sheet.Status == roster.Active {
			losers = append(losers, f.ID)
		}
	}
	return losers
}

// sheetIn is the sheet of someone in a fight, whether they belong to it or to the roster. It is nil if they have been deleted.
func (s *state) sheetIn(fight d20Fight, who entity.ID) *roster.Character {
	if foe := fight.Belongings().Foe(who); foe != nil {
		return foe
	}
	return s.Characters.Get(who)
}

func (d *Desk) keepFoe(id, who entity.ID, status roster.Status) error {
	return actInFight(d, id, func(tx *draft, fight d20Fight) (string, error) {
		c := fight.Belongings().Foe(who)
		if c == nil {
			return "", entity.Refuse(ErrNotEligible, "only a foe who belongs to the fight can be kept: the rest are on the roster already")
		}
		fight.Belongings().DropFoe(who)
		c.Name = tx.CharacterNames().Unique(c.Name)
		c.Status = status
		if tx.summary(fight).Phase == combat.Applied {
			result := fight.Results().Of(who)
			result.Apply(c)
			c.LoseBrokenWeapons(tx.rules, result.BrokenWeapons())
		}
		return "Keep " + c.Name + " on the roster", tx.putNewCharacter(c)
	})
}

// NameSide names a side of a melee. With an empty name, it goes by who is on it.
func (d *Desk) NameSide(id entity.ID, side melee.Side, name string) error {
	return editFight(d, id, "Name a side", func(m *melee.Melee) error { return m.Setup.NameSide(int(side), name) })
}
